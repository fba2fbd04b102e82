//! The shape functions of the ops that move elements without computing any.

use irlab_ir::*;

use super::Sizes;
use super::known::*;
use super::results::{all_alike, merged};
use crate::tf::operands::Tensors;
use crate::tf_type::{Shape, dtype};

pub fn expanded(known: &Known) -> Sizes {
    inserted(known.shape(0)?, known.int(1)?, 1)
}

pub fn packed(known: &Known) -> Sizes {
    inserted(all_alike(known)?, known.attr("axis"), known.count() as i64)
}

pub fn one_hot(known: &Known) -> Sizes {
    inserted(known.shape(0)?, known.attr("axis"), known.size(1))
}

pub fn concat(known: &Known) -> Sizes {
    concatenated(known, 1..known.count(), 0)
}

pub fn concat_v2(known: &Known) -> Sizes {
    concatenated(known, 0..known.count().checked_sub(1)?, known.count() - 1)
}

pub fn tiled(known: &Known) -> Sizes {
    let input = known.shape(0).or_else(|| unknown_sizes(known.ranked(1, 1)?[0]))?;
    let times = known.listed_shape(1).or_else(|| unknown_sizes(input.len() as i64))?;
    let sizes = input.iter().zip(&times).map(|(&size, &times)| combined(size, times, i64::checked_mul));
    (input.len() == times.len()).then(|| sizes.collect())
}

pub fn gather(known: &Known) -> Sizes {
    gathered(known.shape(0)?, known.shape(1)?, 0, 0)
}

pub fn gather_v2(known: &Known) -> Sizes {
    gathered(known.shape(0)?, known.shape(1)?, known.int(2)?, known.attr("batch_dims"))
}

pub fn gather_nd(known: &Known) -> Sizes {
    gathered_nd(known.shape(0)?, known.shape(1)?)
}

pub fn resource_gather(known: &Known) -> Sizes {
    gathered(known.variable()?, known.shape(1)?, known.attr("batch_dims"), known.attr("batch_dims"))
}

pub fn resource_gather_nd(known: &Known) -> Sizes {
    gathered_nd(known.variable()?, known.shape(1)?)
}

pub fn diagonal(known: &Known) -> Sizes {
    known.shape(0).map(|sizes| sizes.iter().chain(&sizes).copied().collect())
}

pub fn matrix_diagonal(known: &Known) -> Sizes {
    let mut sizes = known.shape(0)?;
    sizes.push(*sizes.last()?);
    Some(sizes)
}

pub fn unsorted_segments(known: &Known) -> Sizes {
    inserted(known.shape(0)?.get(known.shape(1)?.len()..)?.into(), 0, known.size(2))
}

pub fn segments(known: &Known) -> Sizes {
    inserted(known.shape(0)?.get(1..)?.into(), 0, DYNAMIC)
}

pub fn space_to_batch_nd(known: &Known) -> Sizes {
    blocked(known, known.shape(0)?, known.listed_shape(1)?, true)
}

pub fn batch_to_space_nd(known: &Known) -> Sizes {
    blocked(known, known.shape(0)?, known.listed_shape(1)?, false)
}

pub fn space_to_batch(known: &Known) -> Sizes {
    blocked(known, known.ranked(0, 4)?, smallvec![known.attr("block_size"); 2], true)
}

pub fn batch_to_space(known: &Known) -> Sizes {
    blocked(known, known.ranked(0, 4)?, smallvec![known.attr("block_size"); 2], false)
}

pub fn unpacked(known: &Known) -> Option<Vec<Sizes>> {
    let mut input = known.shape(0)?;
    input.remove(axis_in(&input, known.attr("axis"))?);
    Some(vec![Some(input); known.ir.results(known.op).len()])
}

pub fn split(known: &Known) -> Option<Vec<Sizes>> {
    pieces(
        known,
        known.shape(1)?,
        known.int(0),
        |whole, count| smallvec![combined(whole, count as i64, i64::checked_div); count],
    )
}

pub fn split_v(known: &Known) -> Option<Vec<Sizes>> {
    pieces(known, known.shape(0)?, known.int(2), |whole, count| {
        let Some(lengths) = known.ints(1) else { return smallvec![DYNAMIC; count] };
        let stated = lengths.iter().filter(|&&length| length >= 0);
        let rest = stated.fold(whole, |rest, &length| combined(rest, length, i64::checked_sub));
        lengths.iter().map(|&length| if length < 0 { rest } else { length }).collect()
    })
}

