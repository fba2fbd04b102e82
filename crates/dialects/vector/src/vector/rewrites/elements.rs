//! `vector.to_elements` and `vector.from_elements`.

use irlab_dialects_memory::shared::build::{cast_source, create_folded};
use irlab_dialects_memory::tensor::each_element;
use irlab_ir::*;
use irlab_passes::*;

use super::constants::packed;
use super::{new_extract, replace_by_op, splat_source, static_position};
use crate::vector;
use crate::vector::types::{Vector, flatten, unflatten};

pub fn take_apart(rw: &mut Rewriter, loc: Loc, value: Value) -> Vec<Value> {
    let new = rw.new_op(vector::TO_ELEMENTS_OP, loc).operands(&[value]).results(&each_element(rw, rw.type_of(value)));
    let op = rw.create(new);
    rw.results(op).to_vec()
}

pub fn fold_to_elements(f: &Folding) -> Option<Folded> {
    if let Some(elements) = f.inputs_of(0, vector::FROM_ELEMENTS_OP) {
        return Folded::to_each(elements.iter().copied(), "the vector was made of these elements");
    }
    let scalar = splat_source(f, f.input(0))?;
    Folded::to_each(f.results(f.op).iter().map(|_| scalar), "every element is the one that was broadcast")
}

pub static TO_ELEMENTS: Patterns =
    Patterns(&[Pattern::new("ToElementsOfBroadcast", "a broadcast has only the elements of its operand", |rw, op| {
        let source = cast_source(rw, rw.operand(op, 0), vector::BROADCAST_OP)?;
        let (small, large) = (Vector::of(rw, source), Vector::operand(rw, op, 0));
        ensure(!small.is_scalar())?;
        let elements = take_apart(rw, rw.loc(op), source);
        let origin = |flat: i64| {
            let index = &unflatten(large.shape, flat)[large.rank() - small.rank()..];
            let index: Vec<_> = index.iter().zip(small.shape).map(|(at, size)| at % size).collect();
            elements[flatten(small.shape, &index) as usize]
        };
        rw.replace(op, &(0..large.count()).map(origin).collect::<Vec<_>>());
        Some(())
    })]);

pub fn fold_from_elements(f: &Folding) -> Option<Folded> {
    if let Some(apart) = f.defined_by(f.input(0), vector::TO_ELEMENTS_OP)
        && f.results(apart) == f.operands(f.op)
        && f.type_of(f.operand(apart, 0)) == f.ty()
    {
        return Folded::to(f.operand(apart, 0), "these are all the elements of one vector");
    }
    let mut data = Vec::new();
    for &element in f.constants {
        data.extend(packed(f, element?)?);
    }
    Folded::computed(f.dense_attr(f.ty(), data))
}

pub static FROM_ELEMENTS: Patterns = Patterns(&[
    Pattern::new("FromElementsToBroadcast", "all the elements are one value", |rw, op| {
        let first = rw.operand(op, 0);
        ensure(rw.operands(op).iter().all(|&element| element == first))?;
        replace_by_op(rw, op, vector::BROADCAST_OP, &[first])
    }),
    Pattern::new("FromElementsToShapeCast", "these are the elements of one part of a vector, in order", from_run),
]);

fn from_run(rw: &mut Rewriter, op: Op) -> Option<()> {
    let first = rw.defined_by(rw.operand(op, 0), vector::EXTRACT_OP)?;
    let (source, start, count) = (rw.operand(first, 0), static_position(rw, first)?, rw.operands(op).len() as i64);
    let whole = Vector::of(rw, source);
    ensure(count > 1 && start.len() == whole.rank() && !whole.is_scalable())?;
    let (mut outer, mut length) = (whole.rank(), 1i64);
    while outer > 0 && start[outer - 1] == 0 && length < count {
        outer -= 1;
        length = length.saturating_mul(whole.shape[outer]);
    }
    ensure(length == count)?;
    for (&element, flat) in rw.operands(op).iter().zip(0..) {
        let extract = rw.defined_by(element, vector::EXTRACT_OP).filter(|&extract| rw.operand(extract, 0) == source)?;
        ensure(*static_position(rw, extract)? == [&start[..outer], &unflatten(&whole.shape[outer..], flat)].concat())?;
    }
    let part = create_folded(rw, new_extract(rw, rw.loc(op), source, &start[..outer]));
    replace_by_op(rw, op, vector::SHAPE_CAST_OP, &[part])
}
