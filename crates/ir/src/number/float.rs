use std::cmp::Ordering;

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};
pub use rustc_apfloat::Round as Rounding;
use rustc_apfloat::ieee::Quad;
use rustc_apfloat::{Float as _, Status, StatusAnd};

use super::float_format::{FloatFormat, Specials};

/// A float of any format. Equality is of the bits.
///
/// Every format fits in f128, so arithmetic is done there and then rounded. That costs one copy of the
/// soft-float code rather than eighteen.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Float {
    pub format: FloatFormat,
    pub bits: u128,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Magnitude {
    Zero,
    /// `significand * 2^exponent`
    Finite {
        significand: u128,
        exponent: i32,
    },
    Infinite,
    /// The payload starts at the top bit.
    Nan(u128),
}

const QUIET: u128 = 1 << 127;

fn ones(count: u32) -> u128 {
    u128::MAX.checked_shr(128 - count).unwrap_or(0)
}

impl Float {
    pub(super) fn decode(self) -> (bool, Magnitude) {
        let (format, layout, negative) = (self.format, self.format.layout(), self.is_negative());
        let fraction = self.bits & ones(layout.fraction_bits);
        let biased =
            self.bits >> (layout.fraction_bits + u32::from(format == FloatFormat::F80)) & ones(layout.exponent_bits);
        let top = biased == ones(layout.exponent_bits);
        let scale = -layout.bias - layout.fraction_bits as i32;
        let magnitude = match layout.specials {
            Specials::Ieee if top && fraction == 0 => Magnitude::Infinite,
            Specials::Ieee if top => Magnitude::Nan(fraction << (128 - layout.fraction_bits)),
            Specials::NanIsAllOnes if top && fraction == ones(layout.fraction_bits) => Magnitude::Nan(QUIET),
            Specials::NanIsNegativeZero if negative && biased == 0 && fraction == 0 => Magnitude::Nan(QUIET),
            _ if biased != 0 || format.is_exponent_only() => {
                Magnitude::Finite { significand: fraction | 1 << layout.fraction_bits, exponent: biased as i32 + scale }
            }
            _ if fraction == 0 => Magnitude::Zero,
            _ => Magnitude::Finite { significand: fraction, exponent: 1 + scale },
        };
        (negative, magnitude)
    }

    /// `field` is the biased exponent followed by the fraction.
    fn assemble(format: FloatFormat, negative: bool, mut field: u128) -> Self {
        if format == FloatFormat::F80 {
            field = (field >> 63) << 64 | u128::from(field >> 63 != 0) << 63 | field & ones(63);
        }
        Self { format, bits: field | u128::from(negative && !format.is_exponent_only()) << (format.width() - 1) }
    }

    /// The nearest value in the direction of `rounding`, and whether it is exact.
    fn encode(format: FloatFormat, negative: bool, magnitude: Magnitude, rounding: Rounding) -> (Self, bool) {
        let layout = format.layout();
        let all_ones = ones(layout.exponent_bits + layout.fraction_bits);
        let infinity = all_ones & !ones(layout.fraction_bits);
        let largest = match layout.specials {
            Specials::Ieee => infinity - 1,
            Specials::NanIsAllOnes => all_ones - 1,
            Specials::NanIsNegativeZero | Specials::None => all_ones,
        };
        let (field, exact) = match (magnitude, layout.specials) {
            (Magnitude::Zero, _) => (0, !format.is_exponent_only()),
            (Magnitude::Infinite, Specials::Ieee) => (infinity, true),
            (Magnitude::Nan(payload), Specials::Ieee) => {
                (infinity | (payload | QUIET) >> (128 - layout.fraction_bits), payload << layout.fraction_bits == 0)
            }
            (Magnitude::Infinite | Magnitude::Nan(_), Specials::NanIsAllOnes) => {
                (all_ones, magnitude != Magnitude::Infinite)
            }
            (Magnitude::Infinite | Magnitude::Nan(_), Specials::NanIsNegativeZero) => {
                return (Self::assemble(format, true, 0), magnitude != Magnitude::Infinite);
            }
            (Magnitude::Infinite | Magnitude::Nan(_), Specials::None) => (largest, false),
            (Magnitude::Finite { significand, exponent }, _) => {
                let (field, exact) = round_to_field(format, negative, significand, exponent, rounding);
                if field <= largest {
                    (field, exact)
                } else if rounds_away(rounding, negative, Ordering::Greater, false) {
                    return (Self::encode(format, negative, Magnitude::Infinite, rounding).0, false);
                } else {
                    (largest, false)
                }
            }
        };
        let loses_sign =
            negative && (format.is_exponent_only() || field == 0 && layout.specials == Specials::NanIsNegativeZero);
        (Self::assemble(format, negative && !loses_sign, field), exact && !loses_sign)
    }

