//! `vector.extract_strided_slice` and `vector.insert_strided_slice`.

use irlab_dialects_core::arith;
use irlab_dialects_memory::shared::build::{cast_source, index_constant, replace_by, replace_by_new};
use irlab_dialects_memory::shared::{Ints, ints_array};
use irlab_ir::*;
use irlab_passes::*;

use super::constants::{fold_box, fold_uniform, overwritten};
use super::masks::new_constant_mask;
use super::{fold_same_type, new_extract, replace_by_op, splat_source};
use crate::vector;
use crate::vector::slices::{list, offsets, sliced_type};
use crate::vector::types::{Dim, Vector};

pub fn fold_extract(f: &Folding) -> Option<Folded> {
    let slice = Vector::result(f, f.op);
    let starts = offsets(f, f.op, slice.rank());
    fold_same_type(f, "the slice is the whole vector")
        .or_else(|| from_inserted(f, &starts, slice.shape))
        .or_else(|| fold_uniform(f).filter(|_| f.constants[0].is_some_and(|source| !is_poison(f, source))))
        .or_else(|| fold_box(f, &starts, slice.shape))
}

/// Goes back over the inserted slices that miss this one, to one that holds all of it.
fn from_inserted(f: &Folding, starts: &[i64], sizes: &[i64]) -> Option<Folded> {
    let (mut source, mut seen) = (f.input(0), HashSet::new());
    loop {
        let insert = f.defined_by(source, vector::INSERT_STRIDED_SLICE_OP).filter(|&insert| seen.insert(insert))?;
        let part = Vector::operand(f, insert, 0);
        ensure(part.rank() == sizes.len())?;
        let inner: Ints = starts.iter().zip(list(f, insert, "offsets")).map(|(start, offset)| start - offset).collect();
        let spans = || (0..sizes.len()).map(|dim| (inner[dim], inner[dim] + sizes[dim], part.shape[dim]));
        if spans().all(|(start, end, size)| start >= 0 && end <= size) {
            let listed = inner[..list(f, f.op, "offsets").len()].iter().copied();
            let (op, part, inner) = (f.op, f.operand(insert, 0), ints_array(f, listed));
            return Folded::in_place("the slice lies in one that was just inserted", move |ir| {
                ir.set_operand(op, 0, part);
                ir.set_attr(op, "offsets", inner);
            });
        }
        ensure(spans().any(|(start, end, size)| start >= size || end <= 0))?;
        source = f.operand(insert, 1);
    }
}

pub static EXTRACT: Patterns = Patterns(&[
    Pattern::new(
        "StridedSliceCreateMaskFolder",
        "a slice of a mask is a mask whose sizes are less by the offsets",
        |rw, op| {
            let mut sizes = Values::from(rw.operands(rw.defined_by(rw.operand(op, 0), vector::CREATE_MASK_OP)?));
            for (size, offset) in sizes.iter_mut().zip(list(rw, op, "offsets")) {
                let offset = index_constant(rw, rw.loc(op), offset);
                *size = rw.build(arith::SUBI_OP, rw.loc(op), &[*size, offset], Type::INDEX);
            }
            replace_by_op(rw, op, vector::CREATE_MASK_OP, &sizes)
        },
    ),
    Pattern::new("StridedSliceConstantMaskFolder", "a slice of a constant mask is a smaller one", |rw, op| {
        let mut sizes = rw.attr_ints(rw.defined_by(rw.operand(op, 0), vector::CONSTANT_MASK_OP)?, "mask_dim_sizes");
        for ((size, offset), &most) in sizes.iter_mut().zip(list(rw, op, "offsets")).zip(Vector::result(rw, op).shape) {
            *size = (*size - offset).clamp(0, most);
        }
        replace_by_new(rw, op, new_constant_mask(rw, op, &sizes))
    }),
    Pattern::new("StridedSliceBroadcast", "a slice of a broadcast is a broadcast of a slice", of_broadcast),
    Pattern::new(
        "ContiguousExtractStridedSliceToExtract",
        "the slice is whole rows, which a position can name",
        as_extract,
    ),
]);

fn of_broadcast(rw: &mut Rewriter, op: Op) -> Option<()> {
    let mut source = cast_source(rw, rw.operand(op, 0), vector::BROADCAST_OP)?;
    let (small, slice) = (Vector::of(rw, source), Vector::result(rw, op));
    let added = slice.rank() - small.rank();
    let is_stretched = |dim: usize| small.dim(dim) == Dim::ONE;
    if (0..small.rank()).any(|dim| !is_stretched(dim) && small.shape[dim] != slice.shape[dim + added]) {
        let [starts, sizes] = [("offsets", 0), ("sizes", 1)].map(|(name, if_stretched)| {
            let own = list(rw, op, name).into_iter().skip(added).enumerate();
            own.map(|(dim, number)| if is_stretched(dim) { if_stretched } else { number }).collect::<Ints>()
        });
        let new = rw.new_op(vector::EXTRACT_STRIDED_SLICE_OP, rw.loc(op)).operands(&[source]);
        let new = new.with("offsets", ints_array(rw, starts)).with("strides", ints_array(rw, sizes.iter().map(|_| 1)));
        source = rw.create_value(new.results(&[sliced_type(rw, small, &sizes)]).with("sizes", ints_array(rw, sizes)));
    }
    replace_by_op(rw, op, vector::BROADCAST_OP, &[source])
}

fn as_extract(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (source, sizes) = (Vector::operand(rw, op, 0), list(rw, op, "sizes"));
    let mut outer = 1 + sizes.iter().zip(source.shape).rposition(|(size, whole)| size != whole)?;
    ensure(!source.is_scalable() && outer < source.rank() && sizes[..outer].iter().all(|&size| size == 1))?;
    while outer + 1 < sizes.len() && sizes[outer] == 1 {
        outer += 1;
    }
    let rows = rw.create_value(new_extract(rw, rw.loc(op), rw.operand(op, 0), &list(rw, op, "offsets")[..outer]));
    replace_by_op(rw, op, vector::SHAPE_CAST_OP, &[rows])
}

pub fn fold_insert(f: &Folding) -> Option<Folded> {
    fold_same_type(f, "the whole vector is replaced")
}

pub static INSERT: Patterns = Patterns(&[
    Pattern::new("FoldInsertStridedSliceSplat", "the slice and the vector hold the same one number", |rw, op| {
        ensure(splat_source(rw, rw.operand(op, 0))? == splat_source(rw, rw.operand(op, 1))?)?;
        replace_by(rw, op, rw.operand(op, 1))
    }),
    Pattern::new("FoldInsertStridedSliceOfExtract", "the slice is put back where it came from", |rw, op| {
        let (extract, dest) = (rw.defined_by(rw.operand(op, 0), vector::EXTRACT_STRIDED_SLICE_OP)?, rw.operand(op, 1));
        ensure(rw.operand(extract, 0) == dest && rw.attr(extract, "offsets") == rw.attr(op, "offsets"))?;
        replace_by(rw, op, dest)
    }),
    Pattern::new("InsertStridedSliceConstantFolder", COMPUTED, |rw, op| {
        let constants = [constant(rw, rw.operand(op, 0))?, constant(rw, rw.operand(op, 1))?];
        let result = overwritten(rw, op, constants, &list(rw, op, "offsets"))?;
        replace_by_new(rw, op, arith::fold::new_constant(rw, result, rw.result_types(op)[0], rw.loc(op)))
    }),
]);
