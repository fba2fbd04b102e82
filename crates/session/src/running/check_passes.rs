//! Finds the first pass, and in it the first rewrite, after which a function computes something else.

use irlab_evaluators::{functions, interpreter};
use irlab_interpreter::rules::{CALL, CHANGED_RESULT};
use irlab_interpreter::{Cause, Data, Limits, Maker, Stop};
use irlab_ir::*;
use irlab_passes::{Listener, Pipeline, Rewrite, run_step};
use irlab_verify::{OnError, verify};

use crate::execute::{Call, arguments};
use crate::observation::{Observation, shown};

const INPUTS_OF_EACH: u64 = 32;
const STEPS_OF_A_RUN: u64 = 10_000_000;
/// A function gets no further input once its runs have taken so many times the budget of one.
const BUDGETS_OF_EACH: u64 = 3;

/// A function and arguments. Runs may write to their memrefs, so the arguments are made anew for each.
struct Input<'a> {
    function: Op,
    signature: Option<Attr>,
    given: &'a [String],
    seed: u64,
    uses_edge_values: bool,
    limits: Limits,
}

/// An input for which the function is defined before the passes.
struct Trial<'a> {
    input: Input<'a>,
    before: Observation,
}

enum Verdict {
    Same,
    /// What the function does now.
    Differs(String),
    /// It is gone, or has another signature, or cannot be run to its end.
    Unknown,
}

impl Input<'_> {
    fn arguments(&self, ir: &Ir) -> Result<Data> {
        let mut maker = Maker::new(self.seed, self.limits);
        maker.uses_edge_values = self.uses_edge_values;
        arguments(ir, self.function, self.given, &mut maker)
    }

    /// What it does, and the steps that this takes.
    fn observe(&self, ir: &mut Ir, arguments: Data) -> (Result<Observation, Stop>, u64) {
        let mut interpreter = interpreter(ir, self.function);
        interpreter.limits = self.limits;
        (Observation::of_call(&mut interpreter, self.function, arguments), interpreter.spent)
    }

    /// As in `@f(1, [2, 3])`.
    fn describe(&self, ir: &Ir) -> Result<String> {
        let types = ir.types_of(ir.arguments(ir.body(self.function, 0)));
        let texts: Vec<_> = self.arguments(ir)?.iter().zip(types).map(|(datum, ty)| shown(ir, datum, ty)).collect();
        Ok(format!("@{}({})", ir.attr_str(self.function, "sym_name").unwrap_or_default(), texts.join(", ")))
    }
}

impl Trial<'_> {
    fn repeat(&self, ir: &mut Ir) -> Verdict {
        let Input { function, signature, .. } = self.input;
        if ir.is_erased(function) || ir.attr(function, "function_type") != signature {
            return Verdict::Unknown;
        }
        let Ok(arguments) = self.input.arguments(ir) else { return Verdict::Unknown };
        match self.input.observe(ir, arguments).0 {
            Ok(after) => self.before.difference(ir, function, &after).map_or(Verdict::Same, Verdict::Differs),
            Err(Stop { cause: Cause::Unsupported | Cause::Limit, .. }) => Verdict::Unknown,
            Err(stop) => Verdict::Differs(format!("fails, as {}", stop.error.message)),
        }
    }
}