    /// The value in another format, and whether nothing was lost.
    pub fn convert(self, format: FloatFormat, rounding: Rounding) -> (Self, bool) {
        if format == self.format {
            return (self, true);
        }
        let (negative, magnitude) = self.decode();
        Self::encode(format, negative, magnitude, rounding)
    }

    #[inline]
    pub fn from_f64(format: FloatFormat, value: f64) -> Self {
        match format {
            FloatFormat::F32 if !value.is_nan() => Self { format, bits: (value as f32).to_bits().into() },
            _ => Self { format: FloatFormat::F64, bits: value.to_bits().into() }.rounded_to(format),
        }
    }

    pub fn to_f64(self) -> f64 {
        f64::from_bits(self.rounded_to(FloatFormat::F64).bits as u64)
    }

    fn rounded_to(self, format: FloatFormat) -> Self {
        self.convert(format, Rounding::NearestTiesToEven).0
    }

    /// The nearest value, and whether it is exact.
    pub fn from_int(format: FloatFormat, value: &IBig) -> (Self, bool) {
        let whole: UBig = value.unsigned_abs();
        let dropped = whole.bit_len().saturating_sub(120);
        let sticky = whole.trailing_zeros().is_some_and(|zeros| zeros < dropped);
        let magnitude = match u128::try_from(whole >> dropped).expect("120 bits at most") {
            0 => Magnitude::Zero,
            top => Magnitude::Finite { significand: top | u128::from(sticky), exponent: dropped as i32 },
        };
        Self::encode(format, *value < IBig::ZERO, magnitude, Rounding::NearestTiesToEven)
    }

    /// Rounded toward zero. Nothing for an infinity or a NaN.
    pub fn to_int(self) -> Option<IBig> {
        let (negative, magnitude) = self.decode();
        let whole = match magnitude {
            Magnitude::Zero => IBig::ZERO,
            Magnitude::Finite { significand, exponent: exponent @ 0.. } => IBig::from(significand) << exponent as usize,
            Magnitude::Finite { significand, exponent } => IBig::from(significand) >> -exponent as usize,
            Magnitude::Infinite | Magnitude::Nan(_) => return None,
        };
        Some(if negative { -whole } else { whole })
    }

    pub fn is_nan(self) -> bool {
        matches!(self.decode().1, Magnitude::Nan(_))
    }

    pub fn is_infinite(self) -> bool {
        self.decode().1 == Magnitude::Infinite
    }

    pub fn is_finite(self) -> bool {
        !self.is_nan() && !self.is_infinite()
    }

    pub fn is_zero(self) -> bool {
        self.decode().1 == Magnitude::Zero
    }

    /// Finite, and neither zero nor subnormal.
    pub fn is_normal(self) -> bool {
        matches!(self.decode().1, Magnitude::Finite { significand, .. } if significand >> (self.format.precision() - 1) == 1)
    }

    #[inline]
    pub fn is_negative(self) -> bool {
        !self.format.is_exponent_only() && self.bits >> (self.format.width() - 1) & 1 == 1
    }

    /// Sets the sign, where the format has both signs of this value.
    pub fn with_sign(self, negative: bool) -> Self {
        let field = self.bits & ones(self.format.width() - 1);
        let sign_means_nan = field == 0 && self.format.layout().specials == Specials::NanIsNegativeZero;
        if sign_means_nan || self.format.is_exponent_only() {
            return self;
        }
        Self { format: self.format, bits: field | u128::from(negative) << (self.format.width() - 1) }
    }

