//! The core's one public face: text in, plain data out, and no I/O.
//!
//! ```
//! let request = irlab::RunRequest { source: "%c = arith.constant 1 : i32".into(), ..Default::default() };
//! assert_eq!(irlab::run(&request).output.unwrap(), "module {\n  %c1_i32 = arith.constant 1 : i32\n}\n");
//! ```

mod advice;
mod check;
mod chunks;
mod coverage;
mod evaluate;
mod expectations;
mod job;
mod lit_test;
mod location_size;
mod navigator;
mod pass_log;
mod paste;
mod playground;
mod read_back;
mod report;
mod run_line;
mod teaching;
mod timeline;
mod trials;
mod user_dialect;

pub use chunks::{DEFAULT_SPLIT_MARKER, split};
pub use coverage::Coverage;
pub use evaluate::evaluate;
pub use expectations::{Expectations, Strictness};
pub use irlab_ir::{Context, Ir, Op, Order, RuleDoc, Source, Span};
pub use irlab_passes::{Change, Dumps, Listener, Pass, PassRun, Pipeline, Rewrite, all_passes};
pub use irlab_protocol::*;
pub use irlab_syntax::forms::spelling::near;
pub use irlab_syntax::{MAX_INPUT_BYTES, PrintOptions, print};
pub use job::{Explain, Job, Options, Outcome};
pub use lit_test::lit_test;
pub use navigator::{Navigator, op_reference};
pub use pass_log::read_pass_log;
pub use paste::extract;
pub use playground::{explain, passes, run, run_with};
pub use teaching::{judge, read_lesson, sheet, sheet_among_rules};
pub use timeline::{lineage, passes_that_change, timeline};
pub use user_dialect::{UserDialect, context_for};

/// A context with all the built-in dialects.
pub fn context() -> Context {
    let families = [
        irlab_dialects_core::DIALECTS,
        irlab_dialects_memory::DIALECTS,
        irlab_dialects_tensorflow::DIALECTS,
        irlab_dialects_stablehlo::DIALECTS,
    ];
    Context::new(families.into_iter().flatten().copied().cloned(), irlab_syntax::read_attr)
}

/// The same for the classic edition, which has the old standard dialect too, and allows unknown ones.
pub fn classic_context() -> Context {
    let mut cx = context();
    cx.add_dialect(irlab_dialects_core::classic::DIALECT.clone());
    (cx.edition, cx.allows_unregistered) = (Edition::Classic, true);
    cx
}
