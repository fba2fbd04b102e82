//! Folds and canonicalization patterns.

pub mod algebra;
pub mod concat;
pub mod control_flow;
pub mod evaluate;
pub mod fold_arithmetic;
pub mod fold_shapes;
pub mod layout;
pub mod upgrades;

use irlab_ir::*;
use irlab_passes::hooks::Inlining;

use crate::tf;
use crate::tf::build::scalar;
use crate::tf_type::is_elements;

pub static INLINING: Inlining = Inlining::ALWAYS;

pub fn materialize<'c>(ir: &Ir<'c>, value: Attr, ty: Type, loc: Loc) -> Option<NewOp<'c>> {
    (is_elements(ir, value) && ir.is_tensor(ty))
        .then(|| ir.new_op(tf::CONST_OP, loc).results(&[ty]).with("value", value))
}

/// A zero divisor or a negative exponent is an error only for integers.
pub fn is_on_integers(ir: &Ir, op: Op) -> bool {
    ir.is_int_or_index(ir.element_type(ir.result_types(op)[0]))
}

/// An index that is out of range is an error.
pub fn takes_indices(_: &Ir, _: Op) -> bool {
    true
}

/// Whether a constant has `number` as every element.
fn is_all(cx: &Context, constant: Option<Attr>, number: i8) -> bool {
    let Some(dense) = constant.and_then(|constant| cx.as_dense(constant)) else { return false };
    let wanted = scalar(cx, cx.element_type(dense.ty), number).and_then(|wanted| cx.as_dense(wanted));
    wanted.is_some_and(|wanted| wanted.data == dense.data)
}

/// The operands of the op that defines `value`, if it has this name.
fn inputs_of<const N: usize>(ir: &Ir, value: Value, name: &str) -> Option<[Value; N]> {
    ir.operands(ir.defined_by(value, name)?).try_into().ok()
}
