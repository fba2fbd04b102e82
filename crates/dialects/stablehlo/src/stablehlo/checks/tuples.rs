//! Tuples.

use irlab_ir::*;

use super::quantization::{is_per_axis, is_per_tensor};
use crate::checker::*;
use crate::stablehlo::TOKEN_TYPE;
use crate::stablehlo::types::*;

function_rule! {
    /// A tuple's type lists the types of its members. They count from 0, and the one that is taken out has the type
    /// that the list gives it.
    TUPLE = "stablehlo.tuple", "A tuple's type lists its members",
    ("%pair: tuple<tensor<f32>, tensor<i32>>") "%n = stablehlo.get_tuple_element %pair[" ["2" => "1"]
    "] : (tuple<tensor<f32>, tensor<i32>>) -> tensor<i32>"
}

fn is_element(cx: &Context, ty: Type) -> bool {
    match *cx.type_kind(ty) {
        TypeKind::Integer(width, signedness) => {
            signedness != Signedness::Signed && width.is_power_of_two() && width <= 64
        }
        TypeKind::Complex(part) => part == Type::F32 || part == Type::F64,
        _ => is_hlo_float(cx, ty) || is_per_tensor(cx, ty) || is_per_axis(cx, ty),
    }
}

fn holds_values(cx: &Context, ty: Type, allows_unranked: bool) -> bool {
    let is_value = |&member: &Type| {
        let is_container =
            (cx.is_tensor(member) || cx.is_memref(member)) && (allows_unranked || cx.rank(member).is_some());
        is_container && is_element(cx, cx.element_type(member))
            || cx.type_params(member, TOKEN_TYPE).is_some()
            || holds_values(cx, member, allows_unranked)
    };
    tuple_members(cx, ty).is_some_and(|members| members.iter().all(is_value))
}

pub fn is_tuple(cx: &Context, ty: Type) -> bool {
    holds_values(cx, ty, false)
}

pub fn is_call_tuple(cx: &Context, ty: Type) -> bool {
    holds_values(cx, ty, true)
}

pub fn tuple(c: &Checker) -> Result<Types> {
    c.under(&TUPLE);
    Ok(smallvec![c.ir.intern_type(TypeKind::Tuple(c.operands[..].into()))])
}

pub fn member(c: &Checker) -> Result<Types> {
    c.under(&TUPLE);
    let (members, index) = (tuple_members(c.ir, c.operand(0)).unwrap_or_default(), c.int("index") as usize);
    ensure!(c, index < members.len(), "index {index} is out of bounds of operand with size {}", members.len());
    Ok(smallvec![members[index]])
}
