use irlab_ir::*;
use irlab_passes::*;

use super::casts::{keeps_static_sizes, sharper_source};
use crate::affine::compose::build_sum;
use crate::shared::build::*;
use crate::shared::mixed::{self, List, Mixed};
use crate::shared::slice::Slice;
use crate::shared::{Ints, operand_type, result_type, shape_of, terminator, with_shape};
use crate::tensor;
use crate::tensor::pad::{BORDERS, padded_shape};

type Borders = [List; 2];

pub static PATTERNS: Patterns = Patterns(&[
    Pattern::new("FoldStaticZeroPadding", "the border is empty", |rw, op| {
        ensure(may_fold(rw, op) && borders(rw, op).iter().all(|border| is_zero(rw, border)))?;
        ensure(rw.compatible_shapes(operand_type(rw, op, 0), result_type(rw, op)))?;
        replace_by_cast(rw, op, rw.operand(op, 0))
    }),
    Pattern::new("FoldSourceTensorCast", "the op can take the more static tensor from before the cast", |rw, op| {
        let (source, borders) = (sharper_source(rw, rw.operand(op, 0))?, borders(rw, op));
        let ty = inferred_type(rw, op, source, &borders)?;
        if ty == result_type(rw, op) {
            rw.set_operand(op, 0, source);
            return Some(());
        }
        let new = repadded(rw, op, source, &borders, ty);
        replace_and_cast(rw, op, new)
    }),
    Pattern::new("FoldTargetTensorCast", "the op can give the more static type of the cast", |rw, op| {
        let cast = rw
            .users(rw.result(op))
            .next()
            .filter(|&cast| rw.has_one_use(rw.result(op)) && rw.is(cast, tensor::CAST_OP))?;
        let ty = Some(result_type(rw, cast)).filter(|&ty| keeps_static_sizes(rw, result_type(rw, op), ty))?;
        let new = repadded(rw, op, rw.operand(op, 0), &borders(rw, op), ty);
        let value = rw.create_value(new);
        replace_by(rw, cast, value)?;
        rw.erase(op);
        Some(())
    }),
    Pattern::new("FoldOrthogonalPaddings", "slices and borders along different dimensions merge", merge_orthogonal),
    Pattern::new("FoldStaticPadding", "constant borders go into the op and its type", |rw, op| {
        let (source, mut borders) = (rw.operand(op, 0), borders(rw, op));
        borders.iter_mut().for_each(|border| _ = mixed::absorb_constants(rw, border, DYNAMIC + 1));
        let ty = inferred_type(rw, op, source, &borders).filter(|&ty| ty != result_type(rw, op))?;
        let new = repadded(rw, op, source, &borders, ty);
        replace_and_cast(rw, op, new)
    }),
    Pattern::new("FoldConsecutiveConstantPadding", "two borders of the same value are one", |rw, op| {
        let inner = rw
            .defined_by(rw.operand(op, 0), tensor::PAD_OP)
            .filter(|&inner| may_fold(rw, op) && may_fold(rw, inner))?;
        ensure(constant_padding(rw, op)? == constant_padding(rw, inner)?)?;
        let (outer, earlier, loc) = (borders(rw, op), borders(rw, inner), rw.loc(op));
        // A negative border cuts elements off, which a later border does not bring back.
        ensure(earlier.iter().flatten().all(|size| size.known(rw).is_none_or(|size| size >= 0)))?;
        let [high, low] = [1, 0]
            .map(|side| outer[side].iter().zip(&earlier[side]).map(|(&a, &b)| build_sum(rw, loc, a, b)).collect());
        let (source, borders) = (rw.operand(inner, 0), [low, high]);
        let ty = inferred_type(rw, op, source, &borders).unwrap_or(result_type(rw, op));
        let new = repadded(rw, op, source, &borders, ty);
        replace_and_cast(rw, op, new)
    }),
]);

pub fn fold(f: &Folding) -> Option<Folded> {
    ensure(may_fold(f, f.op) && f.has_static_shape(f.ty()) && f.type_of(f.input(0)) == f.ty())?;
    // A negative border on one side and a positive one on the other shift the elements.
    ensure(borders(f, f.op).iter().flatten().all(|size| size.known(f).is_none_or(|size| size == 0)))?;
    Folded::to(f.input(0), "the border is empty")
}

fn may_fold(ir: &Ir, op: Op) -> bool {
    !ir.has_attr(op, "nofold")
}

