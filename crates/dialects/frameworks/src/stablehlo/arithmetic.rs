//! What each elementwise op does to single numbers.

use irlab_dialects_core::{arith, math};
use irlab_dialects_stablehlo::stablehlo as hlo;
use irlab_dialects_vector::complex;
use irlab_ir::*;
use irlab_passes::ensure;

use super::bits::{ordered_bits, reduce_precision};
use crate::build::Builder;

pub const OPS: &[&str] = &[
    hlo::ABS_OP,
    hlo::ADD_OP,
    hlo::AND_OP,
    hlo::ATAN2_OP,
    hlo::CBRT_OP,
    hlo::CEIL_OP,
    hlo::CLAMP_OP,
    hlo::COMPARE_OP,
    hlo::COMPLEX_OP,
    hlo::CONVERT_OP,
    hlo::COSINE_OP,
    hlo::COUNT_LEADING_ZEROS_OP,
    hlo::DIVIDE_OP,
    hlo::EXPONENTIAL_MINUS_ONE_OP,
    hlo::EXPONENTIAL_OP,
    hlo::FLOOR_OP,
    hlo::IMAG_OP,
    hlo::IS_FINITE_OP,
    hlo::LOG_OP,
    hlo::LOG_PLUS_ONE_OP,
    hlo::LOGISTIC_OP,
    hlo::MAXIMUM_OP,
    hlo::MINIMUM_OP,
    hlo::MULTIPLY_OP,
    hlo::NEGATE_OP,
    hlo::NOT_OP,
    hlo::OR_OP,
    hlo::POPCNT_OP,
    hlo::POWER_OP,
    hlo::REAL_OP,
    hlo::REDUCE_PRECISION_OP,
    hlo::REMAINDER_OP,
    hlo::ROUND_NEAREST_AFZ_OP,
    hlo::ROUND_NEAREST_EVEN_OP,
    hlo::RSQRT_OP,
    hlo::SELECT_OP,
    hlo::SHIFT_LEFT_OP,
    hlo::SHIFT_RIGHT_ARITHMETIC_OP,
    hlo::SHIFT_RIGHT_LOGICAL_OP,
    hlo::SIGN_OP,
    hlo::SINE_OP,
    hlo::SQRT_OP,
    hlo::SUBTRACT_OP,
    hlo::TAN_OP,
    hlo::TANH_OP,
    hlo::XOR_OP,
];

/// Applies the op that is being lowered to one element of each operand.
pub fn apply(b: &mut Builder, x: &[Value]) -> Option<Value> {
    let (ty, is_unsigned) = (b.type_of(x[0]), b.is_unsigned(b.old_element(0)));
    Some(match b.name() {
        hlo::ADD_OP => b.add(x[0], x[1]),
        hlo::SUBTRACT_OP => b.sub(x[0], x[1]),
        hlo::MULTIPLY_OP => b.mul(x[0], x[1]),
        hlo::MAXIMUM_OP => extreme(b, true, x[0], x[1]),
        hlo::MINIMUM_OP => extreme(b, false, x[0], x[1]),
        hlo::CLAMP_OP => {
            let raised = extreme(b, true, x[0], x[1]);
            extreme(b, false, raised, x[2])
        }
        hlo::SELECT_OP => b.select(x[0], x[1], x[2]),
        hlo::COMPARE_OP => compare(b, &b.case("comparison_direction")?.to_lowercase(), x[0], x[1]),
        hlo::CONVERT_OP => b.convert(x[0], b.result_element(), [is_unsigned, b.is_unsigned(b.old_result_element())]),
        hlo::BITCAST_CONVERT_OP => b.build(arith::BITCAST_OP, x, b.result_element()),
        _ if b.is_float(ty) => of_floats(b, x, ty)?,
        _ if b.complex_part(ty).is_some() => of_complexes(b, x, ty)?,
        _ => of_integers(b, x, ty, is_unsigned)?,
    })
}

