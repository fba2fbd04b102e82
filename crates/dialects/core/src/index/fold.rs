//! An `index` may turn out to have 32 bits or 64, so a fold must be right for both.

use std::cmp::Ordering;

use irlab_ir::*;
use irlab_passes::*;

use crate::index;
use crate::integer_math::{self as math, Binary, Comparison};

pub fn materialize<'c>(ir: &Ir<'c>, value: Attr, ty: Type, loc: Loc) -> Option<NewOp<'c>> {
    let name = match ir.attr_kind(value) {
        AttrKind::Integer(Type::I1, _) if ty == Type::I1 => index::BOOL_CONSTANT_OP,
        AttrKind::Integer(Type::INDEX, _) if ty == Type::INDEX => index::CONSTANT_OP,
        _ => return None,
    };
    Some(ir.new_op(name, loc).with("value", value).results(&[ty]))
}

fn narrow(value: &ApInt) -> ApInt {
    ApInt::new(32, value.unsigned())
}

pub fn operation(name: &str) -> Option<Binary> {
    Some(match name.strip_prefix("index.")? {
        "add" => math::add,
        "sub" => math::sub,
        "mul" => math::mul,
        "divs" => math::div_signed,
        "divu" => math::div_unsigned,
        "ceildivs" => math::ceil_div_signed,
        "ceildivu" => math::ceil_div_unsigned,
        "floordivs" => math::floor_div_signed,
        "rems" => math::rem_signed,
        "remu" => math::rem_unsigned,
        "maxs" => math::max_signed,
        "maxu" => math::max_unsigned,
        "mins" => math::min_signed,
        "minu" => math::min_unsigned,
        "shl" => math::shift_left,
        "shrs" => math::shift_right_signed,
        "shru" => math::shift_right_unsigned,
        "and" => math::and,
        "or" => math::or,
        "xor" => math::xor,
        _ => return None,
    })
}

fn compute(name: &str, a: &ApInt, b: &ApInt) -> Option<ApInt> {
    let operation = operation(name)?;
    operation(a, b).filter(|wide| operation(&narrow(a), &narrow(b)) == Some(narrow(wide)))
}

pub fn binary(f: &Folding) -> Option<Folded> {
    let (name, right) = (f.op_name(f.op), f.int(1)?);
    if let Some(left) = f.int(0) {
        return Folded::computed(f.ap_int_attr(Type::INDEX, compute(name, &left, &right)?));
    }
    match (name, right.to_u64()?) {
        (index::ADD_OP, 0) => Folded::to(f.input(0), "x + 0 is x"),
        (index::SUB_OP, 0) => Folded::to(f.input(0), "x - 0 is x"),
        (index::MUL_OP, 1) => Folded::to(f.input(0), "x * 1 is x"),
        (index::MUL_OP, 0) => f.to_int(0, "x * 0 is 0"),
        _ => None,
    }
}

pub static REGROUP: Patterns =
    Patterns(&[Pattern::new("IndexRegroupConstants", "the two constants can be combined first", |rw, op| {
        let (name, loc, outer) = (rw.op_name(op), rw.loc(op), constant_int(rw, rw.operand(op, 1))?);
        let nested = rw.defined_by(rw.operand(op, 0), name).filter(|&nested| nested != op)?;
        let combined = compute(name, &outer, &constant_int(rw, rw.operand(nested, 1))?)?;
        let combined = rw.create_value(materialize(rw, rw.ap_int_attr(Type::INDEX, combined), Type::INDEX, loc)?);
        rw.replace_with(op, rw.new_op(name, loc).operands(&[rw.operand(nested, 0), combined]).results(&[Type::INDEX]));
        Some(())
    })]);

fn cast(f: &Folding, read: fn(&ApInt) -> IBig) -> Option<Folded> {
    let (value, width) = (f.int(0)?, f.bit_width(f.ty())?);
    let result = ApInt::new(width, read(&value));
    ensure(f.ty() == Type::INDEX || result == ApInt::new(width, read(&narrow(&value))))?;
    Folded::computed(f.ap_int_attr(f.ty(), result))
}

pub fn cast_signed(f: &Folding) -> Option<Folded> {
    cast(f, ApInt::signed)
}

pub fn cast_unsigned(f: &Folding) -> Option<Folded> {
    cast(f, ApInt::unsigned)
}

fn comparison(ir: &Ir, op: Op) -> Option<Comparison> {
    Comparison::numbered(ir.attr_enum(op, "pred")?)
}

pub fn compare(f: &Folding) -> Option<Folded> {
    let test = comparison(f, f.op)?;
    if f.input(0) == f.input(1) {
        return Folded::to(Attr::bool(test.accepts(Ordering::Equal)), "x is equal to itself");
    }
    let right = f.int(1)?;
    let at_both_widths = |left: &ApInt, decide: &dyn Fn(&ApInt, &ApInt) -> Option<bool>| {
        decide(left, &right).filter(|&wide| decide(&narrow(left), &narrow(&right)) == Some(wide)).map(Attr::bool)
    };
    if let Some(left) = f.int(0) {
        return Folded::computed(at_both_widths(&left, &|left, right| Some(test.holds(left, right)))?);
    }
    let clamp = f.defining_op(f.input(0)).filter(|&clamp| f.operands(clamp).len() == 2)?;
    let limit = constant_int(f, f.operand(clamp, 1))?;
    let verdict = at_both_widths(&limit, &|limit, right| compare_clamped(f.op_name(clamp), limit, test, right))?;
    Folded::to(verdict, "the minimum or maximum keeps the value on one side of the constant")
}

/// The answer of `test`, if it is the same for every result of `clamp` with `limit`.
fn compare_clamped(clamp: &str, limit: &ApInt, test: Comparison, right: &ApInt) -> Option<bool> {
    let wrap = |value: IBig| ApInt::new(limit.width(), value);
    let half = IBig::ONE << (limit.width() - 1) as usize;
    let [low, high] = match clamp {
        index::MINS_OP => [wrap(half), limit.clone()],
        index::MAXS_OP => [limit.clone(), wrap(half - 1)],
        index::MINU_OP => [wrap(IBig::ZERO), limit.clone()],
        index::MAXU_OP => [limit.clone(), wrap(IBig::NEG_ONE)],
        _ => return None,
    };
    let in_order = if test.is_signed() { Comparison::Sle } else { Comparison::Ule };
    ensure(!test.is_equality() && in_order.holds(&low, &high))?;
    Some(test.holds(&low, right)).filter(|&verdict| verdict == test.holds(&high, right))
}

/// MLIR does this for the ordering tests too, which is wrong where the difference wraps.
pub static COMPARE: Patterns = Patterns(&[Pattern::new("IndexCmpOfSub", "x - y is 0 if x is y", |rw, op| {
    ensure(comparison(rw, op)?.is_equality())?;
    let zero = [1, 0].into_iter().find(|&side| constant_i64(rw, rw.operand(op, side)) == Some(0))?;
    let difference = rw.operands(rw.defined_by(rw.operand(op, 1 - zero), index::SUB_OP)?);
    let mut new = rw.describe(op);
    new.operands = smallvec![difference[1 - zero], difference[zero]];
    rw.replace_with(op, new);
    Some(())
})]);
