//! Runs a function before the passes and after them.

use irlab_evaluators::{Convention, interpreter};
use irlab_interpreter::{Cause, Datum};
use irlab_ir::{Ir, Op, Type};
use irlab_job::Program;
use irlab_passes::{Pipeline, run_pipeline};
use irlab_protocol::{EvaluateRequest, Evaluation, Execution, Grid, mentions};

use super::choice::{arguments, arguments_of_types, candidates, choose, limits, name_of};
use super::grid::{MOST_GRIDS, briefly, grid, single};
use super::observation::{Observation, shown};
use super::trials::{Functions, identities};
use super::{Report, faults};
use crate::check_lines::{Output, judge_output, why_not_runnable};

const MOST_FINAL_GRIDS: usize = 32;
const MOST_PRINTED_BYTES: usize = 100_000;

#[inline(never)]
pub fn evaluate(request: &EvaluateRequest, chunks: &[Program], report: Report) -> Evaluation {
    let candidates = candidates(chunks);
    let chosen = match choose(chunks, &candidates, &request.function) {
        Ok(chosen) => chosen,
        Err(why) => return Evaluation { remark: Some(why.into()), ..Evaluation::default() },
    };
    let functions = candidates.iter().map(|candidate| candidate.label.clone()).collect();
    let mut evaluation = Evaluation { functions, function: chosen.label.clone(), ..Evaluation::default() };
    let (ir, function) = (chosen.ir, chosen.function);
    let names: Vec<_> = ir.arguments(ir.body(function, 0)).iter().map(|&value| ir.mention(value)).collect();
    let runs = Runs {
        request,
        module: chosen.module,
        function,
        name: name_of(ir, function),
        convention: &Convention::of(ir, function),
        names: &names,
        report,
    };
    evaluation.remark = runs.before_and_after(&mut chosen.ir.clone(), &mut evaluation).err();
    evaluation
}

struct Runs<'r> {
    request: &'r EvaluateRequest,
    module: Op,
    function: Op,
    name: &'r str,
    /// What the function takes and gives before the passes, and how its arguments are mentioned.
    convention: &'r Convention,
    names: &'r [String],
    report: Report<'r>,
}

