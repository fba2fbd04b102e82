//! What the types already say about shapes.

use irlab_ir::*;
use irlab_passes::*;

use crate::tf;
use crate::tf::checks::elementwise::summed_axes;
use crate::tf::operands::{Tensors, ints_of, normalized_axis};
use crate::tf_type::{Shape, shape_sizes, subtypes};

const KNOWN: &str = "the type already says so";

/// A constant with the elements of a result, if it can hold the numbers.
fn ints_attr(f: &Folding, result: usize, shape: &[i64], values: &[i64]) -> Option<Attr> {
    let ty = f.result_types(f.op)[result];
    let made = f.tensor_type(shape, f.element_type(ty));
    let fits = |&value: &i64| {
        f.element_type(ty) == Type::I64 || f.element_type(ty) == Type::I32 && i32::try_from(value).is_ok()
    };
    (values.iter().all(fits) && f.compatible_shapes(made, ty)).then(|| f.dense_ints_attr(made, values))
}

fn list_attr(f: &Folding, result: usize, values: &[i64]) -> Option<Attr> {
    ints_attr(f, result, &[values.len() as i64], values)
}

fn ints(f: &Folding, index: usize) -> Option<Shape> {
    ints_of(f, f.constants[index]?)
}

fn unchanged(f: &Folding, value: Value, says: &'static str) -> Option<Folded> {
    Folded::to(value, says).filter(|_| f.type_of(value) == f.ty())
}

pub fn same_shape(f: &Folding) -> Option<Folded> {
    unchanged(f, f.input(0), "the shape stays the same, so nothing happens").filter(|_| f.has_static_shape(f.ty()))
}

pub fn sum(f: &Folding) -> Option<Folded> {
    ensure(f.rank(f.ty()).is_some() && !f.flag(f.op, "keep_dims"))?;
    unchanged(f, f.input(0), "the rank stays the same, so no axis is summed")
}

pub fn ensure_shape(f: &Folding) -> Option<Folded> {
    let (attr, known) = (f.attr(f.op, "shape")?, f.operand_shape(f.op, 0)?);
    // In the classic edition it may be a string.
    ensure(f.as_str(attr).is_none())?;
    let is_met = |wanted: Shape| {
        wanted.len() == known.len() && wanted.iter().zip(known).all(|(&wanted, &known)| wanted < 0 || wanted == known)
    };
    unchanged(f, f.input(0), KNOWN).filter(|_| shape_sizes(f, attr).is_none_or(is_met))
}

pub fn shape(f: &Folding) -> Option<Folded> {
    let operand = f.operand_type(f.op, 0);
    let ty = if f.is(f.op, tf::SHAPE_OP) {
        operand
    } else {
        *subtypes(f, operand).filter(|held| held.len() == 1)?.first()?
    };
    Folded::to(list_attr(f, 0, f.shape(ty).filter(|_| f.has_static_shape(ty))?)?, KNOWN)
}

pub fn rank(f: &Folding) -> Option<Folded> {
    ensure(f.has_static_shape(f.ty()))?;
    Folded::to(ints_attr(f, 0, &[], &[f.operand_rank(f.op, 0)?])?, KNOWN)
}

pub fn size(f: &Folding) -> Option<Folded> {
    ensure(f.has_static_shape(f.ty()))?;
    Folded::to(ints_attr(f, 0, &[], &[f.element_count(f.operand_type(f.op, 0))?.try_into().ok()?])?, KNOWN)
}

/// The places that a strided slice takes from a list of this length, as in Python.
fn sliced_places(ir: &Ir, op: Op, length: i64) -> Option<Vec<usize>> {
    let only = |index| ir.operand_ints(op, index).filter(|list| list.len() == 1).map(|list| list[0]);
    let (begin, end, stride) = (only(1)?, only(2)?, only(3)?);
    let is_set = |mask| ir.int_or_default(op, mask) & 1 != 0;
    ensure(ir.int_or_default(op, "ellipsis_mask") == 0 && ir.int_or_default(op, "new_axis_mask") == 0 && stride != 0)?;
    if is_set("shrink_axis_mask") {
        return Some(vec![normalized_axis(begin, length)?]);
    }
    let (first, last) = if stride > 0 { (0, length) } else { (length - 1, -1) };
    let clamp = |index: i64| {
        (if index < 0 { index.saturating_add(length) } else { index }).clamp(first.min(last), first.max(last))
    };
    let (begin, end) =
        (if is_set("begin_mask") { first } else { clamp(begin) }, if is_set("end_mask") { last } else { clamp(end) });
    let places = std::iter::successors(Some(begin), |place| place.checked_add(stride));
    Some(
        places
            .take_while(|&place| if stride > 0 { place < end } else { place > end })
            .map(|place| place as usize)
            .collect(),
    )
}

