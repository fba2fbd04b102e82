use super::Datum::{self, List, Missing, Number, Real, Truth, Unknown};
use crate::schema::{Operation, SHAPED};
use crate::*;

fn number(result: Option<i64>) -> Datum {
    result.map_or(Missing, Number)
}

pub fn unary(cx: &Context, operation: Operation, datum: Datum) -> Datum {
    match (operation, datum) {
        (_, Missing) => Missing,
        (Operation::Not, Truth(truth)) => Truth(!truth),
        (Operation::Negate, Number(value)) => number(value.checked_neg()),
        (Operation::Negate, Real(value)) => Real(-value),
        (Operation::IsPowerOfTwo, Number(value)) => Truth((value as u64).is_power_of_two()),
        (Operation::Sum, List(items)) => {
            items.into_iter().fold(Number(0), |sum, item| binary(cx, Operation::Add, sum, item))
        }
        (Operation::Product, List(items)) => {
            items.into_iter().fold(Number(1), |product, item| binary(cx, Operation::Multiply, product, item))
        }
        (Operation::Length, List(items)) => Number(items.len() as i64),
        (Operation::Length, Datum::Text(text)) => Number(text.len() as i64),
        (Operation::Reverse, List(items)) => List(items.into_iter().rev().collect()),
        (Operation::Content, Datum::Attr(attr)) => Datum::content(cx, attr),
        (Operation::Content, held) => held,
        (Operation::TypeOf, Datum::Attr(attr)) => cx.attr_type(attr).map_or(Missing, Datum::of_type),
        (_, Datum::Type(ty)) => about_type(cx, operation, ty),
        _ => Unknown,
    }
}

fn about_type(cx: &Context, operation: Operation, ty: Type) -> Datum {
    match (operation, cx.type_kind(ty)) {
        (Operation::TypeOf, _) => Datum::Type(ty),
        // Only C++ knows the shape and the elements of such a type.
        (_, TypeKind::Custom(_) | TypeKind::Opaque(_)) if cx.might_implement(ty, SHAPED) => Unknown,
        (Operation::Inner, TypeKind::Complex(part)) => Datum::Type(*part),
        (Operation::Inner, TypeKind::Custom(_) | TypeKind::Opaque(_)) => {
            Datum::Type(ty).param(cx, "elementType").or_unknown()
        }
        (Operation::ElementType | Operation::Inner, _) => Datum::Type(cx.element_type(ty)),
        (Operation::IsStrided, TypeKind::MemRef { layout, .. }) => match layout.and_then(|attr| cx.as_affine_map(attr))
        {
            Some(map) => Truth(matches!(map.results[..], [only] if is_linear(cx, only))),
            None => Truth(true),
        },
        (Operation::HasRank, _) => Truth(cx.shape(ty).is_some()),
        (Operation::Sizes, _) => {
            cx.shape(ty).map_or(Unknown, |sizes| List(sizes.iter().copied().map(Number).collect()))
        }
        (Operation::Members, TypeKind::Tuple(members)) => Datum::of_types(members),
        (Operation::Inputs, TypeKind::Function(signature)) => Datum::of_types(&signature.inputs),
        (Operation::Results, TypeKind::Function(signature)) => Datum::of_types(&signature.results),
        (Operation::Scalable, TypeKind::Vector { scalable, .. }) => List(scalable.iter().copied().map(Truth).collect()),
        (Operation::Width, _) => number(cx.bit_width(cx.element_type(ty)).map(i64::from)),
        (Operation::Shape | Operation::Rank, _) => match cx.shape(ty) {
            None if cx.is_shaped(ty) => Unknown,
            shape if operation == Operation::Rank => Number(shape.unwrap_or_default().len() as i64),
            shape => List(shape.unwrap_or_default().iter().copied().map(Datum::of_size).collect()),
        },
        _ => Missing,
    }
}

fn is_linear(cx: &Context, expr: AffineExpr) -> bool {
    match cx.affine_kind(expr) {
        AffineExprKind::Binary(AffineBinary { op, left, right, .. }) => {
            matches!(op, AffineOp::Add | AffineOp::Mul) && is_linear(cx, left) && is_linear(cx, right)
        }
        _ => true,
    }
}

pub fn binary(cx: &Context, operation: Operation, left: Datum, right: Datum) -> Datum {
    match (operation, left, right) {
        (Operation::And, Truth(false), _) | (Operation::And, _, Truth(false)) => Truth(false),
        (Operation::Or, Truth(true), _) | (Operation::Or, _, Truth(true)) => Truth(true),
        (Operation::And | Operation::Or, Truth(both), Truth(_)) => Truth(both),
        (Operation::Equal, left, right) => left.equals(&right).map_or(Unknown, Truth),
        (Operation::Less | Operation::AtMost, Missing, _) | (Operation::Less | Operation::AtMost, _, Missing) => {
            Truth(false)
        }
        (_, Missing, _) | (_, _, Missing) => Missing,
        (Operation::Item, List(mut items), Number(index)) => {
            let index = if index < 0 { index + items.len() as i64 } else { index };
            match usize::try_from(index) {
                Ok(index) if index < items.len() => items.swap_remove(index),
                _ => Missing,
            }
        }
        (Operation::WithElement, Datum::Type(shaped), Datum::Type(element)) => {
            Datum::Type(cx.with_element_type(shaped, element))
        }
        (_, Number(left), Number(right)) => on_integers(operation, left, right),
        (_, left, right) => match left.as_real().zip(right.as_real()) {
            Some((left, right)) => on_reals(operation, left, right),
            None => Unknown,
        },
    }
}

fn on_integers(operation: Operation, left: i64, right: i64) -> Datum {
    match operation {
        Operation::Less => Truth(left < right),
        Operation::AtMost => Truth(left <= right),
        Operation::Add => number(left.checked_add(right)),
        Operation::Multiply => number(left.checked_mul(right)),
        Operation::Quotient => number(left.checked_div(right)),
        Operation::Remainder => number(left.checked_rem(right)),
        _ => Unknown,
    }
}

fn on_reals(operation: Operation, left: f64, right: f64) -> Datum {
    match operation {
        Operation::Less => Truth(left < right),
        Operation::AtMost => Truth(left <= right),
        Operation::Add => Real(left + right),
        Operation::Multiply => Real(left * right),
        Operation::Quotient => Real(left / right),
        Operation::Remainder => Real(left % right),
        _ => Unknown,
    }
}