    pub fn negated(self) -> Self {
        self.with_sign(!self.is_negative())
    }

    fn quad(self) -> Quad {
        Quad::from_bits(self.rounded_to(FloatFormat::F128).bits)
    }

    /// Rounds an f128 computation to nearest in `format`. For a narrower format the computation rounds
    /// to odd, which makes the second rounding give what a single one would.
    pub(super) fn computed(format: FloatFormat, compute: &dyn Fn(Rounding) -> StatusAnd<Quad>) -> Self {
        if format == FloatFormat::F128 {
            return Self { format, bits: compute(Rounding::NearestTiesToEven).value.to_bits() };
        }
        let StatusAnd { status, value } = compute(Rounding::TowardZero);
        Self { format: FloatFormat::F128, bits: value.to_bits() | u128::from(status.contains(Status::INEXACT)) }
            .rounded_to(format)
    }

    pub fn plus(self, other: Self) -> Self {
        Self::computed(self.format, &|rounding| self.quad().add_r(other.quad(), rounding))
    }

    pub fn minus(self, other: Self) -> Self {
        Self::computed(self.format, &|rounding| self.quad().sub_r(other.quad(), rounding))
    }

    pub fn times(self, other: Self) -> Self {
        Self::computed(self.format, &|rounding| self.quad().mul_r(other.quad(), rounding))
    }

    pub fn divided_by(self, other: Self) -> Self {
        Self::computed(self.format, &|rounding| self.quad().div_r(other.quad(), rounding))
    }

    /// As C's `fmod`.
    pub fn modulo(self, other: Self) -> Self {
        Self::computed(self.format, &|_| self.quad().c_fmod(other.quad()))
    }

    pub fn round_to_integral(self, rounding: Rounding) -> Self {
        Self { format: FloatFormat::F128, bits: self.quad().round_to_integral(rounding).value.to_bits() }
            .rounded_to(self.format)
    }

    /// Nothing if either is a NaN.
    pub fn compare(self, other: Self) -> Option<Ordering> {
        self.quad().partial_cmp(&other.quad())
    }
}

/// `dropped` compares the bits that are cut off, which are not all zero, with half of the last place.
fn rounds_away(rounding: Rounding, negative: bool, dropped: Ordering, odd: bool) -> bool {
    match rounding {
        Rounding::NearestTiesToEven => dropped.is_gt() || dropped.is_eq() && odd,
        Rounding::NearestTiesToAway => dropped.is_ge(),
        Rounding::TowardPositive => !negative,
        Rounding::TowardNegative => negative,
        Rounding::TowardZero => false,
    }
}

/// The biased exponent and fraction as one number, which is past the format's range on overflow.
fn round_to_field(
    format: FloatFormat,
    negative: bool,
    significand: u128,
    exponent: i32,
    rounding: Rounding,
) -> (u128, bool) {
    let layout = format.layout();
    let least_biased = i32::from(!format.is_exponent_only());
    let biased = (exponent + significand.ilog2() as i32 + layout.bias).max(least_biased);
    if biased >= 1 << layout.exponent_bits {
        return (u128::MAX, false);
    }
    let shift = biased - layout.bias - layout.fraction_bits as i32 - exponent;
    let (kept, exact) = if shift <= 0 {
        (significand << -shift, true)
    } else {
        let shift = shift.min(127) as u32;
        let (kept, dropped) = (significand >> shift, significand & ones(shift));
        let away = dropped != 0 && rounds_away(rounding, negative, dropped.cmp(&(1 << (shift - 1))), kept & 1 == 1);
        (kept + u128::from(away), dropped == 0)
    };
    // The leading one adds itself to the exponent, and so does a carry out of the fraction.
    ((((biased as u128) << layout.fraction_bits) + kept).saturating_sub(1 << layout.fraction_bits), exact)
}
