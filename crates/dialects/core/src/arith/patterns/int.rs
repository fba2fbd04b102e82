use irlab_ir::*;
use irlab_passes::*;

use super::{inner, like, replace, replace_by, sources_of_both};
use crate::arith;
use crate::arith::fold::compare::{comparison, new_comparison};
use crate::arith::fold::*;
use crate::integer_math::Comparison;

const ADD: &str = arith::ADDI_OP;
const SUB: &str = arith::SUBI_OP;
const MUL: &str = arith::MULI_OP;

/// An op with a constant on one side.
#[derive(Clone, Copy)]
enum Shape {
    ConstantRight(&'static str),
    ConstantLeft(&'static str),
}

use Shape::{ConstantLeft, ConstantRight};

impl Shape {
    /// The other operand, and the constant.
    fn split<'c>(self, ir: &Ir<'c>, op: Op) -> Option<(Value, &'c ApInt)> {
        let (name, side) = match self {
            ConstantLeft(name) => (name, 0),
            ConstantRight(name) => (name, 1),
        };
        let fixed = constant(ir, *ir.operands(op).get(side)?).filter(|_| ir.is(op, name))?;
        Some((ir.operand(op, 1 - side), ir.cx.as_ap_int(fixed)?))
    }
}

/// Rewrites `outer(inner(x, a), b)` as `result(x, combine(a, b))`.
///
/// A promise not to wrap survives if both ops made it, and combining the constants does not wrap either.
fn regroup(
    rw: &mut Rewriter,
    op: Op,
    [outer, inner, result]: [Shape; 3],
    combine: fn(IBig, IBig) -> IBig,
) -> Option<()> {
    let (nested, b) = outer.split(rw, op)?;
    let nested = rw.defining_op(nested).filter(|&nested| nested != op)?;
    let (x, a) = inner.split(rw, nested)?;
    let combined = ApInt::new(a.width(), combine(a.signed(), b.signed()));
    let mut flags = overflow_flags(rw, op) & overflow_flags(rw, nested);
    for (flag, read) in [(NO_SIGNED_WRAP, ApInt::signed as fn(&ApInt) -> IBig), (NO_UNSIGNED_WRAP, ApInt::unsigned)] {
        if flags & flag != 0 && combine(read(a), read(b)) != read(&combined) {
            flags &= !flag;
        }
    }
    let ty = rw.type_of(x);
    let combined = rw.create_value(new_constant(rw, rw.ap_int_attr(ty, combined), ty, rw.loc(op)));
    let new = match result {
        ConstantLeft(name) => like(rw, op, name, &[combined, x]),
        ConstantRight(name) => like(rw, op, name, &[x, combined]),
    };
    replace(rw, op, new.with("overflowFlags", overflow_attr(rw, op, flags)))
}

const X_PLUS: Shape = ConstantRight(ADD);
const X_MINUS: Shape = ConstantRight(SUB);
const MINUS_X: Shape = ConstantLeft(SUB);

pub static ADDI: Patterns = Patterns(&[
    Pattern::new("AddIAddConstant", "(x + a) + b is x + (a + b)", |rw, op| regroup(rw, op, [X_PLUS; 3], |a, b| a + b)),
    Pattern::new("AddISubConstantRHS", "(x - a) + b is x + (b - a)", |rw, op| {
        regroup(rw, op, [X_PLUS, X_MINUS, X_PLUS], |a, b| b - a)
    }),
    Pattern::new("AddISubConstantLHS", "(a - x) + b is (a + b) - x", |rw, op| {
        regroup(rw, op, [X_PLUS, MINUS_X, MINUS_X], |a, b| a + b)
    }),
    Pattern::new("AddIMulNegativeOneRhs", "x + y * -1 is x - y", |rw, op| add_negation(rw, op, 1)),
    Pattern::new("AddIMulNegativeOneLhs", "x * -1 + y is y - x", |rw, op| add_negation(rw, op, 0)),
]);

fn add_negation(rw: &mut Rewriter, op: Op, side: usize) -> Option<()> {
    let [negated, factor] = inner(rw, op, side, MUL)?;
    ensure(constant_int(rw, factor)?.is_all_ones())?;
    replace_by(rw, op, SUB, &[rw.operand(op, 1 - side), negated])
}

pub static SUBI: Patterns = Patterns(&[
    Pattern::new("SubIRHSAddConstant", "(x + a) - b is x + (a - b)", |rw, op| {
        regroup(rw, op, [X_MINUS, X_PLUS, X_PLUS], |a, b| a - b)
    }),
    Pattern::new("SubILHSAddConstant", "b - (x + a) is (b - a) - x", |rw, op| {
        regroup(rw, op, [MINUS_X, X_PLUS, MINUS_X], |a, b| b - a)
    }),
    Pattern::new("SubIRHSSubConstantRHS", "(x - a) - b is x - (a + b)", |rw, op| {
        regroup(rw, op, [X_MINUS; 3], |a, b| a + b)
    }),
    Pattern::new("SubIRHSSubConstantLHS", "(a - x) - b is (a - b) - x", |rw, op| {
        regroup(rw, op, [X_MINUS, MINUS_X, MINUS_X], |a, b| a - b)
    }),
    Pattern::new("SubILHSSubConstantRHS", "b - (x - a) is (a + b) - x", |rw, op| {
        regroup(rw, op, [MINUS_X, X_MINUS, MINUS_X], |a, b| a + b)
    }),
    Pattern::new("SubILHSSubConstantLHS", "b - (a - x) is x + (b - a)", |rw, op| {
        regroup(rw, op, [MINUS_X, MINUS_X, X_PLUS], |a, b| b - a)
    }),
    Pattern::new("SubISubILHSRHSLHS", "(x - y) - x is 0 - y", |rw, op| {
        let nested = rw.defined_by(rw.operand(op, 0), SUB).filter(|&it| rw.operand(it, 0) == rw.operand(op, 1))?;
        let zero = build_zero(rw, op)?;
        let flags = overflow_attr(rw, op, overflow_flags(rw, op) & overflow_flags(rw, nested));
        replace(rw, op, like(rw, op, SUB, &[zero, rw.operand(nested, 1)]).with("overflowFlags", flags))
    }),
]);

fn build_zero(rw: &mut Rewriter, op: Op) -> Option<Value> {
    let ty = rw.result_types(op)[0];
    Some(rw.create_value(new_constant(rw, uniform_int_attr(rw, ty, 0)?, ty, rw.loc(op))))
}

pub static MULI: Patterns = Patterns(&[Pattern::new("MulIMulIConstant", "(x * a) * b is x * (a * b)", |rw, op| {
    regroup(rw, op, [ConstantRight(MUL); 3], |a, b| a * b)
})]);

fn drop_second_result(rw: &mut Rewriter, op: Op, name: &str) -> Option<()> {
    ensure(!rw.is_used(rw.results(op)[1]))?;
    let low = rw.create_value(like(rw, op, name, rw.operands(op)));
    rw.replace(op, &[low, low]);
    Some(())
}

pub static ADDUI_EXTENDED: Patterns =
    Patterns(&[Pattern::new("AddUIExtendedToAddI", "the carry is unused, so a plain sum will do", |rw, op| {
        drop_second_result(rw, op, ADD)
    })]);

const LOW_HALF: &str = "the high half is unused, so a plain product will do";

pub static MULUI_EXTENDED: Patterns =
    Patterns(&[Pattern::new("MulUIExtendedToMulI", LOW_HALF, |rw, op| drop_second_result(rw, op, MUL))]);

pub static MULSI_EXTENDED: Patterns = Patterns(&[
    Pattern::new("MulSIExtendedToMulI", LOW_HALF, |rw, op| drop_second_result(rw, op, MUL)),
    Pattern::new("MulSIExtendedRHSOne", "x * 1 is x, and its high half is the sign of x", |rw, op| {
        let x = rw.operand(op, 0);
        let can_extend = rw.signless_width(rw.element_type(rw.type_of(x)))? > 1;
        ensure(can_extend && constant_int(rw, rw.operand(op, 1))?.is_one())?;
        let zero = build_zero(rw, op)?;
        let is_negative = rw.create_value(new_comparison(rw, rw.loc(op), Comparison::Slt, [x, zero]));
        let high = rw.create_value(like(rw, op, arith::EXTSI_OP, &[is_negative]));
        rw.replace(op, &[x, high]);
        Some(())
    }),
]);

const NARROW: &str = "a bitwise op on two extended values can come before the extension";

fn before_extension(rw: &mut Rewriter, op: Op, extension: &str) -> Option<()> {
    let sources = sources_of_both(rw, op, extension)?;
    let narrow = rw.build(rw.op_name(op), rw.loc(op), &sources, rw.type_of(sources[0]));
    replace_by(rw, op, extension, &[narrow])
}

fn before_zero_extension(rw: &mut Rewriter, op: Op) -> Option<()> {
    before_extension(rw, op, arith::EXTUI_OP)
}

fn before_sign_extension(rw: &mut Rewriter, op: Op) -> Option<()> {
    before_extension(rw, op, arith::EXTSI_OP)
}

pub static ANDI: Patterns = Patterns(&[
    Pattern::new("AndOfExtUI", NARROW, before_zero_extension),
    Pattern::new("AndOfExtSI", NARROW, before_sign_extension),
]);

pub static ORI: Patterns = Patterns(&[
    Pattern::new("OrOfExtUI", NARROW, before_zero_extension),
    Pattern::new("OrOfExtSI", NARROW, before_sign_extension),
]);

pub static XORI: Patterns = Patterns(&[
    Pattern::new("XOrINotCmpI", "a negated comparison is the opposite comparison", |rw, op| {
        ensure(constant_bool(rw, rw.operand(op, 1))?)?;
        let cmpi = rw.defined_by(rw.operand(op, 0), arith::CMPI_OP)?;
        let operands = rw.operands(cmpi).try_into().ok()?;
        replace(rw, op, new_comparison(rw, rw.loc(op), comparison(rw, cmpi)?.inverse(), operands))
    }),
    Pattern::new("XOrIOfExtUI", NARROW, before_zero_extension),
    Pattern::new("XOrIOfExtSI", NARROW, before_sign_extension),
]);
