//! The canonicalizations that make new ops.

pub mod cast;
pub mod compare;
pub mod float;
pub mod int;
pub mod select;

use irlab_ir::*;
use irlab_passes::Rewriter;

/// The operands of the op that defines an operand of `op`, if it has this name.
fn inner<const N: usize>(ir: &Ir, op: Op, index: usize, name: &str) -> Option<[Value; N]> {
    ir.operands(ir.defined_by(ir.operand(op, index), name)?).try_into().ok()
}

/// An op with the place and the first result type of `op`.
fn like<'c>(ir: &Ir<'c>, op: Op, name: &str, operands: &[Value]) -> NewOp<'c> {
    ir.new_op(name, ir.loc(op)).operands(operands).results(&ir.result_types(op)[..1])
}

fn replace<'c>(rw: &mut Rewriter<'_, 'c>, op: Op, new: NewOp<'c>) -> Option<()> {
    rw.replace_with(op, new);
    Some(())
}

fn replace_by(rw: &mut Rewriter, op: Op, name: &str, operands: &[Value]) -> Option<()> {
    replace(rw, op, like(rw, op, name, operands))
}

/// The sources of both operands, if unary ops of this name make them from one type.
fn sources_of_both(ir: &Ir, op: Op, name: &str) -> Option<[Value; 2]> {
    let ([left], [right]) = (inner(ir, op, 0, name)?, inner(ir, op, 1, name)?);
    (ir.type_of(left) == ir.type_of(right)).then_some([left, right])
}
