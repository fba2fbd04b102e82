//! The ops whose first operand is a float.

use std::cmp::Ordering::{self, Greater, Less};

use irlab_dialects_core::arith::fold::compare::float_test_accepts;
use irlab_dialects_core::arith::fold::float::{NO_INFINITIES, NO_NANS, has_fast_math, pick};
use irlab_dialects_core::math::fold::{approximate, exactly, is_in_class};
use irlab_interpreter::{Datum, Number};
use irlab_ir::*;

use super::integers::bitcast;
use super::{Function, function};

/// In the order of arith's `RoundingMode`.
const ROUNDINGS: [Rounding; 5] = [
    Rounding::NearestTiesToEven,
    Rounding::TowardNegative,
    Rounding::TowardPositive,
    Rounding::TowardZero,
    Rounding::NearestTiesToAway,
];

/// For the op's result of this number, if it does what the op of this name does. Nothing if that is not known, or not
/// for this format.
pub fn function_of(ir: &Ir, op: Op, name: &str, result: usize) -> Option<Function> {
    let format = ir.as_float_type(ir.element_type(ir.type_of(ir.operand(op, 0))))?;
    let plain = match name.split_once('.')? {
        ("arith", mnemonic) => arith(ir, op, mnemonic),
        ("math", "sincos") => math(["sin", "cos"][result], format),
        ("math", mnemonic) => math(mnemonic, format),
        _ => None,
    }?;
    Some(keeping_promises(ir, op, plain))
}

/// Gives poison if the op is marked `nnan` or `ninf`, and such a number is among its operands or is its result.
pub fn keeping_promises(ir: &Ir, op: Op, plain: Function) -> Function {
    with_bans(op, plain, has_fast_math(ir, op, NO_NANS), has_fast_math(ir, op, NO_INFINITIES))
}

/// The same for an op that has its flags in another form than arith's.
pub fn with_bans(op: Op, plain: Function, bans_nans: bool, bans_infinities: bool) -> Function {
    if !bans_nans && !bans_infinities {
        return plain;
    }
    Box::new(move |x| {
        let result = plain(x)?;
        let meets = |test: fn(Float) -> bool| x.iter().chain([&result]).any(|datum| has_part(datum, test));
        Ok(if bans_nans && meets(Float::is_nan) {
            Datum::Poison(op, &"is marked `nnan`, but meets a NaN")
        } else if bans_infinities && meets(Float::is_infinite) {
            Datum::Poison(op, &"is marked `ninf`, but meets an infinity")
        } else {
            result
        })
    })
}

fn has_part(datum: &Datum, test: fn(Float) -> bool) -> bool {
    match datum {
        Datum::Complex(parts) => parts.iter().any(|part| has_part(part, test)),
        _ => datum.as_float().is_some_and(test),
    }
}

/// By the mnemonic of arith's op.
pub fn binary(mnemonic: &str) -> Option<fn(&Datum, &Datum) -> Datum> {
    Some(match mnemonic {
        "addf" => |a, b| basic(a, b, |a, b| a + b, Float::plus),
        "subf" => |a, b| basic(a, b, |a, b| a - b, Float::minus),
        "mulf" => |a, b| basic(a, b, |a, b| a * b, Float::times),
        "divf" => |a, b| basic(a, b, |a, b| a / b, Float::divided_by),
        "remf" => |a, b| a.float().modulo(b.float()).into(),
        "maximumf" => |a, b| extreme(a, b, Greater, true),
        "minimumf" => |a, b| extreme(a, b, Less, true),
        "maxnumf" => |a, b| extreme(a, b, Greater, false),
        "minnumf" => |a, b| extreme(a, b, Less, false),
        _ => return None,
    })
}

/// An f64 has over twice the digits of any narrower format, so rounding twice gives what the folds' software does.
/// Only the bits of a NaN differ between machines.
#[inline]
fn basic(a: &Datum, b: &Datum, hardware: impl Fn(f64, f64) -> f64, software: fn(Float, Float) -> Float) -> Datum {
    match (a, hardware(a.to_f64(), b.to_f64())) {
        (Datum::Float(format, _), result) if !result.is_nan() => Datum::rounded(*format, result),
        _ => software(a.float(), b.float()).into(),
    }
}

