use std::cmp::Ordering;

use irlab_ir::*;
use irlab_passes::*;

use super::{inner, replace, sources_of_both};
use crate::arith;
use crate::arith::fold::compare::*;
use crate::arith::fold::new_constant;
use crate::integer_math::Comparison::{self, *};

const SAME_BEFORE: &str = "extended values are equal if they were before";

pub static CMPI: Patterns = Patterns(&[
    Pattern::new("CmpIExtSI", SAME_BEFORE, |rw, op| before_extension(rw, op, arith::EXTSI_OP)),
    Pattern::new("CmpIExtUI", SAME_BEFORE, |rw, op| before_extension(rw, op, arith::EXTUI_OP)),
]);

fn before_extension(rw: &mut Rewriter, op: Op, extension: &str) -> Option<()> {
    let sources = sources_of_both(rw, op, extension)?;
    let test = comparison(rw, op).filter(|test| test.is_equality())?;
    replace(rw, op, new_comparison(rw, rw.loc(op), test, sources))
}

pub static CMPF: Patterns = Patterns(&[Pattern::new(
    "CmpFIntToFPConst",
    "a converted integer can be compared with the constant as an integer",
    compare_as_integers,
)]);

fn compare_as_integers(rw: &mut Rewriter, op: Op) -> Option<()> {
    let bound = rw.as_float(constant(rw, rw.operand(op, 1))?).filter(|bound| !bound.is_nan())?;
    let signed = inner(rw, op, 0, arith::SITOFP_OP);
    let [source] = signed.or_else(|| inner(rw, op, 0, arith::UITOFP_OP))?;
    let (ty, loc) = (rw.type_of(source), rw.loc(op));
    let width = rw.signless_width(ty).filter(|&width| width > 0)?;
    let end = IBig::ONE << (width - u32::from(signed.is_some())) as usize;
    ensure(width <= bound.format.precision() || rounding_cannot_matter(bound, &end))?;
    let range = [if signed.is_some() { -end.clone() } else { IBig::ZERO }, end - 1];
    let verdict = match rw.attr_enum(op, "predicate")? {
        ORDERED => Err(true),
        UNORDERED => Err(false),
        predicate => integer_test(float_comparison(predicate)?, bound, range)?,
    };
    match verdict {
        Err(holds) => replace(rw, op, new_constant(rw, Attr::bool(holds), Type::I1, loc)),
        Ok((test, whole)) => {
            let test = if signed.is_some() { test } else { [Eq, Ne, Ult, Ule, Ugt, Uge][test as usize] };
            let whole = rw.create_value(new_constant(rw, rw.ap_int_attr(ty, ApInt::new(width, whole)), ty, loc));
            replace(rw, op, new_comparison(rw, loc, test, [source, whole]))
        }
    }
}

/// Whether the bound is among the integers that convert exactly, or well beyond all that are below `end`.
fn rounding_cannot_matter(bound: Float, end: &IBig) -> bool {
    match bound.with_sign(false).to_int() {
        Some(size) => size < IBig::ONE << bound.format.precision() as usize || size >= end * 2,
        None => Float::from_int(bound.format, end).0.is_finite(),
    }
}

/// The signed test on an integer in `range` that agrees with `test` against `bound`, or else the fixed answer.
fn integer_test(test: Comparison, bound: Float, range: [IBig; 2]) -> Option<Result<(Comparison, IBig), bool>> {
    let order = |value: &IBig| Float::from_int(bound.format, value).0.compare(bound);
    if order(&range[1])?.is_lt() {
        return Some(Err(test.accepts(Ordering::Less)));
    } else if order(&range[0])?.is_gt() {
        return Some(Err(test.accepts(Ordering::Greater)));
    }
    let whole = bound.to_int().filter(|whole| (&range[0]..=&range[1]).contains(&whole))?;
    Some(match (order(&whole)?, test) {
        (Ordering::Equal, _) => Ok((test, whole)),
        (_, Eq | Ne) => Err(test == Ne),
        (Ordering::Less, _) => Ok((if test.accepts(Ordering::Less) { Sle } else { Sgt }, whole)),
        (Ordering::Greater, _) => Ok((if test.accepts(Ordering::Less) { Slt } else { Sge }, whole)),
    })
}
