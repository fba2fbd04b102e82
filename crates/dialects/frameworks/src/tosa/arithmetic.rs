//! What each elementwise op does to single numbers.

use irlab_conversion::CAST;
use irlab_dialects_core::{arith, math};
use irlab_dialects_tosa::tosa;
use irlab_ir::*;
use irlab_passes::ensure;

use crate::build::Builder;

pub const OPS: &[&str] = &[
    tosa::ABS_OP,
    tosa::ADD_OP,
    tosa::ARITHMETIC_RIGHT_SHIFT_OP,
    tosa::BITWISE_AND_OP,
    tosa::BITWISE_NOT_OP,
    tosa::BITWISE_OR_OP,
    tosa::BITWISE_XOR_OP,
    tosa::CAST_OP,
    tosa::CEIL_OP,
    tosa::CLAMP_OP,
    tosa::CLZ_OP,
    tosa::COS_OP,
    tosa::EQUAL_OP,
    tosa::ERF_OP,
    tosa::EXP_OP,
    tosa::FLOOR_OP,
    tosa::GREATER_EQUAL_OP,
    tosa::GREATER_OP,
    tosa::INTDIV_OP,
    tosa::LOG_OP,
    tosa::LOGICAL_AND_OP,
    tosa::LOGICAL_LEFT_SHIFT_OP,
    tosa::LOGICAL_NOT_OP,
    tosa::LOGICAL_OR_OP,
    tosa::LOGICAL_RIGHT_SHIFT_OP,
    tosa::LOGICAL_XOR_OP,
    tosa::MAXIMUM_OP,
    tosa::MINIMUM_OP,
    tosa::MUL_OP,
    tosa::NEGATE_OP,
    tosa::POW_OP,
    tosa::RECIPROCAL_OP,
    tosa::RSQRT_OP,
    tosa::SELECT_OP,
    tosa::SIGMOID_OP,
    tosa::SIN_OP,
    tosa::SUB_OP,
    tosa::TANH_OP,
];

/// Applies the op that is being lowered to one element of each operand. A constant shift or zero point is left out.
pub fn apply(b: &mut Builder, x: &[Value]) -> Option<Value> {
    let (ty, is_unsigned) = (b.type_of(x[0]), b.is_unsigned(b.old_element(0)));
    let prefix = if b.is_float(ty) { "o" } else { ["s", "u"][usize::from(is_unsigned)] };
    Some(match b.name() {
        tosa::SELECT_OP => b.select(x[0], x[1], x[2]),
        tosa::CAST_OP => cast(b, x[0], is_unsigned),
        tosa::ADD_OP => b.add(x[0], x[1]),
        tosa::SUB_OP => b.sub(x[0], x[1]),
        tosa::EQUAL_OP => b.compare(if b.is_float(ty) { "oeq" } else { "eq" }, x[0], x[1]),
        tosa::GREATER_OP => b.compare(&format!("{prefix}gt"), x[0], x[1]),
        tosa::GREATER_EQUAL_OP => b.compare(&format!("{prefix}ge"), x[0], x[1]),
        name @ (tosa::MAXIMUM_OP | tosa::MINIMUM_OP) => {
            let mut result = b.extreme(name == tosa::MAXIMUM_OP, is_unsigned, x[0], x[1]);
            if b.ignores_nan() {
                let are_nan = [x[0], x[1]].map(|each| b.compare("uno", each, each));
                result = b.select(are_nan[0], x[1], result);
                result = b.select(are_nan[1], x[0], result);
            }
            result
        }
        _ if b.is_float(ty) => of_floats(b, x, ty)?,
        _ => of_integers(b, x, ty, is_unsigned)?,
    })
}

