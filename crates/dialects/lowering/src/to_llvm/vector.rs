//! The `vector` ops that LLVM has nearly as they are.

use irlab_dialects_llvm::llvm::types;
use irlab_dialects_memory::memref;
use irlab_dialects_memory::shared::mixed::{self, Mixed};
use irlab_ir::*;
use irlab_passes::ensure;

use super::descriptor::{ALIGNED, ALLOCATED, OFFSET, SIZES, STRIDES};
use super::elementwise::SAME;
use super::{printing, types::type_at};
use crate::builder::{Builder, Lowering, lower};
use crate::expand::positions;

const BY_ROWS: &str = "a vector is an array of rows, and each row is an LLVM vector";
const BY_LANES: &str = "the lanes are moved by LLVM's vector instructions";

pub static LOWERINGS: &[Lowering] = &[
    lower("vector.print", "", printing::print, "the runtime has a function that prints this"),
    lower("vector.extract", "", extract, BY_ROWS),
    lower("vector.insert", "", insert, BY_ROWS),
    lower("vector.broadcast", "", broadcast, BY_LANES),
    lower("vector.from_elements", "", from_elements, BY_LANES),
    lower("vector.shuffle", "", shuffle, BY_LANES),
    lower("vector.interleave", "", interleave, BY_LANES),
    lower("vector.fma", "llvm.intr.fmuladd", same_on_one_row, SAME),
    lower("vector.bitcast", "llvm.bitcast", same_on_one_row, SAME),
    lower("vector.type_cast", "", type_cast, "a new descriptor sees the same memory as vectors"),
    lower("vector.deinterleave", "", deinterleave, BY_LANES),
    lower("vector.to_elements", "", to_elements, BY_LANES),
    lower("vector.vscale", "llvm.intr.vscale", intrinsic, SAME),
    lower("vector.step", "llvm.intr.stepvector", step, SAME),
    lower("vector.scalable.extract", "llvm.intr.vector.extract", intrinsic, SAME),
    lower("vector.scalable.insert", "llvm.intr.vector.insert", scalable_insert, SAME),
];

fn same_on_one_row(b: &mut Builder) -> Option<()> {
    let ty = b.new_result_type().filter(|&ty| b.is_vector(ty))?;
    b.finish_with(b.start(b.to).operands(&b.inputs).results(&[ty]))
}

fn insert_lane(b: &mut Builder, row: Value, scalar: Value, lane: Value) -> Value {
    b.build("llvm.insertelement", &[row, scalar, lane], b.type_of(row))
}

fn shuffled(b: &mut Builder, rows: [Value; 2], mask: &[i64], ty: Type) -> Value {
    b.value(b.start("llvm.shufflevector").operands(&rows).with("mask", b.int_array_attr(Type::I32, mask)), ty)
}

/// The position in the arrays, and the lane in the row if `part` is a scalar. Only a lane can be a value.
fn split_position(b: &Builder, dynamic: &[Value], part: Type) -> Option<(Vec<i64>, Option<Mixed>)> {
    let mut position = mixed::combine(&b.attr_ints(b.op, "static_position"), dynamic);
    ensure(position.iter().all(|index| index.as_number().is_none_or(|number| number >= 0)))?;
    ensure(b.rank(part) != Some(0))?;
    let lane = (!b.is_vector(part)).then(|| position.pop().unwrap_or(Mixed::Number(0)));
    Some((position.iter().map(|index| index.as_number()).collect::<Option<_>>()?, lane))
}

fn lane_value(b: &mut Builder, lane: Mixed) -> Value {
    match lane {
        Mixed::Number(number) => b.integer(number, Type::I64),
        Mixed::Value(value) => value,
    }
}

fn extract(b: &mut Builder) -> Option<()> {
    let (rows, lane) = split_position(b, &b.inputs[1..], b.old_result_type())?;
    let mut result = if rows.is_empty() { b.inputs[0] } else { b.extract(b.inputs[0], &rows) };
    if let Some(lane) = lane {
        let lane = lane_value(b, lane);
        result = b.build("llvm.extractelement", &[result, lane], b.new_result_type()?);
    }
    b.finish(&[result])
}

fn insert(b: &mut Builder) -> Option<()> {
    let (rows, lane) = split_position(b, &b.inputs[2..], b.old_type(0))?;
    let (mut part, whole) = (b.inputs[0], b.inputs[1]);
    if let Some(lane) = lane {
        let row = if rows.is_empty() { whole } else { b.extract(whole, &rows) };
        let lane = lane_value(b, lane);
        part = insert_lane(b, row, part, lane);
    }
    let result = if rows.is_empty() { part } else { b.insert(whole, part, &rows) };
    b.finish(&[result])
}

/// Only of a scalar.
fn broadcast(b: &mut Builder) -> Option<()> {
    ensure(!b.is_vector(b.old_type(0)))?;
    let (ty, shape) = (b.new_result_type()?, b.cx.shape(b.old_result_type())?);
    let outer = &shape[..shape.len().saturating_sub(1)];
    let row_type = type_at(b, ty, &vec![0; outer.len()])?;
    let mut result = b.poison(ty);
    let empty = if outer.is_empty() { result } else { b.poison(row_type) };
    let zero = b.integer(0, Type::I32);
    let first = insert_lane(b, empty, b.inputs[0], zero);
    let is_one_lane = shape == [1] && !b.is_scalable(ty);
    let Some(&lanes) = shape.last().filter(|_| !is_one_lane) else { return b.finish(&[first]) };
    let mask = vec![0; positions(&[lanes])?.len()];
    if outer.is_empty() {
        result = shuffled(b, [first, empty], &mask, ty);
    } else {
        let row = shuffled(b, [first, first], &mask, row_type);
        for position in positions(outer)? {
            result = b.insert(result, row, &position);
        }
    }
    b.finish(&[result])
}