impl Runs<'_> {
    fn before_and_after(&self, ir: &mut Ir, evaluation: &mut Evaluation) -> Result<(), String> {
        let Self { request, module, function, name, .. } = *self;
        let identity =
            identities(ir, module).into_iter().find(|&(_, other)| other == function).map(|(identity, _)| identity);
        self.describe_arguments(ir, evaluation)?;
        let before = self.execute(ir, "Running", &mut evaluation.runs)?;

        let pipeline = Pipeline::parse_leniently(ir.cx, &request.run.pipeline);
        if pipeline.as_ref().is_ok_and(|pipeline| pipeline.passes().is_empty()) {
            return Ok(());
        }
        // A test's checks are about the run after its passes, even if there is none.
        evaluation.runs[0].checks = None;
        let pipeline = pipeline.map_err(|_| "The pipeline has an error.")?;
        run_pipeline(ir, module, &pipeline, true, &mut [])
            .map_err(|_| "A pass fails, so there is nothing to run after it.")?;
        let now = identity.and_then(|identity| Functions::of(ir, module).find(&identity));
        let Some(now) = now.filter(|&now| self.convention.adapter(ir, now).is_some()) else {
            return Err(format!("The passes remove `@{name}`, or change its signature."));
        };
        let after = Runs { function: now, ..*self }.execute(ir, "Running the result", &mut evaluation.runs)?;
        if let Some(checks) = evaluation.runs[1].checks.as_mut().filter(|checks| checks.is_met) {
            checks.caveat = why_not_runnable(ir, module).or(checks.caveat.take());
        }
        match before.zip(after) {
            Some((before, after)) if before.difference(ir, self.convention, &after).is_some() => {
                Err("The passes change the result.".into())
            }
            _ => Ok(()),
        }
    }

    fn describe_arguments(&self, ir: &Ir, evaluation: &mut Evaluation) -> Result<(), String> {
        let parameters = ir.arguments(ir.body(self.function, 0));
        let describe = |&value| format!("{}: {}", ir.value_name(value).unwrap_or_default(), ir.show(ir.type_of(value)));
        evaluation.parameters = parameters.iter().map(describe).collect();
        for (&value, datum) in parameters.iter().zip(&arguments(self.request, ir, self.function)?) {
            evaluation.arguments.push(briefly(ir, datum, ir.type_of(value)));
            if evaluation.argument_grids.len() < MOST_GRIDS {
                evaluation.argument_grids.extend(grid(ir, ir.mention(value), datum, ir.type_of(value), None));
            }
        }
        Ok(())
    }

    fn execute(&self, ir: &mut Ir, doing: &str, runs: &mut Vec<Execution>) -> Result<Option<Observation>, String> {
        let Self { request, function, .. } = *self;
        let given = arguments_of_types(request, ir, function, &self.convention.inputs)?;
        let adapter = self.convention.adapter(ir, function).expect("the signature fits");
        let report = |steps: u64| (self.report)(format!("{doing}: {} million steps", steps / 1_000_000));
        let mut interpreter = interpreter(ir, function);
        interpreter.limits = limits(request);
        interpreter.on_progress = Some(&report);
        let outcome = Observation::of_call(&mut interpreter, &adapter, given);
        let (steps, leaks) = (interpreter.steps, interpreter.leaks());
        let mut run = Execution { steps: steps as u32, printed: tail(&interpreter.printed), ..Execution::default() };
        let (printed, flushed) = (std::mem::take(&mut interpreter.printed), interpreter.flushed);
        drop(interpreter);
        match &outcome {
            Ok(observation) => {
                let (results, types) = (&observation.results, &self.convention.results);
                let texts: Vec<_> = results.iter().zip(types).map(|(datum, &ty)| shown(ir, datum, ty)).collect();
                if mentions(&request.run.source, "FileCheck") {
                    let output = Output {
                        function: self.name,
                        printed: printed.split_at(flushed),
                        result: &as_runner_prints(ir, &texts, types),
                        result_type: &types.first().map_or("void".into(), |&ty| ir.show(ty).to_string()),
                    };
                    run.checks = judge_output(ir.source, &output);
                }
                run.results = Some(texts.join(", "));
                run.remark = results.iter().find_map(|datum| undefined_remark(ir, datum));
                run.grids = self.final_grids(ir, observation)?;
                run.faults =
                    leaks.iter().take(faults::MOST_LEAKS).map(|leak| faults::leak(ir, function, leak)).collect();
            }
            Err(stop) => {
                (run.remark, run.is_over_budget) = (Some(stop.message.clone()), stop.cause == Cause::Limit);
                let has_own_signature = Convention::of(ir, function).inputs == self.convention.inputs;
                if has_own_signature && matches!(stop.cause, Cause::UndefinedBehaviour | Cause::FailedAssertion) {
                    let moment = super::moment::run_until(request, ir, function, steps, self.report)?.0;
                    run.faults.push(faults::fault(ir, stop, &moment));
                }
            }
        }
        runs.push(run);
        Ok(outcome.ok())
    }

    /// The results that are arrays, and the memref arguments that hold something else than they did.
    fn final_grids(&self, ir: &Ir, observation: &Observation) -> Result<Vec<Grid>, String> {
        let (mut grids, types) = (Vec::new(), &self.convention.results);
        let has_arrays = observation.results.iter().any(|result| !result.shape().is_empty());
        for (index, (datum, &ty)) in observation.results.iter().zip(types).enumerate() {
            let title = if types.len() == 1 { "Result".into() } else { format!("Result {}", index + 1) };
            match datum.shape() {
                // The line of results has no room for it beside the arrays.
                [] if has_arrays => grids.push(single(title, ir, datum, ty)),
                _ => grids.extend(grid(ir, title, datum, ty, None)),
            }
        }
        let inputs = &self.convention.inputs;
        let given = arguments_of_types(self.request, ir, self.function, inputs)?;
        for (index, (before, after)) in given.iter().zip(&observation.memories).enumerate() {
            let (Datum::MemRef(before), Some(after)) = (before, after) else { continue };
            if !before.contents().is_ok_and(|before| before.is_same(after)) {
                grids.extend(grid(ir, format!("{} afterwards", self.names[index]), after, inputs[index], None));
            }
        }
        grids.truncate(MOST_FINAL_GRIDS);
        Ok(grids)
    }
}

/// `mlir-runner` prints a single result on a line of its own, and a float as C's `%e` does.
fn as_runner_prints(ir: &Ir, results: &[String], types: &[Type]) -> String {
    let ([result], &[ty]) = (results, types) else { return String::new() };
    let scientific =
        result.parse::<f32>().ok().filter(|_| ir.as_float_type(ty).is_some()).map(|float| format!("{float:.6e}"));
    match scientific.as_deref().and_then(|text| text.split_once('e')) {
        Some((digits, exponent)) => format!("{digits}e{:+03}\n", exponent.parse::<i32>().unwrap_or_default()),
        None => format!("{result}\n"),
    }
}

fn undefined_remark(ir: &Ir, result: &Datum) -> Option<String> {
    let noun = if matches!(result.find_undefined()?, Datum::Poison(..)) { "Poison" } else { "Undefined" };
    Some(format!("{noun}, since {}.", result.undefined_origin(ir)?))
}

/// The end of what a program has printed.
pub fn tail(printed: &str) -> String {
    match printed.len().saturating_sub(MOST_PRINTED_BYTES) {
        0 => printed.into(),
        start => format!("…{}", &printed[printed.floor_char_boundary(start)..]),
    }
}
