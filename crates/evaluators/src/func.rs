//! Calls.

use irlab_dialects_core::func;
use irlab_interpreter::*;
use irlab_ir::*;

use crate::runner;

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    Some(match ir.op_name(op) {
        func::CONSTANT_OP => compute(|run, _| run.resolve("value").map(Datum::Function)),
        func::CALL_OP => control(|run, arguments| {
            let callee = run.resolve("callee")?;
            call(run, callee, arguments)
        }),
        func::CALL_INDIRECT_OP => control(|run, mut operands| match operands.remove(0) {
            Datum::Function(callee) => call(run, callee, operands),
            undefined => Err(Fault::misuse(&undefined, "calls")),
        }),
        func::RETURN_OP => yields(),
        _ => return None,
    })
}

/// A function that has no body may be one of the runner's.
pub fn call(run: &mut Interpreter, callee: Op, arguments: Data) -> Outcome<Next> {
    match run.ir.regions(callee).first().and_then(|&body| run.ir.entry_block(body)) {
        Some(entry) => Ok(Next::Call(entry, arguments)),
        None => runner::call(run, callee, &arguments).map(Next::Results),
    }
}
