//! Integer operations on constants, for every dialect that folds them. An undefined one gives nothing.

use std::cmp::Ordering;

use irlab_ir::{ApInt, IBig};

pub type Binary = fn(&ApInt, &ApInt) -> Option<ApInt>;

fn wrap(like: &ApInt, value: IBig) -> Option<ApInt> {
    Some(ApInt::new(like.width(), value))
}

pub fn add(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    wrap(a, a.signed() + b.signed())
}

pub fn sub(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    wrap(a, a.signed() - b.signed())
}

pub fn mul(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    wrap(a, a.signed() * b.signed())
}

pub fn carry(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    Some(bit(add(a, b)?.bits() < a.bits()))
}

pub fn mul_high_signed(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    wrap(a, (a.signed() * b.signed()) >> a.width() as usize)
}

pub fn mul_high_unsigned(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    wrap(a, (a.unsigned() * b.unsigned()) >> a.width() as usize)
}

pub fn and(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    wrap(a, a.unsigned() & b.unsigned())
}

pub fn or(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    wrap(a, a.unsigned() | b.unsigned())
}

pub fn xor(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    wrap(a, a.unsigned() ^ b.unsigned())
}

/// Rounds toward zero, and then one further if the quotient is inexact and lies on the side of `away`.
fn divide(a: IBig, b: IBig, away: Ordering) -> Option<IBig> {
    if b == IBig::ZERO {
        return None;
    }
    let side = (&a % &b * &b).cmp(&IBig::ZERO);
    Some(a / b + if side == away { away as i8 } else { 0 })
}

fn divide_signed(a: &ApInt, b: &ApInt, away: Ordering) -> Option<ApInt> {
    let quotient = divide(a.signed(), b.signed(), away)?;
    wrap(a, quotient.clone()).filter(|wrapped| wrapped.signed() == quotient)
}

pub fn div_signed(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    divide_signed(a, b, Ordering::Equal)
}

pub fn ceil_div_signed(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    divide_signed(a, b, Ordering::Greater)
}

pub fn floor_div_signed(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    divide_signed(a, b, Ordering::Less)
}

pub fn div_unsigned(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    wrap(a, divide(a.unsigned(), b.unsigned(), Ordering::Equal)?)
}

pub fn ceil_div_unsigned(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    wrap(a, divide(a.unsigned(), b.unsigned(), Ordering::Greater)?)
}

pub fn rem_signed(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    if b.is_zero() { None } else { wrap(a, a.signed() % b.signed()) }
}

pub fn rem_unsigned(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    if b.is_zero() { None } else { wrap(a, a.unsigned() % b.unsigned()) }
}

fn shift_amount(b: &ApInt) -> Option<usize> {
    b.to_u64().filter(|&amount| amount < b.width().into()).map(|amount| amount as usize)
}

pub fn shift_left(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    wrap(a, a.unsigned() << shift_amount(b)?)
}

pub fn shift_right_signed(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    wrap(a, a.signed() >> shift_amount(b)?)
}

pub fn shift_right_unsigned(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    wrap(a, a.unsigned() >> shift_amount(b)?)
}

pub fn max_signed(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    wrap(a, a.signed().max(b.signed()))
}

pub fn min_signed(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    wrap(a, a.signed().min(b.signed()))
}

pub fn max_unsigned(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    wrap(a, a.unsigned().max(b.unsigned()))
}

pub fn min_unsigned(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    wrap(a, a.unsigned().min(b.unsigned()))
}

pub fn bit(value: bool) -> ApInt {
    ApInt::from_i64(1, value.into())
}

/// An integer comparison. `arith` and `index` number theirs alike.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comparison {
    Eq,
    Ne,
    Slt,
    Sle,
    Sgt,
    Sge,
    Ult,
    Ule,
    Ugt,
    Uge,
}

use Comparison::*;

impl Comparison {
    pub fn numbered(number: u64) -> Option<Self> {
        [Eq, Ne, Slt, Sle, Sgt, Sge, Ult, Ule, Ugt, Uge].get(number as usize).copied()
    }

    /// True exactly where this is false.
    pub fn inverse(self) -> Self {
        [Ne, Eq, Sge, Sgt, Sle, Slt, Uge, Ugt, Ule, Ult][self as usize]
    }

    /// The same test with its operands exchanged.
    pub fn swapped(self) -> Self {
        [Eq, Ne, Sgt, Sge, Slt, Sle, Ugt, Uge, Ult, Ule][self as usize]
    }

    pub fn is_equality(self) -> bool {
        matches!(self, Eq | Ne)
    }

    pub fn is_signed(self) -> bool {
        matches!(self, Slt | Sle | Sgt | Sge)
    }

    pub fn accepts(self, order: Ordering) -> bool {
        match self {
            Eq => order.is_eq(),
            Ne => order.is_ne(),
            Slt | Ult => order.is_lt(),
            Sle | Ule => order.is_le(),
            Sgt | Ugt => order.is_gt(),
            Sge | Uge => order.is_ge(),
        }
    }

    pub fn holds(self, a: &ApInt, b: &ApInt) -> bool {
        self.accepts(if self.is_signed() { a.signed().cmp(&b.signed()) } else { a.bits().cmp(b.bits()) })
    }
}
