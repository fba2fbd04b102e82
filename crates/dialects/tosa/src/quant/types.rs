//! What the parameters of a quantized type say.

use irlab_ir::*;

use super::{ANY_TYPE, CALIBRATED_TYPE, UNIFORM_TYPE};

/// The integers that hold quantized values.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Storage {
    /// An integer type. It is signless for `u8` too.
    pub ty: Type,
    pub is_signed: bool,
    pub least: i64,
    pub most: i64,
}

/// Which elements of a tensor share a scale and a zero point.
#[derive(Clone, PartialEq, Eq)]
pub enum Granularity {
    /// The type has no scale yet.
    Undecided,
    Tensor,
    /// Those with the same index along this axis.
    Axis(i64),
    /// Those in the same block. `sizes` has pairs of an axis and a block's size along it, and `shape` is the scales'.
    Blocks {
        sizes: Vec<(i64, i64)>,
        shape: Vec<i64>,
    },
}

/// A quantized type. The integer `q` stands for the float `(q - zero_point) * scale`.
pub struct Quantized<'c> {
    cx: &'c Context,
    /// Only a calibrated type has none.
    pub storage: Option<Storage>,
    /// The type of the floats.
    pub expressed: Option<Type>,
    /// The parameters that follow the expressed type of a uniform one.
    scaling: &'c [Attr],
}

pub fn is_quantized(cx: &Context, ty: Type) -> bool {
    Quantized::of(cx, ty).is_some()
}

impl Storage {
    /// With all values of an integer type of at most 32 bits.
    pub(super) fn whole(cx: &Context, ty: Type, is_signed: bool) -> Self {
        let count = 1i64 << cx.bit_width(ty).expect("it is an integer type");
        let least = if is_signed { -count / 2 } else { 0 };
        Self { ty, is_signed, least, most: least + count - 1 }
    }

    pub(super) fn from_params(cx: &Context, params: &[Attr]) -> Option<Self> {
        let (least, most) = (cx.as_int(params[2])?, cx.as_int(params[3])?);
        Some(Self { ty: cx.as_type(params[0])?, is_signed: params[1] == Attr::TRUE, least, most })
    }

    pub(super) fn to_params(self, cx: &Context) -> Vec<Attr> {
        let [least, most] = [self.least, self.most].map(|bound| cx.int_attr(Type::I64, bound));
        vec![cx.type_attr(self.ty), Attr::bool(self.is_signed), least, most]
    }

    pub fn width(self, cx: &Context) -> u32 {
        cx.bit_width(self.ty).expect("it is an integer type")
    }
}

impl<'c> Quantized<'c> {
    pub fn of(cx: &'c Context, ty: Type) -> Option<Self> {
        if let Some(params) = cx.type_params(ty, CALIBRATED_TYPE) {
            return Some(Self { cx, storage: None, expressed: cx.as_type(params[0]), scaling: &[] });
        }
        let params = cx.type_params(ty, UNIFORM_TYPE).or_else(|| cx.type_params(ty, ANY_TYPE))?;
        Some(Self::from_params(cx, params))
    }

    /// Those of a `uniform` or an `any` type.
    pub(super) fn from_params(cx: &'c Context, params: &'c [Attr]) -> Self {
        Self { cx, storage: Storage::from_params(cx, params), expressed: cx.as_type(params[4]), scaling: &params[5..] }
    }

    fn list(&self, index: usize) -> Option<impl Iterator<Item = i64> + use<'c>> {
        Some(self.cx.as_dense_array(*self.scaling.get(index)?)?.ints())
    }

    pub fn scales(&self) -> impl Iterator<Item = f64> + use<'c> {
        self.list(0).into_iter().flatten().map(|bits| f64::from_bits(bits as u64))
    }

    pub fn scale_count(&self) -> usize {
        self.scaling.first().and_then(|&scales| self.cx.as_dense_array(scales)).map_or(0, DenseArray::len)
    }

    pub fn zero_points(&self) -> impl Iterator<Item = i64> + use<'c> {
        self.list(1).into_iter().flatten()
    }

    pub fn granularity(&self) -> Granularity {
        match (self.list(2), self.list(3).zip(self.list(4))) {
            _ if self.scaling.is_empty() => Granularity::Undecided,
            (None, _) => Granularity::Tensor,
            (Some(mut axes), None) => Granularity::Axis(axes.next().unwrap_or_default()),
            (Some(axes), Some((sizes, shape))) => {
                Granularity::Blocks { sizes: axes.zip(sizes).collect(), shape: shape.collect() }
            }
        }
    }
}
