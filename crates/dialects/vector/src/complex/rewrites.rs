//! Folds and canonicalization patterns. One that can change a result applies only if `fastmath` flags allow that.

use irlab_dialects_core::arith;
use irlab_dialects_core::arith::fold::float::{NO_INFINITIES, NO_NANS, has_fast_math};
use irlab_dialects_memory::shared::build::{cast_source, replace_by_new};
use irlab_ir::*;
use irlab_passes::*;

use super::checks::part_type;
use crate::complex;

const REASSOCIATE: u64 = 1;
const NO_SIGNED_ZEROS: u64 = 8;
const APPROXIMATE: u64 = 64;

pub fn materialize<'c>(ir: &Ir<'c>, value: Attr, ty: Type, loc: Loc) -> Option<NewOp<'c>> {
    match (ir.as_array(value), part_type(ir, ty)) {
        (Some(parts @ [_, _]), Some(part)) if parts.iter().all(|&each| ir.attr_type(each) == Some(part)) => {
            Some(ir.new_op(complex::CONSTANT_OP, loc).with("value", value).results(&[ty]))
        }
        _ => arith::fold::materialize(ir, value, ty, loc),
    }
}

fn constant_parts(f: &Folding, index: usize) -> Option<[Float; 2]> {
    let &[real, imaginary] = f.as_array(f.constants[index]?)? else { return None };
    Some([f.as_float(real)?, f.as_float(imaginary)?])
}

pub fn create(f: &Folding) -> Option<Folded> {
    let whole = f.inputs_of(0, complex::RE_OP)?[0];
    ensure(f.inputs_of(1, complex::IM_OP)? == [whole])?;
    Folded::to(whole, "these are the two parts of one number")
}

fn part(f: &Folding, which: usize) -> Option<Folded> {
    if let Some(&[real, imaginary]) = f.constants[0].and_then(|parts| f.as_array(parts)) {
        return Folded::computed([real, imaginary][which]);
    }
    Folded::to(f.inputs_of(0, complex::CREATE_OP)?[which], "the number was made of this part")
}

pub fn real(f: &Folding) -> Option<Folded> {
    part(f, 0)
}

pub fn imaginary(f: &Folding) -> Option<Folded> {
    part(f, 1)
}

/// Whether the right operand is a zero that leaves even the sign of a zero alone, or that sign does not matter.
fn is_neutral_zero(f: &Folding, is_negative: bool) -> bool {
    let ignores_sign = has_fast_math(f, f.op, NO_SIGNED_ZEROS);
    let is_neutral = |part: &Float| part.is_zero() && (ignores_sign || part.is_negative() == is_negative);
    constant_parts(f, 1).is_some_and(|parts| parts.iter().all(is_neutral))
}

/// The `a` of an operand that is `a` combined with the other operand, by the op of this name.
fn undone(f: &Folding, index: usize, name: &str) -> Option<Value> {
    let &[a, b] = f.inputs_of(index, name)? else { return None };
    (b == f.input(1 - index) && has_fast_math(f, f.op, REASSOCIATE)).then_some(a)
}

pub fn add(f: &Folding) -> Option<Folded> {
    if let Some(a) = undone(f, 0, complex::SUB_OP).or_else(|| undone(f, 1, complex::SUB_OP)) {
        return Folded::to(a, "(a - b) + b is a, if sums may be regrouped");
    }
    ensure(is_neutral_zero(f, true))?;
    Folded::to(f.input(0), "z + 0 is z")
}

pub fn sub(f: &Folding) -> Option<Folded> {
    if let Some(a) = undone(f, 0, complex::ADD_OP) {
        return Folded::to(a, "(a + b) - b is a, if sums may be regrouped");
    }
    ensure(is_neutral_zero(f, false))?;
    Folded::to(f.input(0), "z - 0 is z")
}

/// For `mul` and `div`. Each part meets the other's product with zero, which an infinity or a NaN spoils.
pub fn by_one(f: &Folding) -> Option<Folded> {
    let [real, imaginary] = constant_parts(f, 1)?;
    ensure(real.to_f64() == 1.0 && imaginary.is_zero())?;
    let is_ordinary = |part: &Float| part.is_finite() && !part.is_zero();
    let is_safe = constant_parts(f, 0).is_some_and(|parts| parts.iter().all(is_ordinary));
    ensure(is_safe || has_fast_math(f, f.op, NO_NANS | NO_INFINITIES | NO_SIGNED_ZEROS))?;
    Folded::to(f.input(0), "multiplying or dividing by 1 changes nothing")
}

/// For `neg` and `conj`.
pub fn twice(f: &Folding) -> Option<Folded> {
    Folded::to(f.inputs_of(0, f.op_name(f.op))?[0], "flipping a sign twice changes nothing")
}

/// The other way round does not hold, since a logarithm wraps its imaginary part.
pub fn exp(f: &Folding) -> Option<Folded> {
    ensure(has_fast_math(f, f.op, APPROXIMATE | NO_NANS | NO_INFINITIES))?;
    Folded::to(f.inputs_of(0, complex::LOG_OP)?[0], "exp(log(z)) is z, if functions may be approximated")
}

pub fn bitcast(f: &Folding) -> Option<Folded> {
    ensure(f.type_of(f.input(0)) == f.ty())?;
    Folded::to(f.input(0), "a cast to the same type does nothing")
}

pub static PART: Patterns =
    Patterns(&[Pattern::new("FoldComponentNeg", "only the one part needs negating", |rw, op| {
        let create = rw.defined_by(cast_source(rw, rw.operand(op, 0), complex::NEG_OP)?, complex::CREATE_OP)?;
        let part = rw.operand(create, usize::from(rw.is(op, complex::IM_OP)));
        replace_by_new(rw, op, rw.new_op(arith::NEGF_OP, rw.loc(op)).operands(&[part]).results(rw.result_types(op)))
    })]);

pub static BITCAST: Patterns = Patterns(&[
    Pattern::new("MergeComplexBitcast", "two bitcasts in a row are one", |rw, op| {
        let operand = rw.operand(op, 0);
        let source =
            cast_source(rw, operand, complex::BITCAST_OP).or_else(|| cast_source(rw, operand, arith::BITCAST_OP))?;
        bitcast_directly(rw, op, source)
    }),
    Pattern::new("MergeArithBitcast", "a further bitcast can start from this one's operand", |rw, op| {
        let user = rw.users(rw.result(op)).find(|&user| rw.is(user, arith::BITCAST_OP))?;
        rw.insert_before(user);
        bitcast_directly(rw, user, rw.operand(op, 0))
    }),
]);

fn bitcast_directly(rw: &mut Rewriter, op: Op, source: Value) -> Option<()> {
    let (from, to) = (rw.type_of(source), rw.result_types(op)[0]);
    let name = match (part_type(rw, from), part_type(rw, to)) {
        (None, None) => arith::BITCAST_OP,
        // No one op casts between two complex types.
        (Some(_), Some(_)) if from != to => return None,
        _ => complex::BITCAST_OP,
    };
    replace_by_new(rw, op, rw.new_op(name, rw.loc(op)).operands(&[source]).results(&[to]))
}
