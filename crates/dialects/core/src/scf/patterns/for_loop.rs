use irlab_ir::*;
use irlab_passes::*;

use super::*;
use crate::arith;
use crate::arith::fold::{NO_SIGNED_WRAP, NO_UNSIGNED_WRAP, overflow_flags};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trips {
    None,
    One,
    Several,
}

/// How often a loop runs, if that is known. A bound is a value, or an attribute of the loop.
pub fn trips(ir: &Ir, [lower, upper, step]: [FoldResult; 3], is_signed: bool) -> Option<Trips> {
    let read = if is_signed { ApInt::signed } else { ApInt::unsigned };
    let number = |bound| match bound {
        FoldResult::Value(value) => constant_int(ir, value).map(|it| read(&it)),
        FoldResult::Constant(attr) => ir.as_ap_int(attr).map(read),
    };
    let distance = match (lower, upper) {
        // A step that is not positive is undefined, and MLIR takes it for no trips.
        _ if lower == upper || number(step) == Some(IBig::ZERO) => IBig::ZERO,
        (FoldResult::Value(start), FoldResult::Value(end)) if number(lower).is_none() => {
            let flag = if is_signed { NO_SIGNED_WRAP } else { NO_UNSIGNED_WRAP };
            let sum = ir.defined_by(end, arith::ADDI_OP).filter(|&sum| overflow_flags(ir, sum) & flag != 0)?;
            number(ir.operand(sum, 1).into()).filter(|_| ir.operand(sum, 0) == start)?
        }
        _ => number(upper)? - number(lower)?,
    };
    if distance <= IBig::ZERO {
        return Some(Trips::None);
    }
    let step = number(step)?;
    Some(match () {
        () if step < IBig::ZERO => Trips::None,
        () if distance <= step => Trips::One,
        () => Trips::Several,
    })
}

fn trips_of_for(ir: &Ir, op: Op) -> Option<Trips> {
    trips(ir, [0, 1, 2].map(|index| ir.operand(op, index).into()), !ir.has_attr(op, "unsignedCmp"))
}

/// With a step of one, the counter cannot jump past the bound and wrap round.
pub fn always_ends(ir: &Ir, op: Op) -> bool {
    constant_i64(ir, ir.operand(op, 2)) == Some(1)
}

pub fn is_entered(trips: Option<Trips>) -> bool {
    matches!(trips, Some(Trips::One | Trips::Several))
}

pub fn always_enters(ir: &Ir, op: Op, _: usize) -> bool {
    is_entered(trips_of_for(ir, op))
}

pub fn may_count_with_poison(ir: &Ir, op: Op) -> bool {
    ir.operands(op)[..3].iter().any(|&bound| may_be_poison(ir, bound))
}

pub static FOR: Patterns = Patterns(&[
    Pattern::new("SimplifyTrivialLoops", "a loop that never runs gives its initial values", |rw, op| {
        ensure(trips_of_for(rw, op)? == Trips::None)?;
        rw.replace(op, &Values::from(&rw.operands(op)[3..]));
        Some(())
    }),
    Pattern::new("SimplifyTrivialLoops", "a loop that runs once is its body", |rw, op| {
        ensure(trips_of_for(rw, op)? == Trips::One && can_dissolve_scope(rw, op))?;
        let arguments = [&rw.operands(op)[..1], &rw.operands(op)[3..]].concat();
        rw.replace_with_block(op, rw.body(op, 0), &arguments);
        Some(())
    }),
    Pattern::new("SimplifyTrivialLoops", "an empty loop that runs gives the values that it yields", |rw, op| {
        ensure(is_bare(rw, op, 0) && trips_of_for(rw, op)? == Trips::Several)?;
        let values = yielded(rw, op, 0);
        ensure(values.iter().all(|&value| rw.value_block(value) != Some(rw.body(op, 0))))?;
        rw.replace(op, &values);
        Some(())
    }),
]);
