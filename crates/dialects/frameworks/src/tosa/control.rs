//! The ops that become those of scf.

use irlab_dialects_core::scf;
use irlab_dialects_memory::shared::mixed::{List, Mixed};
use irlab_dialects_memory::shared::terminator;
use irlab_dialects_tosa::tosa;
use irlab_ir::*;
use irlab_passes::ensure;

use crate::build::{Builder, one};

/// Whether each region of the op is one block that ends in a `tosa.yield`.
fn has_plain_regions(b: &Builder) -> bool {
    let ends_plainly =
        |&region| b.only_block(region).and_then(|block| b.last_op(block)).is_some_and(|end| b.is(end, tosa::YIELD_OP));
    b.regions(b.op).iter().all(ends_plainly)
}

fn read_condition(b: &mut Builder, tensor: Value) -> Value {
    let zeros: Values = b.shape_of(tensor).iter().map(|_| b.index(0)).collect();
    b.extract(tensor, &zeros)
}

/// Moves the ops of one of the op's regions to the end of the same region of `to`, and returns what they yield.
fn move_body(b: &mut Builder, region: usize, to: Op, arguments: &[Value]) -> Option<Values> {
    let (source, end, block) = (b.body(b.op, region), terminator(b, b.op, region), b.body(to, region));
    let arguments = &arguments[..b.arguments(source).len()];
    b.conversion.rw.inline_block(source, block, None, arguments);
    let yielded = Values::from(b.operands(end));
    b.conversion.rw.erase(end);
    Some(yielded)
}

/// Whether the values have these types, once sizes are cast.
fn fit(b: &Builder, values: &[Value], types: &[Type]) -> bool {
    let fits = |(&value, &ty): (&Value, &Type)| {
        b.element_of(value) == b.element_type(ty) && b.compatible_shapes(b.type_of(value), ty)
    };
    values.len() == types.len() && values.iter().zip(types).all(fits)
}

fn cast_all(b: &mut Builder, values: &[Value], types: &[Type]) -> Values {
    values.iter().zip(types).map(|(&value, &ty)| b.cast(value, ty)).collect()
}

/// Runs a region of the op inside `to`, on arguments and to results whose sizes may be known better or less well.
fn run_region(b: &mut Builder, region: usize, to: Op, arguments: &[Value], results: &[Type]) -> Option<Values> {
    let arguments = cast_all(b, arguments, &b.types_of(b.arguments(b.body(b.op, region))));
    let yielded = move_body(b, region, to, &arguments)?;
    Some(cast_all(b, &yielded, results))
}

fn takes(b: &Builder, region: usize, arguments: &[Value]) -> bool {
    fit(b, arguments, &b.types_of(b.arguments(b.body(b.op, region))))
}

fn yielded<'b>(b: &'b Builder, region: usize) -> &'b [Value] {
    b.operands(terminator(b, b.op, region))
}

pub fn conditional(b: &mut Builder) -> Option<Values> {
    let (inputs, types) = (b.inputs.clone(), b.result_types.clone());
    ensure(has_plain_regions(b) && b.rank(b.type_of(inputs[0])).is_some())?;
    let is_sound = |region| {
        (b.arguments(b.body(b.op, region)).is_empty() || takes(b, region, &inputs[1..]))
            && fit(b, yielded(b, region), &types)
    };
    ensure((0..2).all(is_sound))?;
    let condition = read_condition(b, inputs[0]);
    let op = b.create_with_regions(b.start(scf::IF_OP).operands(&[condition]).results(&types), 2);
    for region in 0..2 {
        b.fill_region(op, region, &[], scf::YIELD_OP, &|b, _| run_region(b, region, op, &inputs[1..], &types))?;
    }
    Some(b.results(op).into())
}

pub fn while_loop(b: &mut Builder) -> Option<Values> {
    let (inputs, types) = (b.inputs.clone(), b.result_types.clone());
    ensure(has_plain_regions(b) && takes(b, 0, &inputs) && takes(b, 1, &inputs))?;
    let &[condition] = yielded(b, 0) else { return None };
    let condition_type = b.type_of(condition);
    ensure(b.rank(condition_type).is_some() && fit(b, &inputs, &types) && fit(b, yielded(b, 1), &types))?;
    let inputs = cast_all(b, &inputs, &types);
    let op = b.create_with_regions(b.start(scf::WHILE_OP).operands(&inputs).results(&types), 2);
    b.fill_region(op, 0, &types, scf::CONDITION_OP, &|b, state| {
        let condition = run_region(b, 0, op, state, &[condition_type])?[0];
        Some([read_condition(b, condition)].into_iter().chain(state.iter().copied()).collect())
    })?;
    b.fill_region(op, 1, &types, scf::YIELD_OP, &|b, state| run_region(b, 1, op, state, &types))?;
    Some(b.results(op).into())
}

pub fn scatter(b: &mut Builder) -> Option<Values> {
    let [values, indices, rows] = b.inputs[..] else { return None };
    ensure(b.inputs.iter().all(|&input| b.rank(b.type_of(input)).is_some()))?;
    ensure(b.signless_width(b.element_of(indices)).is_some())?;
    let [batches, count, width] = [0, 1, 2].map(|dim| b.folded_dim(rows, dim));
    let [zero, unity] = [0, 1].map(|number| b.index(number));
    let row_at = |batch, row| {
        [[batch, row, zero], [unity, unity, width], [unity; 3]].map(|it| List::from_iter(it.map(Mixed::Value)))
    };
    b.repeat([zero, batches, unity], &[values], &|b, outer| {
        b.repeat([zero, count, unity], &[outer[1]], &|b, inner| {
            let place = b.extract(indices, &[outer[0], inner[0]]);
            let place = b.index_cast(place, Type::INDEX);
            let row = b.extract_slice(rows, row_at(outer[0], inner[0]));
            one(b.insert_slice(row, inner[1], row_at(outer[0], place)))
        })
    })
}
