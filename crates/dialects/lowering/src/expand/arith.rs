//! `arith-expand`: rounding divisions, minima and maxima become comparisons and selections.

use irlab_conversion::Legality;
use irlab_ir::*;
use irlab_passes::{Anchor, Pass, ensure, uniform, uniform_int_attr};

use crate::builder::{Builder, Lowering, int, lower};

pub static PASS: Pass = Pass {
    name: "arith-expand",
    class: "ArithExpandOpsPass",
    description: "Expands rounding divisions, min and max",
    anchor: Anchor::Any,
    options: &[],
    run: |runner, root, _| {
        let others = |dialect: &str| match dialect {
            "arith" | "vector" => Legality::Legal,
            _ => Legality::Unknown,
        };
        super::expand(runner, root, PASS.name, &[DIVISIONS, EXTREMES, SCALINGS], others)
    },
};

const CORRECTED: &str = "division rounds towards zero, so a remainder and the signs decide on a correction";
const CHOSEN: &str = "a comparison selects one of the operands";

pub static DIVISIONS: &[Lowering] = &[
    lower("arith.ceildivsi", "", ceil_signed, CORRECTED),
    lower("arith.floordivsi", "", floor_signed, CORRECTED),
    lower("arith.ceildivui", "", ceil_unsigned, "rounding up is (n - 1) / m + 1, unless n is 0"),
];

static EXTREMES: &[Lowering] = &[
    lower("arith.maxsi", "", |b| integer_extreme(b, int::SGT), CHOSEN),
    lower("arith.maxui", "", |b| integer_extreme(b, int::UGT), CHOSEN),
    lower("arith.minsi", "", |b| integer_extreme(b, int::SLT), CHOSEN),
    lower("arith.minui", "", |b| integer_extreme(b, int::ULT), CHOSEN),
    lower("arith.maximumf", "", |b| float_extreme(b, UNORDERED_OR_GREATER, 1), CHOSEN),
    lower("arith.minimumf", "", |b| float_extreme(b, UNORDERED_OR_LESS, 1), CHOSEN),
    lower("arith.maxnumf", "", |b| float_extreme(b, UNORDERED_OR_GREATER, 0), CHOSEN),
    lower("arith.minnumf", "", |b| float_extreme(b, UNORDERED_OR_LESS, 0), CHOSEN),
];

static SCALINGS: &[Lowering] = &[
    lower("arith.scaling_extf", "", scale_up, "the value is widened, and multiplied by the scale's power of two"),
    lower("arith.scaling_truncf", "", scale_down, "the value is divided by the scale's power of two, and narrowed"),
];

const EQUAL: i64 = 1;
const UNORDERED_OR_GREATER: i64 = 9;
const UNORDERED_OR_LESS: i64 = 11;
const UNORDERED: i64 = 14;

/// The operands as the op has them, since what replaces it is in the same dialect.
fn operands(b: &Builder) -> [Value; 2] {
    [0, 1].map(|index| b.operand(b.op, index))
}

fn constant(b: &mut Builder, number: i64) -> Option<Value> {
    let ty = b.old_result_type();
    ensure(!b.is_shaped(ty) || b.has_static_shape(ty))?;
    Some(b.value(b.start("arith.constant").with("value", uniform_int_attr(b, ty, number)?), ty))
}

fn select(b: &mut Builder, condition: Value, yes: Value, no: Value) -> Value {
    b.build("arith.select", &[condition, yes, no], b.type_of(yes))
}

fn ceil_unsigned(b: &mut Builder) -> Option<()> {
    let [n, m] = operands(b);
    let zero = constant(b, 0)?;
    let is_zero = b.compare("arith.cmpi", int::EQ, n, zero);
    let one = constant(b, 1)?;
    let lessened = b.binary("arith.subi", n, one);
    let quotient = b.binary("arith.divui", lessened, m);
    let rounded = b.binary("arith.addi", quotient, one);
    let result = select(b, is_zero, zero, rounded);
    b.finish(&[result])
}

/// The quotient rounded towards zero, and whether that left a remainder.
fn divide(b: &mut Builder) -> (Value, Value) {
    let [n, m] = operands(b);
    let quotient = b.binary("arith.divsi", n, m);
    let product = b.binary("arith.muli", quotient, m);
    (quotient, b.compare("arith.cmpi", int::NE, n, product))
}

fn compare_signs(b: &mut Builder, predicate: i64, zero: Value) -> Value {
    let [first, second] = operands(b).map(|operand| b.compare("arith.cmpi", int::SLT, operand, zero));
    b.compare("arith.cmpi", predicate, first, second)
}

fn correct(b: &mut Builder, quotient: Value, condition: Value, step: Value) -> Option<()> {
    let corrected = b.binary("arith.addi", quotient, step);
    let result = select(b, condition, corrected, quotient);
    b.finish(&[result])
}

