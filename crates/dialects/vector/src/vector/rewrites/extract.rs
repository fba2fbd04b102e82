//! The fold of `vector.extract`, which looks for where the part came from.

use irlab_dialects_memory::shared::Ints;
use irlab_dialects_memory::shared::mixed::{List, Mixed};
use irlab_ir::*;
use irlab_passes::*;

use super::broadcast::repeated_source;
use super::constants::{fold_box, fold_uniform};
use super::{fold_position, fold_same_type, numbers, static_position, with_position};
use crate::vector;
use crate::vector::elements::position;
use crate::vector::slices::{covered, offsets};
use crate::vector::types::{Vector, flatten, unflatten};

pub fn fold(f: &Folding) -> Option<Folded> {
    if f.constants[0].is_some_and(|source| is_poison(f, source)) {
        return fold_uniform(f);
    } else if let Some(folded) = fold_position(f, 1).or_else(|| fold_uniform(f)) {
        return Some(folded);
    }
    let position = position(f, f.op);
    if position.is_empty()
        && let Some(folded) = fold_same_type(f, "an empty position is the whole vector")
    {
        return Some(folded);
    }
    let Some(indices) = static_position(f, f.op) else { return from_broadcast(f, &position) };
    let rest = &Vector::of(f, f.input(0)).shape[indices.len()..];
    fold_box(f, &indices, rest)
        .or_else(|| from_extract(f, &indices))
        .or_else(|| from_inserts(f, &indices))
        .or_else(|| from_broadcast(f, &position))
        .or_else(|| from_shuffle(f, &indices))
        .or_else(|| from_shape_cast(f, &indices))
        .or_else(|| from_slice(f, &indices))
        .or_else(|| from_inserted_slices(f, &indices))
        .or_else(|| from_elements(f, &indices))
}

/// Extracts from another value, if that gives a part of the same type.
fn retarget(f: &Folding, source: Value, position: &[Mixed], says: &'static str) -> Option<Folded> {
    let (vector, part) =
        (Vector::of(f, source), Vector::of(f, f.input(0)).indexed(f, f.attr_ints(f.op, "static_position").len()));
    if position.is_empty() && vector.ty == f.ty() {
        return Folded::to(source, says);
    }
    let is_inside = |(index, &size): (&Mixed, &i64)| index.as_number().is_none_or(|index| index < size);
    ensure(!vector.is_scalar() && position.len() <= vector.rank() && position.iter().zip(vector.shape).all(is_inside))?;
    ensure(source != f.input(0) && [part, f.ty()].contains(&vector.indexed(f, position.len())))?;
    with_position(f, &[source], position, says)
}

fn from_extract(f: &Folding, indices: &[i64]) -> Option<Folded> {
    let inner = f.defined_by(f.input(0), vector::EXTRACT_OP)?;
    let position = numbers(static_position(f, inner)?.iter().chain(indices).copied());
    retarget(f, f.operand(inner, 0), &position, "two extractions in a row are one")
}

/// What is wanted of one dimension of a vector on the way back through inserts and transposes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    At(i64),
    /// All of it, as this dimension of the result.
    Whole(usize),
}

/// The position that extracts just that, if the whole dimensions come last and in their order.
fn as_position(wanted: &[Wanted]) -> Option<List> {
    let position: List = wanted
        .iter()
        .map_while(|each| if let Wanted::At(at) = *each { Some(Mixed::Number(at)) } else { None })
        .collect();
    wanted[position.len()..].iter().enumerate().all(|(dim, &each)| each == Wanted::Whole(dim)).then_some(position)
}

/// A cycle of ops, which a graph region allows, must not keep a fold going.
const MOST_STEPS: usize = 1 << 16;

fn from_inserts(f: &Folding, indices: &[i64]) -> Option<Folded> {
    let whole_dims = (0..Vector::of(f, f.input(0)).rank() - indices.len()).map(Wanted::Whole);
    let mut wanted: Vec<_> = indices.iter().copied().map(Wanted::At).chain(whole_dims).collect();
    let mut source = f.input(0);
    for _ in 0..MOST_STEPS {
        if let Some(transpose) = f.defined_by(source, vector::TRANSPOSE_OP) {
            let after = wanted.clone();
            for (&dim, each) in f.attr_ints(transpose, "permutation").iter().zip(after) {
                wanted[dim as usize] = each;
            }
            source = f.operand(transpose, 0);
        } else if let Some(insert) = f.defined_by(source, vector::INSERT_OP) {
            let inserted = f.as_dense_array(vector::InsertOp(insert).static_position(f))?;
            let pairs = || inserted.ints().zip(&wanted);
            if pairs().all(|(index, &each)| each == Wanted::At(index)) {
                let position = as_position(&wanted[inserted.len()..])?;
                return retarget(f, f.operand(insert, 0), &position, "this part was just inserted");
            }
            ensure(pairs().any(|(index, &each)| index >= 0 && matches!(each, Wanted::At(at) if at != index)))?;
            source = f.operand(insert, 1);
        } else {
            break;
        }
    }
    retarget(f, source, &as_position(&wanted)?, "the part is also in an earlier vector")
}