pub fn slice_of_shape(f: &Folding) -> Option<Folded> {
    let known = ints(f, 0).filter(|_| f.constant_shape(f.op, 0).is_some_and(|shape| shape.len() == 1));
    let from_type = || Some(f.operand_shape(f.defined_by(f.input(0), tf::SHAPE_OP)?, 0)?.into());
    let (list, is_constant): (Shape, _) = (known.clone().or_else(from_type)?, known.is_some());
    let picked: Shape = sliced_places(f, f.op, list.len() as i64)?.into_iter().map(|place| list[place]).collect();
    ensure(is_constant || !picked.contains(&DYNAMIC))?;
    let is_scalar = f.int_or_default(f.op, "shrink_axis_mask") & 1 != 0;
    Folded::to(
        if is_scalar { ints_attr(f, 0, &[], &picked) } else { list_attr(f, 0, &picked) }?,
        "these sizes are known",
    )
}

/// `[shape(x)[0], 3, 4]`, where `x` is `?x3x4`.
pub fn repacked_shape(f: &Folding) -> Option<Folded> {
    ensure(f.constants.len() > 1 && f.int_or_default(f.op, "axis") == 0)?;
    let slice = f.defined_by(f.input(0), tf::STRIDED_SLICE_OP)?;
    let whole = f.operand(slice, 0);
    let sizes = f.operand_shape(f.defined_by(whole, tf::SHAPE_OP)?, 0)?;
    ensure(
        sizes.len() == f.constants.len()
            && f.int_or_default(slice, "shrink_axis_mask") == 1
            && sliced_places(f, slice, sizes.len() as i64)? == [0],
    )?;
    ensure((1..sizes.len()).all(|index| ints(f, index).is_some_and(|size| size[..] == [sizes[index]])))?;
    unchanged(f, whole, "the sizes are packed into the shape that they came from")
}

pub fn tile(f: &Folding) -> Option<Folded> {
    unchanged(f, f.input(0), "one copy is the tensor itself").filter(|_| f.int_is(1, ApInt::is_one))
}

pub fn transpose(f: &Folding) -> Option<Folded> {
    let outer = ints(f, 1)?;
    if outer.iter().copied().eq(0..outer.len() as i64) {
        return unchanged(f, f.input(0), "every dimension stays in its place");
    }
    // Another region may be on another device, with its own layout.
    let first =
        f.defined_by(f.input(0), tf::TRANSPOSE_OP).filter(|&first| f.parent_block(first) == f.parent_block(f.op))?;
    let inner = f.operand_ints(first, 1).filter(|inner| inner.len() == outer.len())?;
    ensure(
        outer
            .iter()
            .zip(0..)
            .all(|(&axis, place)| usize::try_from(axis).is_ok_and(|axis| inner.get(axis) == Some(&place))),
    )?;
    unchanged(f, f.operand(first, 0), "the second transpose undoes the first")
}

pub fn gradient_args(f: &Folding) -> Option<Folded> {
    let [left, right] = summed_axes([&ints(f, 0)?, &ints(f, 1)?])?;
    Folded::to_each([list_attr(f, 0, &left)?, list_attr(f, 1, &right)?], COMPUTED)
}

pub fn concat_offsets(f: &Folding) -> Option<Folded> {
    let first = ints(f, 1)?;
    let axis = normalized_axis(*ints(f, 0)?.first()?, first.len() as i64)?;
    let (mut offset, mut offsets) = (vec![0; first.len()], Vec::new());
    for index in 1..f.constants.len() {
        let shape = ints(f, index).filter(|shape| shape.len() == first.len())?;
        ensure((0..first.len()).all(|each| each == axis || shape[each] == first[each]))?;
        offsets.push(list_attr(f, index - 1, &offset)?);
        offset[axis] = offset[axis].checked_add(shape[axis])?;
    }
    Folded::to_each(offsets, COMPUTED)
}
