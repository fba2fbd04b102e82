//! The maximum and the average of each window.

use irlab_dialects_core::{arith, math};
use irlab_dialects_memory::linalg;
use irlab_ir::*;
use irlab_passes::ensure;

use crate::build::{Builder, Nest, numbers, one};

fn dynamic_result_sizes(b: &mut Builder) -> Option<Values> {
    // Nothing has checked that the batch and the channels are kept.
    ensure([0, 3].iter().all(|&dim| compatible_dims(b.shape_of(b.inputs[0])[dim], b.result_shape()[dim])))?;
    Some(b.dynamic_sizes(b.result_shape(), &|b, dim| {
        let size = b.dim(b.inputs[0], dim);
        if !matches!(dim, 1 | 2) {
            return size;
        }
        let taps = b.index(b.ints("kernel")[dim - 1]);
        b.window_count(dim - 1, size, taps, 1)
    }))
}

/// The output, full of one value, and an empty tensor in the window's shape.
fn output_and_window(b: &mut Builder, sizes: &[Value], initial: Value) -> Option<[Value; 2]> {
    let element = b.type_of(initial);
    let empty = b.empty(b.with_element_type(b.result_type(), element), sizes);
    Some([b.fill(empty, initial)?, b.empty_of_sizes(&numbers(&b.ints("kernel")), element)])
}

fn pool(b: &mut Builder, name: &str, images: Value, [output, window]: [Value; 2]) -> Option<Value> {
    b.named(b.start_windowed(name, &b.ints("stride"), &[1, 1], true), &[images, window], output)
}

pub fn maximum(b: &mut Builder) -> Option<Values> {
    let (element, is_unsigned, sizes) = (b.result_element(), b.is_unsigned(b.old_element(0)), dynamic_result_sizes(b)?);
    let neutral = |b: &mut Builder| {
        if b.ignores_nan() { b.number(element, f64::NAN) } else { b.limit(element, false, is_unsigned) }
    };
    let (images, initial) = (b.padded_images(&neutral)?, neutral(b));
    let [output, window] = output_and_window(b, &sizes, initial)?;
    if !b.ignores_nan() {
        let name = if is_unsigned { linalg::POOLING_NHWC_MAX_UNSIGNED_OP } else { linalg::POOLING_NHWC_MAX_OP };
        return one(pool(b, name, images, [output, window])?);
    }
    let mut subscripts = b.counters(0..4);
    for (axis, stride) in b.ints("stride").into_iter().enumerate() {
        subscripts[axis + 1] = b.window_subscript([axis + 1, axis + 4], stride, 1);
    }
    let nest = Nest::reducing(4, 2).input(images, subscripts).input(window, b.counters(4..6));
    b.generic(nest.outputs(&[output], b.counters(0..4)), &|b, x| one(b.binary(arith::MAXNUMF_OP, x[2], x[0])))
}

pub fn average(b: &mut Builder) -> Option<Values> {
    let (element, sum_type) = (b.result_element(), b.as_type(b.attr(b.op, "acc_type")?)?);
    let (zeros, sizes) = ([b.zero_point(1, false)?, b.zero_point(2, false)?], dynamic_result_sizes(b)?);
    ensure(!b.is_unsigned(b.old_element(0)) && (b.is_float(sum_type) || sum_type == Type::I32))?;
    let (images, zero) = (b.padded_images(&|b| b.number(element, 0.0))?, b.number(sum_type, 0.0));
    let operands = output_and_window(b, &sizes, zero)?;
    let sums = pool(b, linalg::POOLING_NHWC_SUM_OP, images, operands)?;
    let (counts, unity) = ([1, 2].map(|dim| b.dim(sums, dim)), b.index(1));
    let (lasts, output) = (counts.map(|count| b.sub(count, unity)), b.empty(b.result_type(), &sizes));
    one(b.map_elements(&[sums], output, &|b, x| {
        let zero = b.index(0);
        let [height, width] = [0, 1].map(|axis| covered(b, axis, lasts[axis], [zero, unity]));
        let count = b.mul(height, width);
        let count = b.index_cast(count, Type::I32);
        if !b.is_float(sum_type) {
            return one(integer_average(b, x[0], count, zeros)?);
        }
        let count = b.convert(count, sum_type, [false; 2]);
        let average = b.div(x[0], count);
        one(b.convert(average, element, [false; 2]))
    })?)
}

/// How many of this window's taps along the axis are not padding. `last` is the index of the last window.
fn covered(b: &mut Builder, axis: usize, last: Value, [zero, unity]: [Value; 2]) -> Value {
    let (stride, mut count) = (b.index(b.ints("stride")[axis]), b.index(b.ints("kernel")[axis]));
    let before = b.counter(axis + 1);
    let distances = [before, b.sub(last, before)].map(|windows| b.mul(windows, stride));
    for (side, distance) in distances.into_iter().enumerate() {
        let padding = b.ints("pad")[2 * axis + side];
        if padding != 0 {
            let clearance = b.binary_with(arith::SUBI_OP, distance, padding);
            let overlap = b.binary(arith::MINSI_OP, clearance, zero);
            count = b.add(count, overlap);
        }
    }
    b.binary(arith::MAXSI_OP, unity, count)
}

/// tosa divides by multiplying with a reciprocal of 30 bits.
fn integer_average(
    b: &mut Builder,
    mut sum: Value,
    count: Value,
    [input_zero, output_zero]: [i64; 2],
) -> Option<Value> {
    if input_zero != 0 {
        let zeros = b.binary_with(arith::MULI_OP, count, input_zero);
        sum = b.sub(sum, zeros);
    }
    let [unity, width] = [1, 32].map(|number| b.int(Type::I32, number));
    let greatest_index = b.sub(count, unity);
    let leading_zeros = b.unary(math::CTLZ_OP, greatest_index);
    let bits = b.sub(width, leading_zeros);
    let (wide_bits, base) = (b.resize(bits, Type::I64, true), b.int(Type::I64, (1 << 30) + 1));
    let (numerator, wide_count) = (b.binary(arith::SHLI_OP, base, wide_bits), b.resize(count, Type::I64, true));
    let reciprocal = b.binary(arith::DIVUI_OP, numerator, wide_count);
    let (reciprocal, bits) = (b.resize(reciprocal, Type::I32, true), b.resize(bits, Type::I8, true));
    let shift = b.binary_with(arith::ADDI_OP, bits, 30);
    let mut average = b.apply_scale([sum, reciprocal, shift], "SINGLE_ROUND")?;
    if output_zero != 0 {
        average = b.binary_with(arith::ADDI_OP, average, output_zero);
    }
    Some(b.saturate(average, b.result_element(), false))
}
