//! What each op comes to without a new op, and how the dialect writes constants.

pub mod cast;
pub mod compare;
pub mod float;
pub mod int;

use irlab_ir::*;
use irlab_passes::*;

use crate::arith;

pub const NO_SIGNED_WRAP: u64 = 1;
pub const NO_UNSIGNED_WRAP: u64 = 2;

pub fn materialize<'c>(ir: &Ir<'c>, value: Attr, ty: Type, loc: Loc) -> Option<NewOp<'c>> {
    if is_poison(ir, value) {
        return crate::ub::fold::materialize(ir, value, ty, loc);
    }
    let is_signless = ir.signedness(ty).is_none_or(|signedness| signedness == Signedness::Signless);
    let is_number = !matches!(ir.attr_kind(value), AttrKind::String(..) | AttrKind::Opaque(..));
    (ir.attr_type(value) == Some(ty) && is_signless && is_number).then(|| new_constant(ir, value, ty, loc))
}

pub fn new_constant<'c>(ir: &Ir<'c>, value: Attr, ty: Type, loc: Loc) -> NewOp<'c> {
    ir.new_op(arith::CONSTANT_OP, loc).with("value", value).results(&[ty])
}

/// Makes a scalar integer constant.
pub fn build_int(rw: &mut Rewriter, loc: Loc, ty: Type, value: i64) -> Value {
    rw.create_value(new_constant(rw, rw.int_attr(ty, value), ty, loc))
}

/// Makes the negation of an `i1`.
pub fn build_not(rw: &mut Rewriter, loc: Loc, value: Value) -> Value {
    let one = build_int(rw, loc, Type::I1, 1);
    rw.build(arith::XORI_OP, loc, &[value, one], Type::I1)
}

/// The `x` of `x ^ -1`.
pub fn negated(ir: &Ir, value: Value) -> Option<Value> {
    let &[x, mask] = ir.operands(ir.defined_by(value, arith::XORI_OP)?) else { return None };
    constant_int(ir, mask)?.is_all_ones().then_some(x)
}

pub fn overflow_flags(ir: &Ir, op: Op) -> u64 {
    ir.attr_enum(op, "overflowFlags").unwrap_or(0)
}

/// The attribute for `flags`, of the kind that `op` has.
pub fn overflow_attr(ir: &Ir, op: Op, flags: u64) -> Option<Attr> {
    let AttrKind::Enum(id, _) = ir.attr_kind(ir.attr_or_default(op, "overflowFlags")?) else { return None };
    Some(ir.enum_attr(*id, flags))
}

/// The bits of each element.
pub fn element_width(cx: &Context, ty: Type) -> u32 {
    cx.bit_width(cx.element_type(ty)).unwrap_or(0)
}