fn ceil_signed(b: &mut Builder) -> Option<()> {
    let (zero, one) = (constant(b, 0)?, constant(b, 1)?);
    let (quotient, is_inexact) = divide(b);
    let signs_agree = compare_signs(b, int::EQ, zero);
    let condition = b.binary("arith.andi", is_inexact, signs_agree);
    correct(b, quotient, condition, one)
}

fn floor_signed(b: &mut Builder) -> Option<()> {
    let (quotient, is_inexact) = divide(b);
    let zero = constant(b, 0)?;
    let signs_differ = compare_signs(b, int::NE, zero);
    let condition = b.binary("arith.andi", is_inexact, signs_differ);
    let minus_one = constant(b, -1)?;
    correct(b, quotient, condition, minus_one)
}

fn integer_extreme(b: &mut Builder, predicate: i64) -> Option<()> {
    let [left, right] = operands(b);
    let left_wins = b.compare("arith.cmpi", predicate, left, right);
    let result = select(b, left_wins, left, right);
    b.finish(&[result])
}

/// A comparison takes the two zeros as equal, and then the right operand is picked. But `maximumf` and `minimumf`
/// promise that -0.0 is less than 0.0, unless they have the flag `nsz`.
fn may_pick_wrong_zero(b: &Builder, is_max: bool) -> bool {
    const NO_SIGNED_ZEROS: u64 = 8;
    let may_be_zero = |value, is_negative| {
        let known = irlab_passes::constant(b, value).and_then(|attr| uniform::<Float>(b, attr));
        known.is_none_or(|float| float.is_zero() && float.is_negative() == is_negative)
    };
    let [left, right] = operands(b);
    let cares = b.attr_enum(b.op, "fastmath").unwrap_or(0) & NO_SIGNED_ZEROS == 0;
    cares && may_be_zero(left, !is_max) && may_be_zero(right, is_max)
}

/// The right operand is also the result if the operand `tested` is NaN.
fn float_extreme(b: &mut Builder, predicate: i64, tested: usize) -> Option<()> {
    let [left, right] = operands(b);
    let mut left_wins = b.compare("arith.cmpf", predicate, left, right);
    let is_max = predicate == UNORDERED_OR_GREATER;
    if tested == 1 && may_pick_wrong_zero(b, is_max) {
        // Of two equal operands the left is greater if the right is negative, and less if it is negative itself.
        let (ty, lesser) = (b.type_of(left), if is_max { right } else { left });
        let bits_type = b.int_type(b.bit_width(b.element_type(ty))?);
        let bits_type = if b.is_shaped(ty) { b.with_element_type(ty, bits_type) } else { bits_type };
        let bits = b.build("arith.bitcast", &[lesser], bits_type);
        let zero = b.binary("arith.xori", bits, bits);
        let is_negative = b.compare("arith.cmpi", int::SLT, bits, zero);
        let is_tie = b.compare("arith.cmpf", EQUAL, left, right);
        let wins_tie = b.binary("arith.andi", is_tie, is_negative);
        left_wins = b.binary("arith.ori", left_wins, wins_tie);
    }
    let winner = select(b, left_wins, left, right);
    let tested = [left, right][tested];
    let is_nan = b.compare("arith.cmpf", UNORDERED, tested, tested);
    let result = select(b, is_nan, right, winner);
    b.finish(&[result])
}

/// A float op with the flags of the one that it replaces.
fn float_op(b: &mut Builder, name: &str, operands: &[Value], ty: Type) -> Value {
    let mut new = b.start(name).operands(operands).with("fastmath", b.attr(b.op, "fastmath"));
    if name == "arith.truncf" && ty == b.old_result_type() {
        new = new.with("roundingmode", b.attr(b.op, "roundingmode"));
    }
    b.value(new, ty)
}

/// The power of two in the op's scale, as a `ty`.
fn scale(b: &mut Builder, ty: Type) -> Option<Value> {
    let [_, mut scale] = operands(b);
    let (given, exponent) = (b.type_of(scale), Type::float(FloatFormat::named("f8E8M0FNU")?));
    if b.bit_width(b.element_type(given))? >= 16 {
        let narrow = if b.is_shaped(given) { b.with_element_type(given, exponent) } else { exponent };
        scale = float_op(b, "arith.truncf", &[scale], narrow);
    }
    ensure(b.element_type(b.type_of(scale)) == exponent && b.bit_width(b.element_type(ty))? > 8)?;
    Some(float_op(b, "arith.extf", &[scale], ty))
}

fn scale_up(b: &mut Builder) -> Option<()> {
    let ty = b.old_result_type();
    let factor = scale(b, ty)?;
    let wide = float_op(b, "arith.extf", &[b.inputs[0]], ty);
    let result = float_op(b, "arith.mulf", &[wide, factor], ty);
    b.finish(&[result])
}

fn scale_down(b: &mut Builder) -> Option<()> {
    let ty = b.old_type(0);
    let divisor = scale(b, ty)?;
    let scaled = float_op(b, "arith.divf", &[b.inputs[0], divisor], ty);
    let result = float_op(b, "arith.truncf", &[scaled], b.old_result_type());
    b.finish(&[result])
}
