//! Conversions between the kinds of numbers.

use irlab_interpreter::{Datum, Number, Outcome};
use irlab_ir::*;
use num_complex::Complex64;

/// An integer's value. One too large for an index saturates.
pub fn whole(datum: &Datum, number: Number) -> i64 {
    if number.is_unsigned() { datum.bits().try_into().unwrap_or(i64::MAX) } else { datum.signed() }
}

pub fn wholes(tensor: &Datum, number: Number) -> Outcome<irlab_interpreter::Dims> {
    tensor.elements().iter().map(|element| Ok(whole(element.defined("indexes with")?, number))).collect()
}

pub fn to_complex(datum: &Datum) -> Complex64 {
    match datum {
        Datum::Complex(parts) => Complex64::new(parts[0].to_f64(), parts[1].to_f64()),
        _ => datum.to_f64().into(),
    }
}

pub fn complexes(tensor: &Datum) -> Outcome<Vec<Complex64>> {
    tensor.elements().iter().map(|element| Ok(to_complex(element.defined("computes with")?))).collect()
}

/// A real number takes the real part.
pub fn from_complex(value: Complex64, number: Number) -> Datum {
    match number {
        Number::Complex(format) => Datum::complex(Datum::rounded(format, value.re), Datum::rounded(format, value.im)),
        _ => number.with_value(value.re),
    }
}

pub fn part(datum: &Datum, which: usize) -> Datum {
    match datum {
        Datum::Complex(parts) => parts[which].clone(),
        _ if which == 0 => datum.clone(),
        _ => Datum::rounded(datum.float().format, 0.0),
    }
}

/// A float that does not fit an integer saturates, and a NaN gives 0.
pub fn convert(datum: &Datum, from: Number, to: Number) -> Datum {
    let exact = || if from.is_unsigned() { datum.int().unsigned() } else { datum.int().signed() };
    match (from, to) {
        _ if from == to || datum.is_undefined() => datum.clone(),
        (Number::Complex(part_format), Number::Complex(format)) => {
            let [real, imaginary] =
                [0, 1].map(|which| convert(&part(datum, which), Number::Float(part_format), Number::Float(format)));
            Datum::complex(real, imaginary)
        }
        (_, Number::Complex(format)) => {
            Datum::complex(convert(datum, from, Number::Float(format)), Datum::rounded(format, 0.0))
        }
        (Number::Complex(format), _) => convert(&part(datum, 0), Number::Float(format), to),
        (Number::Int { .. }, Number::Int { width: 1, .. }) => (datum.bits() != 0).into(),
        (Number::Int { .. }, Number::Int { width, .. }) => ApInt::new(width, exact()).into(),
        (Number::Int { .. }, Number::Float(format)) => Float::from_int(format, &exact()).0.into(),
        (Number::Float(_), Number::Float(format)) => {
            datum.float().convert(format, Rounding::NearestTiesToEven).0.into()
        }
        (Number::Float(_), Number::Int { width: 1, .. }) => (datum.to_f64() != 0.0).into(),
        (Number::Float(_), Number::Int { width, is_unsigned }) => {
            let past_greatest = 1i128 << (width.min(64) - u32::from(!is_unsigned));
            let least = if is_unsigned { 0 } else { -past_greatest };
            ApInt::new(width, (datum.to_f64() as i128).clamp(least, past_greatest - 1)).into()
        }
    }
}
