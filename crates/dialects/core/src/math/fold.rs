//! Computes math ops on constants.

use irlab_ir::*;
use irlab_passes::*;

use crate::integer_math::mul;

type Function<T> = fn(T) -> T;

fn is_native(x: Float) -> bool {
    matches!(x.format, FloatFormat::F32 | FloatFormat::F64)
}

fn mnemonic<'c>(f: &Folding<'_, 'c>) -> &'c str {
    f.op_name(f.op).trim_start_matches("math.")
}

/// A function of one float from `libm`, which gives the same bits on every target.
/// Formats narrower than `f64` go by way of `f32`.
pub fn approximate(mnemonic: &str, x: Float) -> Option<Float> {
    let (single, double): (Function<f32>, Function<f64>) = match mnemonic {
        "acos" => (libm::acosf, libm::acos),
        "acosh" => (libm::acoshf, libm::acosh),
        "asin" => (libm::asinf, libm::asin),
        "asinh" => (libm::asinhf, libm::asinh),
        "atan" => (libm::atanf, libm::atan),
        "atanh" => (libm::atanhf, libm::atanh),
        "cbrt" => (libm::cbrtf, libm::cbrt),
        "cos" => (libm::cosf, libm::cos),
        "cosh" => (libm::coshf, libm::cosh),
        "erf" => (libm::erff, libm::erf),
        "erfc" => (libm::erfcf, libm::erfc),
        "exp" => (libm::expf, libm::exp),
        "exp2" => (libm::exp2f, libm::exp2),
        "expm1" => (libm::expm1f, libm::expm1),
        "log" => (libm::logf, libm::log),
        "log10" => (libm::log10f, libm::log10),
        "log1p" => (libm::log1pf, libm::log1p),
        "log2" => (libm::log2f, libm::log2),
        "round" => (libm::roundf, libm::round),
        "rsqrt" => (|x| 1.0 / libm::sqrtf(x), |x| 1.0 / libm::sqrt(x)),
        "sin" => (libm::sinf, libm::sin),
        "sinh" => (libm::sinhf, libm::sinh),
        "sqrt" => (libm::sqrtf, libm::sqrt),
        "tan" => (libm::tanf, libm::tan),
        "tanh" => (libm::tanhf, libm::tanh),
        "trunc" => (libm::truncf, libm::trunc),
        _ => return None,
    };
    let value = x.to_f64();
    Some(Float::from_f64(x.format, if x.format.width() <= 32 { single(value as f32).into() } else { double(value) }))
}

/// As MLIR does, this folds only `f32` and `f64`, and leaves a negative operand to a root or a logarithm.
pub fn unary(f: &Folding) -> Option<Folded> {
    let name = mnemonic(f);
    let least = match name {
        "log" | "log10" | "log2" | "sqrt" => Some(0.0),
        "log1p" => Some(-1.0),
        _ => None,
    };
    f.compute(|x: &[Float]| {
        ensure(is_native(x[0]) && least.is_none_or(|least: f64| x[0].to_f64().total_cmp(&least).is_ge()))?;
        approximate(name, x[0])
    })
}

fn binary(f: &Folding, function: fn(f64, f64) -> f64) -> Option<Folded> {
    f.compute(|x: &[Float]| {
        is_native(x[0]).then(|| Float::from_f64(x[0].format, function(x[0].to_f64(), x[1].to_f64())))
    })
}

pub fn atan2(f: &Folding) -> Option<Folded> {
    binary(f, libm::atan2)
}

pub fn pow(f: &Folding) -> Option<Folded> {
    binary(f, libm::pow)
}

/// The ops that are exact in every format.
pub fn exactly(mnemonic: &str, x: &[Float]) -> Option<Float> {
    match mnemonic {
        "absf" => Some(x[0].with_sign(false)),
        "copysign" => Some(x[0].with_sign(x[1].is_negative())),
        "roundeven" => Some(x[0].round_to_integral(Rounding::NearestTiesToEven)),
        "ceil" => Some(x[0].round_to_integral(Rounding::TowardPositive)),
        "floor" => Some(x[0].round_to_integral(Rounding::TowardNegative)),
        _ => None,
    }
}

pub fn exact(f: &Folding) -> Option<Folded> {
    f.compute(|x: &[Float]| exactly(mnemonic(f), x))
}

pub fn is_in_class(mnemonic: &str, x: Float) -> Option<bool> {
    match mnemonic {
        "isfinite" => Some(x.is_finite()),
        "isinf" => Some(x.is_infinite()),
        "isnan" => Some(x.is_nan()),
        "isnormal" => Some(x.is_normal()),
        _ => None,
    }
}

pub fn classify(f: &Folding) -> Option<Folded> {
    Folded::computed(Attr::bool(is_in_class(mnemonic(f), f.as_float(f.constants[0]?)?)?))
}

pub fn of_integer(mnemonic: &str, x: &ApInt) -> Option<ApInt> {
    let width = x.width();
    let value: IBig = match mnemonic {
        "absi" if x.is_negative() => -x.signed(),
        "absi" => x.signed(),
        "ctlz" => (width - x.active_bits()).into(),
        "cttz" => x.bits().trailing_zeros().unwrap_or(width as usize).into(),
        "ctpop" => x.bits().count_ones().into(),
        _ => return None,
    };
    Some(ApInt::new(width, value))
}

pub fn integer(f: &Folding) -> Option<Folded> {
    f.compute(|x: &[ApInt]| of_integer(mnemonic(f), &x[0]))
}

/// Squaring and multiplying takes time cubic in the width.
const WIDEST_POWER: u32 = 4096;

pub fn power(base: &ApInt, exponent: &ApInt) -> Option<ApInt> {
    let width = base.width();
    let is_odd = |position: u32| (exponent.bits() >> position as usize) & 1u8 == 1;
    ensure(width <= WIDEST_POWER && !(exponent.is_negative() && base.is_zero()))?;
    if exponent.is_negative() && !base.is_one() && !base.is_all_ones() {
        return Some(ApInt::from_i64(width, 0));
    }
    (0..exponent.active_bits()).rev().try_fold(ApInt::from_i64(width, 1), |result, position| {
        let square = mul(&result, &result)?;
        if is_odd(position) { mul(&square, base) } else { Some(square) }
    })
}

pub fn integer_power(f: &Folding) -> Option<Folded> {
    f.compute(|x: &[ApInt]| power(&x[0], &x[1]))
}
