//! The core's one public face: text in, plain data out, and no I/O.
//!
//! ```
//! let request = irlab::RunRequest { source: "%c = arith.constant 1 : i32".into(), ..Default::default() };
//! assert_eq!(irlab::run(&request).output.unwrap(), "module {\n  %c1_i32 = arith.constant 1 : i32\n}\n");
//! ```
//!
//! Each function here answers one request from scratch. To ask several things about one text, keep a [`Session`],
//! which has a method of the same name for each.

pub use irlab_bytecode::{Error as BytecodeError, generic_text as bytecode_to_generic, is_bytecode};
pub use irlab_ir::{Context, Ir, Op, Order, ResourceEntry, RuleDoc, Source, Span, pretty_location};
pub use irlab_job::chunks::split;
pub use irlab_job::{
    Coverage, DefinitionFile, Expectations, Explain, Job, Loading, Lowering, Options, Outcome,
    Program as CheckedProgram, Reader, Strictness, UserDialect, classic_context, context, context_for, find_lowering,
    write_llvm_ir,
};
pub use irlab_passes::{
    Change, Listener, OptionKind, Pass, PassOption, PassRun, Pipeline, Rewrite, Step, all_passes, owner_of_pass,
};
pub use irlab_protocol::*;
pub use irlab_session::{
    Call, Executed, Keep, Navigator, Session, execute, judge, op_reference, passes, read_lesson, sheet,
    sheet_among_rules, shrink_text,
};
pub use irlab_syntax::forms::spelling::near;
pub use irlab_syntax::{DEFAULT_SPLIT_MARKER, MAX_INPUT_BYTES, PrintOptions, print};

/// See [`Session::run`].
pub fn run(request: &RunRequest) -> RunReply {
    Session::default().run(request)
}

/// See [`Session::run_with`].
pub fn run_with(request: &RunRequest, listeners: &mut [&mut dyn Listener]) -> RunReply {
    Session::default().run_with(request, listeners)
}

/// See [`Session::explain`].
pub fn explain(request: &ExplainRequest) -> Explanation {
    Session::default().explain(request)
}

/// See [`Session::timeline`].
pub fn timeline(run: &RunRequest, view: View) -> Timeline {
    Session::default().timeline(run, view)
}

/// See [`Session::lineage`].
pub fn lineage(run: &RunRequest, view: View, pointer: Pointer) -> Lineage {
    Session::default().lineage(run, view, pointer)
}

/// See [`Session::passes_that_change`].
pub fn passes_that_change(run: &RunRequest) -> Vec<String> {
    Session::default().passes_that_change(run)
}

/// See [`Session::evaluate`].
pub fn evaluate(request: &EvaluateRequest) -> Evaluation {
    Session::default().evaluate(request)
}

/// See [`Session::moment`].
pub fn moment(request: &EvaluateRequest, step: u32) -> RunMoment {
    Session::default().moment(request, step)
}

/// See [`Session::check_passes`].
pub fn check_passes(request: &EvaluateRequest) -> PassCheck {
    Session::default().check_passes(request)
}

/// See [`Session::shrink`].
pub fn shrink(request: &ShrinkRequest) -> Result<Found, String> {
    Session::default().shrink(request, None, &mut |_| {})
}

/// See [`Session::find_pipeline`].
pub fn find_pipeline(run: &RunRequest, destination: Destination) -> Result<Found, String> {
    Session::default().find_pipeline(run, destination)
}

/// See [`Session::respell`].
pub fn respell(run: &RunRequest) -> Result<Found, String> {
    Session::default().respell(run)
}

/// See [`Session::needed_definitions`].
pub fn needed_definitions(run: &RunRequest) -> String {
    Session::default().needed_definitions(run)
}

/// See [`Session::lit_test`].
pub fn lit_test(run: &RunRequest) -> Option<String> {
    Session::default().lit_test(run)
}

/// See [`Session::extract`].
pub fn extract(request: &Extract) -> Extraction {
    Session::default().extract(request)
}

/// See [`Session::read_pass_log`].
pub fn read_pass_log(request: &ReadPassLog) -> Vec<Stage> {
    Session::default().read_pass_log(request)
}

/// MLIR bytecode as text with its locations, or a sentence that says why it cannot be read. `definitions` are those of
/// [`RunRequest::dialect`]. A program that is not valid comes in generic form.
///
/// Not inlined, so that the page can download it later.
#[inline(never)]
pub fn read_bytecode(bytes: &[u8], definitions: &str) -> Result<String, String> {
    let dialect = UserDialect::compile(definitions).unwrap_or_default();
    irlab_bytecode::text(bytes, &dialect).map_err(|error| error.to_string())
}
