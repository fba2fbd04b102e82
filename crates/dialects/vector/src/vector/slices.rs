//! `vector.extract_strided_slice` and `vector.insert_strided_slice`.

use irlab_dialects_memory::shared::{Ints, array_ints};
use irlab_ir::*;

use super::types::{Dim, Vector, vector_type};

rule! {
    /// A slice starts at its offsets and runs on for its sizes, so in each dimension their sum is at most the
    /// vector's size. Every stride is 1. A scalable dimension can only be taken whole, since its length is not
    /// known until the program runs.
    SLICE = "vector.slice", "A slice lies inside its vector",
    bad: example!(
        "%v: vector<8xf32>",
        "%s = vector.extract_strided_slice %v {offsets = [6], sizes = [4], strides = [1]} : vector<8xf32> to vector<4xf32>"
    ),
    good: example!(
        "%v: vector<8xf32>",
        "%s = vector.extract_strided_slice %v {offsets = [4], sizes = [4], strides = [1]} : vector<8xf32> to vector<4xf32>"
    ),
}

/// The op's `offsets`, `sizes` or `strides`.
pub fn list(ir: &Ir, op: Op, name: &str) -> Ints {
    ir.attr(op, name).map(|array| array_ints(ir, array)).unwrap_or_default()
}

/// Where the slice starts in every dimension of the whole vector, which has this rank.
pub fn offsets(ir: &Ir, op: Op, rank: usize) -> Ints {
    let mut offsets = list(ir, op, "offsets");
    offsets.resize(rank, 0);
    offsets
}

/// An offset is less than its dimension's size. With `least` at 1, it is a size or an end, and may equal it.
fn confine(ir: &Ir, op: Op, name: &str, numbers: &[i64], shape: &[i64], least: i64) -> Result {
    for (dim, (&number, &size)) in numbers.iter().zip(shape).enumerate() {
        let end = size.saturating_add(least);
        let fits = (least..end).contains(&number);
        require!(fits, ir, op, SLICE, "expected {name} dimension {dim} to be confined to [{least}, {end})");
    }
    Ok(())
}

fn verify_strides(ir: &Ir, op: Op, strides: &[i64]) -> Result {
    require!(strides.iter().all(|&stride| stride == 1), ir, op, SLICE, "expected strides to be confined to [1, 2)");
    Ok(())
}

fn verify_whole(ir: &Ir, op: Op, dim: usize, size: i64, whole: Dim) -> Result {
    require!(
        !whole.is_scalable || size == whole.size,
        ir,
        op,
        SLICE,
        "expected size at idx={dim} to match the corresponding base size from the input vector ({size} vs {})",
        whole.size
    );
    Ok(())
}

pub fn verify_extract(ir: &Ir, op: Op) -> Result {
    let (source, written) = (Vector::operand(ir, op, 0), ir.result_types(op)[0]);
    let [offsets, sizes, strides] = ["offsets", "sizes", "strides"].map(|name| list(ir, op, name));
    let is_even = offsets.len() == sizes.len() && offsets.len() == strides.len();
    require!(is_even, ir, op, SLICE, "expected offsets, sizes and strides attributes of same size");
    let fits = offsets.len() <= source.rank();
    require!(fits, ir, op, SLICE, "expected offsets attribute of rank no greater than vector rank");
    confine(ir, op, "offsets", &offsets, source.shape, 0)?;
    confine(ir, op, "sizes", &sizes, source.shape, 1)?;
    verify_strides(ir, op, &strides)?;
    let ends: Ints = offsets.iter().zip(&sizes).map(|(offset, &size)| offset.saturating_add(size)).collect();
    confine(ir, op, "sum(offsets, sizes)", &ends, source.shape, 1)?;
    let expected = sliced_type(ir, source, &sizes);
    if written != expected {
        let error = op_error!(ir, op, SLICE, "expected result type to be '{}'", ir.show(expected));
        return Err(error.clue(Clue::Retype(written, expected)));
    }
    sizes.iter().enumerate().try_for_each(|(dim, &size)| verify_whole(ir, op, dim, size, source.dim(dim)))
}

pub fn sliced_type(cx: &Context, source: Vector, sizes: &[i64]) -> Type {
    let mut dims = source.dims();
    for (dim, &size) in dims.iter_mut().zip(sizes) {
        dim.size = size;
    }
    vector_type(cx, &dims, source.element)
}

pub fn verify_insert(ir: &Ir, op: Op) -> Result {
    let (part, dest) = (Vector::operand(ir, op, 0), Vector::operand(ir, op, 1));
    let (offsets, strides) = (list(ir, op, "offsets"), list(ir, op, "strides"));
    require!(offsets.len() == dest.rank(), ir, op, SLICE, "expected offsets of same size as destination vector rank");
    require!(strides.len() == part.rank(), ir, op, SLICE, "expected strides of same size as source vector rank");
    require!(part.rank() <= dest.rank(), ir, op, SLICE, "expected source rank to be no greater than destination rank");
    confine(ir, op, "offsets", &offsets, dest.shape, 0)?;
    verify_strides(ir, op, &strides)?;
    let ends: Ints =
        offsets.iter().zip(covered(part, dest)).map(|(offset, size)| offset.saturating_add(size)).collect();
    confine(ir, op, "sum(offsets, source vector shape)", &ends, dest.shape, 1)?;
    for (at, dim) in part.dims().into_iter().enumerate() {
        let whole = dest.dim(at + dest.rank() - part.rank());
        let agrees = dim.is_scalable == whole.is_scalable;
        require!(agrees, ir, op, SLICE, "mismatching scalable flags (at source vector idx={at})");
        verify_whole(ir, op, at, dim.size, whole)?;
    }
    Ok(())
}

/// How much an inserted part covers of each dimension of the whole. It lacks the first ones.
pub fn covered(part: Vector, whole: Vector) -> Ints {
    std::iter::repeat_n(1, whole.rank() - part.rank()).chain(part.shape.iter().copied()).collect()
}