fn from_broadcast(f: &Folding, position: &[Mixed]) -> Option<Folded> {
    let source = repeated_source(f, f.input(0))?;
    let says = "a broadcast only repeats its operand";
    if f.type_of(source) == f.ty() {
        return Folded::to(source, says);
    }
    let small = Vector::of(f, source);
    let added = Vector::of(f, f.input(0)).rank() - small.rank();
    let index = |(dim, &index): (usize, &Mixed)| {
        if small.shape[dim] == 1 && !small.scalable[dim] { Mixed::Number(0) } else { index }
    };
    let position: List = position.get(added..)?.iter().enumerate().map(index).collect();
    retarget(f, source, &position, says)
}

fn from_shuffle(f: &Folding, indices: &[i64]) -> Option<Folded> {
    let (shuffle, &[index]) = (f.defined_by(f.input(0), vector::SHUFFLE_OP)?, indices) else { return None };
    let (&[length], picked) = (Vector::operand(f, shuffle, 0).shape, f.attr_ints(shuffle, "mask")[index as usize])
    else {
        return None;
    };
    let (side, index) = if picked < length { (0, picked) } else { (1, picked - length) };
    retarget(f, f.operand(shuffle, side), &numbers([index]), "the shuffle took the element from here")
}

fn from_shape_cast(f: &Folding, indices: &[i64]) -> Option<Folded> {
    let source = f.inputs_of(0, vector::SHAPE_CAST_OP)?[0];
    let (before, after) = (Vector::of(f, source), Vector::of(f, f.input(0)));
    let outer = before.rank().checked_sub(after.rank() - indices.len())?;
    // Past the first row, a place depends on the scale if a dimension other than the first is scalable.
    let has_fixed_rows = |flags: &[bool]| !flags.iter().skip(1).any(|&is_scalable| is_scalable);
    let is_fixed = has_fixed_rows(&before.scalable[..outer]) && has_fixed_rows(&after.scalable[..indices.len()]);
    ensure(is_fixed || indices.iter().all(|&index| index == 0))?;
    let position = unflatten(&before.shape[..outer], flatten(&after.shape[..indices.len()], indices));
    retarget(f, source, &numbers(position), "a shape cast keeps the order of the elements")
}

fn from_slice(f: &Folding, indices: &[i64]) -> Option<Folded> {
    let slice = f.defined_by(f.input(0), vector::EXTRACT_STRIDED_SLICE_OP)?;
    let offsets = offsets(f, slice, Vector::result(f, slice).rank());
    let position = numbers(indices.iter().zip(offsets).map(|(index, offset)| index + offset));
    retarget(f, f.operand(slice, 0), &position, "a part of a slice is a part of the whole")
}

fn from_inserted_slices(f: &Folding, indices: &[i64]) -> Option<Folded> {
    let mut source = f.input(0);
    for _ in 0..MOST_STEPS {
        let insert = f.defined_by(source, vector::INSERT_STRIDED_SLICE_OP)?;
        let (part, whole) = (Vector::operand(f, insert, 0), Vector::result(f, insert));
        let inner: Ints =
            indices.iter().zip(offsets(f, insert, whole.rank())).map(|(index, offset)| index - offset).collect();
        let inner_of_part = inner.get(whole.rank() - part.rank()..)?;
        if inner.iter().zip(covered(part, whole)).all(|(index, size)| (0..size).contains(index)) {
            let position = numbers(inner_of_part.iter().copied());
            return retarget(f, f.operand(insert, 0), &position, "this part lies in a slice that was just inserted");
        }
        source = f.operand(insert, 1);
    }
    None
}

fn from_elements(f: &Folding, indices: &[i64]) -> Option<Folded> {
    let elements = f.inputs_of(0, vector::FROM_ELEMENTS_OP).filter(|_| !f.is_vector(f.ty()))?;
    let flat = flatten(Vector::of(f, f.input(0)).shape, indices);
    Folded::to(elements[flat as usize], "the vector was made of this element")
}
