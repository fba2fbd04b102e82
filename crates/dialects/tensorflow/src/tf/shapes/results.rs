//! The shape functions of elementwise ops, reductions, and the ops that make a tensor or ask about one.

use irlab_ir::*;

use super::Sizes;
use super::known::*;
use crate::tf::operands::Tensors;
use crate::tf_type::{Shape, broadcast_shape, merged_shape, shape_sizes, subtypes, variable_type};

pub fn of_operands(known: &Known) -> Option<Types> {
    Some(known.ir.types_of(known.ir.operands(known.op)))
}

pub fn of_value(known: &Known) -> Option<Types> {
    Some(smallvec![known.ir.attr_type(known.ir.attr(known.op, "value")?)?])
}

pub fn of_held_tensors(known: &Known) -> Option<Types> {
    let ty = known.ir.operand_type(known.op, 0);
    subtypes(known.ir, ty).map(|_| smallvec![ty])
}

pub fn of_variable(known: &Known) -> Option<Types> {
    Some(smallvec![variable_type(known.ir, known.ir.operand_type(known.op, 0))?])
}

pub fn first(known: &Known) -> Sizes {
    known.shape(0)
}

pub fn all_alike(known: &Known) -> Sizes {
    merged((0..known.count()).map(|operand| known.shape(operand)))
}

pub fn selected(known: &Known) -> Sizes {
    merged([known.shape(1), known.shape(2)])
}

pub fn compared(known: &Known) -> Sizes {
    if known.flag("incompatible_shape_error") {
        return broadcast(known);
    }
    Some(broadcast_shape(&known.shape(0)?, &known.shape(1)?).unwrap_or_default())
}

pub fn scalar(_: &Known) -> Sizes {
    Some(Shape::new())
}

pub fn pair(_: &Known) -> Sizes {
    vector(2)
}

pub fn sizes_of_operand(known: &Known) -> Sizes {
    vector(rank_of(known.shape(0)))
}

pub fn sizes_of_each(known: &Known) -> Option<Vec<Sizes>> {
    Some((0..known.count()).map(|operand| vector(rank_of(known.shape(operand)))).collect())
}

pub fn sizes_of_variable(known: &Known) -> Sizes {
    vector(rank_of(known.variable()))
}

pub fn first_as_vector(known: &Known) -> Sizes {
    known.ranked(0, 1)
}

pub fn coordinates(known: &Known) -> Sizes {
    Some(smallvec![DYNAMIC, rank_of(known.shape(0))])
}

pub fn spaced(known: &Known) -> Sizes {
    vector(known.size(2))
}

pub fn range(known: &Known) -> Sizes {
    vector(range_length(known).unwrap_or(DYNAMIC))
}

pub fn longer_vector(known: &Known) -> Sizes {
    vector(combined(known.ranked(0, 1)?[0], known.ranked(1, 1)?[0], |a, b| Some(a.max(b))))
}

pub fn two_vectors(_: &Known) -> Option<Vec<Sizes>> {
    Some(vec![vector(DYNAMIC); 2])
}

pub fn unique(known: &Known) -> Option<Vec<Sizes>> {
    Some(vec![vector(DYNAMIC), known.ranked(0, 1)])
}

pub fn top_k(known: &Known) -> Option<Vec<Sizes>> {
    let mut sizes = known.shape(0)?;
    *sizes.last_mut()? = known.size(1);
    Some(vec![Some(sizes); 2])
}

pub fn stated(known: &Known) -> Sizes {
    let sizes = shape_sizes(known.ir, known.ir.attr(known.op, "shape")?)?;
    Some(sizes.iter().map(|&size| if size < 0 { DYNAMIC } else { size }).collect())
}

pub fn stated_or_first(known: &Known) -> Sizes {
    if known.ir.has_attr(known.op, "shape") { stated(known) } else { known.shape(0) }
}

pub fn ensured(known: &Known) -> Sizes {
    merged([stated(known), known.shape(0)])
}

pub fn listed_by_first(known: &Known) -> Sizes {
    known.listed_shape(0)
}

pub fn listed_image(known: &Known) -> Sizes {
    known.listed_shape(0).filter(|sizes| sizes.len() == 4)
}

pub fn listed_by_second(known: &Known) -> Sizes {
    known.listed_shape(1)
}

pub fn listed_by_third(known: &Known) -> Sizes {
    known.listed_shape(2)
}

pub fn reduction(known: &Known) -> Sizes {
    let (input, keeps_rank) = (known.shape(0)?, known.flag("keep_dims"));
    match known.ints(1) {
        Some(axes) => reduced(&input, &axes, keeps_rank),
        None => unknown_sizes(input.len() as i64).filter(|_| keeps_rank),
    }
}

pub fn index_along_axis(known: &Known) -> Sizes {
    let input = known.shape(0)?;
    match known.ints(1) {
        Some(axes) => reduced(&input, &axes, false),
        None => unknown_sizes(input.len() as i64 - 1),
    }
}

fn vector(length: i64) -> Sizes {
    Some(smallvec![length])
}

fn rank_of(sizes: Sizes) -> i64 {
    sizes.map_or(DYNAMIC, |sizes| sizes.len() as i64)
}

pub fn merged(shapes: impl IntoIterator<Item = Sizes>) -> Sizes {
    let mut ranked = shapes.into_iter().flatten();
    let first = ranked.next()?;
    ranked.try_fold(first, |known, shape| merged_shape(&known, &shape))
}

pub fn broadcast(known: &Known) -> Sizes {
    (1..known.count()).try_fold(known.shape(0)?, |whole, operand| broadcast_shape(&whole, &known.shape(operand)?))
}

/// A size of the input other than 1 cannot grow.
pub fn broadcast_to(known: &Known) -> Sizes {
    let mut sizes = known.listed_shape(1)?;
    for (size, &given) in sizes.iter_mut().rev().zip(known.shape(0).unwrap_or_default().iter().rev()) {
        if *size == DYNAMIC && given > 1 {
            *size = given;
        }
    }
    Some(sizes)
}

fn range_length(known: &Known) -> Option<i64> {
    let (start, limit, step) = (known.int(0)?, known.int(1)?, known.int(2)?);
    let is_reachable = step != 0 && (start == limit || (start < limit) == (step > 0));
    is_reachable.then(|| limit.abs_diff(start).div_ceil(step.unsigned_abs()))?.try_into().ok()
}

fn reduced(input: &[i64], axes: &[i64], keeps_rank: bool) -> Sizes {
    let axes: Vec<_> = axes.iter().map(|&axis| axis_in(input, axis)).collect::<Option<_>>()?;
    let size = |(axis, &size): (usize, &i64)| if axes.contains(&axis) { keeps_rank.then_some(1) } else { Some(size) };
    Some(input.iter().enumerate().filter_map(size).collect())
}