fn borders(ir: &Ir, op: Op) -> Borders {
    BORDERS.map(|names| mixed::read(ir, op, names))
}

fn is_zero(ir: &Ir, border: &[Mixed]) -> bool {
    border.iter().all(|size| size.known(ir) == Some(0))
}

/// The border's one value, if it is the same everywhere.
fn constant_padding(ir: &Ir, op: Op) -> Option<FoldResult> {
    let value = ir.operand(terminator(ir, op, 0), 0);
    constant(ir, value).map(Into::into).or((ir.value_block(value) != Some(ir.body(op, 0))).then(|| value.into()))
}

/// The result's type, with all that this source and these borders add to it. Nothing if they contradict it.
fn inferred_type(ir: &Ir, op: Op, source: Value, borders: &Borders) -> Option<Type> {
    let inferred = padded_shape(shape_of(ir, source), &mixed::split(&borders[0]).0, &mixed::split(&borders[1]).0);
    let merged = |(&a, &b): (&i64, &i64)| (compatible_dims(a, b) && (a >= 0 || a == DYNAMIC)).then(|| a.max(b));
    let shape: Ints = inferred.iter().zip(shape_of(ir, ir.result(op))).map(merged).collect::<Option<_>>()?;
    Some(with_shape(ir, result_type(ir, op), &shape))
}

/// Describes a pad that takes over the region and the attributes of `op`.
fn repadded<'c>(rw: &mut Rewriter<'_, 'c>, op: Op, source: Value, borders: &Borders, ty: Type) -> NewOp<'c> {
    let [(low, low_values), (high, high_values)] = borders.each_ref().map(|border| mixed::split(border));
    let regions = smallvec![rw.take_blocks(rw.regions(op)[0])];
    NewOp { operands: Values::new(), result_types: smallvec![ty], regions, ..rw.describe(op) }
        .operand_groups(&[&[source], &low_values, &high_values])
        .with(BORDERS[0].1, rw.int_array_attr(Type::I64, &low))
        .with(BORDERS[1].1, rw.int_array_attr(Type::I64, &high))
}

/// `pad(slice(pad(slice(x))))`, where each dimension is cut and padded by one of the two pairs.
fn merge_orthogonal(rw: &mut Rewriter, op: Op) -> Option<()> {
    let late = rw.defined_by(rw.operand(op, 0), tensor::EXTRACT_SLICE_OP)?;
    let early_pad = rw.defined_by(rw.operand(late, 0), tensor::PAD_OP).filter(|&pad| may_fold(rw, pad))?;
    let early = rw.defined_by(rw.operand(early_pad, 0), tensor::EXTRACT_SLICE_OP)?;
    let (source, rank) = (rw.operand(early, 0), shape_of(rw, rw.result(op)).len());
    ensure(shape_of(rw, source).len() == rank)?;
    let (Slice([offsets, sizes, strides]), mut merged) = (Slice::of(rw, early), Slice::of(rw, late));
    let ([early_low, early_high], [low, mut high]) = (borders(rw, early_pad), borders(rw, op));
    ensure(
        strides.iter().chain(&merged.0[2]).all(|stride| stride.known(rw) == Some(1))
            && is_zero(rw, &early_low)
            && is_zero(rw, &low),
    )?;
    ensure(
        matches!(constant_padding(rw, op)?, value @ FoldResult::Constant(_) if constant_padding(rw, early_pad) == Some(value)),
    )?;
    for dim in 0..rank {
        let is_zero = |list: &List| is_zero(rw, &list[dim..=dim]);
        if is_zero(&high) && is_zero(&merged.0[0]) {
            merged.0[0][dim] = offsets[dim];
        } else {
            ensure(is_zero(&early_high) && is_zero(&offsets))?;
        }
        if !is_zero(&early_high) {
            ensure(merged.0[1][dim].known(rw) == Some(shape_of(rw, rw.result(early_pad))[dim]))?;
            (merged.0[1][dim], high[dim]) = (sizes[dim], early_high[dim]);
        }
    }
    ensure(merged.fits(shape_of(rw, source)))?;
    let ty = with_shape(rw, rw.type_of(source), &merged.numbers()[1]);
    let slice = rw.create_value(merged.apply(like(rw, late), &[source]).results(&[ty]));
    let new = repadded(rw, op, slice, &[low, high], result_type(rw, op));
    replace_by_new(rw, op, new)
}
