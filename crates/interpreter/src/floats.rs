//! The ops whose first operand is a float.

use std::cmp::Ordering::{Greater, Less};

use irlab_dialects_core::arith::fold::compare::float_test_accepts;
use irlab_dialects_core::arith::fold::float::{NO_INFINITIES, NO_NANS, has_fast_math, pick};
use irlab_dialects_core::math::fold::{approximate, exactly, is_in_class};
use irlab_ir::*;

use crate::{Data, Datum};

/// In the order of arith's `RoundingMode`.
const ROUNDINGS: [Rounding; 5] = [
    Rounding::NearestTiesToEven,
    Rounding::TowardNegative,
    Rounding::TowardPositive,
    Rounding::TowardZero,
    Rounding::NearestTiesToAway,
];

/// Nothing if the op is not known, or not for this format.
pub fn compute(ir: &Ir, op: Op, operands: &[Datum]) -> Option<Data> {
    let x: SmallVec<[Float; 3]> = operands.iter().filter_map(Datum::float).collect();
    let mut results = match ir.op_name(op).split_once('.')? {
        ("arith", mnemonic) => smallvec![arith(ir, op, mnemonic, &x)?],
        ("math", "sincos") => smallvec![math("sin", &x, None)?, math("cos", &x, None)?],
        ("math", mnemonic) => smallvec![math(mnemonic, &x, operands.last()?.int())?],
        _ => return None,
    };
    let meets = |results: &Data, flag, test: fn(Float) -> bool| {
        has_fast_math(ir, op, flag) && operands.iter().chain(results).filter_map(Datum::float).any(test)
    };
    if meets(&results, NO_NANS, Float::is_nan) {
        results.fill(Datum::Poison(op, "is marked `nnan`, but meets a NaN"));
    } else if meets(&results, NO_INFINITIES, Float::is_infinite) {
        results.fill(Datum::Poison(op, "is marked `ninf`, but meets an infinity"));
    }
    Some(results)
}

fn arith(ir: &Ir, op: Op, mnemonic: &str, x: &[Float]) -> Option<Datum> {
    let ty = *ir.result_types(op).first()?;
    let to_int = |read: fn(&ApInt) -> IBig| {
        let width = ir.bit_width(ty)?;
        let fitting =
            x[0].to_int().and_then(|whole| Some(ApInt::new(width, whole.clone())).filter(|int| read(int) == whole));
        Some(fitting.map_or(Datum::Poison(op, "is given a number that does not fit"), Datum::Int))
    };
    Some(Datum::Float(match mnemonic {
        "negf" => x[0].negated(),
        "addf" => x[0].plus(x[1]),
        "subf" => x[0].minus(x[1]),
        "mulf" => x[0].times(x[1]),
        "divf" => x[0].divided_by(x[1]),
        "remf" => x[0].modulo(x[1]),
        "maximumf" => pick(x[0], x[1], Greater, true),
        "minimumf" => pick(x[0], x[1], Less, true),
        "maxnumf" => pick(x[0], x[1], Greater, false),
        "minnumf" => pick(x[0], x[1], Less, false),
        "extf" | "truncf" => {
            let rounding = ROUNDINGS.get(ir.attr_enum(op, "roundingmode").unwrap_or(0) as usize)?;
            x[0].convert(ir.as_float_type(ty)?, *rounding).0
        }
        "cmpf" => return Some(float_test_accepts(ir.attr_enum(op, "predicate")?, x[0].compare(x[1])).into()),
        "fptosi" => return to_int(ApInt::signed),
        "fptoui" => return to_int(ApInt::unsigned),
        "bitcast" => match ir.as_float_type(ty) {
            Some(format) => Float { format, bits: x[0].bits },
            None => return Some(Datum::Int(ApInt::new(ir.bit_width(ty)?, x[0].bits))),
        },
        _ => return None,
    }))
}

fn math(mnemonic: &str, x: &[Float], exponent: Option<&ApInt>) -> Option<Datum> {
    if let Some(known) = exactly(mnemonic, x).map(Datum::Float).or_else(|| Some(is_in_class(mnemonic, x[0])?.into())) {
        return Some(known);
    }
    // The functions of `libm` would lose the digits of a wider format.
    let format = Some(x[0].format).filter(|format| format.width() <= 64)?;
    let (at, rounded) = (|index: usize| x[index].to_f64(), |value| Float::from_f64(format, value));
    Some(Datum::Float(match mnemonic {
        "atan2" => rounded(libm::atan2(at(0), at(1))),
        "powf" => rounded(libm::pow(at(0), at(1))),
        "fpowi" => rounded(libm::pow(at(0), Float::from_int(FloatFormat::F64, &exponent?.signed()).0.to_f64())),
        "fma" if format == FloatFormat::F32 => rounded(libm::fmaf(at(0) as f32, at(1) as f32, at(2) as f32).into()),
        "fma" => rounded(libm::fma(at(0), at(1), at(2))),
        "clampf" => pick(pick(x[0], x[2], Less, true), x[1], Greater, true),
        _ => approximate(mnemonic, x[0])?,
    }))
}
