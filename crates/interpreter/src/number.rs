//! The types of numbers, apart from a context.

use irlab_ir::*;

use crate::Datum;

/// A step's time and a value's memory grow with the width.
pub(crate) const WIDEST_INTEGER: u32 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    /// A signless integer counts as signed, except that `i1` is unsigned.
    Int {
        width: u32,
        is_unsigned: bool,
    },
    Float(FloatFormat),
    Complex(FloatFormat),
}

impl Number {
    /// The type itself, or its elements' if it is shaped.
    pub fn of(cx: &Context, ty: Type) -> Option<Self> {
        let element = cx.element_type(ty);
        match cx.type_kind(element) {
            TypeKind::Float(format) => Some(Self::Float(*format)),
            TypeKind::Complex(part) => cx.as_float_type(*part).map(Self::Complex),
            TypeKind::Integer(..) | TypeKind::Index => {
                let width = cx.bit_width(element).filter(|width| (1..=WIDEST_INTEGER).contains(width))?;
                let is_unsigned = element == Type::I1 || cx.signedness(element) == Some(Signedness::Unsigned);
                Some(Self::Int { width, is_unsigned })
            }
            _ => None,
        }
    }

    pub fn width(self) -> u32 {
        match self {
            Self::Int { width, .. } => width,
            Self::Float(format) => format.width(),
            Self::Complex(format) => 2 * format.width(),
        }
    }

    /// In memory, and in a dense attribute.
    pub fn bytes(self) -> usize {
        match self {
            Self::Complex(format) => 2 * Self::Float(format).bytes(),
            _ => self.width().div_ceil(8) as usize,
        }
    }

    pub fn is_unsigned(self) -> bool {
        matches!(self, Self::Int { is_unsigned: true, .. })
    }

    /// An integer is rounded toward zero, and then wraps.
    pub fn with_value(self, value: f64) -> Datum {
        match self {
            Self::Int { width, .. } => ApInt::from_i64(width, value as i64).into(),
            Self::Float(format) => Datum::rounded(format, value),
            Self::Complex(format) => Datum::complex(Datum::rounded(format, value), Datum::rounded(format, 0.0)),
        }
    }

    pub fn unpack(self, bytes: &[u8]) -> Datum {
        match self {
            Self::Int { width, .. } => ApInt::from_le_bytes(width, bytes).into(),
            Self::Float(format) => unpack_float(format, bytes).into(),
            Self::Complex(format) => {
                let (real, imaginary) = bytes.split_at(bytes.len() / 2);
                Datum::complex(unpack_float(format, real).into(), unpack_float(format, imaginary).into())
            }
        }
    }

    /// Appends the bytes of a defined number.
    pub fn pack(self, datum: &Datum, bytes: &mut Vec<u8>) {
        match (self, datum) {
            (_, Datum::Complex(parts)) => {
                pack_float(parts[0].float(), bytes);
                pack_float(parts[1].float(), bytes);
            }
            (Self::Int { .. }, _) => pack_int(&datum.int(), bytes),
            _ => pack_float(datum.float(), bytes),
        }
    }
}

/// Says why, if no datum can have this type.
pub(crate) fn check_type(cx: &Context, ty: Type) -> Result<(), String> {
    match cx.type_kind(ty) {
        TypeKind::Tuple(members) => members.iter().try_for_each(|&member| check_type(cx, member)),
        TypeKind::Function(_) => Ok(()),
        // Such as a token. Only its dialect's ops look inside it.
        TypeKind::Custom(_) => Ok(()),
        TypeKind::MemRef { element, .. } | TypeKind::Vector { element, .. } => check_type(cx, *element),
        _ if Number::of(cx, ty).is_some() => Ok(()),
        _ if cx.is_int_or_index(cx.element_type(ty)) => {
            Err(format!("the interpreter's integers have 1 to {WIDEST_INTEGER} bits, and this is `{}`", cx.show(ty)))
        }
        _ => Err(format!("the interpreter has no `{}`", cx.show(ty))),
    }
}
