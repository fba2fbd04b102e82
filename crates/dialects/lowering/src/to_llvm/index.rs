//! `index` to `llvm`.

use irlab_ir::*;

use super::arith::RESIZED;
use super::elementwise::{SAME, resize, same};
use crate::builder::{Builder, Lowering, int, lower};

const ROUNDED: &str = "LLVM's division rounds towards zero, so the signs choose a correction";
const CONSTANT: &str = "the constant gets an LLVM type";

pub static LOWERINGS: &[Lowering] = &[
    lower("index.add", "llvm.add", same, SAME),
    lower("index.sub", "llvm.sub", same, SAME),
    lower("index.mul", "llvm.mul", same, SAME),
    lower("index.divs", "llvm.sdiv", same, SAME),
    lower("index.divu", "llvm.udiv", same, SAME),
    lower("index.rems", "llvm.srem", same, SAME),
    lower("index.remu", "llvm.urem", same, SAME),
    lower("index.maxs", "llvm.intr.smax", same, SAME),
    lower("index.maxu", "llvm.intr.umax", same, SAME),
    lower("index.mins", "llvm.intr.smin", same, SAME),
    lower("index.minu", "llvm.intr.umin", same, SAME),
    lower("index.shl", "llvm.shl", same, SAME),
    lower("index.shrs", "llvm.ashr", same, SAME),
    lower("index.shru", "llvm.lshr", same, SAME),
    lower("index.and", "llvm.and", same, SAME),
    lower("index.or", "llvm.or", same, SAME),
    lower("index.xor", "llvm.xor", same, SAME),
    lower("index.casts", "llvm.sext", resize, RESIZED),
    lower("index.castu", "llvm.zext", resize, RESIZED),
    lower("index.cmp", "", compare, SAME),
    lower("index.constant", "", constant, CONSTANT),
    lower("index.bool.constant", "", constant, CONSTANT),
    lower("index.sizeof", "", size_of, "the width of an index is known now"),
    lower("index.ceildivs", "", ceil_signed, ROUNDED),
    lower("index.floordivs", "", floor_signed, ROUNDED),
    lower("index.ceildivu", "", ceil_unsigned, "rounding up is (n - 1) / m + 1, unless n is 0"),
];

fn compare(b: &mut Builder) -> Option<()> {
    let result = b.compare("llvm.icmp", b.attr_enum(b.op, "pred")? as i64, b.inputs[0], b.inputs[1]);
    b.finish(&[result])
}

fn constant(b: &mut Builder) -> Option<()> {
    let result = b.integer(b.attr_int(b.op, "value")?, b.new_result_type()?);
    b.finish(&[result])
}

fn size_of(b: &mut Builder) -> Option<()> {
    let result = b.integer(b.bit_width(b.types.index)?.into(), b.types.index);
    b.finish(&[result])
}

fn operands_and_constants<const N: usize>(b: &mut Builder, numbers: [i64; N]) -> (Value, Value, [Value; N]) {
    (b.inputs[0], b.inputs[1], numbers.map(|number| b.integer(number, b.types.index)))
}

fn ceil_signed(b: &mut Builder) -> Option<()> {
    let (n, m, [zero, one, minus_one]) = operands_and_constants(b, [0, 1, -1]);
    let m_is_positive = b.compare("llvm.icmp", int::SGT, m, zero);
    let nudge = b.select(m_is_positive, minus_one, one);
    let nudged = b.binary("llvm.add", n, nudge);
    let quotient = b.binary("llvm.sdiv", nudged, m);
    let positive = b.binary("llvm.add", quotient, one);
    let negated = b.binary("llvm.sub", zero, n);
    let quotient = b.binary("llvm.sdiv", negated, m);
    let negative = b.binary("llvm.sub", zero, quotient);
    let n_is_positive = b.compare("llvm.icmp", int::SGT, n, zero);
    let signs_agree = b.compare("llvm.icmp", int::EQ, n_is_positive, m_is_positive);
    choose_unless_zero(b, signs_agree, zero, [positive, negative])
}

fn floor_signed(b: &mut Builder) -> Option<()> {
    let (n, m, [zero, one, minus_one]) = operands_and_constants(b, [0, 1, -1]);
    let m_is_negative = b.compare("llvm.icmp", int::SLT, m, zero);
    let nudge = b.select(m_is_negative, one, minus_one);
    let nudged = b.binary("llvm.sub", nudge, n);
    let quotient = b.binary("llvm.sdiv", nudged, m);
    let negative = b.binary("llvm.sub", minus_one, quotient);
    let positive = b.binary("llvm.sdiv", n, m);
    let n_is_negative = b.compare("llvm.icmp", int::SLT, n, zero);
    let signs_differ = b.compare("llvm.icmp", int::NE, n_is_negative, m_is_negative);
    choose_unless_zero(b, signs_differ, zero, [negative, positive])
}

/// The result is `corrected` if the condition holds and the dividend is not zero.
fn choose_unless_zero(b: &mut Builder, condition: Value, zero: Value, [corrected, plain]: [Value; 2]) -> Option<()> {
    let is_not_zero = b.compare("llvm.icmp", int::NE, b.inputs[0], zero);
    let both = b.binary("llvm.and", condition, is_not_zero);
    let result = b.select(both, corrected, plain);
    b.finish(&[result])
}

fn ceil_unsigned(b: &mut Builder) -> Option<()> {
    let (n, m, [zero, one]) = operands_and_constants(b, [0, 1]);
    let lessened = b.binary("llvm.sub", n, one);
    let quotient = b.binary("llvm.udiv", lessened, m);
    let rounded = b.binary("llvm.add", quotient, one);
    let is_zero = b.compare("llvm.icmp", int::EQ, n, zero);
    let result = b.select(is_zero, zero, rounded);
    b.finish(&[result])
}
