//! The transform ops that work on loops.

use irlab_dialects_core::scf;
use irlab_dialects_memory::affine;
use irlab_ir::*;

use super::{Handle, Interpreter, Outcome};
use crate::scf::{forall, peel};
use crate::steps::check_growth;

pub fn unroll(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    let factor = script.attr_int(op, "factor").unwrap_or(1).max(1);
    for target in script.payload(op, 0) {
        let rw = &mut script.runner.rw;
        let is_unrolled = match rw.op_name(target) {
            _ if rw.is_erased(target) => true,
            scf::FOR_OP => crate::scf::unroll::unroll(rw, target, factor)?,
            affine::FOR_OP => crate::affine::unroll::unroll(rw, target, factor)?,
            _ => return Err(script.mismatch(op, Some(target), "failed to unroll, incorrect type of payload")),
        };
        if !is_unrolled {
            return Err(script.mismatch(op, Some(target), "failed to unroll"));
        }
    }
    Ok(Vec::new())
}

pub fn peel(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    let (targets, at_front) = (script.payload(op, 0), script.attr(op, "peel_front") == Some(Attr::TRUE));
    let mut split_off = Vec::new();
    for &target in &targets {
        let rw = &mut script.runner.rw;
        check_growth(rw, target, 1)?;
        let peel = if at_front { peel::peel_first } else { peel::peel_last };
        let Some(other) = rw.is(target, scf::FOR_OP).then(|| peel(rw, target)).flatten() else {
            let which = if at_front { "first" } else { "last" };
            return Err(script.mismatch(op, Some(target), format!("failed to peel the {which} iteration")));
        };
        peel::report(rw, target, at_front);
        split_off.push(other);
    }
    Ok(vec![Handle::Ops(targets), Handle::Ops(split_off)])
}

pub fn forall_to_for(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    let [target] = script.payload(op, 0)[..] else {
        return Err(script.mismatch(op, None, "expected a single payload op"));
    };
    if !script.is(target, scf::FORALL_OP) {
        return Err(script.mismatch(op, Some(target), "expected the payload to be scf.forall"));
    }
    let (wanted, counters) = (script.results(op).len(), forall::ranges(script, target).len());
    if wanted != counters {
        let message = format!("op expects as many results ({wanted}) as payload has induction variables ({counters})");
        return Err(script.mismatch(op, Some(target), message));
    }
    let loops = forall::lower(&mut script.runner.rw, target);
    let loops = loops.ok_or_else(|| script.mismatch(op, Some(target), "failed to convert forall into for"))?;
    Ok(loops.into_iter().map(|the_loop| Handle::Ops(vec![the_loop])).collect())
}
