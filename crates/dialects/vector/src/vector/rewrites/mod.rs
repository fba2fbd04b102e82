//! Folds and canonicalization patterns.

pub mod access;
pub mod broadcast;
pub mod casts;
mod constants;
pub mod elements;
pub mod extract;
pub mod extract_patterns;
pub mod insert;
pub mod masks;
pub mod reductions;
pub mod shuffle;
pub mod slices;
pub mod transfers;
pub mod transpose;

use irlab_dialects_memory::shared::build::{cast_source, replace_by_new};
use irlab_dialects_memory::shared::mixed::{self, List, Mixed};
use irlab_dialects_memory::shared::{Ints, build};
use irlab_ir::*;
use irlab_passes::*;

use super::elements::{MOST_SPELT_OUT, POISON_INDEX, position};
use super::types::Vector;
use crate::vector;

/// An op with the place and the result types of `op`.
fn like<'c>(ir: &Ir<'c>, op: Op, name: &str, operands: &[Value]) -> NewOp<'c> {
    ir.new_op(name, ir.loc(op)).operands(operands).results(ir.result_types(op))
}

fn replace_by_op(rw: &mut Rewriter, op: Op, name: &str, operands: &[Value]) -> Option<()> {
    replace_by_new(rw, op, like(rw, op, name, operands))
}

/// The scalar that a broadcast has filled the vector with.
fn splat_source(ir: &Ir, value: Value) -> Option<Value> {
    cast_source(ir, value, vector::BROADCAST_OP).filter(|&source| !ir.is_vector(ir.type_of(source)))
}

fn new_extract<'c>(ir: &Ir<'c>, loc: Loc, source: Value, position: &[i64]) -> NewOp<'c> {
    let new = ir.new_op(vector::EXTRACT_OP, loc).with("static_position", ir.int_array_attr(Type::I64, position));
    new.operands(&[source]).results(&[Vector::of(ir, source).indexed(ir, position.len())])
}

/// The position of an `extract` or an `insert`, if all its indices are numbers that are inside the vector.
fn static_position(ir: &Ir, op: Op) -> Option<Ints> {
    Some(ir.attr_ints(op, "static_position")).filter(|indices| indices.iter().all(|&index| index >= 0))
}

fn numbers(indices: impl IntoIterator<Item = i64>) -> List {
    indices.into_iter().map(Mixed::Number).collect()
}

/// Gives an `extract` or an `insert` these leading operands, and this position.
fn with_position(f: &Folding, leading: &[Value], position: &[Mixed], says: &'static str) -> Option<Folded> {
    let (op, (indices, values)) = (f.op, mixed::split(position));
    let (operands, indices) = ([leading, &values].concat(), f.int_array_attr(Type::I64, &indices));
    Folded::in_place(says, move |ir| {
        ir.set_operands(op, &operands);
        ir.set_attr(op, "static_position", indices);
    })
}

/// What `extract` and `insert` share. The vector that is indexed is the last of the `leading` operands.
fn fold_position(f: &Folding, leading: usize) -> Option<Folded> {
    let mut position = position(f, f.op);
    let (mut constants, mut has_changed) = (f.constants[leading..].iter(), false);
    for (index, &size) in position.iter_mut().zip(Vector::of(f, f.input(leading - 1)).shape) {
        if index.as_value().is_some()
            && let Some(&Some(constant)) = constants.next()
            && let Some(number) = f.as_int(constant).filter(|number| (POISON_INDEX..size).contains(number))
        {
            (*index, has_changed) = (Mixed::Number(number), true);
        }
    }
    if position.contains(&Mixed::Number(POISON_INDEX)) {
        return Folded::to(build::poison(f)?, "the index -1 gives poison");
    }
    ensure(has_changed)?;
    with_position(f, &f.operands(f.op)[..leading], &position, "a constant index goes into the position")
}

/// Whether the position of an `extract` or an `insert` may be outside the vector.
pub fn may_miss(ir: &Ir, op: Op) -> bool {
    static_position(ir, op).is_none()
}

/// For an op that does nothing if its result has the type of its first operand.
fn fold_same_type(f: &Folding, says: &'static str) -> Option<Folded> {
    ensure(f.type_of(f.input(0)) == f.ty())?;
    Folded::to(f.input(0), says)
}
