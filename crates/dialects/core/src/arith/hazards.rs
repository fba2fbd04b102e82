//! The operands for which an op traps or gives poison.

use irlab_ir::*;
use irlab_passes::*;

use super::fold::float::{NO_INFINITIES, NO_NANS, has_fast_math};
use super::fold::{element_width, overflow_flags};
use crate::arith;

pub fn has_safe_unsigned_divisor(ir: &Ir, op: Op) -> bool {
    constant_int(ir, ir.operand(op, 1)).is_some_and(|divisor| !divisor.is_zero())
}

/// Dividing the least value by -1 overflows.
pub fn has_safe_signed_divisor(ir: &Ir, op: Op) -> bool {
    constant_int(ir, ir.operand(op, 1)).is_some_and(|divisor| !divisor.is_zero() && !divisor.is_all_ones())
}

pub fn unsigned_division_may_trap(ir: &Ir, op: Op) -> bool {
    !has_safe_unsigned_divisor(ir, op)
}

pub fn signed_division_may_trap(ir: &Ir, op: Op) -> bool {
    !has_safe_signed_divisor(ir, op)
}

/// A negative power of zero divides by it.
pub fn power_may_trap(ir: &Ir, op: Op) -> bool {
    let [base, exponent] = [0, 1].map(|index| constant_int(ir, ir.operand(op, index)));
    base.is_none_or(|base| base.is_zero()) && exponent.is_none_or(|exponent| exponent.is_negative())
}

pub fn promises_no_wrap(ir: &Ir, op: Op) -> bool {
    overflow_flags(ir, op) != 0
}

pub fn promises_exactness(ir: &Ir, op: Op) -> bool {
    ir.has_attr(op, "isExact")
}

pub fn promises_finite_numbers(ir: &Ir, op: Op) -> bool {
    has_fast_math(ir, op, NO_NANS) || has_fast_math(ir, op, NO_INFINITIES)
}

/// An amount that is masked or reduced by a constant is as safe as one that is a constant.
pub fn may_shift_too_far(ir: &Ir, op: Op) -> bool {
    let (amount, width) = (ir.operand(op, 1), u64::from(element_width(ir, ir.result_types(op)[0])));
    let number = |value| constant_int(ir, value)?.to_u64();
    let right_of = |name| number(ir.operand(ir.defined_by(amount, name)?, 1));
    let most = number(amount)
        .or_else(|| right_of(arith::ANDI_OP))
        .or_else(|| right_of(arith::MINUI_OP))
        .or_else(|| right_of(arith::REMUI_OP)?.checked_sub(1));
    most.is_none_or(|most| most >= width)
}

/// A float that does not fit the integer gives poison.
pub fn may_not_fit(_: &Ir, _: Op) -> bool {
    true
}