fn from_elements(b: &mut Builder) -> Option<()> {
    let mut result = b.poison(b.new_result_type().filter(|&ty| b.is_vector(ty))?);
    for (lane, scalar) in b.inputs.clone().into_iter().enumerate() {
        let lane = b.integer(lane as i64, Type::I64);
        result = insert_lane(b, result, scalar, lane);
    }
    b.finish(&[result])
}

fn shuffle(b: &mut Builder) -> Option<()> {
    let (ty, mask, sources) = (b.new_result_type()?, b.attr_ints(b.op, "mask"), [b.inputs[0], b.inputs[1]]);
    let is_one_row = b.is_vector(ty);
    if is_one_row && b.old_type(0) == b.old_type(1) {
        let result = shuffled(b, sources, &mask, ty);
        return b.finish(&[result]);
    }
    let first_length = *b.shape(b.old_type(0))?.first()?;
    let mut result = b.poison(ty);
    for (to, from) in (0..).zip(mask).filter(|&(_, from)| from >= 0) {
        let (source, from) = if from < first_length { (sources[0], from) } else { (sources[1], from - first_length) };
        if is_one_row {
            let from = b.index(from);
            let scalar = b.build("llvm.extractelement", &[source, from], b.element_type(ty));
            let to = b.index(to);
            result = insert_lane(b, result, scalar, to);
        } else {
            let row = b.extract(source, &[from]);
            result = b.insert(result, row, &[to]);
        }
    }
    b.finish(&[result])
}

fn interleave(b: &mut Builder) -> Option<()> {
    let (ty, sources) = (b.new_result_type()?, [b.inputs[0], b.inputs[1]]);
    let (lanes, is_scalable) = types::lanes(b, ty)?;
    let result = if is_scalable {
        b.build("llvm.intr.vector.interleave2", &sources, ty)
    } else {
        let mask: Vec<i64> = positions(&[lanes / 2, 2])?.iter().map(|at| at[0] + at[1] * (lanes / 2)).collect();
        shuffled(b, sources, &mask, ty)
    };
    b.finish(&[result])
}

fn deinterleave(b: &mut Builder) -> Option<()> {
    let (ty, source) = (b.new_result_type()?, b.inputs[0]);
    let (lanes, is_scalable) = types::lanes(b, ty)?;
    let halves = if is_scalable {
        let pair = b.build("llvm.intr.vector.deinterleave2", &[source], types::struct_type(b, &[ty, ty]));
        [0, 1].map(|half| b.extract(pair, &[half]))
    } else {
        let (lanes, unused) = (positions(&[lanes])?, b.poison(b.type_of(source)));
        [0, 1].map(|half| shuffled(b, [source, unused], &Vec::from_iter(lanes.iter().map(|at| 2 * at[0] + half)), ty))
    };
    b.finish(&halves)
}

fn to_elements(b: &mut Builder) -> Option<()> {
    let (row, element) = (b.inputs[0], b.new_result_type()?);
    ensure(b.is_vector(b.type_of(row)))?;
    let mut elements = Values::new();
    for lane in 0..b.results(b.op).len() {
        // Any value will do for a result that nothing uses.
        elements.push(if b.is_used(b.results(b.op)[lane]) {
            let lane = b.integer(lane as i64, Type::I64);
            b.build("llvm.extractelement", &[row, lane], element)
        } else {
            row
        });
    }
    b.finish(&elements)
}

/// The op becomes an intrinsic with the same operands and attributes.
fn intrinsic(b: &mut Builder) -> Option<()> {
    let ty = b.new_result_type()?;
    b.finish_with(b.with_attrs(b.start(b.to).operands(&b.inputs).results(&[ty])))
}

fn scalable_insert(b: &mut Builder) -> Option<()> {
    let new = b.start(b.to).operands(&[b.inputs[1], b.inputs[0]]).results(&[b.new_result_type()?]);
    b.finish_with(b.with_attrs(new))
}

fn step(b: &mut Builder) -> Option<()> {
    ensure(b.is_scalable(b.old_result_type()))?;
    intrinsic(b)
}

fn type_cast(b: &mut Builder) -> Option<()> {
    let ty = b.old_result_type();
    let (shape, strides) = (b.cx.shape(ty)?, memref::strided(b, ty)?.strides);
    ensure(memref::strided(b, b.old_type(0))?.offset == 0)?;
    let mut result = b.poison(b.new_result_type()?);
    for pointer in [ALLOCATED, ALIGNED] {
        let member = b.extract(b.inputs[0], &[pointer]);
        result = b.insert(result, member, &[pointer]);
    }
    let zero = b.index(0);
    result = b.insert(result, zero, &[OFFSET]);
    for (dim, (&size, stride)) in (0..).zip(shape.iter().zip(strides)) {
        for (list, number) in [(SIZES, size), (STRIDES, stride)] {
            let member = b.index(number);
            result = b.insert(result, member, &[list, dim]);
        }
    }
    b.finish(&[result])
}
