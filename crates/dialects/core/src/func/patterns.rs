//! How calls and functions take part in passes.

use irlab_ir::*;
use irlab_passes::hooks::{CallParts, Inlining};
use irlab_passes::*;

use crate::cf::patterns::new_jump;
use crate::func;

pub fn materialize<'c>(ir: &Ir<'c>, value: Attr, ty: Type, loc: Loc) -> Option<NewOp<'c>> {
    ir.as_flat_symbol(value).and(ir.as_function(ty))?;
    Some(ir.new_op(func::CONSTANT_OP, loc).with("value", value).results(&[ty]))
}

pub fn direct_call(ir: &Ir, op: Op) -> CallParts {
    CallParts { callee: ir.attr(op, "callee"), arguments: 0..ir.operands(op).len() }
}

pub static CALL_INDIRECT: Patterns =
    Patterns(&[Pattern::new("CallIndirectOfConstant", "the callee is known, so the call can name it", |rw, op| {
        let callee = constant(rw, rw.operand(op, 0)).filter(|&callee| rw.as_flat_symbol(callee).is_some())?;
        let call = rw.new_op(func::CALL_OP, rw.loc(op)).with("callee", callee);
        rw.replace_with(op, call.operands(&rw.operands(op)[1..]).results(rw.result_types(op)));
        Some(())
    })]);

pub static INLINING: Inlining = Inlining {
    allows_call: |ir, call, callee| !ir.has_attr(call, "no_inline") && !ir.has_attr(callee, "no_inline"),
    return_to: Some(|rw, op, block| {
        rw.replace_with(op, new_jump(rw, rw.loc(op), block, rw.operands(op)));
    }),
    ..Inlining::ALWAYS
};
