use irlab_ir::*;
use irlab_passes::*;

use super::float::{CONTRACT, has_fast_math};
use super::{element_width, overflow_attr, overflow_flags};
use crate::arith;

type Read = fn(&ApInt) -> IBig;

fn resize(f: &Folding, read: Read) -> Option<Folded> {
    let width = element_width(f, f.ty());
    f.compute(|x: &[ApInt]| Some(ApInt::new(width, read(&x[0]))))
}

fn extend(f: &Folding, read: Read) -> Option<Folded> {
    match f.inputs_of(0, f.op_name(f.op)) {
        Some(inner) => f.with_operand(0, inner[0], "two extensions are one"),
        None => resize(f, read),
    }
}

pub fn extend_unsigned(f: &Folding) -> Option<Folded> {
    extend(f, ApInt::unsigned)
}

pub fn extend_signed(f: &Folding) -> Option<Folded> {
    extend(f, ApInt::signed)
}

pub fn index_signed(f: &Folding) -> Option<Folded> {
    resize(f, ApInt::signed)
}

pub fn index_unsigned(f: &Folding) -> Option<Folded> {
    resize(f, ApInt::unsigned)
}

/// Goes past a widening of `source`, unless the result is wider than that.
fn skip_extension(f: &Folding, source: Value) -> Option<Folded> {
    if f.type_of(source) == f.ty() {
        return Folded::to(source, "narrowing undoes the extension");
    }
    ensure(element_width(f, f.type_of(source)) > element_width(f, f.ty()))?;
    f.with_operand(0, source, "what the extension adds is cut off again")
}

pub fn truncate(f: &Folding) -> Option<Folded> {
    if let Some(inner) = f.defined_by(f.input(0), arith::TRUNCI_OP) {
        // A promise that nothing is lost now covers both steps, so both must have made it.
        let flags = overflow_attr(f, f.op, overflow_flags(f, f.op) & overflow_flags(f, inner));
        let (op, source) = (f.op, f.operand(inner, 0));
        return Folded::in_place("two truncations are one", move |ir| {
            ir.set_operand(op, 0, source);
            ir.set_attr(op, "overflowFlags", flags);
        });
    }
    let extended = f.inputs_of(0, arith::EXTUI_OP).or_else(|| f.inputs_of(0, arith::EXTSI_OP));
    extended.and_then(|inner| skip_extension(f, inner[0])).or_else(|| resize(f, ApInt::unsigned))
}

fn result_format(f: &Folding) -> Option<FloatFormat> {
    f.as_float_type(f.element_type(f.ty()))
}

/// Only where nothing is lost, so the rounding mode does not matter.
fn convert(f: &Folding) -> Option<Folded> {
    let format = result_format(f)?;
    f.compute(|x: &[Float]| {
        let (converted, is_exact) = x[0].convert(format, Rounding::NearestTiesToEven);
        is_exact.then_some(converted)
    })
}

pub fn extend_float(f: &Folding) -> Option<Folded> {
    if let Some(inner) = f.defined_by(f.input(0), arith::TRUNCF_OP)
        && f.type_of(f.operand(inner, 0)) == f.ty()
        && [inner, f.op].iter().all(|&op| has_fast_math(f, op, CONTRACT))
    {
        return Folded::to(f.operand(inner, 0), "with `contract`, a rounding that is widened again may be skipped");
    }
    convert(f)
}

pub fn truncate_float(f: &Folding) -> Option<Folded> {
    let format = |value| f.as_float_type(f.element_type(f.type_of(value)));
    let is_lossless =
        |inner: &&[Value]| format(inner[0]).zip(format(f.input(0))).is_some_and(|(from, to)| from.fits_in(to));
    f.inputs_of(0, arith::EXTF_OP)
        .filter(is_lossless)
        .and_then(|inner| skip_extension(f, inner[0]))
        .or_else(|| convert(f))
}

fn to_float(f: &Folding, read: Read) -> Option<Folded> {
    let format = result_format(f)?;
    f.compute(|x: &[ApInt]| Some(Float::from_int(format, &read(&x[0])).0))
}

pub fn unsigned_to_float(f: &Folding) -> Option<Folded> {
    to_float(f, ApInt::unsigned)
}

pub fn signed_to_float(f: &Folding) -> Option<Folded> {
    to_float(f, ApInt::signed)
}

fn from_float(f: &Folding, read: Read) -> Option<Folded> {
    let width = element_width(f, f.ty());
    f.compute(|x: &[Float]| {
        let whole = x[0].to_int()?;
        Some(ApInt::new(width, whole.clone())).filter(|wrapped| read(wrapped) == whole)
    })
}

pub fn float_to_unsigned(f: &Folding) -> Option<Folded> {
    from_float(f, ApInt::unsigned)
}

pub fn float_to_signed(f: &Folding) -> Option<Folded> {
    from_float(f, ApInt::signed)
}

pub fn bitcast(f: &Folding) -> Option<Folded> {
    let value = f.constants[0]?;
    Folded::computed(match f.attr_kind(value) {
        AttrKind::Dense(dense) if f.shape(dense.ty) == f.shape(f.ty()) => f.dense_attr(f.ty(), dense.data.to_vec()),
        AttrKind::Integer(..) | AttrKind::Float(_) => {
            let mut bytes = Vec::new();
            f.pack(value, &mut bytes);
            f.unpack(f.ty(), &bytes)
        }
        _ => is_poison(f, value).then_some(value)?,
    })
}
