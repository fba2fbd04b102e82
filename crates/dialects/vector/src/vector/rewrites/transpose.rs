//! `vector.transpose`

use irlab_dialects_memory::shared::Ints;
use irlab_dialects_memory::shared::build::{cast_source, replace_by_new};
use irlab_ir::*;
use irlab_passes::*;

use super::constants::fold_uniform;
use super::masks::new_constant_mask;
use super::{fold_same_type, like, replace_by_op};
use crate::vector;
use crate::vector::casts::can_broadcast;
use crate::vector::types::{Dim, Vector, flatten, unflatten};

fn permutation(ir: &Ir, op: Op) -> Ints {
    ir.attr_ints(op, "permutation")
}

fn permuted<T: Copy>(ir: &Ir, op: Op, items: &[T]) -> Vec<T> {
    permutation(ir, op).iter().map(|&dim| items[dim as usize]).collect()
}

/// Whether the transpose moves only dimensions of size 1, and so no element.
pub fn keeps_order(ir: &Ir, op: Op) -> bool {
    let source = Vector::operand(ir, op, 0);
    permutation(ir, op).iter().filter(|&&dim| source.dim(dim as usize) != Dim::ONE).is_sorted()
}

pub fn fold(f: &Folding) -> Option<Folded> {
    fold_uniform(f).or_else(|| fold_same_type(f, "the transpose moves no element").filter(|_| keeps_order(f, f.op)))
}

pub static PATTERNS: Patterns = Patterns(&[
    Pattern::new("FoldTransposeCreateMask", "a transposed mask has its sizes in the other order", |rw, op| {
        let maker = rw.defining_op(rw.operand(op, 0)).filter(|_| Vector::result(rw, op).rank() > 0)?;
        if rw.is(maker, vector::CONSTANT_MASK_OP) {
            let sizes = permuted(rw, op, &rw.attr_ints(maker, "mask_dim_sizes"));
            return replace_by_new(rw, op, new_constant_mask(rw, op, &sizes));
        }
        ensure(rw.is(maker, vector::CREATE_MASK_OP))?;
        replace_by_op(rw, op, vector::CREATE_MASK_OP, &permuted(rw, op, rw.operands(maker)))
    }),
    Pattern::new("FoldTransposeShapeCast", "a transpose that moves no element is part of the shape cast", |rw, op| {
        let source = cast_source(rw, rw.operand(op, 0), vector::SHAPE_CAST_OP).filter(|_| keeps_order(rw, op))?;
        replace_by_op(rw, op, vector::SHAPE_CAST_OP, &[source])
    }),
    Pattern::new("TransposeFolder", "two transposes in a row are one", |rw, op| {
        let inner = rw.defined_by(rw.operand(op, 0), vector::TRANSPOSE_OP)?;
        let order = rw.int_array_attr(Type::I64, &permuted(rw, op, &permutation(rw, inner)));
        replace_by_new(rw, op, like(rw, op, vector::TRANSPOSE_OP, rw.operands(inner)).with("permutation", order))
    }),
    Pattern::new("FoldTransposeFromElements", "the elements can be listed in the other order", |rw, op| {
        let maker = rw.defined_by(rw.operand(op, 0), vector::FROM_ELEMENTS_OP)?;
        let (source, result, order) = (Vector::result(rw, maker), Vector::result(rw, op), permutation(rw, op));
        let element = |flat: i64| {
            let mut index = vec![0; order.len()];
            for (&dim, at) in order.iter().zip(unflatten(result.shape, flat)) {
                index[dim as usize] = at;
            }
            rw.operand(maker, flatten(source.shape, &index) as usize)
        };
        let elements: Vec<_> = (0..result.count()).map(element).collect();
        replace_by_op(rw, op, vector::FROM_ELEMENTS_OP, &elements)
    }),
    Pattern::new("FoldTransposeBroadcast", "the transpose only swaps dimensions that repeat", of_broadcast),
]);

/// Each dimension that the operand of the broadcast really has must stay where it is, and no other may cross it.
fn of_broadcast(rw: &mut Rewriter, op: Op) -> Option<()> {
    let source = cast_source(rw, rw.operand(op, 0), vector::BROADCAST_OP)?;
    let (small, result, order) = (Vector::of(rw, source), Vector::result(rw, op), permutation(rw, op));
    for (dim, at) in small.dims().into_iter().zip(result.rank() - small.rank()..) {
        let stays = order[at] == at as i64 && order[..at].iter().all(|&earlier| earlier < at as i64);
        ensure(dim == Dim::ONE || stays)?;
    }
    ensure(can_broadcast(small, result))?;
    replace_by_op(rw, op, vector::BROADCAST_OP, &[source])
}
