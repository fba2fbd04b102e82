//! Which types each cast converts between. The schema has already checked their kinds.

use std::cmp::Ordering;

use irlab_ir::*;

pub fn same_tensor_dims(ir: &Ir, op: Op) -> bool {
    let (from, to) = (ir.type_of(ir.operand(op, 0)), ir.result_types(op)[0]);
    let dims = |ty| if ir.is_tensor(ty) { ir.shape(ty) } else { Some(&[][..]) };
    dims(from) == dims(to) || [from, to].iter().all(|&ty| ir.is_tensor(ty)) && dims(from).and(dims(to)).is_none()
}

/// How the width of the result's elements compares with the operand's, for a cast from one operand.
fn width_change(cx: &Context, from: &[Type], to: &[Type]) -> Option<Ordering> {
    let width = |ty: Type| cx.bit_width(cx.element_type(ty));
    Some(width(to[0])?.cmp(&width(from[0])?)).filter(|_| cx.compatible_shapes(from[0], to[0]))
}

pub fn widens(cx: &Context, from: &[Type], to: &[Type]) -> bool {
    width_change(cx, from, to) == Some(Ordering::Greater)
}

pub fn narrows(cx: &Context, from: &[Type], to: &[Type]) -> bool {
    width_change(cx, from, to) == Some(Ordering::Less)
}

pub fn keeps_width(cx: &Context, from: &[Type], to: &[Type]) -> bool {
    width_change(cx, from, to) == Some(Ordering::Equal)
}

pub fn to_or_from_index(cx: &Context, from: &[Type], to: &[Type]) -> bool {
    (cx.element_type(from[0]) == Type::INDEX) != (cx.element_type(to[0]) == Type::INDEX)
}
