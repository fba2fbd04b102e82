//! Runs a whole program, as `irlab-opt --run` and `--check-passes` do.

use irlab_evaluators::{Convention, function_named, functions, interpreter};
use irlab_interpreter::rules::{CALL, CHANGED_RESULT};
use irlab_interpreter::{Data, Datum, Limits, Maker};
use irlab_ir::*;
use irlab_job::{Options, Outcome, Reader, report};
use irlab_passes::{Listener, Pipeline, run_pipeline};
use irlab_protocol::is_pass_log;

use super::check_log::{LogFinding, check_log};
use super::check_passes::{Finding, check_passes};
use super::counted;
use super::lowerings::with_runnable;
use super::trials::{Trials, entry_points, identities};

/// What to run, and on what.
#[derive(Clone, Default, serde::Deserialize)]
#[serde(default)]
pub struct Call {
    /// Without one, `@main` is run, and every public function is checked.
    pub function: Option<String>,
    /// The first arguments, each as people write it: `7`, `2.5` or `[[1, 2], [3, 4]]`.
    pub arguments: Vec<String>,
    /// Makes up the other arguments.
    pub seed: Option<u64>,
    pub most_steps: Option<u64>,
    /// First compare what the program computes before the passes and after each.
    pub checks_passes: bool,
    /// Leave out the run after the passes.
    pub only_checks: bool,
}

pub struct Executed {
    /// What the program printed, even if it then failed.
    pub printed: String,
    /// Its output has each result as an attribute on a line, and then the verdict of a check.
    pub outcome: Outcome,
}

/// Reads a program, runs the passes on it, and then runs one of its functions. A check also takes a pass log.
///
/// ```
/// use irlab_ir::Source;
/// use irlab_session::{Call, execute};
///
/// let source = Source::new("twice.mlir", "func.func @main(%x: tensor<2xi8>) -> tensor<2xi8> {
///   %y = arith.addi %x, %x : tensor<2xi8>
///   return %y : tensor<2xi8>
/// }");
/// let call = Call { arguments: vec!["[1, 2]".into()], ..Call::default() };
/// let executed = execute(&source, source.content(), &Default::default(), &call, &mut []);
/// assert_eq!(executed.outcome.output.unwrap(), "dense<[2, 4]> : tensor<2xi8>\n");
/// ```
pub fn execute(
    source: &Source,
    part: Span,
    options: &Options,
    call: &Call,
    listeners: &mut [&mut dyn Listener],
) -> Executed {
    if call.checks_passes && is_pass_log(&source.text[part.range()]) {
        return Executed { printed: String::new(), outcome: outcome_of_log(source, part, options, call) };
    }
    let (reader, mut printed) = (Reader::new(options), String::new());
    let outcome = reader.read(source, part).run_instead(options, |ir, module| {
        let (mut verdict, declared) = (String::new(), call.find(ir, module).ok().map(|it| Convention::of(ir, it)));
        if call.checks_passes {
            verdict = check(ir, module, &options.pipeline, call, listeners)?;
        } else {
            run_pipeline(ir, module, &options.pipeline, !options.trust_passes, listeners)?;
        }
        let results = if call.only_checks { String::new() } else { run(ir, module, call, declared, &mut printed)? };
        Ok(results + &verdict)
    });
    Executed { printed, outcome }
}

/// Runs the passes. It gives a line that says how much was compared, unless it finds a difference.
fn check(
    ir: &mut Ir,
    module: Op,
    pipeline: &Pipeline,
    call: &Call,
    listeners: &mut [&mut dyn Listener],
) -> Result<String> {
    let mut chosen = entry_points(ir, module);
    if call.sole_function().is_some() {
        let named = call.find(ir, module)?;
        chosen = identities(ir, module).into_iter().filter(|&(_, function)| function == named).collect();
    }
    let mut trials = Trials::new(call, Limits::LONG);
    with_runnable(ir, module, |ir| chosen.iter().try_for_each(|entry| trials.add(ir, entry, &call.arguments, 0)))?;
    let extent = format!("after {}", counted(pipeline.passes().len(), "pass", "passes"));
    match check_passes(ir, module, pipeline, trials, listeners, &drop)? {
        Finding::Same(tally) => Ok(tally.verdict(&extent) + "\n"),
        Finding::Differs(change) => Err(change.error(ir)),
    }
}

