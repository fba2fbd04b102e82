use irlab_ir::*;
use irlab_passes::*;

use super::{inner, replace_by};
use crate::arith;
use crate::arith::fold::{build_not, negated};

const NAME: &str = arith::SELECT_OP;
const DECIDED: &str = "the inner select has the same condition, so its choice is known";

pub static SELECT: Patterns = Patterns(&[
    Pattern::new("SelectNotCond", "a negated condition swaps the choices", |rw, op| {
        replace_by(rw, op, NAME, &[negated(rw, rw.operand(op, 0))?, rw.operand(op, 2), rw.operand(op, 1)])
    }),
    Pattern::new("SelectI1ToNot", "choosing false or true is a negation", |rw, op| {
        ensure(!constant_bool(rw, rw.operand(op, 1))? && constant_bool(rw, rw.operand(op, 2))?)?;
        let not = build_not(rw, rw.loc(op), rw.operand(op, 0));
        rw.replace(op, &[not]);
        Some(())
    }),
    Pattern::new("RedundantSelectFalse", DECIDED, |rw, op| skip_inner_select(rw, op, 2)),
    Pattern::new("RedundantSelectTrue", DECIDED, |rw, op| skip_inner_select(rw, op, 1)),
    Pattern::new("SelectToExtUI", "choosing between 1 and 0 is extending the condition", |rw, op| {
        ensure(rw.signless_width(rw.result_types(op)[0])? > 1)?;
        let condition = match [1, 2].map(|index| constant_int(rw, rw.operand(op, index))?.to_u64()) {
            [Some(1), Some(0)] => rw.operand(op, 0),
            [Some(0), Some(1)] => build_not(rw, rw.loc(op), rw.operand(op, 0)),
            _ => return None,
        };
        replace_by(rw, op, arith::EXTUI_OP, &[condition])
    }),
]);

fn skip_inner_select(rw: &mut Rewriter, op: Op, choice: usize) -> Option<()> {
    let nested: [Value; 3] = inner(rw, op, choice, NAME)?;
    let mut operands = Values::from(rw.operands(op));
    ensure(nested[0] == operands[0] && nested[choice] != operands[choice])?;
    operands[choice] = nested[choice];
    replace_by(rw, op, NAME, &operands)
}
