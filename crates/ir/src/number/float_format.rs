#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum FloatFormat {
    F16,
    BF16,
    F32,
    F64,
    TF32,
    F80,
    F128,
    F4E2M1FN,
    F6E2M3FN,
    F6E3M2FN,
    F8E3M4,
    F8E4M3,
    F8E5M2,
    F8E4M3FN,
    F8E4M3FNUZ,
    F8E4M3B11FNUZ,
    F8E5M2FNUZ,
    F8E8M0FNU,
}

/// How a format spells what is not a finite number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Specials {
    /// The top exponent holds the infinities and the NaNs.
    Ieee,
    /// No infinity; all ones is NaN.
    NanIsAllOnes,
    /// No infinity; the pattern of negative zero is NaN.
    NanIsNegativeZero,
    None,
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    format: FloatFormat,
    name: &'static str,
    width: u32,
    pub exponent_bits: u32,
    /// Not counting the leading one, which only f80 stores.
    pub fraction_bits: u32,
    pub bias: i32,
    pub specials: Specials,
}

const fn layout(format: FloatFormat, name: &'static str, bits: [u32; 3], bias: i32, specials: Specials) -> Layout {
    Layout { format, name, width: bits[0], exponent_bits: bits[1], fraction_bits: bits[2], bias, specials }
}

/// In the order of the enum.
static LAYOUTS: [Layout; 18] = {
    use FloatFormat::*;
    use Specials::*;
    [
        layout(F16, "f16", [16, 5, 10], 15, Ieee),
        layout(BF16, "bf16", [16, 8, 7], 127, Ieee),
        layout(F32, "f32", [32, 8, 23], 127, Ieee),
        layout(F64, "f64", [64, 11, 52], 1023, Ieee),
        layout(TF32, "tf32", [19, 8, 10], 127, Ieee),
        layout(F80, "f80", [80, 15, 63], 16383, Ieee),
        layout(F128, "f128", [128, 15, 112], 16383, Ieee),
        layout(F4E2M1FN, "f4E2M1FN", [4, 2, 1], 1, None),
        layout(F6E2M3FN, "f6E2M3FN", [6, 2, 3], 1, None),
        layout(F6E3M2FN, "f6E3M2FN", [6, 3, 2], 3, None),
        layout(F8E3M4, "f8E3M4", [8, 3, 4], 3, Ieee),
        layout(F8E4M3, "f8E4M3", [8, 4, 3], 7, Ieee),
        layout(F8E5M2, "f8E5M2", [8, 5, 2], 15, Ieee),
        layout(F8E4M3FN, "f8E4M3FN", [8, 4, 3], 7, NanIsAllOnes),
        layout(F8E4M3FNUZ, "f8E4M3FNUZ", [8, 4, 3], 8, NanIsNegativeZero),
        layout(F8E4M3B11FNUZ, "f8E4M3B11FNUZ", [8, 4, 3], 11, NanIsNegativeZero),
        layout(F8E5M2FNUZ, "f8E5M2FNUZ", [8, 5, 2], 16, NanIsNegativeZero),
        layout(F8E8M0FNU, "f8E8M0FNU", [8, 8, 0], 127, NanIsAllOnes),
    ]
};

impl FloatFormat {
    pub(super) fn layout(self) -> &'static Layout {
        &LAYOUTS[self as usize]
    }

    pub fn all() -> impl Iterator<Item = Self> {
        LAYOUTS.iter().map(|layout| layout.format)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|format| format.name() == name)
    }

    pub fn name(self) -> &'static str {
        self.layout().name
    }

    pub fn width(self) -> u32 {
        self.layout().width
    }

    /// The bits of the significand, with its leading one.
    pub fn precision(self) -> u32 {
        self.layout().fraction_bits + 1
    }

    /// Whether each finite value of this format is also one of `other`.
    pub fn fits_in(self, other: Self) -> bool {
        let top =
            |layout: &Layout| (1 << layout.exponent_bits) - i32::from(layout.specials == Specials::Ieee) - layout.bias;
        let (ours, theirs) = (self.layout(), other.layout());
        ours.fraction_bits <= theirs.fraction_bits && ours.bias <= theirs.bias && top(ours) <= top(theirs)
    }

    /// The format of block scales has no sign and no zero.
    pub(super) fn is_exponent_only(self) -> bool {
        self == Self::F8E8M0FNU
    }
}
