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

/// As MLIR does, this folds only `f32` and `f64`, and leaves a negative operand to a root or a logarithm.
pub fn unary(f: &Folding) -> Option<Folded> {
    const ANY: Option<f64> = None;
    let (single, double, least): (Function<f32>, Function<f64>, _) = match mnemonic(f) {
        "acos" => (f32::acos, f64::acos, ANY),
        "acosh" => (libm::acoshf, libm::acosh, ANY),
        "asin" => (f32::asin, f64::asin, ANY),
        "asinh" => (libm::asinhf, libm::asinh, ANY),
        "atan" => (f32::atan, f64::atan, ANY),
        "atanh" => (libm::atanhf, libm::atanh, ANY),
        "cos" => (f32::cos, f64::cos, ANY),
        "cosh" => (f32::cosh, f64::cosh, ANY),
        "erf" => (libm::erff, libm::erf, ANY),
        "erfc" => (libm::erfcf, libm::erfc, ANY),
        "exp" => (f32::exp, f64::exp, ANY),
        "exp2" => (f32::exp2, f64::exp2, ANY),
        "expm1" => (f32::exp_m1, f64::exp_m1, ANY),
        "log" => (f32::ln, f64::ln, Some(0.0)),
        "log10" => (f32::log10, f64::log10, Some(0.0)),
        "log1p" => (f32::ln_1p, f64::ln_1p, Some(-1.0)),
        "log2" => (f32::log2, f64::log2, Some(0.0)),
        "round" => (f32::round, f64::round, ANY),
        "sin" => (f32::sin, f64::sin, ANY),
        "sinh" => (f32::sinh, f64::sinh, ANY),
        "sqrt" => (f32::sqrt, f64::sqrt, Some(0.0)),
        "tan" => (f32::tan, f64::tan, ANY),
        "tanh" => (f32::tanh, f64::tanh, ANY),
        "trunc" => (f32::trunc, f64::trunc, ANY),
        _ => return None,
    };
    f.compute(|x: &[Float]| {
        let value = x[0].to_f64();
        ensure(is_native(x[0]) && least.is_none_or(|least: f64| value.total_cmp(&least).is_ge()))?;
        let result = if x[0].format == FloatFormat::F32 { single(value as f32).into() } else { double(value) };
        Some(Float::from_f64(x[0].format, result))
    })
}

fn binary(f: &Folding, function: fn(f64, f64) -> f64) -> Option<Folded> {
    f.compute(|x: &[Float]| {
        is_native(x[0]).then(|| Float::from_f64(x[0].format, function(x[0].to_f64(), x[1].to_f64())))
    })
}

pub fn atan2(f: &Folding) -> Option<Folded> {
    binary(f, f64::atan2)
}

pub fn pow(f: &Folding) -> Option<Folded> {
    binary(f, f64::powf)
}

/// The ops that are exact in every format.
pub fn exact(f: &Folding) -> Option<Folded> {
    let name = mnemonic(f);
    f.compute(|x: &[Float]| match name {
        "absf" => Some(x[0].with_sign(false)),
        "copysign" => Some(x[0].with_sign(x[1].is_negative())),
        "roundeven" => Some(x[0].round_to_integral(Rounding::NearestTiesToEven)),
        "ceil" => Some(x[0].round_to_integral(Rounding::TowardPositive)),
        "floor" => Some(x[0].round_to_integral(Rounding::TowardNegative)),
        _ => None,
    })
}

pub fn classify(f: &Folding) -> Option<Folded> {
    let test = match mnemonic(f) {
        "isfinite" => Float::is_finite,
        "isinf" => Float::is_infinite,
        "isnan" => Float::is_nan,
        "isnormal" => Float::is_normal,
        _ => return None,
    };
    Folded::computed(Attr::bool(test(f.as_float(f.constants[0]?)?)))
}

pub fn integer(f: &Folding) -> Option<Folded> {
    let name = mnemonic(f);
    f.compute(|x: &[ApInt]| {
        let (x, width) = (&x[0], x[0].width());
        let value: IBig = match name {
            "absi" if x.is_negative() => -x.signed(),
            "absi" => x.signed(),
            "ctlz" => (width - x.active_bits()).into(),
            "cttz" => x.bits().trailing_zeros().unwrap_or(width as usize).into(),
            "ctpop" => x.bits().count_ones().into(),
            _ => return None,
        };
        Some(ApInt::new(width, value))
    })
}

/// Squaring and multiplying takes time cubic in the width.
const WIDEST_POWER: u32 = 4096;

pub fn integer_power(f: &Folding) -> Option<Folded> {
    f.compute(|x: &[ApInt]| {
        let (base, power, width) = (&x[0], &x[1], x[0].width());
        let is_odd = |position: u32| (power.bits() >> position as usize) & 1u8 == 1;
        ensure(width <= WIDEST_POWER && !(power.is_negative() && base.is_zero()))?;
        if power.is_negative() && !base.is_one() && !base.is_all_ones() {
            return Some(ApInt::from_i64(width, 0));
        }
        (0..power.active_bits()).rev().try_fold(ApInt::from_i64(width, 1), |result, position| {
            let square = mul(&result, &result)?;
            if is_odd(position) { mul(&square, base) } else { Some(square) }
        })
    })
}