/// The shape of each part of a tensor. `lengths` gets its size along the axis, and the number of parts.
fn pieces(known: &Known, input: Shape, axis: Option<i64>, lengths: impl Fn(i64, usize) -> Shape) -> Option<Vec<Sizes>> {
    let count = known.ir.results(known.op).len();
    let Some(axis) = axis else { return Some(vec![unknown_sizes(input.len() as i64); count]) };
    let axis = axis_in(&input, axis)?;
    let piece = |length| {
        let mut sizes = input.clone();
        sizes[axis] = length;
        Some(sizes)
    };
    Some(lengths(input[axis], count).into_iter().map(piece).collect())
}

fn inserted(mut sizes: Shape, axis: i64, size: i64) -> Sizes {
    sizes.insert(crate::tf::operands::normalized_axis(axis, sizes.len() as i64 + 1)?, size);
    Some(sizes)
}

pub fn reshaped(known: &Known) -> Sizes {
    let mut sizes = known.listed_shape(1)?;
    let open: Vec<_> = (0..sizes.len()).filter(|&axis| sizes[axis] == DYNAMIC).collect();
    if let (&[axis], Some(input)) = (&open[..], known.shape(0)) {
        sizes[axis] = 1;
        sizes[axis] =
            combined(product(&input), product(&sizes), |all, rest| (all.checked_rem(rest)? == 0).then(|| all / rest));
    }
    Some(sizes)
}

pub fn squeezed(known: &Known) -> Sizes {
    let (input, listed) = (known.shape(0)?, known.ir.list_attr(known.op, "squeeze_dims"));
    if listed.is_empty() {
        return (!input.contains(&DYNAMIC)).then(|| input.iter().copied().filter(|&size| size != 1).collect());
    }
    let axes: Vec<_> = listed.iter().map(|&axis| axis_in(&input, axis)).collect::<Option<_>>()?;
    Some((0..input.len()).filter(|axis| !axes.contains(axis)).map(|axis| input[axis]).collect())
}

pub fn transposed(known: &Known) -> Sizes {
    let input = known.shape(0).or_else(|| unknown_sizes(known.ranked(1, 1)?[0]))?;
    match known.ints(1) {
        Some(order) => order.iter().map(|&axis| Some(input[axis_in(&input, axis)?])).collect(),
        None => unknown_sizes(input.len() as i64),
    }
}

fn concatenated(known: &Known, parts: std::ops::Range<usize>, axis_operand: usize) -> Sizes {
    let rank = parts.clone().find_map(|part| known.shape(part))?.len();
    let mut sizes = unknown_sizes(rank as i64)?;
    let Some(axis) = known.int(axis_operand) else { return Some(sizes) };
    let (axis, mut length) = (axis_in(&sizes, axis)?, 0);
    for part in parts {
        let mut part = known.ranked(part, rank)?;
        length = combined(length, std::mem::replace(&mut part[axis], DYNAMIC), i64::checked_add);
        sizes = merged([Some(sizes), Some(part)])?;
    }
    sizes[axis] = length;
    Some(sizes)
}

/// The sum of each pair in an operand that has one for each of `count` dimensions.
fn margins(known: &Known, operand: usize, count: usize) -> Sizes {
    match known.ints(operand) {
        Some(pairs) if pairs.len() == 2 * count => {
            Some(pairs.chunks(2).map(|pair| combined(pair[0], pair[1], i64::checked_add)).collect())
        }
        _ => unknown_sizes(count as i64),
    }
}

pub fn padded(known: &Known) -> Sizes {
    let input = known.shape(0).or_else(|| unknown_sizes(known.ranked(1, 2)?[0]))?;
    let added = margins(known, 1, input.len())?;
    Some(input.iter().zip(added).map(|(&size, added)| combined(size, added, i64::checked_add)).collect())
}

pub fn sliced(known: &Known) -> Sizes {
    let input = known.shape(0).or_else(|| unknown_sizes(known.ranked(2, 1)?[0]))?;
    let Some(lengths) = known.ints(2) else {
        return known.listed_shape(2).or_else(|| unknown_sizes(input.len() as i64));
    };
    let starts = known.ints(1).unwrap_or_default();
    let size = |(axis, &length): (usize, &i64)| match length {
        0.. => Some(length),
        _ => Some(combined(*input.get(axis)?, starts.get(axis).copied().unwrap_or(DYNAMIC), i64::checked_sub)),
    };
    lengths.iter().enumerate().map(size).collect()
}