fn of_floats(b: &mut Builder, x: &[Value], ty: Type) -> Option<Value> {
    let name = match b.name() {
        hlo::ABS_OP => math::ABSF_OP,
        hlo::ATAN2_OP => math::ATAN2_OP,
        hlo::CBRT_OP => math::CBRT_OP,
        hlo::CEIL_OP => math::CEIL_OP,
        hlo::COMPLEX_OP => complex::CREATE_OP,
        hlo::COSINE_OP => math::COS_OP,
        hlo::DIVIDE_OP => arith::DIVF_OP,
        hlo::EXPONENTIAL_OP => math::EXP_OP,
        hlo::EXPONENTIAL_MINUS_ONE_OP => math::EXPM1_OP,
        hlo::FLOOR_OP => math::FLOOR_OP,
        hlo::LOG_OP => math::LOG_OP,
        hlo::LOG_PLUS_ONE_OP => math::LOG1P_OP,
        hlo::NEGATE_OP => arith::NEGF_OP,
        hlo::POWER_OP => math::POWF_OP,
        hlo::REMAINDER_OP => arith::REMF_OP,
        hlo::ROUND_NEAREST_AFZ_OP => math::ROUND_OP,
        hlo::ROUND_NEAREST_EVEN_OP => math::ROUNDEVEN_OP,
        hlo::RSQRT_OP => math::RSQRT_OP,
        hlo::SINE_OP => math::SIN_OP,
        hlo::SQRT_OP => math::SQRT_OP,
        hlo::TAN_OP => math::TAN_OP,
        hlo::TANH_OP => math::TANH_OP,
        hlo::REAL_OP => return Some(x[0]),
        hlo::IMAG_OP => return Some(b.number(ty, 0.0)),
        hlo::LOGISTIC_OP => return Some(logistic(b, x[0], [arith::NEGF_OP, math::EXP_OP])),
        hlo::REDUCE_PRECISION_OP => return reduce_precision(b, x[0]),
        hlo::IS_FINITE_OP => return Some(is_finite(b, x[0])),
        hlo::SIGN_OP => return Some(float_sign(b, x[0])),
        _ => return None,
    };
    Some(b.build(name, x, b.result_element()))
}

fn of_complexes(b: &mut Builder, x: &[Value], ty: Type) -> Option<Value> {
    ensure(b.is_float(b.complex_part(ty)?))?;
    let name = match b.name() {
        hlo::ABS_OP => complex::ABS_OP,
        hlo::ATAN2_OP => complex::ATAN2_OP,
        hlo::COSINE_OP => complex::COS_OP,
        hlo::DIVIDE_OP => complex::DIV_OP,
        hlo::EXPONENTIAL_OP => complex::EXP_OP,
        hlo::EXPONENTIAL_MINUS_ONE_OP => complex::EXPM1_OP,
        hlo::IMAG_OP => complex::IM_OP,
        hlo::LOG_OP => complex::LOG_OP,
        hlo::LOG_PLUS_ONE_OP => complex::LOG1P_OP,
        hlo::NEGATE_OP => complex::NEG_OP,
        hlo::POWER_OP => complex::POW_OP,
        hlo::REAL_OP => complex::RE_OP,
        hlo::RSQRT_OP => complex::RSQRT_OP,
        hlo::SIGN_OP => complex::SIGN_OP,
        hlo::SINE_OP => complex::SIN_OP,
        hlo::SQRT_OP => complex::SQRT_OP,
        hlo::TAN_OP => complex::TAN_OP,
        hlo::TANH_OP => complex::TANH_OP,
        hlo::LOGISTIC_OP => return Some(logistic(b, x[0], [complex::NEG_OP, complex::EXP_OP])),
        _ => return None,
    };
    Some(b.build(name, x, b.result_element()))
}