pub fn order(a: &Datum, b: &Datum) -> Option<Ordering> {
    match a {
        Datum::Float(..) => a.to_f64().partial_cmp(&b.to_f64()),
        _ => a.float().compare(b.float()),
    }
}

fn extreme(a: &Datum, b: &Datum, side: Ordering, nan_wins: bool) -> Datum {
    match order(a, b) {
        Some(order) if order == side => a.clone(),
        Some(order) if order == side.reverse() => b.clone(),
        Some(_) if matches!(a, Datum::Float(_, bits) if *bits == b.bits()) => a.clone(),
        _ => pick(a.float(), b.float(), side, nan_wins).into(),
    }
}

fn arith(ir: &Ir, op: Op, mnemonic: &str) -> Option<Function> {
    if let Some(operation) = binary(mnemonic) {
        return function(move |x| operation(&x[0], &x[1]));
    }
    let number = Number::of(ir, *ir.result_types(op).first()?)?;
    let to_int = |read: fn(&ApInt) -> IBig| {
        function(move |x| {
            let fit = |whole: IBig| Some(ApInt::new(number.width(), whole.clone())).filter(|int| read(int) == whole);
            x[0].float()
                .to_int()
                .and_then(fit)
                .map_or(Datum::Poison(op, &"is given a number that does not fit"), Datum::from)
        })
    };
    match (mnemonic, number) {
        ("negf", _) => function(|x| x[0].float().negated().into()),
        ("extf" | "truncf", Number::Float(format)) => {
            let rounding = *ROUNDINGS.get(ir.attr_enum(op, "roundingmode").unwrap_or(0) as usize)?;
            function(move |x| x[0].float().convert(format, rounding).0.into())
        }
        ("scaling_extf" | "scaling_truncf", Number::Float(format)) => {
            let sign = if mnemonic == "scaling_extf" { 1.0 } else { -1.0 };
            // Only the exponent of the scale counts.
            let scale = move |x: &Datum| libm::exp2(sign * libm::floor(libm::log2(x.to_f64().abs())));
            function(move |x| Datum::rounded(format, x[0].to_f64() * scale(&x[1])))
        }
        ("cmpf", _) => {
            let predicate = ir.attr_enum(op, "predicate")?;
            function(move |x| float_test_accepts(predicate, order(&x[0], &x[1])).into())
        }
        ("fptosi", _) => to_int(ApInt::signed),
        ("fptoui", _) => to_int(ApInt::unsigned),
        ("bitcast", _) => function(move |x| bitcast(&x[0], number)),
        _ => None,
    }
}

/// By the mnemonic of math's op.
pub fn math(mnemonic: &str, format: FloatFormat) -> Option<Function> {
    let (name, sample) = (mnemonic.to_string(), Float::from_f64(format, 1.0));
    if exactly(mnemonic, &[sample; 2]).is_some() {
        return function(move |x| exactly(&name, &[x[0].float(), x[x.len() - 1].float()]).expect("it is known").into());
    } else if is_in_class(mnemonic, sample).is_some() {
        return function(move |x| (is_in_class(&name, x[0].float()) == Some(true)).into());
    } else if format.width() > 64 {
        // The functions of `libm` would lose the digits of a wider format.
        return None;
    }
    let rounded = |value: fn(&[Datum]) -> f64| function(move |x| Datum::rounded(format, value(x)));
    match mnemonic {
        "atan2" => rounded(|x| libm::atan2(x[0].to_f64(), x[1].to_f64())),
        "powf" => rounded(|x| libm::pow(x[0].to_f64(), x[1].to_f64())),
        "fpowi" => rounded(|x| libm::pow(x[0].to_f64(), x[1].signed() as f64)),
        "fma" if format == FloatFormat::F32 => {
            rounded(|x| libm::fmaf(x[0].to_f64() as f32, x[1].to_f64() as f32, x[2].to_f64() as f32).into())
        }
        "fma" => rounded(|x| libm::fma(x[0].to_f64(), x[1].to_f64(), x[2].to_f64())),
        "clampf" => function(|x| extreme(&extreme(&x[0], &x[2], Less, true), &x[1], Greater, true)),
        _ => {
            approximate(mnemonic, sample)?;
            function(move |x| approximate(&name, x[0].float()).expect("it is known").into())
        }
    }
}
