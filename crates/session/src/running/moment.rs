//! What the page shows after one step of a run.

use irlab_evaluators::interpreter;
use irlab_interpreter::{Datum, Limits, Moment};
use irlab_ir::{Ir, Op, Order, Value};
use irlab_job::Program;
use irlab_protocol::{EvaluateRequest, Grid, RunEvent, RunMoment};

use super::choice::{arguments, candidates, choose, limits};
use super::evaluate::tail;
use super::grid::{Focus, MOST_GRIDS, briefly, grid};
use super::{Report, clipped};

/// Of a longer function, the values that are defined nearest to the step's op are shown.
const MOST_VALUES: usize = 500;
const MOST_NAMED_IN_WORDS: usize = 6;
/// A watched run copies tensors that a plain one changes in place, so it needs a larger budget for the same steps.
const WATCHING_FACTOR: u64 = 64;

#[inline(never)]
pub fn moment(request: &EvaluateRequest, chunks: &[Program], step: u32, report: Report) -> RunMoment {
    let candidates = candidates(chunks);
    let Ok(chosen) = choose(chunks, &candidates, &request.function) else { return RunMoment::default() };
    let ir = &mut chosen.ir.clone();
    let Ok((mut moment, printed)) = run_until(request, ir, chosen.function, step.into(), report) else {
        return RunMoment::default();
    };
    let here = ir.loc(moment.op).span.start;
    moment.values.retain(|(value, _)| ir.written.value_names[*value].is_some());
    moment.values.order_by_key(|(value, _)| ir.definition_span(*value).start.abs_diff(here));
    let says = match &moment.stop {
        Some(stop) => stop.message.clone(),
        None if step == 0 => "The function has its arguments, and no op has run yet.".into(),
        None => deed(ir, &moment),
    };
    let event = Some(event(ir, moment.op, says));
    let badge =
        |(value, datum): &(Value, Datum)| (ir.definition_span(*value).end, briefly(ir, datum, ir.type_of(*value)));
    RunMoment {
        event,
        values: moment.values.iter().take(MOST_VALUES).map(badge).collect(),
        grids: grids(ir, &moment),
        printed,
    }
}

/// The moment, and what has been printed by then.
pub fn run_until(
    request: &EvaluateRequest,
    ir: &mut Ir,
    function: Op,
    step: u64,
    report: Report,
) -> Result<(Moment, String), String> {
    let given = arguments(request, ir, function)?;
    let report = |steps: u64| report(format!("Going to step {step}: {} million steps", steps / 1_000_000));
    let mut interpreter = interpreter(ir, function);
    let usual = limits(request);
    interpreter.limits = Limits { steps: usual.steps * WATCHING_FACTOR, ..usual };
    interpreter.on_progress = Some(&report);
    let moment = interpreter.call_until(function, given, step.min(usual.steps));
    Ok((moment, tail(&interpreter.printed)))
}

/// An op with its whole first line, which has the names of its results too.
pub fn event(ir: &Ir, op: Op, says: String) -> RunEvent {
    let place = ir.source.place(ir.loc(op).span, None);
    let line = place.and_then(|place| ir.source.line(place.line)).map(|line| ir.source.text[line.range()].trim());
    RunEvent { code: clipped(line.unwrap_or(ir.op_name(op)), 160), place, says }
}

pub fn datum_of(moment: &Moment, value: Value) -> Option<&Datum> {
    moment.values.iter().find(|(other, _)| *other == value).map(|(_, datum)| datum)
}

/// Such as "`%i` = 2, `%x` = 1.5". Arrays are left to their grids.
pub fn scalars(ir: &Ir, moment: &Moment, values: &[Value]) -> String {
    let mut parts = Vec::new();
    for &value in values {
        let Some(datum) = datum_of(moment, value).filter(|datum| datum.shape().is_empty()) else { continue };
        let part = format!("{} = {}", ir.mention(value), briefly(ir, datum, ir.type_of(value)));
        if parts.len() < MOST_NAMED_IN_WORDS && !parts.contains(&part) {
            parts.push(part);
        }
    }
    parts.join(", ")
}

fn deed(ir: &Ir, moment: &Moment) -> String {
    // An op that has just entered a region or a call has no results yet, though its values may hold earlier ones.
    let results = if moment.is_op_done { scalars(ir, moment, ir.results(moment.op)) } else { String::new() };
    match (scalars(ir, moment, ir.operands(moment.op)), results) {
        (operands, results) if results.is_empty() => operands,
        (operands, results) if operands.is_empty() => results,
        (operands, results) => format!("{operands} → {results}"),
    }
}

/// The arrays of the step come first in the choice, and then the nearest. They are drawn in the order of the text.
fn grids(ir: &Ir, moment: &Moment) -> Vec<Grid> {
    let (touches, op) = (&moment.touches, moment.op);
    let mut arrays: Vec<_> = moment.values.iter().filter(|(_, datum)| !datum.shape().is_empty()).collect();
    let is_unnamed = |tensor: &&Datum| arrays.iter().all(|(_, datum)| datum.address() != tensor.address());
    let unfinished: Vec<_> = touches.written_tensors.iter().filter(is_unnamed).collect();
    let is_of_op = |value: &Value| ir.operands(op).contains(value) || ir.results(op).contains(value);
    arrays.order_by_key(|(value, datum)| (!is_of_op(value), !touches.has_any(datum)));
    arrays.truncate(MOST_GRIDS);
    arrays.order_by_key(|(value, _)| ir.definition_span(*value).start);

    let mut grids = Vec::new();
    for (value, array) in arrays {
        let is_new = moment.is_op_done && ir.results(op).contains(value) && matches!(array, Datum::Tensor(_));
        let focus = if is_new && !touches.has_any(array) { Focus::New } else { Focus::Touches(touches) };
        grids.extend(grid(ir, ir.mention(*value), array, ir.type_of(*value), Some(focus)));
    }
    // The step is the end of a region, which has handed an element to the op around it.
    let types = ir.operand_types(op);
    if let (&[tensor], &[ty]) = (&unfinished[..], &types[..]) {
        grids.extend(grid(ir, "The result so far".into(), tensor, ty, Some(Focus::Touches(touches))));
    }
    grids
}