fn outcome_of_log(source: &Source, part: Span, options: &Options, call: &Call) -> Outcome {
    // A log passes through dialects that irlab lacks.
    let reader = Reader::new(&Options { keep_going: true, allow_unregistered: true, ..options.clone() });
    let finding = if call.only_checks && options.pipeline.passes().is_empty() {
        check_log(&reader, &source.text[part.range()], call, Trials::new(call, Limits::LONG), &drop)
    } else {
        let message = "the input is a pass log, which is checked as it is: leave out the passes and `--run`";
        Err(Diagnostic::error(&CALL, Span::NOWHERE, message))
    };
    let error = match finding {
        Ok(LogFinding::Same(verdict)) => return Outcome { output: Some(verdict + "\n"), ..Outcome::default() },
        Ok(LogFinding::Differs(found)) => {
            let message = format!("at {}, {} {}", found.when('\''), found.example.call, found.example.change);
            let in_source = |span: Span| Span { start: part.start + span.start, end: part.start + span.end };
            let span = if found.span == Span::NOWHERE { found.span } else { in_source(found.span) };
            Diagnostic::error(&CHANGED_RESULT, span, message).help(super::sentence(&found.note()))
        }
        Err(error) => error,
    };
    let (diagnostics, explanations) = (vec![report::plain(source, &error)], vec![Default::default()]);
    Outcome { diagnostics, explanations, ..Outcome::default() }
}

impl Call {
    /// The name of the function to check, unless all are to be.
    pub(super) fn sole_function(&self) -> Option<&str> {
        let name = self.function.as_deref().or((!self.arguments.is_empty()).then_some("main"))?;
        Some(name.trim_start_matches('@'))
    }

    fn find(&self, ir: &Ir, module: Op) -> Result<Op> {
        let name = self.function.as_deref().unwrap_or("main").trim_start_matches('@');
        function_named(ir, module, name).ok_or_else(|| {
            let error = Diagnostic::error(&CALL, Span::NOWHERE, format!("there is no function @{name} with a body"));
            match functions(ir, module).first().and_then(|&first| ir.attr_str(first, "sym_name")) {
                Some(first) => error.help(format!("Name the function to run, as in `--run={first}`.")),
                None => error,
            }
        })
    }
}

/// Reads the arguments that are given, and makes up the others.
pub(super) fn arguments(ir: &Ir, function: Op, types: &[Type], given: &[String], maker: &mut Maker) -> Result<Data> {
    if given.len() > types.len() {
        return Err(wrong_count(ir, function, types.len(), given));
    }
    let argument = |(index, &ty): (usize, &Type)| {
        let datum = match given.get(index) {
            Some(text) => maker.read(ir, ty, text),
            None => maker.generate(ir, ty),
        };
        datum.map_err(|why| misfit(ir, function, &format!("for argument {}, {why}", index + 1)))
    };
    types.iter().enumerate().map(argument).collect()
}

fn misfit(ir: &Ir, function: Op, why: &str) -> Error {
    let name = ir.attr_str(function, "sym_name").unwrap_or_default();
    Diagnostic::error(&CALL, ir.loc(function), format!("cannot run @{name}: {why}"))
}

fn wrong_count(ir: &Ir, function: Op, count: usize, given: &[String]) -> Error {
    let plural = if count == 1 { "" } else { "s" };
    misfit(ir, function, &format!("it has {count} argument{plural}, not {}", given.len()))
}

/// It is called as it was `declared` before the passes, if they have only lowered its signature.
fn run(ir: &mut Ir, module: Op, call: &Call, declared: Option<Convention>, printed: &mut String) -> Result<String> {
    let function = call.find(ir, module)?;
    let mut conventions = declared.into_iter().chain([Convention::of(ir, function)]);
    let (adapter, convention) = conventions.find_map(|it| Some((it.adapter(ir, function)?, it))).expect("its own fits");
    if call.seed.is_none() && call.arguments.len() < convention.inputs.len() {
        let help = "Give each with `--arg=VALUE`, or have them made up with `--seed=1`.";
        return Err(wrong_count(ir, function, convention.inputs.len(), &call.arguments).help(help));
    }
    let limits = Limits { steps: call.most_steps.unwrap_or(Limits::LONG.steps), ..Limits::LONG };
    let arguments =
        arguments(ir, function, &convention.inputs, &call.arguments, &mut Maker::new(call.seed.unwrap_or(0), limits))?;
    let mut interpreter = interpreter(ir, module);
    interpreter.limits = limits;
    let results = adapter.call(&mut interpreter, arguments);
    *printed = std::mem::take(&mut interpreter.printed);
    let (results, leaks) = (results.map_err(|stop| stop.error)?, interpreter.leaks());
    ir.warnings.extend(leaks);

    let mut lines = String::new();
    if !results.is_empty() && !printed.is_empty() && !printed.ends_with('\n') {
        lines.push('\n');
    }
    for (result, &ty) in results.iter().zip(&convention.results) {
        lines += &as_attribute(ir, result, ty).map_err(|fault| fault.at(ir, function).error)?;
        lines.push('\n');
    }
    Ok(lines)
}

/// Large data too is written as numbers, and not in hexadecimal.
fn as_attribute(ir: &Ir, result: &Datum, ty: Type) -> irlab_interpreter::Outcome<String> {
    let attr = result.to_attr(ir, ty)?;
    let Some(dense) = ir.as_dense(attr) else { return Ok(ir.show(attr).to_string()) };
    let mut printer = AttrPrinter::new(ir);
    printer.dense_literal(attr, false);
    Ok(format!("dense<{}> : {}", printer.out, ir.show(dense.ty)))
}
