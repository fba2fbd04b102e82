use irlab_ir::*;
use irlab_passes::*;

use super::{NO_SIGNED_WRAP, NO_UNSIGNED_WRAP, negated, overflow_flags};
use crate::arith;
use crate::integer_math::{self as math, Binary};

fn compute(f: &Folding, operation: Binary) -> Option<Folded> {
    f.compute(|x: &[ApInt]| operation(&x[0], &x[1]))
}

/// The result is operand `kept` if the right one passes `test`.
fn keep_if(f: &Folding, test: fn(&ApInt) -> bool, kept: usize, says: &'static str) -> Option<Folded> {
    ensure(f.int_is(1, test))?;
    Folded::to(f.input(kept), says)
}

/// The other operand of `operands`, if `known` is one of them.
fn other_than(known: Value, operands: Option<&[Value]>) -> Option<Value> {
    match *operands? {
        [other, right] if right == known => Some(other),
        [left, other] if left == known => Some(other),
        _ => None,
    }
}

/// Tries `rule` on one operand's index and the other operand, both ways round.
fn either_side<T>(f: &Folding, rule: impl Fn(usize, Value) -> Option<T>) -> Option<T> {
    rule(0, f.input(1)).or_else(|| rule(1, f.input(0)))
}

pub fn add(f: &Folding) -> Option<Folded> {
    let undoes_sub = |side, other| f.inputs_of(side, arith::SUBI_OP).filter(|sub| sub[1] == other).map(|sub| sub[0]);
    keep_if(f, ApInt::is_zero, 0, "x + 0 is x")
        .or_else(|| Folded::to(either_side(f, undoes_sub)?, "(x - y) + y is x"))
        .or_else(|| compute(f, math::add))
}

pub fn sub(f: &Folding) -> Option<Folded> {
    ensure(f.input(0) == f.input(1))
        .and_then(|()| f.to_int(0, "x - x is 0"))
        .or_else(|| keep_if(f, ApInt::is_zero, 0, "x - 0 is x"))
        .or_else(|| Folded::to(other_than(f.input(1), f.inputs_of(0, arith::ADDI_OP))?, "(x + y) - y is x"))
        .or_else(|| compute(f, math::sub))
}

pub fn mul(f: &Folding) -> Option<Folded> {
    keep_if(f, ApInt::is_zero, 1, "x * 0 is 0")
        .or_else(|| keep_if(f, ApInt::is_one, 0, "x * 1 is x"))
        .or_else(|| compute(f, math::mul))
}

/// Computes both results of an extended operation.
fn compute_both(f: &Folding, low: Binary, high: Binary) -> Option<Folded> {
    let part = |operation: Binary, ty| elementwise(f, f.constants, ty, &|x: &[ApInt]| operation(&x[0], &x[1]));
    Folded::to_each([part(low, f.ty())?, part(high, f.result_types(f.op)[1])?], COMPUTED)
}

/// The results are the left operand and zero.
fn left_and_zero(f: &Folding, says: &'static str) -> Option<Folded> {
    let zero = uniform_int_attr(f, f.result_types(f.op)[1], 0)?;
    Folded::to_each([FoldResult::Value(f.input(0)), zero.into()], says)
}

pub fn add_extended(f: &Folding) -> Option<Folded> {
    if f.int_is(1, ApInt::is_zero) {
        return left_and_zero(f, "x + 0 is x, with no carry");
    }
    compute_both(f, math::add, math::carry)
}

fn mul_extended(f: &Folding, high: Binary) -> Option<Folded> {
    if f.int_is(1, ApInt::is_zero) {
        return Folded::to_each([f.constants[1]?; 2], "x * 0 is 0");
    }
    compute_both(f, math::mul, high)
}

pub fn mul_signed_extended(f: &Folding) -> Option<Folded> {
    mul_extended(f, math::mul_high_signed)
}

pub fn mul_unsigned_extended(f: &Folding) -> Option<Folded> {
    if f.int_is(1, ApInt::is_one) {
        return left_and_zero(f, "x * 1 is x, with no high half");
    }
    mul_extended(f, math::mul_high_unsigned)
}

fn divide(f: &Folding, operation: Binary) -> Option<Folded> {
    keep_if(f, ApInt::is_one, 0, "x / 1 is x").or_else(|| compute(f, operation))
}

fn undo_mul(f: &Folding, flag: u64) -> Option<Folded> {
    let product = f.defined_by(f.input(0), arith::MULI_OP).filter(|&mul| overflow_flags(f, mul) & flag != 0)?;
    ensure(!f.int_is(1, ApInt::is_one))?;
    Folded::to(other_than(f.input(1), Some(f.operands(product)))?, "(x * y) / y is x, as the product cannot wrap")
}

pub fn div_unsigned(f: &Folding) -> Option<Folded> {
    undo_mul(f, NO_UNSIGNED_WRAP).or_else(|| divide(f, math::div_unsigned))
}