pub fn strided(known: &Known) -> Sizes {
    let (input, steps) = (known.shape(0)?, known.ints(3).filter(|steps| steps.len() < 32)?);
    let has = |mask: &str, index: usize| known.attr(mask) >> index & 1 == 1;
    let takes_a_dimension = |&index: &usize| !has("ellipsis_mask", index) && !has("new_axis_mask", index);
    let skipped = input.len().checked_sub((0..steps.len()).filter(takes_a_dimension).count())?;
    let (mut rest, mut sizes) = (input.iter().copied(), Shape::new());
    for (index, &step) in steps.iter().enumerate() {
        if has("ellipsis_mask", index) {
            sizes.extend(rest.by_ref().take(skipped));
        } else if has("new_axis_mask", index) {
            sizes.push(1);
        } else if has("shrink_axis_mask", index) {
            rest.next()?;
        } else {
            let bound = |mask, operand| match has(mask, index) {
                true => Some(None),
                false => known.ints(operand)?.get(index).copied().map(Some),
            };
            let size = rest.next()?;
            let bounds = bound("begin_mask", 1).zip(bound("end_mask", 2)).filter(|_| size != DYNAMIC && step != 0);
            sizes.push(bounds.map_or(DYNAMIC, |(begin, end)| slice_length(size, begin, end, step)));
        }
    }
    sizes.extend(rest);
    Some(sizes)
}

/// As Python counts `begin:end:step`.
fn slice_length(size: i64, begin: Option<i64>, end: Option<i64>, step: i64) -> i64 {
    let (low, high) = if step > 0 { (0, size) } else { (-1, size - 1) };
    let place = |index: i64| (if index < 0 { index + size } else { index }).clamp(low, high);
    let distance = match step > 0 {
        true => end.map_or(high, place) - begin.map_or(low, place),
        false => begin.map_or(high, place) - end.map_or(low, place),
    };
    distance.max(0).unsigned_abs().div_ceil(step.unsigned_abs()) as i64
}

fn gathered(table: Shape, indices: Shape, axis: i64, batches: i64) -> Sizes {
    let axis = axis_in(&table, axis)?;
    let batches = usize::try_from(if batches < 0 { batches + indices.len() as i64 } else { batches }).ok()?;
    Some([&table[..axis], indices.get(batches..)?, &table[axis + 1..]].concat().into())
}

fn gathered_nd(table: Shape, indices: Shape) -> Sizes {
    let (&depth, outer) = indices.split_last()?;
    Some([outer, table.get(usize::try_from(depth).ok()?..)?].concat().into())
}

pub fn bitcast(known: &Known) -> Sizes {
    let Known { ir, op, .. } = *known;
    let bytes = |ty: Type| match *ir.type_kind(dtype(ir, ty)) {
        TypeKind::Complex(part) => Some(2 * ir.bit_width(part)?.div_ceil(8)),
        _ => Some(ir.bit_width(dtype(ir, ty))?.div_ceil(8)),
    };
    let (mut sizes, from, to) = (known.shape(0)?, bytes(ir.operand_type(op, 0))?, bytes(ir.result_type(op))?);
    if from > to {
        sizes.push(from.checked_div(to)? as i64);
    } else if from < to {
        sizes.pop()?;
    }
    Some(sizes)
}

/// Blocks of the spatial dimensions move into the batch, or back. The last operand pads or crops them.
fn blocked(known: &Known, mut sizes: Shape, block: Shape, is_to_batch: bool) -> Sizes {
    let margins = margins(known, known.count() - 1, block.len())?;
    let (batch, spatial) = sizes.get_mut(..=block.len())?.split_first_mut()?;
    *batch = combined(*batch, product(&block), if is_to_batch { i64::checked_mul } else { i64::checked_div });
    for ((size, &block), margin) in spatial.iter_mut().zip(&block).zip(margins) {
        *size = match is_to_batch {
            true => combined(combined(*size, margin, i64::checked_add), block, i64::checked_div),
            false => combined(combined(*size, block, i64::checked_mul), margin, i64::checked_sub),
        };
    }
    Some(sizes)
}
