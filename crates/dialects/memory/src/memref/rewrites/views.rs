use irlab_ir::*;
use irlab_passes::*;

use super::casts::{SKIPS_CAST, sharper_source};
use crate::affine::maps::{map_of, new_map, with_inputs};
use crate::memref;
use crate::memref::casts::keeps_memory;
use crate::memref::layout::{has_identity_layout, strided};
use crate::memref::reshapes::{collapsed_type, expanded_type};
use crate::memref::subview::{dropped_by_layout, reduced_type, sliced_layout, strides_agree};
use crate::shared::build::*;
use crate::shared::reassociation::{collapsed_shape, groups};
use crate::shared::reshape_rewrites::{new_reshape, output_shape};
use crate::shared::slice::Slice;
use crate::shared::{mixed, operand_type, result_type, shape_of, with_shape};
use crate::tensor::rewrites::slices::has_constant_operand;

pub static SUBVIEW: Patterns = Patterns(&[
    Pattern::new(
        "OpWithOffsetSizesAndStridesConstantArgumentFolder",
        "constant offsets, sizes and strides go into the op",
        |rw, op| replace_subview(rw, op, rw.operand(op, 0), &Slice::of(rw, op).with_constants(rw)?),
    ),
    Pattern::new("SubViewOpMemRefCastFolder", SKIPS_CAST, |rw, op| {
        ensure(!has_constant_operand(rw, op))?;
        replace_subview(rw, op, sharper_source(rw, rw.operand(op, 0))?, &Slice::of(rw, op))
    }),
    Pattern::new("TrivialSubViewOpFolder", "the subview is the whole memref", |rw, op| {
        let source = rw.operand(op, 0);
        ensure(
            Slice::of(rw, op).is_whole(rw, shape_of(rw, source))
                && keeps_memory(rw, &[rw.type_of(source)], rw.result_types(op)),
        )?;
        replace_by_cast(rw, op, source)
    }),
]);

pub static VIEW: Patterns = Patterns(&[
    Pattern::new("ViewOpShapeFolder", "constant sizes go into the type", |rw, op| {
        let (shape, sizes) = with_constant_sizes(rw, shape_of(rw, rw.result(op)), &rw.operands(op)[2..])?;
        let new = like(rw, op).operands(&rw.operands(op)[..2]).operands(&sizes);
        replace_and_cast(rw, op, new.results(&[with_shape(rw, result_type(rw, op), &shape)]))
    }),
    Pattern::new("ViewOpMemrefCastFolder", SKIPS_CAST, |rw, op| {
        let source = cast_source(rw, rw.operand(op, 0), memref::CAST_OP)?;
        ensure(rw.rank(rw.type_of(source)).is_some() && has_identity_layout(rw, rw.type_of(source)))?;
        replace_by_new(
            rw,
            op,
            like(rw, op).operands(&[source]).operands(&rw.operands(op)[1..]).results(rw.result_types(op)),
        )
    }),
]);

pub static COLLAPSE_OF_CAST: Patterns =
    Patterns(&[Pattern::new("CollapseShapeOpMemRefCastFolder", SKIPS_CAST, |rw, op| {
        let (source, groups) = (sharper_source(rw, rw.operand(op, 0))?, groups(rw, op));
        let ty = collapsed_type(rw, rw.type_of(source), &groups)?;
        if ty == result_type(rw, op) {
            rw.set_operand(op, 0, source);
            return Some(());
        }
        replace_if_castable(rw, op, new_reshape(rw, rw.loc(op), source, &groups, None, ty))
    })]);

pub static EXPAND_OF_CAST: Patterns =
    Patterns(&[Pattern::new("ExpandShapeOpMemRefCastFolder", SKIPS_CAST, |rw, op| {
        let (source, groups, mut sizes) =
            (sharper_source(rw, rw.operand(op, 0))?, groups(rw, op), output_shape(rw, op));
        mixed::absorb_constants(rw, &mut sizes, 0);
        let shape = mixed::split(&sizes).0;
        ensure(*collapsed_shape(&shape, &groups) == *shape_of(rw, source))?;
        let ty = expanded_type(rw, rw.type_of(source), &shape, &groups)?;
        replace_if_castable(rw, op, new_reshape(rw, rw.loc(op), source, &groups, Some(&sizes), ty))
    })]);

fn replace_if_castable<'c>(rw: &mut Rewriter<'_, 'c>, op: Op, new: NewOp<'c>) -> Option<()> {
    ensure(keeps_memory(rw, &new.result_types, rw.result_types(op)))?;
    replace_and_cast(rw, op, new)
}

/// By a subview that drops the same dimensions.
fn replace_subview(rw: &mut Rewriter, op: Op, source: Value, slice: &Slice) -> Option<()> {
    let (old, new) = (Slice::of(rw, op).numbers(), slice.numbers());
    let full = sliced_layout(&strided(rw, operand_type(rw, op, 0))?, &old);
    let reduced = strided(rw, result_type(rw, op))?;
    let dropped = dropped_by_layout(&old[1], &full.strides, shape_of(rw, rw.result(op)), &reduced.strides)?;
    ensure(slice.fits(shape_of(rw, source)))?;
    let layout = sliced_layout(&strided(rw, rw.type_of(source))?, &new);
    let ty = reduced_type(rw, rw.type_of(source), &new[1], &layout, &dropped);
    ensure(strides_agree(&new[1], &layout.strides, &strided(rw, ty)?.strides))?;
    replace_if_castable(rw, op, slice.apply(like(rw, op), &[source]).results(&[ty]))
}

pub fn fold_subview(f: &Folding) -> Option<Folded> {
    ensure(f.type_of(f.input(0)) == f.ty())?;
    let (layout, Slice([offsets, sizes, strides])) = (strided(f, f.ty())?, Slice::of(f, f.op));
    let is_static = f.has_static_shape(f.ty()) && layout.offset != DYNAMIC && !layout.strides.contains(&DYNAMIC);
    let repeats_sizes =
        || f.defined_by(f.input(0), memref::SUBVIEW_OP).is_some_and(|earlier| Slice::of(f, earlier).0[1] == sizes);
    let all = |list: &mixed::List, wanted| list.iter().all(|entry| entry.known(f) == Some(wanted));
    ensure(is_static || all(&offsets, 0) && all(&strides, 1) && repeats_sizes())?;
    Folded::to(f.input(0), "the subview is the whole memref")
}

pub fn fold_view(f: &Folding) -> Option<Folded> {
    ensure(f.type_of(f.input(0)) == f.ty() && f.has_static_shape(f.ty()) && f.int_is(1, ApInt::is_zero))?;
    Folded::to(f.input(0), "the view is the whole memref")
}

pub fn fold_transpose(f: &Folding) -> Option<Folded> {
    let (op, order) = (f.op, map_of(f, f.op, "permutation"));
    if order.is_identity(f) && f.type_of(f.input(0)) == f.ty() {
        return Folded::to(f.input(0), "the order stays the same");
    }
    let earlier = f.defined_by(f.input(0), memref::TRANSPOSE_OP)?;
    let composed = new_map(order.dims as usize, 0, with_inputs(f, order, &map_of(f, earlier, "permutation").results));
    let (source, composed) = (f.operand(earlier, 0), f.affine_map_attr(composed));
    Folded::in_place("two transposes are one", move |ir| {
        ir.set_operand(op, 0, source);
        ir.set_attr(op, "permutation", composed);
    })
}
