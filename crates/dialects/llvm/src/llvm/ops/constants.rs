//! The rules of `llvm.mlir.constant` and `llvm.mlir.zero`.

use irlab_ir::*;

use super::memory::TARGET_TYPE;
use super::result_type;
use crate::llvm::{self, types};

rule! {
    /// A constant has two types: its attribute's, and its result's. LLVM has no tensors or strings, so they need not
    /// be equal, but the attribute must supply exactly what the result holds: an integer for an integer, a float of
    /// the same format, a byte for each `i8` of an array, and an element for each element.
    CONSTANT = "llvm.constant", "A constant's attribute fits its type",
    bad: "%v = llvm.mlir.constant(dense<[1.0, 2.0]> : vector<2xf32>) : vector<4xf32>",
    good: "%v = llvm.mlir.constant(dense<[1.0, 2.0]> : vector<2xf32>) : vector<2xf32>",
}

/// What a check finds wrong.
type Finding = std::result::Result<(), String>;

fn ensure(holds: bool, message: impl FnOnce() -> String) -> Finding {
    if holds { Ok(()) } else { Err(message()) }
}

pub fn verify_zero(ir: &Ir, op: Op) -> Result {
    let fits = types::target_name(ir, result_type(ir, op)).is_none_or(|name| name.starts_with("spirv."));
    require!(fits, ir, op, TARGET_TYPE, "target extension type does not support zero-initializer");
    Ok(())
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let (value, ty) = (llvm::MlirConstantOp(op).value(ir), result_type(ir, op));
    let is_unfit = types::target_name(ir, ty).is_some() && ir.as_str(value).is_none();
    require!(!is_unfit, ir, op, TARGET_TYPE, "does not support target extension type.");
    check(ir, value, ty).map_err(|message| op_error!(ir, op, CONSTANT, "{message}"))
}

/// The array of bytes that a string attribute fills.
pub fn string_type(cx: &Context, value: Attr) -> Option<Type> {
    match cx.attr_kind(value) {
        AttrKind::String(text, _) => Some(types::array_type(cx, text.bytes().len() as u64, Type::I8)),
        _ => None,
    }
}

/// Whether the type is [`string_type`], whatever the signedness of its bytes.
pub fn holds_string(cx: &Context, ty: Type, length: usize) -> bool {
    types::as_array(cx, ty).is_some_and(|(count, element)| {
        count == length as u64 && matches!(cx.type_kind(element), TypeKind::Integer(8, _))
    })
}

fn check(cx: &Context, value: Attr, ty: Type) -> Finding {
    if let AttrKind::String(text, _) = cx.attr_kind(value) {
        let length = text.bytes().len();
        return ensure(holds_string(cx, ty, length), || {
            format!("expected array type of {length} i8 elements for the string constant")
        });
    }
    if let Some(found) = types::as_struct(cx, ty) {
        return check_struct(cx, value, &found.members.unwrap_or_default());
    }
    match cx.attr_kind(value) {
        AttrKind::Integer(..) => ensure(cx.signedness(ty).is_some(), || "expected integer type".into()),
        AttrKind::Float(float) => check_float(cx, Type::float(float.format), ty),
        AttrKind::Dense(_) | AttrKind::DenseStrings(..) | AttrKind::DenseResource(..) | AttrKind::Sparse { .. } => {
            check_elements(cx, value, ty)
        }
        AttrKind::Array(items) => {
            ensure(types::as_array(cx, ty).is_some(), || "expected array or struct type for array attribute".into())?;
            check_array_of_structs(cx, items, ty, 0)
        }
        _ => Err("only supports integer, float, string or elements attributes".into()),
    }
}

fn check_struct(cx: &Context, value: Attr, members: &[Type]) -> Finding {
    let items = cx.as_array(value).ok_or("expected array attribute for struct type")?;
    ensure(items.len() == members.len(), || format!("expected array attribute of size {}", members.len()))?;
    for (index, (&item, &member)) in items.iter().zip(members).enumerate() {
        ensure(cx.bit_width(member).is_some(), || {
            "expected struct element types to be floating point type or integer type".into()
        })?;
        ensure(matches!(cx.attr_kind(item), AttrKind::Integer(..) | AttrKind::Float(_)), || {
            "expected element of array attribute to be floating point or integer".into()
        })?;
        ensure(cx.attr_type(item) == Some(member), || format!("struct element at index {index} is of wrong type"))?;
    }
    Ok(())
}

/// A float that LLVM has no type for is held in an integer of its width.
fn check_float(cx: &Context, float: Type, holder: Type) -> Finding {
    let width = cx.bit_width(float).unwrap_or(0);
    match cx.type_kind(holder) {
        TypeKind::Integer(found, _) => ensure(*found == width, || format!("expected integer type of width {width}")),
        _ if holder != float && (cx.as_float_type(holder).is_some() || types::is_float(cx, holder)) => {
            Err("attribute and type have different float semantics".into())
        }
        _ => Ok(()),
    }
}

fn check_elements(cx: &Context, value: Attr, ty: Type) -> Finding {
    let (mut inner, mut count) = (ty, 1u64);
    while let Some((length, element)) = types::as_array(cx, inner) {
        (inner, count) = (element, count.saturating_mul(length));
    }
    if cx.is_scalable(inner) {
        let is_splat = cx.as_dense(value).is_some_and(DenseElements::is_splat);
        return ensure(is_splat, || "scalable vector type requires a splat attribute".into());
    }
    ensure(inner != ty || cx.is_vector(ty), || "expected vector or array type".into())?;
    let given = cx.attr_type(value).expect("elements have a type");
    let (needed, supplied) = (count.saturating_mul(cx.element_count(inner).unwrap_or(1)), cx.element_count(given));
    ensure(supplied == Some(needed), || {
        format!("type and attribute have a different number of elements: {needed} vs. {}", supplied.unwrap_or(0))
    })?;
    let (element, holder) = (cx.element_type(given), cx.element_type(inner));
    match cx.type_kind(element) {
        TypeKind::Float(_) => check_float(cx, element, holder),
        TypeKind::Integer(..) => ensure(cx.signedness(holder).is_some(), || {
            "expected integer element type for integer elements attribute".into()
        }),
        _ => Ok(()),
    }
}

fn check_array_of_structs(cx: &Context, items: &[Attr], ty: Type, dimension: usize) -> Finding {
    let (length, element) = types::as_array(cx, ty).expect("the caller has checked");
    ensure(items.len() as u64 == length, || {
        let given = items.len();
        format!("array attribute size does not match array type size in dimension {dimension}: {given} vs. {length}")
    })?;
    let members = types::as_struct(cx, element).map(|found| found.members.map_or(0, |members| members.len()));
    ensure(members.is_some() || types::as_array(cx, element).is_some(), || {
        "for array with an array attribute must have a struct element type".into()
    })?;
    for (index, &item) in items.iter().enumerate() {
        if [llvm::ZERO_ATTR, llvm::UNDEF_ATTR].into_iter().any(|key| cx.attr_params(item, key).is_some()) {
            continue;
        }
        let inner = cx.as_array(item).ok_or_else(|| {
            let what = members.map_or(format!("sub-array in dimension {dimension}"), |_| "struct element".into());
            format!("nested attribute for {what} at index {index} must be a zero, or undef, or array attribute")
        })?;
        match members {
            None => check_array_of_structs(cx, inner, element, dimension + 1)?,
            Some(count) => ensure(inner.len() == count, || {
                format!(
                    "nested array attribute size for struct element at index {index} must match struct size: {} vs. {count}",
                    inner.len()
                )
            })?,
        }
    }
    Ok(())
}
