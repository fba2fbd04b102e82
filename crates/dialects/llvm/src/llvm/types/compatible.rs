//! Which types LLVM IR has, and what each may be used for.

use irlab_ir::*;

use super::{Struct, is_pointer, mnemonic, parts, target_name};

pub fn is_float(cx: &Context, ty: Type) -> bool {
    match cx.as_float_type(ty) {
        Some(format) => matches!(format.name(), "f16" | "bf16" | "f32" | "f64" | "f80" | "f128"),
        None => mnemonic(cx, ty) == Some("ppc_fp128"),
    }
}

/// A pointer of the ptr dialect that points into one of LLVM's address spaces.
fn is_borrowed_pointer(cx: &Context, ty: Type) -> bool {
    let TypeKind::Custom(custom) = cx.type_kind(ty) else { return false };
    cx.custom_schema(custom.id).name == "ptr.ptr"
        && custom.params.iter().any(|&space| cx.is_attr_named(space, "llvm.address_space"))
}

fn is_scalar(cx: &Context, ty: Type) -> bool {
    cx.signless_width(ty).is_some() || is_float(cx, ty) || is_pointer(cx, ty) || is_borrowed_pointer(cx, ty)
}

/// A vector of one dimension, whose elements are numbers or pointers.
pub fn is_vector(cx: &Context, ty: Type) -> bool {
    cx.is_vector(ty) && cx.rank(ty) == Some(1) && is_scalar(cx, cx.element_type(ty))
}

/// Whether LLVM IR has this kind of type, whatever is inside it.
pub fn is_compatible_outside(cx: &Context, ty: Type) -> bool {
    is_scalar(cx, ty) || mnemonic(cx, ty).is_some() || cx.is_vector(ty) && cx.rank(ty) == Some(1)
}

/// Whether LLVM IR has the type, and everything in it.
pub fn is_compatible(cx: &Context, ty: Type) -> bool {
    if cx.is_vector(ty) {
        return is_vector(cx, ty);
    }
    is_scalar(cx, ty) || mnemonic(cx, ty).is_some() && parts(cx, ty).iter().all(|&part| is_compatible(cx, part))
}

/// Whether a value of the type can be in memory.
pub fn is_loadable(cx: &Context, ty: Type) -> bool {
    match mnemonic(cx, ty) {
        Some("void" | "func") => false,
        Some("struct") => Struct::as_written(cx, ty).is_some_and(|found| found.members.is_some()),
        Some("target") => {
            target_name(cx, ty).is_some_and(|name| name.starts_with("spirv.") || name == "aarch64.svcount")
        }
        _ => is_compatible_outside(cx, ty),
    }
}

/// The types that stand for no data: `void`, `token`, `label` and `metadata`.
pub(crate) fn holds_nothing(cx: &Context, ty: Type) -> bool {
    matches!(mnemonic(cx, ty), Some("void" | "token" | "label" | "metadata"))
}

/// The length of a vector of one dimension, and whether that is multiplied by `vscale`.
pub fn lanes(cx: &Context, ty: Type) -> Option<(i64, bool)> {
    match cx.type_kind(ty) {
        TypeKind::Vector { shape, scalable, .. } if shape.len() == 1 => Some((shape[0], scalable[0])),
        _ => None,
    }
}

pub fn vector_type(cx: &Context, (length, is_scalable): (i64, bool), element: Type) -> Type {
    cx.intern_type(TypeKind::Vector { shape: [length].into(), scalable: [is_scalable].into(), element })
}
