use std::cmp::Ordering;

use irlab_ir::*;
use irlab_passes::*;

use crate::arith;
use crate::integer_math::{Comparison, bit};

pub fn comparison(ir: &Ir, cmpi: Op) -> Option<Comparison> {
    Comparison::numbered(ir.attr_enum(cmpi, "predicate")?)
}

pub fn new_comparison<'c>(ir: &Ir<'c>, loc: Loc, test: Comparison, operands: [Value; 2]) -> NewOp<'c> {
    let ty = ir.with_element_type(ir.type_of(operands[0]), Type::I1);
    ir.new_op(arith::CMPI_OP, loc)
        .operands(&operands)
        .with("predicate", ir.int_attr(Type::I64, test as i64))
        .results(&[ty])
}

pub fn ints(f: &Folding) -> Option<Folded> {
    let (op, test, left, right) = (f.op, comparison(f, f.op)?, f.input(0), f.input(1));
    if left == right {
        return f.to_int(test.accepts(Ordering::Equal).into(), "x is equal to itself");
    }
    let is_boolean = |&value: &Value| f.type_of(value) == f.ty();
    if test == Comparison::Ne && f.int_is(1, ApInt::is_zero) {
        let extended = f.inputs_of(0, arith::EXTSI_OP).or_else(|| f.inputs_of(0, arith::EXTUI_OP));
        if let Some(boolean) = Some(extended.map_or(left, |inner| inner[0])).filter(is_boolean) {
            return Folded::to(boolean, "a boolean differs from 0 if it is true");
        }
    }
    if test == Comparison::Eq && is_boolean(&left) && f.int_is(1, ApInt::is_one) {
        return Folded::to(left, "x == true is x");
    }
    if let [Some(_), None] = f.constants {
        return Folded::in_place("the constant goes to the right, and the comparison turns round", move |ir| {
            ir.set_attr(op, "predicate", ir.int_attr(Type::I64, test.swapped() as i64));
            ir.set_operand(op, 0, right);
            ir.set_operand(op, 1, left);
        });
    }
    f.without_poison()?.compute(|x: &[ApInt]| Some(bit(test.holds(&x[0], &x[1]))))
}

/// What a predicate of `cmpf` asks of two numbers, if that depends on them. It is signed.
pub fn float_comparison(predicate: u64) -> Option<Comparison> {
    use Comparison::*;
    let tests = [Eq, Sgt, Sge, Slt, Sle, Ne];
    matches!(predicate, 1..=6 | 8..=13).then(|| tests[(predicate as usize - 1) % 7])
}

/// The predicates from this one up are true if an operand is a NaN.
const FIRST_UNORDERED: u64 = 8;
pub const ORDERED: u64 = 7;
pub const UNORDERED: u64 = 14;
const ALWAYS: u64 = 15;

/// There is no order if an operand is a NaN.
pub fn float_test_accepts(predicate: u64, order: Option<Ordering>) -> bool {
    let Some(order) = order else { return predicate >= FIRST_UNORDERED };
    float_comparison(predicate).map_or(matches!(predicate, ORDERED | ALWAYS), |test| test.accepts(order))
}

pub fn floats(f: &Folding) -> Option<Folded> {
    let predicate = f.attr_enum(f.op, "predicate")?;
    let [left, right] = [0, 1].map(|index| f.as_float(f.constants[index]?));
    if left.is_some_and(Float::is_nan) || right.is_some_and(Float::is_nan) {
        return Folded::to(Attr::bool(float_test_accepts(predicate, None)), "a NaN decides the comparison");
    }
    Folded::computed(Attr::bool(float_test_accepts(predicate, left?.compare(right?))))
}

pub fn select(f: &Folding) -> Option<Folded> {
    let (if_true, if_false) = (f.input(1), f.input(2));
    if if_true == if_false {
        return Folded::to(if_true, "both choices are the same");
    } else if let Some(condition) = f.int(0) {
        return Folded::to(if condition.is_zero() { if_false } else { if_true }, "the condition is a constant");
    }
    if let Some(poisoned) = (1..3).find(|&index| f.constants[index].is_some_and(|attr| is_poison(f, attr))) {
        return Folded::to(f.input(3 - poisoned), "poison may as well be the other choice");
    }
    if f.constants[1..] == [Some(Attr::TRUE), Some(Attr::FALSE)] {
        return Folded::to(f.input(0), "choosing true or false gives the condition itself");
    }
    if let Some(cmpi) = f.defined_by(f.input(0), arith::CMPI_OP)
        && let Some(test) = comparison(f, cmpi).filter(|test| test.is_equality())
        && (f.operands(cmpi) == [if_true, if_false] || f.operands(cmpi) == [if_false, if_true])
    {
        return Folded::to(if test == Comparison::Ne { if_true } else { if_false }, "where x == y, either will do");
    }
    let [condition, if_true, if_false] = [0, 1, 2].map(|index| f.as_dense(f.constants[index]?));
    let (choices, mut data) = ([if_false?, if_true?], Vec::new());
    for (index, chosen) in condition?.stored().enumerate() {
        data.extend(choices[usize::from(chosen[0] & 1)].element(index));
    }
    Folded::computed(f.dense_attr(f.ty(), data))
}