fn of_floats(b: &mut Builder, x: &[Value], ty: Type) -> Option<Value> {
    let name = match b.name() {
        tosa::ABS_OP => math::ABSF_OP,
        tosa::CEIL_OP => math::CEIL_OP,
        tosa::COS_OP => math::COS_OP,
        tosa::ERF_OP => math::ERF_OP,
        tosa::EXP_OP => math::EXP_OP,
        tosa::FLOOR_OP => math::FLOOR_OP,
        tosa::LOG_OP => math::LOG_OP,
        tosa::POW_OP => math::POWF_OP,
        tosa::RSQRT_OP => math::RSQRT_OP,
        tosa::SIN_OP => math::SIN_OP,
        tosa::TANH_OP => math::TANH_OP,
        tosa::MUL_OP => return Some(b.mul(x[0], x[1])),
        tosa::NEGATE_OP => return Some(b.unary(arith::NEGF_OP, x[0])),
        tosa::RECIPROCAL_OP => {
            let one = b.number(ty, 1.0);
            return Some(b.div(one, x[0]));
        }
        tosa::SIGMOID_OP => {
            let (one, negated) = (b.number(ty, 1.0), b.unary(arith::NEGF_OP, x[0]));
            let power = b.unary(math::EXP_OP, negated);
            let sum = b.add(power, one);
            return Some(b.div(one, sum));
        }
        tosa::CLAMP_OP => {
            let (least, greatest) = (b.as_float(b.attr(b.op, "min_val")?)?, b.as_float(b.attr(b.op, "max_val")?)?);
            let [least, greatest] = [least, greatest].map(|bound| b.number(ty, bound.to_f64()));
            let lowered = b.extreme(false, false, x[0], greatest);
            let clamped = b.extreme(true, false, lowered, least);
            let is_nan = b.ignores_nan().then(|| b.compare("uno", x[0], x[0]));
            return Some(is_nan.map_or(clamped, |is_nan| b.select(is_nan, least, clamped)));
        }
        _ => return None,
    };
    Some(b.build(name, x, ty))
}

fn of_integers(b: &mut Builder, x: &[Value], ty: Type, is_unsigned: bool) -> Option<Value> {
    let name = match b.name() {
        tosa::BITWISE_AND_OP | tosa::LOGICAL_AND_OP => arith::ANDI_OP,
        tosa::BITWISE_OR_OP | tosa::LOGICAL_OR_OP => arith::ORI_OP,
        tosa::BITWISE_XOR_OP | tosa::LOGICAL_XOR_OP => arith::XORI_OP,
        tosa::CLZ_OP => math::CTLZ_OP,
        tosa::INTDIV_OP if is_unsigned => arith::DIVUI_OP,
        tosa::INTDIV_OP => arith::DIVSI_OP,
        tosa::LOGICAL_LEFT_SHIFT_OP => arith::SHLI_OP,
        tosa::LOGICAL_RIGHT_SHIFT_OP => arith::SHRUI_OP,
        tosa::ARITHMETIC_RIGHT_SHIFT_OP if b.flag("round") => return Some(shift_and_round(b, x[0], x[1])),
        tosa::ARITHMETIC_RIGHT_SHIFT_OP => arith::SHRSI_OP,
        tosa::BITWISE_NOT_OP | tosa::LOGICAL_NOT_OP => return Some(b.binary_with(arith::XORI_OP, x[0], -1)),
        tosa::MUL_OP => return multiply(b, x, is_unsigned),
        tosa::NEGATE_OP => return negate(b, x, is_unsigned),
        tosa::ABS_OP if is_unsigned => return Some(x[0]),
        tosa::ABS_OP => {
            let zero = b.int(ty, 0);
            let negated = b.sub(zero, x[0]);
            return Some(b.extreme(true, false, x[0], negated));
        }
        tosa::CLAMP_OP => {
            let bound = |name| Some(b.as_ap_int(b.attr(b.op, name)?)?.signed());
            let bounds = [bound("min_val")?, bound("max_val")?].map(|bound| b.wide_int(ty, bound));
            return Some(b.clamp_int(x[0], bounds, is_unsigned));
        }
        _ => return None,
    };
    Some(b.build(name, x, ty))
}

/// Adds the last bit that is shifted out.
fn shift_and_round(b: &mut Builder, value: Value, count: Value) -> Value {
    let (ty, shifted) = (b.type_of(value), b.binary(arith::SHRSI_OP, value, count));
    let [one, zero, no, yes] = [(ty, 1), (ty, 0), (Type::I1, 0), (Type::I1, 1)].map(|(ty, number)| b.int(ty, number));
    let (shifts_at_all, one_less) = (b.compare("sgt", count, zero), b.sub(count, one));
    let nearly = b.binary(arith::SHRSI_OP, value, one_less);
    let last_bit = b.resize(nearly, Type::I1, true);
    let last_bit = b.binary(arith::ANDI_OP, last_bit, yes);
    let rounds_up = b.select(shifts_at_all, last_bit, no);
    let carry = b.resize(rounds_up, ty, true);
    b.add(shifted, carry)
}

