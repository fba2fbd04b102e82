use irlab_ir::*;
use irlab_passes::*;

use super::casts::sharper_source;
use super::elements::fold_part_of_splat;
use crate::shared::build::*;
use crate::shared::mixed::Mixed;
use crate::shared::slice::{Slice, dropped_dims, dropped_dims_by, kept, static_slice};
use crate::shared::{Ints, operand_type, result_type, shape_of, with_shape};
use crate::tensor;

const CONSTANTS_MOVE_IN: &str = "constant offsets, sizes and strides go into the op";
const SKIPS_CAST: &str = "the op can take the more static tensor from before the cast";

pub static EXTRACT: Patterns = Patterns(&[
    Pattern::new("OpWithOffsetSizesAndStridesConstantArgumentFolder", CONSTANTS_MOVE_IN, |rw, op| {
        let source = rw.operand(op, 0);
        let slice = Slice::of(rw, op).with_constants(rw).filter(|slice| slice.fits(shape_of(rw, source)))?;
        let ty = part_type(rw, op, result_type(rw, op), &slice)?;
        replace_and_cast(rw, op, slice.apply(like(rw, op), &[source]).results(&[ty]))
    }),
    Pattern::new("ExtractSliceOpCastFolder", SKIPS_CAST, |rw, op| {
        let (source, slice) = (sharper_source(rw, rw.operand(op, 0))?, Slice::of(rw, op));
        ensure(!has_constant_operand(rw, op) && slice.fits(shape_of(rw, source)))?;
        replace_by_new(rw, op, slice.apply(like(rw, op), &[source]).results(rw.result_types(op)))
    }),
]);

/// Of both the plain and the parallel insertion.
pub static INSERT: Patterns = Patterns(&[
    Pattern::new("InsertSliceOpConstantArgumentFolder", CONSTANTS_MOVE_IN, |rw, op| {
        let slice = Slice::of(rw, op).with_constants(rw).filter(|slice| slice.fits(shape_of(rw, rw.operand(op, 1))))?;
        let source = cast_source_to(rw, op, part_type(rw, op, operand_type(rw, op, 0), &slice)?)?;
        replace_insertion(rw, op, source, rw.operand(op, 1), &slice)
    }),
    Pattern::new("InsertSliceOpCastFolder", SKIPS_CAST, |rw, op| {
        let [source, whole] =
            [0, 1].map(|index| sharper_source(rw, rw.operand(op, index)).unwrap_or(rw.operand(op, index)));
        ensure(!has_constant_operand(rw, op) && rw.operands(op)[..2] != [source, whole])?;
        let (mut slice, shape) = (Slice::of(rw, op), shape_of(rw, source));
        let matches = |size, kept| size == kept || size != 1 && compatible_dims(size, kept);
        dropped_dims_by(&slice.numbers()[1], shape, matches)?;
        let dropped = dropped_dims(&slice.numbers()[1], shape_of(rw, rw.operand(op, 0)))?;
        let sizes = slice.0[1].iter_mut().zip(dropped).filter(|(_, dropped)| !dropped).zip(shape);
        sizes.filter(|(_, known)| **known != DYNAMIC).for_each(|((size, _), &known)| *size = Mixed::Number(known));
        ensure(dropped_dims(&slice.numbers()[1], shape).is_some() && slice.fits(shape_of(rw, whole)))?;
        replace_insertion(rw, op, source, whole, &slice)
    }),
]);

pub fn has_constant_operand(ir: &Ir, op: Op) -> bool {
    ir.operands(op).iter().any(|&operand| constant_i64(ir, operand).is_some())
}

/// The type of `slice`, which drops the dimensions that `op` drops to get the type `old`.
///
/// MLIR drops the first dimensions of size 1 instead, which can turn a row into a column.
fn part_type(ir: &Ir, op: Op, old: Type, slice: &Slice) -> Option<Type> {
    let dropped = dropped_dims(&static_slice(ir, op)[1], ir.shape(old)?)?;
    Some(with_shape(ir, old, &kept::<_, Ints>(&slice.numbers()[1], &dropped)))
}

/// The cast goes before a parallel insertion's parent, which may hold nothing but insertions.
fn cast_source_to(rw: &mut Rewriter, op: Op, ty: Type) -> Option<Value> {
    ensure(rw.compatible_shapes(operand_type(rw, op, 0), ty))?;
    rw.insert_before(if rw.results(op).is_empty() { rw.parent_op(op)? } else { op });
    let source = cast_to(rw, rw.loc(op), rw.operand(op, 0), ty);
    rw.insert_before(op);
    Some(source)
}

fn replace_insertion(rw: &mut Rewriter, op: Op, source: Value, whole: Value, slice: &Slice) -> Option<()> {
    let new = slice.apply(like(rw, op), &[source, whole]);
    if rw.results(op).is_empty() {
        replace_by_new(rw, op, new)
    } else {
        replace_and_cast(rw, op, new.results(&[rw.type_of(whole)]))
    }
}

/// The op of this name that makes an operand, if it has the same slice.
fn with_same_slice(f: &Folding, operand: usize, name: &str) -> Option<Op> {
    f.defined_by(f.input(operand), name).filter(|&other| Slice::of(f, other).0 == Slice::of(f, f.op).0)
}

fn covers_all(f: &Folding) -> bool {
    f.type_of(f.input(0)) == f.ty()
        && f.has_static_shape(f.ty())
        && Slice::of(f, f.op).is_whole(f, shape_of(f, f.input(0)))
}

pub fn fold_extract(f: &Folding) -> Option<Folded> {
    if let Some(folded) = fold_part_of_splat(f) {
        return Some(folded);
    } else if covers_all(f) {
        return Folded::to(f.input(0), "the slice is the whole tensor");
    }
    let insert =
        with_same_slice(f, 0, tensor::INSERT_SLICE_OP).filter(|&insert| operand_type(f, insert, 0) == f.ty())?;
    Folded::to(f.operand(insert, 0), "this slice was just inserted")
}

pub fn fold_insert(f: &Folding) -> Option<Folded> {
    if covers_all(f) {
        return Folded::to(f.input(0), "the slice replaces the whole tensor");
    }
    let earlier = with_same_slice(f, 1, tensor::INSERT_SLICE_OP);
    if let Some(earlier) = earlier.filter(|&earlier| operand_type(f, earlier, 0) == f.type_of(f.input(0))) {
        return f.with_operand(1, f.operand(earlier, 1), "the earlier insertion is overwritten");
    } else if with_same_slice(f, 0, tensor::EXTRACT_SLICE_OP).is_some_and(|extract| f.operand(extract, 0) == f.input(1))
    {
        return Folded::to(f.input(1), "the slice goes back where it came from");
    }
    ensure(Slice::of(f, f.op).0[1].iter().any(|size| size.known(f) == Some(0)))?;
    Folded::to(f.input(1), "the slice is empty")
}
