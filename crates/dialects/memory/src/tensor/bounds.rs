//! Reading or writing outside a tensor is undefined behaviour, though MLIR calls these ops pure.

use irlab_ir::*;
use irlab_passes::constant_i64;

use crate::shared::shape_of;
use crate::shared::slice::Slice;

/// For `extract` and `insert`, whose last operands are a tensor and its indices.
pub fn element_may_be_outside(ir: &Ir, op: Op) -> bool {
    let indices = ir.operand_group(op, "indices");
    let shape = shape_of(ir, ir.operand(op, ir.operands(op).len() - indices.len() - 1));
    let is_inside = |(&index, &size)| constant_i64(ir, index).is_some_and(|index| (0..size).contains(&index));
    !indices.iter().zip(shape).all(is_inside)
}

pub fn insertion_may_be_outside(ir: &Ir, op: Op) -> bool {
    let (slice, shape) = (Slice::of(ir, op), shape_of(ir, ir.result(op)));
    let is_inside = |dim: usize| {
        let [offset, size, stride] = slice.0.each_ref().map(|list| list[dim].known(ir));
        let last = size?.checked_sub(1)?.checked_mul(stride?)?.checked_add(offset?)?;
        Some([offset?, last].iter().all(|index| (0..shape[dim]).contains(index)))
    };
    !(0..shape.len()).all(|dim| is_inside(dim) == Some(true))
}

/// For `gather` and `scatter`, whose coordinates are data.
pub fn coordinates_may_be_outside(_: &Ir, _: Op) -> bool {
    true
}
