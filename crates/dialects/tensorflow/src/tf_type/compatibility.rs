//! When two types can be those of one value. TensorFlow rarely needs them equal, because shapes are inferred late.

use irlab_ir::*;
use irlab_verify::broadcast_shape;

use super::types::*;
use super::{RESOURCE_TYPE, VARIANT_TYPE};

/// The most that is known of a value that has both types, if one can.
pub fn refined(cx: &Context, left: Type, right: Type) -> Option<Type> {
    if left == right {
        return Some(left);
    }
    if cx.is_tensor(left) && cx.is_tensor(right) {
        let element = refined(cx, cx.element_type(left), cx.element_type(right))?;
        return Some(match (cx.shape(left), cx.shape(right)) {
            (None, None) => cx.unranked_tensor_type(element),
            (Some(shape), None) | (None, Some(shape)) => cx.tensor_type(shape, element),
            (Some(left), Some(right)) => cx.tensor_type(&merged_shape(left, right)?, element),
        });
    }
    if is(cx, left, VARIANT_TYPE) && is(cx, right, VARIANT_TYPE) {
        return Some(left);
    }
    match (cx.type_params(left, RESOURCE_TYPE)?, cx.type_params(right, RESOURCE_TYPE)?) {
        ([], _) => Some(right),
        (_, []) => Some(left),
        (left, right) if left.len() == right.len() => {
            let refine = |(&left, &right)| Some(cx.type_attr(refined(cx, cx.as_type(left)?, cx.as_type(right)?)?));
            Some(cx.custom_type(RESOURCE_TYPE, &left.iter().zip(right).map(refine).collect::<Option<Vec<_>>>()?))
        }
        _ => None,
    }
}

pub type Shape = SmallVec<[i64; 6]>;

pub fn merged_shape(left: &[i64], right: &[i64]) -> Option<Shape> {
    // An unknown size is less than any other.
    let merge = |(&left, &right): (&i64, &i64)| compatible_dims(left, right).then_some(left.max(right));
    if left.len() == right.len() { left.iter().zip(right).map(merge).collect() } else { None }
}

pub fn cast_compatible(cx: &Context, left: Type, right: Type) -> bool {
    refined(cx, left, right).is_some()
}

pub fn all_cast_compatible(cx: &Context, types: &[Type]) -> bool {
    types
        .split_first()
        .is_none_or(|(&first, rest)| rest.iter().try_fold(first, |known, &ty| refined(cx, known, ty)).is_some())
}

/// As [`cast_compatible`], but reading a reference gives a value too.
pub fn flows_into(cx: &Context, source: Type, target: Type) -> bool {
    cast_compatible(cx, source, target) || cast_compatible(cx, cx.with_element_type(source, dtype(cx, source)), target)
}

/// The type of an elementwise op on these two, with the elements of the first.
pub fn broadcast_type(cx: &Context, left: Type, right: Type) -> Option<Type> {
    let element = cx.element_type(left);
    Some(match cx.shape(left).zip(cx.shape(right)) {
        Some((left, right)) => cx.tensor_type(&broadcast_shape(left, right)?, element),
        None => cx.unranked_tensor_type(element),
    })
}

/// The elements agree, references aside, and the shapes broadcast.
pub fn broadcast_compatible(cx: &Context, left: Type, right: Type) -> bool {
    if !cx.is_tensor(left) || !cx.is_tensor(right) {
        return without_ref(cx, left) == without_ref(cx, right);
    }
    let elements @ (left_element, right_element) = (dtype(cx, left), dtype(cx, right));
    let hold_alike = || {
        let held = subtypes(cx, elements.0).zip(subtypes(cx, elements.1));
        held.is_some_and(|(left, right)| left.iter().zip(&right).all(|(&a, &b)| broadcast_compatible(cx, a, b)))
    };
    (left_element == right_element || hold_alike())
        && cx.shape(left).zip(cx.shape(right)).is_none_or(|(left, right)| broadcast_shape(left, right).is_some())
}

/// The most that is known of a value that has either type. Nothing if their elements differ.
pub fn common_type(cx: &Context, left: Type, right: Type) -> Option<Type> {
    let element = cx.element_type(left);
    if element != cx.element_type(right) || !cx.is_tensor(left) || !cx.is_tensor(right) {
        return None;
    }
    Some(match cx.shape(left).zip(cx.shape(right)).filter(|(left, right)| left.len() == right.len()) {
        Some((left, right)) => {
            let sizes: Shape = left.iter().zip(right).map(|(&a, &b)| if a == b { a } else { DYNAMIC }).collect();
            cx.tensor_type(&sizes, element)
        }
        None => cx.unranked_tensor_type(element),
    })
}

/// `old`, with what `new` says of its shape and of what it holds. Its kind of element stays.
pub fn narrowed(cx: &Context, old: Type, new: Type) -> Option<Type> {
    if !cx.is_tensor(old) || !cx.is_tensor(new) {
        return None;
    }
    let (mut element, other) = (cx.element_type(old), cx.element_type(new));
    for key in [RESOURCE_TYPE, VARIANT_TYPE] {
        match cx.type_params(element, key).zip(cx.type_params(other, key)) {
            Some(([], _)) => element = other,
            Some((&[held], &[other])) => {
                element = cx.custom_type(key, &[cx.type_attr(narrowed(cx, cx.as_type(held)?, cx.as_type(other)?)?)]);
            }
            _ => {}
        }
    }
    refined(cx, cx.with_element_type(old, element), cx.with_element_type(new, element))
}
