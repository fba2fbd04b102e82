use irlab_ir::*;
use irlab_passes::*;

use crate::shared::build::*;
use crate::shared::mixed::Mixed;
use crate::shared::slice::{Slice, dropped_dims};
use crate::shared::{Ints, operand_type, result_type, shape_of, with_shape};
use crate::tensor;
use crate::tensor::concat::joined_shape;

pub static CAST: Patterns = Patterns(&[
    Pattern::new("ChainedTensorCast", "the middle type checks nothing that the last does not", |rw, op| {
        let source = cast_source(rw, rw.operand(op, 0), tensor::CAST_OP)?;
        let (first, last) = (rw.type_of(source), result_type(rw, op));
        let ends = joined(rw, first, last)?;
        ensure(joined(rw, ends, operand_type(rw, op, 0))? == ends)?;
        replace_by_new(rw, op, like(rw, op).operands(&[source]).results(&[last]))
    }),
    Pattern::new("TensorCastExtractSlice", "the slice takes the sizes that the cast knows", |rw, op| {
        let (extract, shape) = (sharpened_producer(rw, op, tensor::EXTRACT_SLICE_OP)?, shape_of(rw, rw.result(op)));
        let (mut slice, taken) = (Slice::of(rw, extract), shape_of(rw, rw.result(extract)));
        ensure(shape != taken)?;
        let dropped = dropped_dims(&slice.numbers()[1], taken)?;
        let sizes = slice.0[1].iter_mut().zip(dropped).filter(|(_, dropped)| !dropped).zip(shape);
        sizes.filter(|(_, known)| **known != DYNAMIC).for_each(|((size, _), &known)| *size = Mixed::Number(known));
        ensure(slice.fits(shape_of(rw, rw.operand(extract, 0))))?;
        replace_by_new(rw, op, slice.apply(like(rw, extract), &[rw.operand(extract, 0)]).results(rw.result_types(op)))
    }),
    Pattern::new("FoldEmptyTensorWithCastOp", "the empty tensor takes the sizes that the cast knows", |rw, op| {
        let empty = sharpened_producer(rw, op, tensor::EMPTY_OP)?;
        let (before, after) = (shape_of(rw, rw.result(empty)), shape_of(rw, rw.result(op)));
        let sizes = (0..after.len())
            .filter(|&dim| after[dim] == DYNAMIC)
            .map(|dim| dynamic_size(before, rw.operands(empty), dim));
        let sizes: Values = sizes.collect::<Option<_>>()?;
        replace_by_new(rw, op, like(rw, empty).operands(&sizes).results(rw.result_types(op)))
    }),
]);

pub static BITCAST: Patterns = Patterns(&[Pattern::new("ChainedTensorBitcast", "two bitcasts are one", |rw, op| {
    let source = cast_source(rw, rw.operand(op, 0), tensor::BITCAST_OP)?;
    ensure(rw.compatible_shapes(rw.type_of(source), result_type(rw, op)))?;
    replace_by_new(rw, op, like(rw, op).operands(&[source]).results(rw.result_types(op)))
})]);

pub static CONCAT: Patterns = Patterns(&[
    Pattern::new("SingleInputConcatOp", "there is nothing to join", |rw, op| {
        ensure(rw.operands(op).len() == 1)?;
        replace_by_cast(rw, op, rw.operand(op, 0))
    }),
    Pattern::new("InferConcatOperandTypes", "each input has the sizes that the others know", |rw, op| {
        let (along, mut found) = (rw.attr_int(op, "dim")? as usize, None);
        let mut shape = joined_shape(rw, rw.operands(op), along).ok()?;
        for (index, input) in Values::from(rw.operands(op)).into_iter().enumerate() {
            shape[along] = shape_of(rw, input)[along];
            if *shape != *shape_of(rw, input) {
                let cast = cast_to(rw, rw.loc(op), input, with_shape(rw, rw.type_of(input), &shape));
                rw.set_operand(op, index, cast);
                found = Some(());
            }
        }
        found
    }),
    Pattern::new("InferConcatResultType", "the inputs say more about the result's sizes", |rw, op| {
        let shape = joined_shape(rw, rw.operands(op), rw.attr_int(op, "dim")? as usize).ok()?;
        let inferred = with_shape(rw, result_type(rw, op), &shape);
        ensure(!keeps_static_sizes(rw, inferred, result_type(rw, op)))?;
        replace_and_cast(rw, op, NewOp { result_types: smallvec![inferred], ..rw.describe(op) })
    }),
]);

pub fn fold_concat(f: &Folding) -> Option<Folded> {
    ensure(*f.operand_types(f.op) == [f.ty()])?;
    Folded::to(f.input(0), "there is nothing to join")
}

/// A type with all that either says about the sizes.
fn joined(cx: &Context, left: Type, right: Type) -> Option<Type> {
    let (Some(a), Some(b)) = (cx.shape(left), cx.shape(right)) else {
        return Some(if cx.shape(left).is_some() { left } else { right });
    };
    let shape: Ints = a.iter().zip(b).map(|(&a, &b)| a.max(b)).collect();
    cx.compatible_shapes(left, right).then(|| cx.tensor_type(&shape, cx.element_type(left)))
}

/// Whether `to` knows every size that `from` knows.
pub fn keeps_static_sizes(cx: &Context, from: Type, to: Type) -> bool {
    let keeps =
        |(a, b): (&[i64], &[i64])| a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| a == DYNAMIC || b != DYNAMIC);
    cx.tensor_encoding(from) == cx.tensor_encoding(to) && cx.shape(from).zip(cx.shape(to)).is_some_and(keeps)
}

/// The source of the cast that makes `value`, if that cast only forgets sizes.
pub fn sharper_source(ir: &Ir, value: Value) -> Option<Value> {
    cast_source(ir, value, tensor::CAST_OP)
        .filter(|&source| keeps_static_sizes(ir, ir.type_of(value), ir.type_of(source)))
}

/// The op of this name that makes the operand of `cast`, if the cast only adds sizes.
fn sharpened_producer(ir: &Ir, cast: Op, name: &str) -> Option<Op> {
    ir.defined_by(ir.operand(cast, 0), name)
        .filter(|_| keeps_static_sizes(ir, operand_type(ir, cast, 0), result_type(ir, cast)))
}

/// For an op whose results have the types of its `outputs`, which are a run of its operands.
pub fn absorb_operand_casts(rw: &mut Rewriter, op: Op, outputs: std::ops::Range<usize>) -> Option<()> {
    let operands: Values = rw.operands(op).iter().map(|&value| sharper_source(rw, value).unwrap_or(value)).collect();
    ensure(*operands != *rw.operands(op))?;
    let result_types = rw.types_of(&operands[outputs]).into_iter().filter(|&ty| rw.is_tensor(ty)).collect();
    let mut new = NewOp { operands, result_types, ..rw.describe(op) };
    new.regions.iter_mut().for_each(|region| *region = rw.take_blocks(*region));
    let (new, count) = (rw.create(new), rw.results(op).len());
    let cast_back = |index| {
        let (value, ty) = (rw.results(new)[index], rw.result_types(op)[index]);
        cast_to(rw, rw.loc(op), value, ty)
    };
    let results: Values = (0..count).map(cast_back).collect();
    rw.replace(op, &results);
    Some(())
}
