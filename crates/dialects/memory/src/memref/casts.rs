use irlab_ir::*;

use super::layout::{layout, space, strided};

/// Nothing that both types state may differ, apart from the stride of a dimension of size 1.
pub fn keeps_memory(cx: &Context, from: &[Type], to: &[Type]) -> bool {
    let (from, to) = (from[0], to[0]);
    let same_layout = |left: &[i64], right: &[i64]| {
        strided(cx, from).zip(strided(cx, to)).is_some_and(|(a, b)| {
            let agrees =
                |dim: usize| left[dim] == 1 || right[dim] == 1 || compatible_dims(a.strides[dim], b.strides[dim]);
            compatible_dims(a.offset, b.offset) && (0..left.len()).all(agrees)
        })
    };
    cx.element_type(from) == cx.element_type(to)
        && space(cx, from) == space(cx, to)
        && cx.compatible_shapes(from, to)
        && match (cx.shape(from), cx.shape(to)) {
            (Some(left), Some(right)) => layout(cx, from) == layout(cx, to) || same_layout(left, right),
            (left, right) => left.or(right).is_some(),
        }
}

pub fn keeps_all_but_space(cx: &Context, from: &[Type], to: &[Type]) -> bool {
    let parts = |ty| (cx.shape(ty), cx.element_type(ty), layout(cx, ty));
    parts(from[0]) == parts(to[0])
}
