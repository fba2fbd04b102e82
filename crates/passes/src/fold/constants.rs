//! Recognizing and making constants.

use irlab_ir::schema::Trait;
use irlab_ir::*;

use crate::hooks::{Fold, MaterializeConstant, Poison};
use crate::{FoldResult, Folding, Number, Outcome};

/// The value of a constant op: what its `fold` hook says, or without one its `value` attribute.
#[inline]
pub fn constant_value(ir: &Ir, op: Op) -> Option<Attr> {
    let info = ir.info(op);
    if !info.has(Trait::ConstantLike) {
        return None;
    }
    let Some(hook) = info.hooks.get::<Fold>() else {
        return if let [Some(only)] = ir.slots(op) { Some(*only) } else { ir.attr_or_default(op, "value") };
    };
    match hook.0(&Folding { ir, op, constants: &[] })?.outcome {
        Outcome::Results(results) if let [FoldResult::Constant(value)] = results[..] => Some(value),
        _ => None,
    }
}

#[inline]
pub fn constant(ir: &Ir, value: Value) -> Option<Attr> {
    constant_value(ir, ir.defining_op(value)?)
}

/// A scalar, or the one element of a splat.
#[inline]
pub fn uniform<N: Number>(cx: &Context, attr: Attr) -> Option<N> {
    match cx.attr_kind(attr) {
        AttrKind::Dense(dense) if dense.is_splat() => N::unpack(cx, cx.element_type(dense.ty), &dense.data),
        kind => N::of_scalar(kind),
    }
}

/// The number in a constant integer or splat of integers.
#[inline]
pub fn constant_int(ir: &Ir, value: Value) -> Option<ApInt> {
    uniform(ir, constant(ir, value)?)
}

/// The signed value of a constant scalar integer, if it fits.
pub fn constant_i64(ir: &Ir, value: Value) -> Option<i64> {
    ir.as_ap_int(constant(ir, value)?)?.to_i64()
}

pub fn constant_bool(ir: &Ir, value: Value) -> Option<bool> {
    ir.as_bool(constant(ir, value)?)
}

/// `scalar`, or a splat of it if `ty` is shaped. Nothing if that shape is not static.
pub fn uniform_attr(cx: &Context, ty: Type, scalar: Attr) -> Option<Attr> {
    if !cx.is_shaped(ty) {
        return Some(scalar);
    }
    cx.has_static_shape(ty).then(|| cx.splat_attr(ty, scalar))
}

pub fn uniform_int_attr(cx: &Context, ty: Type, value: i64) -> Option<Attr> {
    uniform_attr(cx, ty, cx.int_attr(cx.element_type(ty), value))
}

#[inline]
pub fn is_poison(cx: &Context, attr: Attr) -> bool {
    let AttrKind::Custom(custom) = cx.attr_kind(attr) else { return false };
    cx.dialect(custom.id.dialect).hooks().get::<Poison>().is_some_and(|poison| poison.0(cx) == attr)
}

/// Describes the constant op that `dialect` has for this value.
pub fn materialize<'c>(ir: &Ir<'c>, dialect: DialectId, value: Attr, ty: Type, loc: Loc) -> Option<NewOp<'c>> {
    ir.dialect(dialect).hooks().get::<MaterializeConstant>()?.0(ir, value, ty, loc)
}