pub fn div_signed(f: &Folding) -> Option<Folded> {
    undo_mul(f, NO_SIGNED_WRAP).or_else(|| divide(f, math::div_signed))
}

pub fn ceil_div_unsigned(f: &Folding) -> Option<Folded> {
    divide(f, math::ceil_div_unsigned)
}

/// MLIR negates the operands on the way, and so leaves the least value alone.
pub fn ceil_div_signed(f: &Folding) -> Option<Folded> {
    divide(f, |a, b| math::ceil_div_signed(a, b).filter(|_| a.is_zero() || !a.is_signed_min() && !b.is_signed_min()))
}

pub fn floor_div_signed(f: &Folding) -> Option<Folded> {
    divide(f, math::floor_div_signed)
}

fn remainder(f: &Folding, operation: Binary) -> Option<Folded> {
    if f.int_is(1, ApInt::is_one) { f.to_int(0, "x % 1 is 0") } else { compute(f, operation) }
}

pub fn rem_unsigned(f: &Folding) -> Option<Folded> {
    remainder(f, math::rem_unsigned)
}

pub fn rem_signed(f: &Folding) -> Option<Folded> {
    remainder(f, math::rem_signed)
}

/// The operand that is the negation of the other.
fn complement(f: &Folding) -> Option<Value> {
    either_side(f, |side, other| (negated(f, f.input(side)) == Some(other)).then(|| f.input(side)))
}

pub fn and(f: &Folding) -> Option<Folded> {
    let absorbs = |side, other| f.inputs_of(side, arith::ANDI_OP)?.contains(&other).then(|| f.input(side));
    keep_if(f, ApInt::is_zero, 1, "x & 0 is 0")
        .or_else(|| keep_if(f, ApInt::is_all_ones, 0, "x & -1 is x"))
        .or_else(|| complement(f).and_then(|_| f.to_int(0, "x & ~x is 0")))
        .or_else(|| Folded::to(either_side(f, absorbs)?, "x & (x & y) is x & y"))
        .or_else(|| compute(f, math::and))
}

pub fn or(f: &Folding) -> Option<Folded> {
    keep_if(f, ApInt::is_zero, 0, "x | 0 is x")
        .or_else(|| Folded::to(f.constants[1].filter(|_| f.int_is(1, ApInt::is_all_ones))?, "x | -1 is -1"))
        .or_else(|| Folded::to(f.operand(f.defining_op(complement(f)?)?, 1), "x | ~x is -1"))
        .or_else(|| compute(f, math::or))
}

pub fn xor(f: &Folding) -> Option<Folded> {
    let cancels = |side, other| other_than(other, f.inputs_of(side, arith::XORI_OP));
    keep_if(f, ApInt::is_zero, 0, "x ^ 0 is x")
        .or_else(|| ensure(f.input(0) == f.input(1)).and_then(|()| f.to_int(0, "x ^ x is 0")))
        .or_else(|| Folded::to(either_side(f, cancels)?, "(x ^ y) ^ y is x"))
        .or_else(|| compute(f, math::xor))
}

fn shift(f: &Folding, operation: Binary) -> Option<Folded> {
    keep_if(f, ApInt::is_zero, 0, "a shift by 0 does nothing").or_else(|| compute(f.without_poison()?, operation))
}

pub fn shift_left(f: &Folding) -> Option<Folded> {
    shift(f, math::shift_left)
}

pub fn shift_right_unsigned(f: &Folding) -> Option<Folded> {
    shift(f, math::shift_right_unsigned)
}

pub fn shift_right_signed(f: &Folding) -> Option<Folded> {
    shift(f, math::shift_right_signed)
}

fn extreme(f: &Folding, wins: fn(&ApInt) -> bool, loses: fn(&ApInt) -> bool, operation: Binary) -> Option<Folded> {
    if f.input(0) == f.input(1) {
        return Folded::to(f.input(0), "both operands are the same");
    }
    keep_if(f, wins, 1, "no value goes beyond this constant")
        .or_else(|| keep_if(f, loses, 0, "every value is at least as far out as this constant"))
        .or_else(|| compute(f, operation))
}

pub fn max_signed(f: &Folding) -> Option<Folded> {
    extreme(f, ApInt::is_signed_max, ApInt::is_signed_min, math::max_signed)
}

pub fn min_signed(f: &Folding) -> Option<Folded> {
    extreme(f, ApInt::is_signed_min, ApInt::is_signed_max, math::min_signed)
}

pub fn max_unsigned(f: &Folding) -> Option<Folded> {
    extreme(f, ApInt::is_all_ones, ApInt::is_zero, math::max_unsigned)
}

pub fn min_unsigned(f: &Folding) -> Option<Folded> {
    extreme(f, ApInt::is_zero, ApInt::is_all_ones, math::min_unsigned)
}
