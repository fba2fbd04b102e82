//! The ops that combine the elements along an axis.

use irlab_dialects_core::arith;
use irlab_dialects_memory::linalg;
use irlab_dialects_memory::shared::Ints;
use irlab_dialects_memory::shared::mixed::{List, Mixed};
use irlab_dialects_memory::shared::reassociation::groups_of_lengths;
use irlab_dialects_tosa::tosa;
use irlab_ir::*;
use irlab_passes::ensure;

use crate::build::{Builder, Nest, one};

pub const OPS: &[&str] = &[
    tosa::REDUCE_ALL_OP,
    tosa::REDUCE_ANY_OP,
    tosa::REDUCE_MAX_OP,
    tosa::REDUCE_MIN_OP,
    tosa::REDUCE_PRODUCT_OP,
    tosa::REDUCE_SUM_OP,
];

/// The input's sizes, without the axis.
fn other_sizes(b: &mut Builder, axis: usize) -> Option<List> {
    let (input, shape) = (b.inputs[0], b.shape_of(b.inputs[0]));
    ensure(axis < shape.len())?;
    let size =
        |dim: usize| if shape[dim] == DYNAMIC { Mixed::Value(b.dim(input, dim)) } else { Mixed::Number(shape[dim]) };
    Some((0..shape.len()).filter(|&dim| dim != axis).map(size).collect())
}

fn identity(b: &mut Builder, ty: Type) -> Value {
    match b.name() {
        tosa::REDUCE_SUM_OP | tosa::REDUCE_ANY_OP => b.number(ty, 0.0),
        tosa::REDUCE_PRODUCT_OP | tosa::REDUCE_ALL_OP => b.number(ty, 1.0),
        name => b.limit(ty, name == tosa::REDUCE_MIN_OP, b.is_unsigned(b.old_element(0))),
    }
}

fn combine(b: &mut Builder, next: Value, so_far: Value) -> Value {
    match b.name() {
        tosa::REDUCE_SUM_OP | tosa::REDUCE_ANY_OP => b.add(next, so_far),
        tosa::REDUCE_PRODUCT_OP => b.mul(next, so_far),
        tosa::REDUCE_ALL_OP => b.binary(arith::ANDI_OP, next, so_far),
        name => b.extreme(name == tosa::REDUCE_MAX_OP, b.is_unsigned(b.old_element(0)), next, so_far),
    }
}

pub fn reduce(b: &mut Builder) -> Option<Values> {
    let (input, axis, element) = (b.inputs[0], b.axis()?, b.result_element());
    let sizes = other_sizes(b, axis)?;
    let sums_widely = b.name() == tosa::REDUCE_SUM_OP && element == Type::float(FloatFormat::BF16);
    let ty = if sums_widely { Type::F32 } else { element };
    let (empty, initial) = (b.empty_of_sizes(&sizes, ty), identity(b, ty));
    let output = b.fill(empty, initial)?;
    let new = b.start(linalg::REDUCE_OP).with("dimensions", b.int_array_attr(Type::I64, &[axis as i64]));
    let mut result = if b.ignores_nan() {
        let (yes, flags) = (b.int(Type::I1, 1), b.empty_of_sizes(&sizes, Type::I1));
        let flags = b.fill(flags, yes)?;
        let results = b.structured(new, &[input, input], &[output, flags], &|b, x| {
            let (combined, is_nan) = (combine(b, x[0], x[2]), b.compare("uno", x[0], x[0]));
            Some(smallvec![b.select(is_nan, x[2], combined), b.binary(arith::ANDI_OP, x[3], is_nan)])
        })?;
        // Where there was nothing but NaN, that is the result.
        let (nan, nans) = (b.number(ty, f64::NAN), b.empty_of_sizes(&sizes, ty));
        let (nans, chosen) = (b.fill(nans, nan)?, b.empty_of_sizes(&sizes, ty));
        b.named(b.start(linalg::SELECT_OP), &[results[1], nans, results[0]], chosen)?
    } else {
        b.structured(new, &[input], &[output], &|b, x| {
            let next = b.convert(x[0], ty, [false; 2]);
            one(combine(b, next, x[1]))
        })?[0]
    };
    if sums_widely {
        let narrow = b.empty_of_sizes(&sizes, element);
        result = b.map_elements(&[result], narrow, &|b, x| one(b.convert(x[0], element, [false; 2])))?;
    }
    let mut shape = Ints::from(b.shape_of(input));
    shape[axis] = 1;
    let groups = groups_of_lengths((0..sizes.len()).map(|dim| 1 + usize::from(dim == axis.min(sizes.len() - 1))));
    let sizes = b.expanded_sizes(result, &groups, &shape)?;
    one(b.expand(result, &groups, &sizes))
}

pub fn argmax(b: &mut Builder) -> Option<Values> {
    let (input, axis, index_type) = (b.inputs[0], b.axis()?, b.result_element());
    let (sizes, element, is_unsigned) = (other_sizes(b, axis)?, b.element_of(input), b.is_unsigned(b.old_element(0)));
    ensure(b.is_int_or_index(index_type))?;
    let places = b.empty_of_sizes(&sizes, index_type);
    let places = b.fill_with_zeros(places)?;
    let (greatest, least) = (b.empty_of_sizes(&sizes, element), b.limit(element, false, is_unsigned));
    let greatest = b.fill(greatest, least)?;
    let loops = 0..sizes.len() + 1;
    let nest = Nest::new(loops.clone().map(|dim| dim == axis))
        .input(input, b.counters(loops.clone()))
        .outputs(&[places, greatest], b.counters(loops.filter(|&dim| dim != axis)));
    let results = b.generic(nest, &|b, x| {
        let (&[next, best_place, best], place) = (x, b.counter(axis)) else { return None };
        let place = b.index_cast(place, index_type);
        let is_better = if b.ignores_nan() {
            b.compare("ogt", next, best)
        } else if b.is_float(element) {
            // The first NaN beats all else.
            let (beats, is_number) = (b.compare("ugt", next, best), b.compare("ord", best, best));
            b.binary(arith::ANDI_OP, beats, is_number)
        } else {
            b.compare(if is_unsigned { "ugt" } else { "sgt" }, next, best)
        };
        let best = b.select(is_better, next, best);
        Some(smallvec![b.select(is_better, place, best_place), best])
    })?;
    one(results[0])
}