fn of_integers(b: &mut Builder, x: &[Value], ty: Type, is_unsigned: bool) -> Option<Value> {
    Some(match b.name() {
        hlo::AND_OP => b.build(arith::ANDI_OP, x, ty),
        hlo::OR_OP => b.build(arith::ORI_OP, x, ty),
        hlo::XOR_OP => b.build(arith::XORI_OP, x, ty),
        hlo::COUNT_LEADING_ZEROS_OP => b.build(math::CTLZ_OP, x, ty),
        hlo::POPCNT_OP => b.build(math::CTPOP_OP, x, ty),
        hlo::NOT_OP => {
            let ones = b.int(ty, -1);
            b.binary(arith::XORI_OP, ones, x[0])
        }
        hlo::NEGATE_OP => {
            let zero = b.int(ty, 0);
            b.sub(zero, x[0])
        }
        hlo::ABS_OP => {
            let zero = b.int(ty, 0);
            let (is_plain, negated) = (b.compare("sge", x[0], zero), b.sub(zero, x[0]));
            b.select(is_plain, x[0], negated)
        }
        hlo::SIGN_OP => {
            let [zero, top_bit, one] = [0, i64::from(b.width(ty)) - 1, 1].map(|number| b.int(ty, number));
            let is_zero = b.compare("eq", x[0], zero);
            let spread_sign = b.binary(arith::SHRSI_OP, x[0], top_bit);
            let sign = b.binary(arith::ORI_OP, spread_sign, one);
            b.select(is_zero, zero, sign)
        }
        hlo::DIVIDE_OP => {
            let (by_zero, least) = (b.int(ty, -1), least_int(b, ty));
            let name = if is_unsigned { arith::DIVUI_OP } else { arith::DIVSI_OP };
            divide(b, name, x, by_zero, (!is_unsigned).then_some(least))
        }
        hlo::REMAINDER_OP => {
            let zero = b.int(ty, 0);
            let name = if is_unsigned { arith::REMUI_OP } else { arith::REMSI_OP };
            divide(b, name, x, x[0], (!is_unsigned).then_some(zero))
        }
        hlo::SHIFT_LEFT_OP => shift(b, arith::SHLI_OP, x),
        hlo::SHIFT_RIGHT_LOGICAL_OP => shift(b, arith::SHRUI_OP, x),
        hlo::SHIFT_RIGHT_ARITHMETIC_OP => shift(b, arith::SHRSI_OP, x),
        hlo::POWER_OP => power(b, x[0], x[1], is_unsigned)?,
        _ => return None,
    })
}

fn least_int(b: &mut Builder, ty: Type) -> Value {
    let [least, _] = b.int_range(ty, false);
    b.wide_int(ty, least)
}

/// Dividing by zero, or the least integer by -1, is undefined in arith and has a result in StableHLO.
fn divide(b: &mut Builder, name: &str, x: &[Value], by_zero: Value, on_overflow: Option<Value>) -> Value {
    let ty = b.type_of(x[0]);
    let [zero, one] = [0, 1].map(|number| b.int(ty, number));
    let is_by_zero = b.compare("eq", x[1], zero);
    let overflows = on_overflow.map(|_| {
        let least = least_int(b, ty);
        let is_least = b.compare("eq", x[0], least);
        let minus_one = b.int(ty, -1);
        let is_by_minus_one = b.compare("eq", x[1], minus_one);
        b.binary(arith::ANDI_OP, is_least, is_by_minus_one)
    });
    let is_undefined = overflows.map_or(is_by_zero, |overflows| b.binary(arith::ORI_OP, is_by_zero, overflows));
    let divisor = b.select(is_undefined, one, x[1]);
    let mut result = b.binary(name, x[0], divisor);
    if let Some((overflows, instead)) = overflows.zip(on_overflow) {
        result = b.select(overflows, instead, result);
    }
    b.select(is_by_zero, by_zero, result)
}

/// A shift by the width or more moves every bit out.
fn shift(b: &mut Builder, name: &str, x: &[Value]) -> Value {
    let ty = b.type_of(x[0]);
    let width = i64::from(b.width(ty));
    let emptied = if name == arith::SHRSI_OP { b.binary_with(name, x[0], width - 1) } else { b.int(ty, 0) };
    let shifted = b.build(name, x, ty);
    let limit = b.int(ty, width);
    let is_in_range = b.compare("ugt", limit, x[1]);
    b.select(is_in_range, shifted, emptied)
}

/// By squaring, with a step for each bit of the exponent.
fn power(b: &mut Builder, base: Value, exponent: Value, is_unsigned: bool) -> Option<Value> {
    const FEW_BITS: u32 = 6;
    let ty = b.type_of(base);
    let is_small = irlab_passes::constant_int(b, exponent).is_some_and(|it| it.active_bits() <= FEW_BITS);
    let bits = if is_small { FEW_BITS } else { b.width(ty) };
    let [minus_one, zero, one, two] = [-1, 0, 1, 2].map(|number| b.int(ty, number));
    let [step, start, end] = [1, 0, bits.into()].map(|number| b.index(number));
    let raised = b.repeat([start, end, step], &[one, base, exponent], &|b, state| {
        let &[_, product, square, rest] = state else { return None };
        let bit = b.binary(arith::ANDI_OP, rest, one);
        let (is_set, larger) = (b.compare("eq", bit, one), b.mul(product, square));
        Some(smallvec![b.select(is_set, larger, product), b.mul(square, square), b.binary(arith::SHRUI_OP, rest, one)])
    })?[0];
    if is_unsigned {
        return Some(raised);
    }
    // A negative power rounds to 0, unless the base is 1 or -1.
    let parity = b.binary(arith::REMSI_OP, exponent, two);
    let (is_even, is_negative) = (b.compare("eq", parity, zero), b.compare("slt", exponent, zero));
    let (is_one, is_minus_one) = (b.compare("eq", base, one), b.compare("eq", base, minus_one));
    let (of_others, of_minus_one) = (b.select(is_one, one, zero), b.select(is_even, one, minus_one));
    let fraction = b.select(is_minus_one, of_minus_one, of_others);
    Some(b.select(is_negative, fraction, raised))
}

