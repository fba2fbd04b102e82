//! Computing with constants, be they scalars, splats or dense data.

use irlab_ir::*;

use crate::is_poison;

/// An element of a constant: an [`ApInt`] or a [`Float`].
pub trait Number: Clone {
    fn of_scalar(kind: &AttrKind) -> Option<Self>;
    fn unpack(cx: &Context, element: Type, bytes: &[u8]) -> Option<Self>;
    fn pack(&self, data: &mut Vec<u8>);
    fn attr(self, cx: &Context, ty: Type) -> Attr;
}

impl Number for ApInt {
    #[inline]
    fn of_scalar(kind: &AttrKind) -> Option<Self> {
        if let AttrKind::Integer(_, value) = kind { Some(value.clone()) } else { None }
    }

    fn unpack(cx: &Context, element: Type, bytes: &[u8]) -> Option<Self> {
        Some(Self::from_le_bytes(cx.bit_width(element).filter(|_| cx.is_int_or_index(element))?, bytes))
    }

    fn pack(&self, data: &mut Vec<u8>) {
        pack_int(self, data);
    }

    fn attr(self, cx: &Context, ty: Type) -> Attr {
        cx.ap_int_attr(ty, self)
    }
}

impl Number for Float {
    fn of_scalar(kind: &AttrKind) -> Option<Self> {
        if let AttrKind::Float(value) = kind { Some(*value) } else { None }
    }

    fn unpack(cx: &Context, element: Type, bytes: &[u8]) -> Option<Self> {
        Some(unpack_float(cx.as_float_type(element)?, bytes))
    }

    fn pack(&self, data: &mut Vec<u8>) {
        pack_float(*self, data);
    }

    fn attr(self, cx: &Context, _: Type) -> Attr {
        cx.float_attr(self)
    }
}

/// Applies `compute` at each position of constants that have one type. A poison operand gives poison.
/// Nothing if an operand is unknown, or if `compute` refuses any element.
pub fn elementwise<A: Number, R: Number>(
    cx: &Context,
    operands: &[Option<Attr>],
    result: Type,
    compute: &dyn Fn(&[A]) -> Option<R>,
) -> Option<Attr> {
    if let Some(&poison) = operands.iter().flatten().find(|&&attr| is_poison(cx, attr)) {
        return Some(poison);
    }
    let kinds: SmallVec<[&AttrKind; 2]> =
        operands.iter().map(|&attr| Some(cx.attr_kind(attr?))).collect::<Option<_>>()?;
    if !cx.is_shaped(result) {
        let numbers: SmallVec<[A; 2]> = kinds.into_iter().map(A::of_scalar).collect::<Option<_>>()?;
        return Some(compute(&numbers)?.attr(cx, result));
    }
    let inputs: Vec<&DenseElements> = operands.iter().map(|&attr| cx.as_dense(attr?)).collect::<Option<_>>()?;
    if inputs.iter().any(|input| input.ty != inputs[0].ty) || cx.shape(inputs[0].ty) != cx.shape(result) {
        return None;
    }
    let (element, mut data) = (cx.element_type(inputs[0].ty), Vec::new());
    let count = inputs.iter().filter(|input| !input.is_splat()).map(|input| input.stored().len()).next().unwrap_or(1);
    for index in 0..count {
        let numbers = inputs.iter().map(|input| A::unpack(cx, element, input.element(index)));
        compute(&numbers.collect::<Option<SmallVec<[A; 2]>>>()?)?.pack(&mut data);
    }
    Some(cx.dense_attr(result, data))
}
