//! Runs a function before the passes and after them.

use irlab_evaluators::{functions, interpreter};
use irlab_interpreter::{Data, Datum, read_arguments};
use irlab_ir::{HashMap, Ir, Op};
use irlab_job::Program;
use irlab_passes::{Pipeline, run_pipeline};
use irlab_protocol::{EvaluateRequest, Evaluation, Execution};
use irlab_verify::{Visibility, function_signature, visibility};

use crate::Session;
use crate::observation::{Observation, shown};

const NOT_YET: &str = "A function can run as soon as the problems are fixed.";

impl Session {
    /// Runs one function, before the request's passes and after them.
    pub fn evaluate(&mut self, request: &EvaluateRequest) -> Evaluation {
        self.with_work(&request.run, |work| evaluate(request, work.chunks.programs()))
    }
}

fn evaluate(request: &EvaluateRequest, chunks: &[Program]) -> Evaluation {
    let (mut evaluation, mut has_errors) = (Evaluation::default(), false);
    let mut chosen: Option<(&Ir, Op, Op)> = None;
    let mut best_merit = None;
    for (chunk, number) in chunks.iter().zip(1..) {
        let suffix = if chunks.len() > 1 { format!(" (chunk {number})") } else { String::new() };
        let (Some(module), ir) = (chunk.valid_module(), &chunk.ir) else {
            // No other function stands in for one that cannot be read.
            if request.function.ends_with(&suffix) {
                return Evaluation { remark: Some(NOT_YET.into()), ..Evaluation::default() };
            }
            has_errors = true;
            continue;
        };
        let mut best = None;
        let mut namesakes = HashMap::<&str, u32>::default();
        for function in functions(ir, module) {
            let name = name_of(ir, function);
            let count = namesakes.entry(name).or_default();
            *count += 1;
            let label = if *count == 1 { format!("{name}{suffix}") } else { format!("{name} ({count}){suffix}") };
            let is_public = visibility(ir, function) == Visibility::Public;
            let merit = Some([label == request.function, name == request.function, name == "main", is_public]);
            if merit > best_merit {
                (best, best_merit) = (Some(function), merit);
                evaluation.function.clone_from(&label);
            }
            evaluation.functions.push(label);
        }
        if let Some(function) = best {
            chosen = Some((ir, module, function));
        }
    }
    evaluation.remark = match chosen {
        Some((ir, module, function)) => {
            before_and_after(request, &mut ir.clone(), module, function, &mut evaluation).err()
        }
        None if has_errors => Some(NOT_YET.into()),
        None => Some("There is no `func.func` with a body to run.".into()),
    };
    evaluation
}

fn name_of<'c>(ir: &Ir<'c>, function: Op) -> &'c str {
    ir.attr_str(function, "sym_name").unwrap_or_default()
}

fn before_and_after(
    request: &EvaluateRequest,
    ir: &mut Ir,
    module: Op,
    function: Op,
    evaluation: &mut Evaluation,
) -> Result<(), String> {
    let (name, signature) = (name_of(ir, function), ir.attr(function, "function_type"));
    let parameters = ir.arguments(ir.body(function, 0));
    let describe = |&value| format!("{}: {}", ir.value_name(value).unwrap_or_default(), ir.show(ir.type_of(value)));
    evaluation.parameters = parameters.iter().map(describe).collect();
    let given = |index| request.arguments.get(index).filter(|text: &&String| !text.trim().is_empty());
    let texts: Vec<_> = (0..parameters.len()).map(|index| given(index).map_or("0".into(), String::clone)).collect();
    let (cx, types) = (ir.cx, ir.types_of(parameters));
    // A run may write to its memrefs, so each gets its own.
    let arguments =
        || read_arguments(cx, &types, &texts, "argument").map_err(|why| format!("Cannot run `@{name}`: {why}."));
    let before = execute(ir, function, arguments()?, &mut evaluation.runs);

    let pipeline = Pipeline::parse_leniently(ir.cx, &request.run.pipeline).map_err(|_| "The pipeline has an error.")?;
    if pipeline.passes().is_empty() {
        return Ok(());
    }
    run_pipeline(ir, module, &pipeline, true, &mut [])
        .map_err(|_| "A pass fails, so there is nothing to run after it.")?;
    if !functions(ir, module).contains(&function) || ir.attr(function, "function_type") != signature {
        return Err(format!("The passes remove `@{name}`, or change its signature."));
    }
    let after = execute(ir, function, arguments()?, &mut evaluation.runs);
    match before.zip(after) {
        Some((before, after)) if before.difference(ir, function, &after).is_some() => {
            Err("The passes change the result.".into())
        }
        _ => Ok(()),
    }
}

fn execute(ir: &mut Ir, function: Op, arguments: Data, runs: &mut Vec<Execution>) -> Option<Observation> {
    let mut interpreter = interpreter(ir, function);
    let (outcome, ir) = (Observation::of_call(&mut interpreter, function, arguments), interpreter.ir);
    let (results, remark) = match &outcome {
        Ok(Observation { results, .. }) => {
            let types = &function_signature(ir, function)?.results;
            let texts: Vec<_> = results.iter().zip(types).map(|(datum, &ty)| shown(ir, datum, ty)).collect();
            let remark = results.iter().find_map(|datum| {
                let noun = if matches!(datum.find_undefined()?, Datum::Poison(..)) { "Poison" } else { "Undefined" };
                Some(format!("{noun}, since {}.", datum.undefined_origin(ir)?))
            });
            (Some(texts.join(", ")), remark)
        }
        Err(stop) => (None, Some(stop.message.clone())),
    };
    runs.push(Execution { results, remark, steps: interpreter.steps as u32 });
    outcome.ok()
}