fn logistic(b: &mut Builder, x: Value, [negate, exp]: [&str; 2]) -> Value {
    let ty = b.type_of(x);
    let negated = b.unary(negate, x);
    let power = b.unary(exp, negated);
    let one = b.number(b.complex_part(ty).unwrap_or(ty), 1.0);
    let one = b.convert(one, ty, [false; 2]);
    let sum = b.add(power, one);
    b.div(one, sum)
}

fn is_finite(b: &mut Builder, x: Value) -> Value {
    let ty = b.type_of(x);
    if b.as_float_type(ty).is_some_and(|format| !Float::from_f64(format, f64::INFINITY).is_infinite()) {
        return b.compare("ord", x, x);
    }
    let (infinity, size) = (b.number(ty, f64::INFINITY), b.unary(math::ABSF_OP, x));
    b.compare("one", size, infinity)
}

fn float_sign(b: &mut Builder, x: Value) -> Value {
    let ty = b.type_of(x);
    let zero = b.number(ty, 0.0);
    let is_not_zero = b.compare("one", x, zero);
    let size = b.build(arith::UITOFP_OP, &[is_not_zero], ty);
    let (signed, is_nan) = (b.binary(math::COPYSIGN_OP, size, x), b.compare("uno", x, x));
    b.select(is_nan, x, signed)
}

fn extreme(b: &mut Builder, is_max: bool, left: Value, right: Value) -> Value {
    if b.complex_part(b.type_of(left)).is_none() {
        return b.extreme(is_max, b.is_unsigned(b.old_element(0)), left, right);
    }
    let is_left = compare(b, if is_max { "ge" } else { "le" }, left, right);
    b.select(is_left, left, right)
}

/// The direction is `eq`, `ne`, `ge`, `gt`, `le` or `lt`.
fn compare(b: &mut Builder, direction: &str, left: Value, right: Value) -> Value {
    let ty = b.type_of(left);
    if let Some(part) = b.complex_part(ty) {
        return compare_complexes(b, direction, [left, right], part);
    }
    let is_total = b.is_float(ty) && b.case("compare_type") == Some("TOTALORDER");
    let [left, right] = if is_total { ordered_bits(b, [left, right]) } else { [left, right] };
    let prefix = match direction {
        "ne" if b.is_float(b.type_of(left)) => "u",
        _ if b.is_float(b.type_of(left)) => "o",
        "eq" | "ne" => "",
        _ if b.is_unsigned(b.old_element(0)) => "u",
        _ => "s",
    };
    b.compare(&format!("{prefix}{direction}"), left, right)
}

/// By the real parts, and if those are equal by the imaginary ones.
fn compare_complexes(b: &mut Builder, direction: &str, numbers: [Value; 2], part: Type) -> Value {
    match direction {
        "eq" => return b.build(complex::EQ_OP, &numbers, Type::I1),
        "ne" => return b.build(complex::NEQ_OP, &numbers, Type::I1),
        _ => {}
    }
    let [real, imaginary] = [complex::RE_OP, complex::IM_OP].map(|name| numbers.map(|it| b.build(name, &[it], part)));
    let is_tie = b.compare("oeq", real[0], real[1]);
    let by_imaginary = b.compare(&format!("o{direction}"), imaginary[0], imaginary[1]);
    let by_real = b.compare(if direction.starts_with('g') { "ogt" } else { "olt" }, real[0], real[1]);
    let tie_broken = b.binary(arith::ANDI_OP, is_tie, by_imaginary);
    b.binary(arith::ORI_OP, tie_broken, by_real)
}
