//! The transform ops that run others.

use irlab_ir::*;

use super::rules::ENTRY_POINT;
use super::{Handle, Interpreter, NAMED_SEQUENCE, Outcome};

const SUPPRESS: u64 = 2;

fn suppresses(ir: &Ir, op: Op) -> bool {
    ir.attr_enum(op, "failure_propagation_mode") == Some(SUPPRESS)
}

fn operand_handles(script: &Interpreter, op: Op) -> Vec<Handle> {
    script.operands(op).iter().map(|&operand| script.handle(operand)).collect()
}

pub fn sequence(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    script.call(op, op, operand_handles(script, op), suppresses(script, op))
}

pub fn include(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    let name = script.attr(op, "target").and_then(|target| script.as_flat_symbol(target));
    let callee = irlab_verify::nearest_symbol_table(script, op).and_then(|table| script.find_symbol(table, name?));
    let callee = callee.filter(|&callee| script.is(callee, NAMED_SEQUENCE));
    let callee =
        callee.ok_or_else(|| op_error!(script, op, ENTRY_POINT, "does not reference a named transform sequence"))?;
    script.call(op, callee, operand_handles(script, op), suppresses(script, op))
}

pub fn foreach(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    let targets = operand_handles(script, op);
    let count = targets.iter().map(Handle::len).min().unwrap_or(0);
    if !script.has_attr(op, "with_zip_shortest") && targets.iter().any(|target| target.len() != count) {
        return Err(script.mismatch(op, None, "the handles hold different numbers of ops"));
    }
    let mut results = vec![Handle::Ops(Vec::new()); script.results(op).len()];
    for index in 0..count {
        let arguments = targets.iter().map(|target| target.part(index..index + 1)).collect();
        for (result, more) in results.iter_mut().zip(script.call(op, op, arguments, false)?) {
            result.append(more);
        }
    }
    Ok(results)
}
