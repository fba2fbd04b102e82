//! Compares accesses through different views of one buffer, by the elements of that buffer which they touch.

use irlab_dialects_memory::memref;
use irlab_dialects_memory::shared::reassociation::groups;
use irlab_dialects_memory::shared::shape_of;
use irlab_dialects_memory::shared::slice::static_slice;
use irlab_ir::*;

use crate::dependence::{Facts, Form, Moment};
use crate::steps::Touch;

/// The op that makes this view, if constants say which element of its source each element is.
fn fixed_view(ir: &Ir, buffer: Value) -> Option<Op> {
    let op = ir.defining_op(buffer)?;
    let source_shape = ir.shape(ir.type_of(*ir.operands(op).first()?))?;
    let shape = ir.shape(ir.type_of(buffer))?;
    let is_fixed = match ir.op_name(op) {
        memref::CAST_OP => true,
        memref::EXPAND_SHAPE_OP => !shape.contains(&DYNAMIC) && !source_shape.is_empty(),
        memref::COLLAPSE_SHAPE_OP => !source_shape.contains(&DYNAMIC) && !shape.is_empty(),
        memref::SUBVIEW_OP => ir.operands(op).len() == 1 && shape.len() == source_shape.len(),
        _ => false,
    };
    is_fixed.then_some(op)
}

fn fixed_views<'v>(ir: &'v Ir, buffer: Value) -> impl Iterator<Item = Op> + 'v {
    std::iter::successors(fixed_view(ir, buffer), |&view| fixed_view(ir, ir.operand(view, 0)))
}

/// The buffer behind all such views.
pub fn base(ir: &Ir, buffer: Value) -> Value {
    fixed_views(ir, buffer).last().map_or(buffer, |view| ir.operand(view, 0))
}

/// The index that each group of dimensions of a reshape has as a whole.
fn joined(ir: &Ir, reshape: Op, indices: &[Form], shape: &[i64]) -> Vec<Form> {
    let add = |sum: Form, dim: usize| indices[dim].plus(&sum, shape[dim].into());
    groups(ir, reshape).iter().map(|group| group.clone().fold(Form::default(), add)).collect()
}

/// The indices in its base of some element that the op touches.
pub fn element(ir: &Ir, facts: &mut Facts, touch: Touch, moment: Moment) -> Option<Vec<Form>> {
    let mut indices = facts.element(ir, touch, moment)?;
    for view in fixed_views(ir, touch.buffer) {
        match ir.op_name(view) {
            memref::EXPAND_SHAPE_OP => indices = joined(ir, view, &indices, shape_of(ir, ir.result(view))),
            memref::COLLAPSE_SHAPE_OP => {
                let shape = shape_of(ir, ir.operand(view, 0));
                let parts: Vec<Form> = shape.iter().map(|_| facts.system.variable()).collect();
                for (part, &size) in parts.iter().zip(shape) {
                    facts.system.at_most(&Form::constant(0), part);
                    facts.system.less(part, &Form::constant(size));
                }
                for (whole, index) in joined(ir, view, &parts, shape).iter().zip(&indices) {
                    facts.system.equal(whole, index);
                }
                indices = parts;
            }
            memref::SUBVIEW_OP => {
                let [offsets, _, strides] = static_slice(ir, view);
                for (dim, index) in indices.iter_mut().enumerate() {
                    *index = index.times(strides[dim].into()).offset(offsets[dim]);
                }
            }
            _ => {}
        }
    }
    Some(indices).filter(|indices| !indices.iter().any(Form::is_large))
}

/// As `Facts::of_meeting`.
pub fn meeting<'a, 'c>(ir: &'a Ir<'c>, anchor: Op, earlier: Touch, later: Touch) -> Facts<'a, 'c> {
    let (mut facts, shared) = (Facts::of_meeting(ir, anchor, earlier, later), base(ir, earlier.buffer));
    if earlier.buffer != later.buffer
        && shared == base(ir, later.buffer)
        && facts.is_steady(shared)
        && let Some(first) = element(ir, &mut facts, earlier, Moment::Earlier)
        && let Some(second) = element(ir, &mut facts, later, Moment::Later)
    {
        for (first, second) in first.iter().zip(&second) {
            facts.system.equal(first, second);
        }
    }
    facts
}