fn multiply(b: &mut Builder, x: &[Value], is_unsigned: bool) -> Option<Value> {
    let to = b.result_element();
    let shift = match x.get(2) {
        Some(&shift) => Some(shift),
        None => Some(b.known_ints(2)?[0]).filter(|&shift| shift > 0).map(|shift| b.int(Type::I8, shift)),
    };
    let [left, right] = [x[0], x[1]].map(|it| b.resize(it, if shift.is_some() { Type::I32 } else { to }, is_unsigned));
    let Some(shift) = shift else { return Some(b.mul(left, right)) };
    ensure(b.width(to) <= 32)?;
    let product = b.apply_scale([left, right, shift], "SINGLE_ROUND")?;
    Some(b.resize(product, to, false))
}

/// The sum of the zero points, less the operand, in a type that is wide enough for that.
fn negate(b: &mut Builder, x: &[Value], is_unsigned: bool) -> Option<Value> {
    let (ty, width) = (b.type_of(x[0]), b.width(b.type_of(x[0])));
    ensure(width <= 64)?;
    let zero = if let [_, input_zero, output_zero] = *x {
        let wide = b.int_type(if width < 63 { 64 } else { 128 });
        let [input_zero, output_zero] = [input_zero, output_zero].map(|zero| b.resize(zero, wide, is_unsigned));
        b.add(input_zero, output_zero)
    } else {
        let sum = i128::from(b.zero_point(1, false)?) + i128::from(b.zero_point(2, false)?);
        let reach = (1i128 << (width - u32::from(!is_unsigned))) + sum.abs();
        let wide = [16, 32, 64].into_iter().find(|&width| reach < 1 << (width - 1)).unwrap_or(128);
        b.wide_int(b.int_type(wide), sum.into())
    };
    let value = b.resize(x[0], b.type_of(zero), is_unsigned);
    let negated = b.sub(zero, value);
    Some(b.saturate(negated, ty, is_unsigned))
}

fn cast(b: &mut Builder, mut value: Value, is_unsigned: bool) -> Value {
    let (from, to) = (b.type_of(value), b.result_element());
    if b.is_float(from) && !b.is_float(to) && to != Type::I1 {
        return round_to_integer(b, value, to);
    } else if is_unsigned && from != Type::I1 && b.is_float(to) {
        // It does nothing, but the real pass has it.
        value = b.unary(CAST, value);
    }
    b.convert(value, to, [is_unsigned, false])
}

/// Rounds to nearest even, and saturates.
fn round_to_integer(b: &mut Builder, value: Value, to: Type) -> Value {
    let (from, is_unsigned) = (b.type_of(value), b.is_unsigned(b.old_result_element()));
    let format = b.as_float_type(from).expect("it is a float");
    let bits = b.width(to) - u32::from(!is_unsigned);
    let [least, greatest] = b.int_range(to, is_unsigned);
    let float = |b: &mut Builder, number: &IBig| b.constant(b.float_attr(Float::from_int(format, number).0), from);
    let truncate = |b: &mut Builder, whole| b.convert(whole, to, [false, is_unsigned]);
    let (mut rounded, past_greatest) = (b.unary(math::ROUNDEVEN_OP, value), &greatest + IBig::ONE);

    if Float::from_int(format, &past_greatest).0.to_int().as_ref() != Some(&past_greatest) {
        // Only the infinities are too large.
        if is_unsigned {
            let zero = b.number(from, 0.0);
            rounded = b.extreme(true, false, rounded, zero);
        }
        let finite = truncate(b, rounded);
        if !Float::from_f64(format, f64::INFINITY).is_infinite() {
            return finite;
        }
        let infinities = [f64::INFINITY, f64::NEG_INFINITY].map(|infinity| b.number(from, infinity));
        let [overflows, underflows] = infinities.map(|infinity| b.compare("ueq", rounded, infinity));
        let [least, greatest] = [least, greatest].map(|bound| b.wide_int(to, bound));
        let capped = b.select(overflows, greatest, finite);
        return b.select(underflows, least, capped);
    }
    let least = float(b, &least);
    if format.precision() >= bits {
        let greatest = float(b, &greatest);
        let lowered = b.extreme(false, false, rounded, greatest);
        let clamped = b.extreme(true, false, lowered, least);
        return truncate(b, clamped);
    }
    // The greatest integer is not a float, but the next is.
    let (past_greatest, greatest) = (float(b, &past_greatest), b.wide_int(to, greatest));
    let raised = b.extreme(true, false, rounded, least);
    let (in_range, overflows) = (truncate(b, raised), b.compare("uge", rounded, past_greatest));
    b.select(overflows, greatest, in_range)
}
