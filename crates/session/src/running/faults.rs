//! The picture of a fault: the ops that led to it, and the arrays that it is about.

use irlab_interpreter::{Datum, Moment, Stop};
use irlab_ir::{Diagnostic, Ir, Op, Value};
use irlab_protocol::{Grid, RunEvent, RunFault};

use super::grid::{Focus, MOST_GRIDS, grid, outline};
use super::moment::{datum_of, event, scalars};

pub const MOST_LEAKS: usize = 5;

/// `moment` is that of the step at which the run stopped.
pub fn fault(ir: &Ir, stop: &Stop, moment: &Moment) -> RunFault {
    let mut events: Vec<_> = stop.causes.iter().map(|&(op, part)| event(ir, op, part.into())).collect();
    let operands = scalars(ir, moment, ir.operands(stop.op));
    let says =
        if operands.is_empty() { "the run stops here".into() } else { format!("the run stops here, with {operands}") };
    events.push(event(ir, stop.op, says));
    let grids = match stop.miss.as_deref() {
        Some([shape, index]) => missed_array(ir, stop.op, moment, shape, index).into_iter().collect(),
        None => involved_arrays(ir, stop, moment),
    };
    described(&stop.error, events, grids)
}

pub fn leak(ir: &Ir, function: Op, warning: &Diagnostic) -> RunFault {
    let made = warning.op.map(|maker| event(ir, maker, warning.message.clone()));
    let end = event(ir, function, "this returns without freeing it or handing it back".into());
    described(warning, made.into_iter().chain([end]).collect(), Vec::new())
}

fn described(error: &Diagnostic, events: Vec<RunEvent>, grids: Vec<Grid>) -> RunFault {
    let (rule, rule_title) = (error.rule.id.into(), error.rule.title.into());
    RunFault { severity: error.severity, rule, rule_title, help: error.help.clone(), events, grids }
}

/// Its elements are shown if just one operand of the op has these sizes.
fn missed_array(ir: &Ir, op: Op, moment: &Moment, shape: &[i64], index: &[i64]) -> Option<Grid> {
    let held = ir.operands(op).iter().filter_map(|&value| Some((value, datum_of(moment, value)?)));
    match held.filter(|(_, datum)| datum.shape() == shape).collect::<Vec<_>>()[..] {
        [(value, array)] => grid(ir, ir.mention(value), array, ir.type_of(value), Some(Focus::Miss(index))),
        _ => outline("The array".into(), shape, index),
    }
}

/// The op's operands, and what the ops that led to the fault have made.
fn involved_arrays(ir: &Ir, stop: &Stop, moment: &Moment) -> Vec<Grid> {
    let mut values: Vec<Value> = ir.operands(stop.op).to_vec();
    for (cause, _) in &stop.causes {
        values.extend(ir.results(*cause));
    }
    let (mut grids, mut drawn) = (Vec::new(), Vec::<&Datum>::new());
    for value in values {
        let Some(array) = datum_of(moment, value).filter(|_| grids.len() < MOST_GRIDS) else { continue };
        if !drawn.iter().any(|other| other.address() == array.address() && other.shape() == array.shape()) {
            grids.extend(grid(ir, ir.mention(value), array, ir.type_of(value), None));
            drawn.push(array);
        }
    }
    grids
}
