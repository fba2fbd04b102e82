//! The ops that work on the bits of numbers.

use irlab_dialects_core::arith;
use irlab_ir::*;
use irlab_passes::ensure;

use super::elementwise;
use crate::build::{Builder, Nest, one};

fn bits_of(b: &mut Builder, value: Value) -> Value {
    b.build(arith::BITCAST_OP, &[value], b.int_type(b.width(b.type_of(value))))
}

/// Signed integers that are in the total order of the floats.
pub fn ordered_bits(b: &mut Builder, floats: [Value; 2]) -> [Value; 2] {
    let ty = b.int_type(b.width(b.type_of(floats[0])));
    let [_, greatest] = b.int_range(ty, false);
    let (zero, greatest) = (b.int(ty, 0), b.wide_int(ty, greatest));
    floats.map(|float| {
        let bits = bits_of(b, float);
        let (is_negative, mirrored) = (b.compare("slt", bits, zero), b.sub(greatest, bits));
        b.select(is_negative, mirrored, bits)
    })
}

/// Rounds to nearest even. Then what is too large becomes infinite, and what is too small zero.
pub fn reduce_precision(b: &mut Builder, x: Value) -> Option<Value> {
    let format = b.as_float_type(b.type_of(x))?;
    ensure(format.width() <= 64 && Float::from_f64(format, f64::INFINITY).is_infinite())?;
    let (width, mantissa) = (i64::from(format.width()), i64::from(format.precision()) - 1);
    let (exponent, ty) = (width - mantissa - 1, b.int_type(format.width()));
    let (kept_exponent, kept_mantissa) = (b.attr_int(b.op, "exponent_bits")?, b.attr_int(b.op, "mantissa_bits")?);
    let (sign_mask, exponent_mask) = (1i64 << (width - 1), ((1i64 << exponent) - 1) << mantissa);

    let mut bits = bits_of(b, x);
    let size = b.binary_with(arith::ANDI_OP, bits, sign_mask.wrapping_sub(1));
    let infinity = b.int(ty, exponent_mask);
    let is_nan = b.compare("ugt", size, infinity);
    if kept_mantissa < mantissa {
        let last_place = 1i64 << (mantissa - kept_mantissa);
        let [dropped, last_bit, under_half] =
            [mantissa - kept_mantissa, last_place, last_place / 2 - 1].map(|number| b.int(ty, number));
        let last_bit = b.binary(arith::ANDI_OP, bits, last_bit);
        let is_odd = b.binary(arith::SHRUI_OP, last_bit, dropped);
        let bias = b.add(is_odd, under_half);
        let rounded = b.add(bits, bias);
        bits = b.binary_with(arith::ANDI_OP, rounded, -last_place);
    }
    if kept_exponent < exponent {
        let [bias, kept_bias] = [exponent, kept_exponent].map(|count| (1i64 << (count - 1)) - 1);
        let biased = b.binary_with(arith::ANDI_OP, bits, exponent_mask);
        let greatest = b.int(ty, (bias + kept_bias) << mantissa);
        let overflows = b.compare("ugt", biased, greatest);
        let least = b.int(ty, (bias - kept_bias) << mantissa);
        let underflows = b.compare("ule", biased, least);
        let signed_zero = b.binary_with(arith::ANDI_OP, bits, sign_mask);
        let signed_infinity = b.binary_with(arith::ORI_OP, signed_zero, exponent_mask);
        bits = b.select(overflows, signed_infinity, bits);
        bits = b.select(underflows, signed_zero, bits);
    }
    let reduced = b.build(arith::BITCAST_OP, &[bits], b.type_of(x));
    Some(b.select(is_nan, x, reduced))
}

/// The narrower elements lie along a last dimension, the lowest bits first.
pub fn bitcast(b: &mut Builder) -> Option<Values> {
    let (input, to) = (b.inputs[0], b.result_element());
    let (from_width, to_width) = (b.bit_width(b.element_of(input))?, b.bit_width(to)?);
    if from_width == to_width {
        return elementwise::lower(b);
    }
    let (wide, narrow) = (b.int_type(from_width.max(to_width)), b.int_type(from_width.min(to_width)));
    let rank = b.shape_of(input).len().min(b.result_shape().len());
    let output = b.empty_with(b.result_type(), &|b, dim| match dim < rank {
        true => b.dim(input, dim),
        false => b.index((from_width / to_width).into()),
    });
    let offset = |b: &mut Builder| {
        let place = b.counter(rank);
        let place = b.index_cast(place, wide);
        b.binary_with(arith::MULI_OP, place, b.width(narrow).into())
    };
    let result = if from_width > to_width {
        b.tabulate(&[(input, b.counters(0..rank))], output, &|b, x| {
            let (offset, bits) = (offset(b), bits_of(b, x[0]));
            let shifted = b.binary(arith::SHRUI_OP, bits, offset);
            let piece = b.resize(shifted, narrow, true);
            one(b.build(arith::BITCAST_OP, &[piece], to))
        })?
    } else {
        let zeros = b.fill_with_zeros(output)?;
        let nest = Nest::reducing(rank, 1).input(input, b.counters(0..=rank)).outputs(&[zeros], b.counters(0..rank));
        b.generic(nest, &|b, x| {
            let (offset, piece) = (offset(b), bits_of(b, x[0]));
            let piece = b.resize(piece, wide, true);
            let (placed, so_far) = (b.binary(arith::SHLI_OP, piece, offset), bits_of(b, x[1]));
            let joined = b.binary(arith::ORI_OP, placed, so_far);
            one(b.build(arith::BITCAST_OP, &[joined], to))
        })?[0]
    };
    one(b.inherit_attrs(result))
}

/// `stablehlo.rng`, by a linear congruential generator that takes one step for each index.
pub fn uniform(b: &mut Builder) -> Option<Values> {
    let ty = b.result_element();
    ensure(b.case("rng_distribution")? == "UNIFORM" && b.is_float(ty) && b.width(ty) >= 32)?;
    let output = b.empty_result(&|b| b.stated_sizes(2));
    let bounds = [0, 1].map(|index| (b.inputs[index], SmallVec::new()));
    let result = b.tabulate(&bounds, output, &|b, x| {
        let [mut hash, multiplier, increment] = [0, 1_103_515_245, 12_345].map(|number| b.int(Type::I32, number));
        for dim in 0..b.result_shape().len() {
            let index = b.counter(dim);
            let index = b.index_cast(index, Type::I32);
            hash = b.add(index, hash);
            hash = b.mul(hash, multiplier);
            hash = b.add(hash, increment);
        }
        let (unit, range) = (b.number(ty, 2.328_306_4e-10), b.sub(x[1], x[0]));
        let (step, count) = (b.mul(range, unit), b.build(arith::UITOFP_OP, &[hash], ty));
        let above_least = b.mul(count, step);
        one(b.add(above_least, x[0]))
    })?;
    one(b.inherit_attrs(result))
}
