//! What tosa's tensors may be, and shapes as values.

use irlab_ir::*;

use super::{MXINT8_TYPE, SHAPE_TYPE};
use crate::quant::{Granularity, Quantized};

pub fn is_number(cx: &Context, ty: Type) -> bool {
    match cx.type_kind(ty) {
        TypeKind::Float(_) => true,
        TypeKind::Integer(_, signedness) => *signedness != Signedness::Signed,
        _ if cx.type_params(ty, MXINT8_TYPE).is_some() => true,
        _ => {
            let storage = Quantized::of(cx, ty).and_then(|quantized| quantized.storage);
            storage.is_some_and(|storage| matches!(storage.width(cx), 4 | 8 | 16 | 32))
        }
    }
}

pub fn has_no_empty_dimension(cx: &Context, ty: Type) -> bool {
    cx.shape(ty).is_none_or(|shape| !shape.contains(&0))
}

pub fn is_single(cx: &Context, ty: Type) -> bool {
    cx.element_count(ty) == Some(1)
}

/// How many sizes a `!tosa.shape` has.
pub fn shape_rank(cx: &Context, ty: Type) -> Option<i64> {
    cx.as_int(cx.type_params(ty, SHAPE_TYPE)?[0])
}

pub fn is_shape_of_two(cx: &Context, ty: Type) -> bool {
    shape_rank(cx, ty) == Some(2)
}

pub fn is_shape_of_four(cx: &Context, ty: Type) -> bool {
    shape_rank(cx, ty) == Some(4)
}

/// The type of a tensor's elements, or for quantized ones the integer type that stores them.
pub fn stored_element(cx: &Context, ty: Type) -> Type {
    let element = cx.element_type(ty);
    match Quantized::of(cx, element).and_then(|quantized| quantized.storage) {
        Some(storage) if storage.is_signed => storage.ty,
        Some(storage) => cx.intern_type(TypeKind::Integer(storage.width(cx), Signedness::Unsigned)),
        None => element,
    }
}

/// The width of an integer type of any signedness.
pub fn integer_width(cx: &Context, ty: Type) -> Option<u32> {
    cx.signedness(ty).and(cx.bit_width(ty))
}

/// The width of the storage, for elements that are quantized with one scale.
pub fn quantized_width(cx: &Context, element: Type) -> Option<u32> {
    let quantized = Quantized::of(cx, element).filter(|quantized| quantized.granularity() == Granularity::Tensor)?;
    Some(quantized.storage?.width(cx))
}