/// Runs the passes. It gives a line that says how much was compared, unless it finds a difference.
pub fn check_passes(
    ir: &mut Ir,
    module: Op,
    pipeline: &Pipeline,
    call: &Call,
    listeners: &mut [&mut dyn Listener],
) -> Result<String> {
    let (mut trials, mut skipped) = trials(ir, module, call)?;
    let passes = pipeline.passes();
    for (step, pass) in passes.iter().enumerate() {
        let mut before = ir.clone();
        run_step(ir, module, pipeline, step, listeners)?;
        let mut kept = Vec::new();
        for trial in trials {
            match trial.repeat(ir) {
                Verdict::Same => kept.push(trial),
                Verdict::Unknown => skipped += 1,
                Verdict::Differs(change) => {
                    let (name, call) = (pass.name, trial.input.describe(&before)?);
                    let message = format!("after pass {}, '{name}', {call} {change}", step + 1);
                    let error = Diagnostic::error(&CHANGED_RESULT, ir.loc(trial.input.function), message);
                    let mut search = Search { trial: &trial, module, unfinished: None, culprit: None };
                    run_step(&mut before, module, pipeline, step, &mut [&mut search])?;
                    return Err(match search.culprit {
                        Some((loc, note)) => error.note(loc, note),
                        None => error,
                    });
                }
            }
        }
        trials = kept;
    }
    if trials.is_empty() {
        let message = "nothing was compared: after the passes no function is left that can be run as before";
        return Err(Diagnostic::error(&CALL, Span::NOWHERE, message));
    }
    let counted = |count: usize, one: &str, many: &str| format!("{count} {}", if count == 1 { one } else { many });
    let (inputs, passes) = (counted(trials.len(), "input", "inputs"), counted(passes.len(), "pass", "passes"));
    let rest = if skipped == 0 { String::new() } else { format!("; {skipped} more could not be compared") };
    Ok(format!("no difference on {inputs}, after {passes}{rest}\n"))
}

/// The trials, and how many inputs gave none. It is an error if all did.
fn trials<'a>(ir: &mut Ir, module: Op, call: &'a Call) -> Result<(Vec<Trial<'a>>, usize)> {
    let is_about_one = call.function.is_some() || !call.arguments.is_empty();
    let chosen = if is_about_one { vec![call.find(ir, module)?] } else { functions(ir, module) };
    let limits = Limits { steps: call.most_steps.unwrap_or(STEPS_OF_A_RUN), ..Limits::LONG };
    let (mut trials, mut skipped, mut first_error) = (Vec::new(), 0, None);
    for function in chosen {
        let count = ir.arguments(ir.body(function, 0)).len();
        let (mut spent, mut seen) = (0, HashSet::new());
        for number in 0..if count == 0 { 1 } else { INPUTS_OF_EACH } {
            let input = Input {
                function,
                signature: ir.attr(function, "function_type"),
                given: if number == 0 { &call.arguments } else { &[] },
                seed: call.seed.unwrap_or(0).wrapping_add(number),
                uses_edge_values: number >= INPUTS_OF_EACH / 2,
                limits,
            };
            let arguments = match input.arguments(ir) {
                Err(error) if !input.given.is_empty() => return Err(error),
                Err(error) => {
                    skipped += 1;
                    first_error.get_or_insert(error);
                    break;
                }
                Ok(arguments) => arguments,
            };
            if !seen.insert(input.describe(ir)?) {
                continue;
            }
            let (observation, steps) = input.observe(ir, arguments);
            match observation {
                Ok(before) => trials.push(Trial { input, before }),
                Err(stop) => {
                    skipped += 1;
                    first_error.get_or_insert(stop.error);
                }
            }
            spent = steps.saturating_add(spent);
            if spent / BUDGETS_OF_EACH >= limits.steps {
                break;
            }
        }
    }
    if trials.is_empty() {
        let no_function = || Diagnostic::error(&CALL, Span::NOWHERE, "there is no function with a body to check");
        return Err(first_error.unwrap_or_else(no_function));
    }
    Ok((trials, skipped))
}

/// Repeats a trial after each rewrite of one pass.
struct Search<'a> {
    trial: &'a Trial<'a>,
    module: Op,
    /// The first rewrite since the IR was last valid. A conversion may take several to make it valid again.
    unfinished: Option<Rewrite>,
    culprit: Option<(Loc, String)>,
}

impl Listener for Search<'_> {
    fn rewritten(&mut self, ir: &Ir, rewrite: Rewrite) {
        if self.culprit.is_some() {
            return;
        }
        if !verify(ir, self.module, OnError::Stop).is_empty() {
            self.unfinished.get_or_insert(rewrite);
            return;
        }
        let start = self.unfinished.take();
        if matches!(self.trial.repeat(&mut ir.clone()), Verdict::Differs(_)) {
            let which = if start.is_some() {
                "it is changed by a run of rewrites that starts with"
            } else {
                "the first rewrite that changes it is"
            };
            let Rewrite { name, says, root } = start.unwrap_or(rewrite);
            self.culprit = Some((ir.loc(root), format!("{which} '{name}', of this '{}': {says}", ir.op_name(root))));
        }
    }
}
