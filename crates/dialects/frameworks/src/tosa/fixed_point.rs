//! `tosa.apply_scale`: `value * multiplier / 2^shift`, rounded to the nearest and else up.
//!
//! With `DOUBLE_ROUND` and a shift above 31, the product is first moved away from zero by 2^30.

use irlab_dialects_core::arith;
use irlab_ir::*;
use irlab_passes::ensure;

use super::IN_32_BITS;
use crate::build::{Builder, one};

pub fn lower(b: &mut Builder) -> Option<Values> {
    let (ty, mode) = (b.result_type(), b.case("rounding_mode")?);
    ensure(mode != "INEXACT_ROUND" && (!b.is_shaped(ty) || b.has_static_shape(ty)))?;
    let operands: [Value; 3] = b.inputs[..].try_into().ok()?;
    let is_signless = |value| b.signless_width(b.element_of(value)).is_some();
    ensure(
        operands.iter().all(|&it| is_signless(it) && b.shape(b.type_of(it)) == b.shape(ty))
            && is_signless(b.result(b.op)),
    )?;
    let fits_32_bits = operands.iter().all(|&it| b.width(b.type_of(it)) <= 32) && b.width(ty) == 32;
    let scale = if b.options.bool(IN_32_BITS) && fits_32_bits { in_halves } else { in_64_bits };
    one(scale(b, operands, mode == "DOUBLE_ROUND"))
}

fn in_64_bits(b: &mut Builder, [value, multiplier, shift]: [Value; 3], rounds_twice: bool) -> Value {
    let [narrow, wide] = [Type::I32, Type::I64].map(|element| b.with_element_type(b.result_type(), element));
    let (zero, unity, last_bit) = (b.int(b.type_of(value), 0), b.int(wide, 1), b.int(narrow, 31));
    let shift = b.resize(shift, narrow, true);
    let [left, right] = [value, multiplier].map(|factor| b.resize(factor, wide, false));
    let (product, wide_shift) = (b.mul(left, right), b.resize(shift, wide, true));
    let unit = b.binary(arith::SHLI_OP, unity, wide_shift);
    let half = b.binary(arith::SHRUI_OP, unit, unity);
    let mut rounded = b.add(product, half);
    if rounds_twice {
        let [up, down] = [1 << 30, -(1 << 30)].map(|number| b.int(wide, number));
        let is_positive = b.compare("sge", value, zero);
        let nudge = b.select(is_positive, up, down);
        let (nudged, applies) = (b.add(nudge, rounded), b.compare("sgt", shift, last_bit));
        rounded = b.select(applies, nudged, rounded);
    }
    let scaled = b.binary(arith::SHRSI_OP, rounded, wide_shift);
    b.resize(scaled, b.result_type(), false)
}

/// The same, on the two halves of the product.
fn in_halves(b: &mut Builder, [value, multiplier, shift]: [Value; 3], rounds_twice: bool) -> Value {
    let ty = b.result_type();
    let shift = b.resize(shift, ty, true);
    let [zero, unity, two, thirty, width] = [0, 1, 2, 30, 32].map(|number| b.int(ty, number));
    let factors = [value, multiplier].map(|factor| b.resize(factor, ty, false));
    let product = b.create(b.start(arith::MULSI_EXTENDED_OP).operands(&factors).results(&[ty, ty]));
    let (mut low, mut high) = (b.results(product)[0], b.results(product)[1]);
    let (drops_low, rounds_high) = (b.compare("sge", shift, width), b.compare("sgt", shift, width));
    let (leftward, rightward) = (b.sub(width, shift), b.sub(shift, width));
    let (leftward, rightward) = (b.select(drops_low, zero, leftward), b.select(drops_low, rightward, zero));
    if rounds_twice {
        let (minus_one, is_positive) = (b.int(ty, -1), b.compare("sge", factors[0], zero));
        let sign = b.select(is_positive, unity, minus_one);
        let (direction, top_bits) = (b.select(drops_low, sign, zero), b.binary(arith::SHRUI_OP, low, thirty));
        let nudged_top = b.add(top_bits, direction);
        let (carry, nudge) = (b.binary(arith::SHRSI_OP, nudged_top, two), b.binary(arith::SHLI_OP, direction, thirty));
        (low, high) = (b.add(low, nudge), b.add(high, carry));
    }
    let half_unit = |b: &mut Builder, shift| {
        let place = b.sub(shift, unity);
        b.binary(arith::SHLI_OP, unity, place)
    };
    let half = half_unit(b, shift);
    let half = b.select(rounds_high, zero, half);
    let rounded_low = b.add(low, half);
    let carries = b.compare("ugt", low, rounded_low);
    let carry = b.resize(carries, ty, true);
    high = b.add(high, carry);
    let half = half_unit(b, rightward);
    let half = b.select(rounds_high, half, zero);
    high = b.add(high, half);
    high = b.binary(arith::SHLI_OP, high, leftward);
    high = b.binary(arith::SHRSI_OP, high, rightward);
    low = b.binary(arith::SHRUI_OP, rounded_low, shift);
    low = b.select(drops_low, zero, low);
    b.add(low, high)
}
