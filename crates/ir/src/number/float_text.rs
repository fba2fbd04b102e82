//! Floats to and from decimal text, digit for digit as MLIR has them.

use std::fmt::Write;

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use rustc_apfloat::Float as _;
use rustc_apfloat::ieee::Quad;

use super::float::Magnitude;
use super::{Float, FloatFormat};

impl Float {
    /// Reads a decimal literal. As in MLIR, a format narrower than f64 is rounded by way of f64.
    #[inline]
    pub fn from_decimal(format: FloatFormat, text: &str) -> Option<Self> {
        if format.width() <= 64 {
            return Some(Self::from_f64(format, text.parse().ok()?));
        }
        _ = Quad::from_str_r(text, super::Rounding::TowardZero).ok()?;
        Some(Self::computed(format, &|rounding| Quad::from_str_r(text, rounding).expect("it was read above")))
    }

    /// Writes six digits if they read back as this value, or else all digits, or else the bits in
    /// hexadecimal. Returns false for the last, which needs its type beside it.
    pub fn write(self, out: &mut String) -> bool {
        let start = out.len();
        let (negative, magnitude) = self.decode();
        out.push_str(if negative { "-" } else { "" });
        let digits_start = out.len();
        match magnitude {
            Magnitude::Zero => {
                out.push_str("0.000000e+00");
                return true;
            }
            Magnitude::Finite { significand, exponent } => {
                Decimal::new(significand, exponent, 6).write_padded(out);
                if Self::from_decimal(self.format, &out[start..]) == Some(self) {
                    return true;
                }
                out.truncate(digits_start);
                let precision = 2 + self.format.precision() as usize * 59 / 196;
                if Decimal::new(significand, exponent, precision).write_with_point(precision, out) {
                    return true;
                }
            }
            Magnitude::Infinite | Magnitude::Nan(_) => {}
        }
        out.truncate(start);
        _ = write!(out, "0x{:X}", self.bits);
        false
    }
}

/// `digits * 10^exponent`, with no zero at either end of the digits.
struct Decimal {
    digits: String,
    exponent: i32,
}

impl Decimal {
    fn new(significand: u128, binary_exponent: i32, precision: usize) -> Self {
        let zeros = significand.trailing_zeros();
        let (odd, binary_exponent) = (UBig::from(significand >> zeros), binary_exponent + zeros as i32);
        let mut whole = match usize::try_from(binary_exponent) {
            Ok(shift) => odd << shift,
            Err(_) => odd * UBig::from(5u8).pow(-binary_exponent as usize),
        };
        // LLVM cuts digits by this estimate before it rounds, and that shows in the last digit.
        let cut = whole.bit_len().saturating_sub((precision * 196).div_ceil(59)) * 59 / 196;
        whole /= UBig::from(10u8).pow(cut);
        let mut digits = whole.to_string();
        let magnitude = binary_exponent.min(0) + (cut + digits.len()) as i32;
        let rounds_up = digits.as_bytes().get(precision).is_some_and(|&next| next >= b'5');
        digits.truncate(precision);
        digits.truncate(digits.trim_end_matches(if rounds_up { '9' } else { '0' }).len());
        if rounds_up {
            let Some(last) = digits.pop() else { return Self { digits: "1".into(), exponent: magnitude } };
            digits.push((last as u8 + 1) as char);
        }
        Self { exponent: magnitude - digits.len() as i32, digits }
    }

    fn leading_exponent(&self) -> i32 {
        self.exponent + self.digits.len() as i32 - 1
    }

    /// As `1.500000e+00`.
    fn write_padded(&self, out: &mut String) {
        let (first, rest) = self.digits.split_at(1);
        _ = write!(out, "{first}.{rest:0<6}e{:+03}", self.leading_exponent());
    }

    /// As `1.5`, `0.0015` or `1.5E-9`. Returns false for a number that would look like an integer.
    fn write_with_point(&self, precision: usize, out: &mut String) -> bool {
        const MOST_PADDING: i32 = 3;
        let leading = self.leading_exponent();
        let whole = self.exponent >= 0;
        if whole && (self.exponent > MOST_PADDING || leading >= precision as i32) || leading < -MOST_PADDING {
            let (first, rest) = self.digits.split_at(1);
            _ = write!(out, "{first}.{rest:0<1}E{leading:+}");
        } else if whole {
            return false;
        } else if leading >= 0 {
            let (before, after) = self.digits.split_at(leading as usize + 1);
            _ = write!(out, "{before}.{after}");
        } else {
            _ = write!(out, "0.{:0>1$}", self.digits, -self.exponent as usize);
        }
        true
    }
}
