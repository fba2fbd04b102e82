//! What a value holds while a program runs.

use std::rc::Rc;

use irlab_ir::*;

use crate::{Fault, MemRef, Outcome, Tensor};

/// Sixteen bytes, and cheap to clone. An array's elements are data too, so each can be undefined by itself.
///
/// The readers of numbers, such as [`int`](Self::int), are for a datum of that kind, which the verifier ensures once
/// it is known to be defined. They read any other as zero.
#[derive(Clone, Debug)]
pub enum Datum {
    /// A width of at most 64, and the bits, with zeros above them.
    Int(u8, u64),
    /// A format of at most 64 bits, and the bits.
    Float(FloatFormat, u64),
    WideInt(Rc<ApInt>),
    WideFloat(Rc<Float>),
    Complex(Rc<[Datum; 2]>),
    /// A tensor or a vector with at least one dimension. One with none is held as its element.
    Tensor(Rc<Tensor>),
    /// A view of a buffer. One with no dimensions is a pointer.
    MemRef(Rc<MemRef>),
    /// With no members it also stands for a token.
    Tuple(Rc<Vec<Datum>>),
    Function(Op),
    /// The op that made it, and what that op did: "overflows".
    Poison(Op, &'static &'static str),
    /// Comes from an element that was never written, of what this op made.
    Unwritten(Op),
}

pub type Data = SmallVec<[Datum; 4]>;

impl From<bool> for Datum {
    fn from(value: bool) -> Self {
        Self::Int(1, value.into())
    }
}

impl From<ApInt> for Datum {
    fn from(int: ApInt) -> Self {
        match int.to_u64() {
            Some(bits) if int.width() <= 64 => Self::Int(int.width() as u8, bits),
            _ => Self::WideInt(Rc::new(int)),
        }
    }
}

impl From<Float> for Datum {
    fn from(float: Float) -> Self {
        if float.format.width() <= 64 {
            Self::Float(float.format, float.bits as u64)
        } else {
            Self::WideFloat(Rc::new(float))
        }
    }
}

impl From<MemRef> for Datum {
    fn from(memref: MemRef) -> Self {
        Self::MemRef(Rc::new(memref))
    }
}

impl Datum {
    #[inline]
    pub fn index(value: i64) -> Self {
        Self::Int(64, value as u64)
    }

    /// The low bits of `value`, for a width from 1 to 64.
    #[inline]
    pub fn wrapped(width: u8, value: u64) -> Self {
        Self::Int(width, value & u64::MAX >> (64 - width))
    }

    /// The nearest float of this format.
    #[inline]
    pub fn rounded(format: FloatFormat, value: f64) -> Self {
        match format {
            FloatFormat::F32 if !value.is_nan() => Self::Float(format, (value as f32).to_bits().into()),
            _ => Float::from_f64(format, value).into(),
        }
    }

    pub fn complex(real: Self, imaginary: Self) -> Self {
        Self::Complex(Rc::new([real, imaginary]))
    }

    /// The elements are in row-major order.
    pub fn array(shape: &[i64], mut elements: Vec<Self>) -> Self {
        match shape {
            [] => elements.swap_remove(0),
            _ => Self::Tensor(Rc::new(Tensor { shape: shape.into(), elements })),
        }
    }

    #[inline]
    pub fn is_undefined(&self) -> bool {
        matches!(self, Self::Poison(..) | Self::Unwritten(_))
    }

    /// For a datum on which behaviour depends. `deed` is what the op does with it: "branches on".
    #[inline]
    pub fn defined(&self, deed: &'static str) -> Outcome<&Self> {
        if self.is_undefined() { Err(Fault::misuse(self, deed)) } else { Ok(self) }
    }

    /// A condition that decides where control goes.
    pub fn is_true(&self) -> Outcome<bool> {
        Ok(self.defined("branches on")?.bits() != 0)
    }

    /// An index, a size or an offset.
    #[inline]
    pub fn as_index(&self) -> Outcome<i64> {
        Ok(self.defined("indexes with")?.signed())
    }

    /// The bits of a number of at most 64.
    #[inline]
    pub fn bits(&self) -> u64 {
        match self {
            Self::Int(_, bits) | Self::Float(_, bits) => *bits,
            _ => 0,
        }
    }

