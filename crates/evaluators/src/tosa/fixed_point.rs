//! Integers that stand for fractions: scaling them, and looking them up.

use irlab_interpreter::rules::UNDEFINED;
use irlab_interpreter::*;
use irlab_ir::*;

use super::{has_case, not_for_its_type, scalar, sizes};
use crate::stablehlo::numbers::whole;
use crate::stablehlo::{attr_flag, check_same, operand_number, result_number};

/// `value * multiplier / 2^shift`, rounded to the nearest and else up. `rounds_twice` first rounds the product to 31
/// fewer bits, away from zero, as TensorFlow Lite does.
pub fn apply_scale(value: i64, multiplier: i64, shift: i64, rounds_twice: bool) -> Outcome<i128> {
    if !(0..64).contains(&shift) {
        return Err(Fault::undefined(&UNDEFINED, format!("shifts a product by {shift}")));
    }
    let mut half = 1i128 << shift >> 1;
    if rounds_twice && shift > 31 {
        half += if value >= 0 { 1 << 30 } else { -(1 << 30) };
    }
    Ok((i128::from(value) * i128::from(multiplier) + half) >> shift)
}

/// The nearest integer that the type holds.
pub fn saturated(value: i128, number: Number) -> Datum {
    let count = 1i128 << number.width().min(64);
    let least = if number.is_unsigned() { 0 } else { -count / 2 };
    ApInt::new(number.width(), value.clamp(least, least + count - 1)).into()
}

pub fn rescale(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let read_as = |number: Number, flag| Number::Int {
        width: number.width(),
        is_unsigned: number.is_unsigned() || attr_flag(run, flag),
    };
    let (from, to) =
        (read_as(operand_number(run, 0)?, "input_unsigned"), read_as(result_number(run)?, "output_unsigned"));
    let (input_zero, output_zero) = (scalar(&x[3], from)?, scalar(&x[4], to)?);
    let rounds_twice = has_case(run.ir, run.op, "rounding_mode", "DOUBLE_ROUND") && attr_flag(run, "scale32");
    let channels = x[0].shape().last().filter(|_| attr_flag(run, "per_channel")).copied().unwrap_or(1);
    check_same(&[channels], x[1].shape())?;
    check_same(&[channels], x[2].shape())?;
    let (multipliers, shifts) = (x[1].as_indices()?, x[2].as_indices()?);
    run.tabulate(x[0].shape(), &mut |index| {
        let (element, channel) = (x[0].get(index)?, index.last().map_or(0, |last| (last % channels) as usize));
        if element.is_undefined() {
            return Ok(element);
        }
        let value = whole(&element, from).wrapping_sub(input_zero);
        Ok(saturated(
            apply_scale(value, multipliers[channel], shifts[channel], rounds_twice)? + i128::from(output_zero),
            to,
        ))
    })
}

/// A 16-bit integer picks two neighbours by its upper 9 bits, and weighs them by its lower 7.
pub fn table(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let numbers = [operand_number(run, 0)?, operand_number(run, 1)?, result_number(run)?];
    let [Number::Int { width: width @ (8 | 16), .. }, Number::Int { .. }, Number::Int { width: result, .. }] = numbers
    else {
        return Err(not_for_its_type());
    };
    sizes::<1>(&x[1])?;
    let entry = |index: i64| Ok(i128::from(x[1].get(&[index])?.defined("computes with")?.signed()));
    run.map_defined(&x[..1], &|key| {
        let place = key[0].signed() + (1 << (width - 1));
        let found: Outcome<i128> = entry(if width == 8 { place } else { place >> 7 });
        let mut value = found?;
        if width == 16 {
            value = value * 128 + (entry((place >> 7) + 1)? - value) * i128::from(place & 127);
        }
        Ok(ApInt::new(result, value).into())
    })
}
