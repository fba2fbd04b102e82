use std::cmp::Ordering;

use irlab_ir::*;
use irlab_passes::*;

use crate::arith;

pub const NO_NANS: u64 = 2;
pub const NO_INFINITIES: u64 = 4;
const NO_SIGNED_ZEROS: u64 = 8;
pub const CONTRACT: u64 = 32;

pub fn has_fast_math(ir: &Ir, op: Op, flags: u64) -> bool {
    ir.attr_enum(op, "fastmath").is_some_and(|set| set & flags == flags)
}

/// The left operand if the right one is `neutral`, or else what `operation` computes.
fn binary(
    f: &Folding,
    neutral: fn(Float) -> bool,
    says: &'static str,
    operation: fn(Float, Float) -> Float,
) -> Option<Folded> {
    if f.float_is(1, neutral) {
        return Folded::to(f.input(0), says);
    }
    f.compute(|x: &[Float]| Some(operation(x[0], x[1])))
}

fn is_one(x: Float) -> bool {
    x == Float::from_f64(x.format, 1.0)
}

pub fn neg(f: &Folding) -> Option<Folded> {
    match f.inputs_of(0, arith::NEGF_OP) {
        Some(inner) => Folded::to(inner[0], "-(-x) is x"),
        None => f.compute(|x: &[Float]| Some(x[0].negated())),
    }
}

pub fn add(f: &Folding) -> Option<Folded> {
    binary(f, |x| x.is_zero() && x.is_negative(), "x + -0.0 is x", Float::plus)
}

pub fn sub(f: &Folding) -> Option<Folded> {
    binary(f, |x| x.is_zero() && !x.is_negative(), "x - 0.0 is x", Float::minus)
}

pub fn mul(f: &Folding) -> Option<Folded> {
    if f.float_is(1, Float::is_zero) && has_fast_math(f, f.op, NO_NANS | NO_SIGNED_ZEROS) {
        return Folded::to(f.input(1), "x * 0.0 is 0.0, without NaNs and signed zeros");
    }
    binary(f, is_one, "x * 1.0 is x", Float::times)
}

pub fn div(f: &Folding) -> Option<Folded> {
    binary(f, is_one, "x / 1.0 is x", Float::divided_by)
}

pub fn rem(f: &Folding) -> Option<Folded> {
    f.compute(|x: &[Float]| Some(x[0].modulo(x[1])))
}

/// The operand that lies further toward `side`, with -0.0 below 0.0. A NaN wins or loses as asked.
pub fn pick(a: Float, b: Float, side: Ordering, nan_wins: bool) -> Float {
    match a.compare(b).map(|order| order.then(b.is_negative().cmp(&a.is_negative()))) {
        Some(order) if order == side.reverse() => b,
        None if a.is_nan() != nan_wins => b,
        _ => a,
    }
}

fn extreme(f: &Folding, neutral: fn(Float) -> bool, operation: fn(Float, Float) -> Float) -> Option<Folded> {
    if f.input(0) == f.input(1) {
        return Folded::to(f.input(0), "both operands are the same");
    }
    binary(f, neutral, "this constant is never chosen over another value", operation)
}

pub fn maximum(f: &Folding) -> Option<Folded> {
    extreme(f, |x| x.is_infinite() && x.is_negative(), |a, b| pick(a, b, Ordering::Greater, true))
}

pub fn minimum(f: &Folding) -> Option<Folded> {
    extreme(f, |x| x.is_infinite() && !x.is_negative(), |a, b| pick(a, b, Ordering::Less, true))
}

pub fn max_number(f: &Folding) -> Option<Folded> {
    extreme(f, Float::is_nan, |a, b| pick(a, b, Ordering::Greater, false))
}

pub fn min_number(f: &Folding) -> Option<Folded> {
    extreme(f, Float::is_nan, |a, b| pick(a, b, Ordering::Less, false))
}