    /// A wide integer saturates.
    #[inline]
    pub fn signed(&self) -> i64 {
        match self {
            Self::Int(width, bits) => (*bits as i64) << (64 - width) >> (64 - width),
            Self::WideInt(int) => int.to_i64().unwrap_or(if int.is_negative() { i64::MIN } else { i64::MAX }),
            _ => 0,
        }
    }

    pub fn int(&self) -> ApInt {
        match self {
            Self::Int(width, bits) => ApInt::from_i64((*width).into(), *bits as i64),
            Self::WideInt(int) => (**int).clone(),
            _ => ApInt::from_i64(64, 0),
        }
    }

    pub fn as_float(&self) -> Option<Float> {
        match self {
            Self::Float(format, bits) => Some(Float { format: *format, bits: (*bits).into() }),
            Self::WideFloat(float) => Some(**float),
            _ => None,
        }
    }

    pub fn float(&self) -> Float {
        self.as_float().unwrap_or(Float { format: FloatFormat::F64, bits: 0 })
    }

    #[inline]
    pub fn to_f64(&self) -> f64 {
        match self {
            Self::Float(FloatFormat::F32, bits) => f32::from_bits(*bits as u32).into(),
            Self::Float(FloatFormat::F64, bits) => f64::from_bits(*bits),
            _ => self.float().to_f64(),
        }
    }

    /// The sizes of a tensor or a memref. Anything else has none.
    pub fn shape(&self) -> &[i64] {
        match self {
            Self::Tensor(tensor) => &tensor.shape,
            Self::MemRef(memref) => &memref.sizes,
            _ => &[],
        }
    }

    /// The elements of a tensor. Anything else is its own one element.
    pub fn elements(&self) -> &[Self] {
        match self {
            Self::Tensor(tensor) => &tensor.elements,
            _ => std::slice::from_ref(self),
        }
    }

    /// The same for changing them. They are copied first if another value shares them.
    pub fn elements_mut(&mut self) -> &mut [Self] {
        match self {
            Self::Tensor(tensor) => &mut Rc::make_mut(tensor).elements,
            _ => std::slice::from_mut(self),
        }
    }

    #[inline]
    pub fn memref(&self) -> Outcome<&MemRef> {
        match self {
            Self::MemRef(memref) => Ok(memref),
            _ => Err(Fault::misuse(self, "accesses")),
        }
    }

    /// The first undefined datum in it.
    pub fn find_undefined(&self) -> Option<&Self> {
        match self {
            Self::Tuple(members) => members.iter().find_map(Self::find_undefined),
            _ => self.elements().iter().find(|element| element.is_undefined()),
        }
    }

    /// Whether the two have the same shape, and `agree` holds for each pair of their scalars.
    pub fn agrees(&self, other: &Self, agree: &dyn Fn(&Self, &Self) -> bool) -> bool {
        let all = |a: &[Self], b: &[Self]| a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.agrees(b, agree));
        match (self, other) {
            (Self::Tensor(a), Self::Tensor(b)) => a.shape == b.shape && all(&a.elements, &b.elements),
            (Self::Complex(a), Self::Complex(b)) => all(&a[..], &b[..]),
            (Self::Tuple(a), Self::Tuple(b)) => all(a, b),
            (Self::MemRef(a), Self::MemRef(b)) => match (a.contents(), b.contents()) {
                (Ok(a), Ok(b)) => a.agrees(&b, agree),
                _ => false,
            },
            _ => agree(self, other),
        }
    }

    /// The same numbers. All NaNs are one, the two zeros differ, and what is undefined is like nothing.
    pub fn is_same(&self, other: &Self) -> bool {
        self.agrees(other, &|a, b| match (a, b) {
            (Self::Int(..), Self::Int(..)) | (Self::WideInt(_), Self::WideInt(_)) => a.int() == b.int(),
            _ => a.as_float().zip(b.as_float()).is_some_and(|(a, b)| a == b || a.is_nan() && b.is_nan()),
        })
    }

    /// The same up to the rounding of floats.
    pub fn is_close(&self, wanted: &Self) -> bool {
        self.agrees(wanted, &|result, wanted| {
            let Some(float) = wanted.as_float().filter(|float| float.is_finite() && result.as_float().is_some()) else {
                return result.is_same(wanted);
            };
            let tolerance = match float.format.width() {
                ..=16 => 3e-2,
                17..=32 => 1e-4,
                _ => 1e-9,
            };
            (result.to_f64() - wanted.to_f64()).abs() <= tolerance * wanted.to_f64().abs().max(1.0)
        })
    }
}
