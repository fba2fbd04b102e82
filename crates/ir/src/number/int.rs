use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};

/// A pattern of `width` bits. Whether it is signed is up to whoever reads it.
///
/// To compute, take [`signed`](Self::signed) or [`unsigned`](Self::unsigned), do exact arithmetic, and
/// wrap with [`new`](Self::new). Values of up to two machine words do not allocate.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct ApInt {
    width: u32,
    bits: UBig,
}

impl ApInt {
    /// The low `width` bits of `value`, in two's complement.
    pub fn new(width: u32, value: impl Into<IBig>) -> Self {
        let value = value.into();
        match i64::try_from(&value) {
            Ok(small) if width <= 64 => Self::from_i64(width, small),
            _ => Self { width, bits: value & UBig::ones(width as usize) },
        }
    }

    #[inline]
    pub fn from_i64(width: u32, value: i64) -> Self {
        if width > 64 {
            return Self::new(width, value);
        }
        Self { width, bits: UBig::from(value as u64 & u64::MAX.checked_shr(64 - width).unwrap_or(0)) }
    }

    pub fn from_le_bytes(width: u32, bytes: &[u8]) -> Self {
        Self::new(width, UBig::from_le_bytes(bytes))
    }

    /// Appends as many bytes as the width needs.
    pub fn write_le_bytes(&self, out: &mut Vec<u8>) {
        let end = out.len() + self.width.div_ceil(8) as usize;
        match self.to_u64() {
            Some(small) => out.extend(small.to_le_bytes()),
            None => out.extend(self.bits.to_le_bytes()),
        }
        out.resize(end, 0);
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn bits(&self) -> &UBig {
        &self.bits
    }

    pub fn unsigned(&self) -> IBig {
        self.bits.clone().into()
    }

    pub fn signed(&self) -> IBig {
        match self.small_signed() {
            Some(small) => small.into(),
            None if self.is_negative() => self.unsigned() - (IBig::ONE << self.width as usize),
            None => self.unsigned(),
        }
    }

    #[inline]
    fn small_signed(&self) -> Option<i64> {
        let spare = 64u32.checked_sub(self.width)?;
        Some((self.to_u64()? as i64).wrapping_shl(spare).wrapping_shr(spare))
    }

    /// The signed value, if it fits.
    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        self.small_signed().or_else(|| i64::try_from(self.signed()).ok())
    }

    /// The unsigned value, if it fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.bits).ok()
    }

    pub fn is_zero(&self) -> bool {
        self.bits.is_zero()
    }

    pub fn is_one(&self) -> bool {
        self.bits.is_one()
    }

    pub fn is_all_ones(&self) -> bool {
        self.bits.count_ones() == self.width as usize
    }

    pub fn is_negative(&self) -> bool {
        self.width > 0 && self.bits.bit(self.width as usize - 1)
    }

    pub fn is_signed_min(&self) -> bool {
        self.is_negative() && self.bits.count_ones() == 1
    }

    pub fn is_signed_max(&self) -> bool {
        !self.is_negative() && self.bits.count_ones() + 1 == self.width as usize
    }

    /// How many bits the unsigned value needs.
    pub fn active_bits(&self) -> u32 {
        self.bits.bit_len() as u32
    }
}
