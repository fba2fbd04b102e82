use irlab_ir::*;
use irlab_passes::*;

use super::*;
use crate::arith;
use crate::arith::fold::build_int;
use crate::ub;

const SKIP: &str = "a block that only jumps on is skipped";

pub static BR: Patterns = Patterns(&[
    Pattern::new("SimplifyBrToBlockWithSinglePred", "a block with one way in joins the block before it", join_blocks),
    Pattern::new("SimplifyPassThroughBr", SKIP, |rw, op| {
        let mut edge = Edge::of(rw, op, 0);
        ensure(edge.skip_empty_block(rw))?;
        rw.replace_with(op, new_jump(rw, rw.loc(op), edge.to, &edge.values));
        Some(())
    }),
]);

fn join_blocks(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (block, next) = (rw.parent_block(op)?, rw.successors(op)[0]);
    only_way_in(rw, next).filter(|_| next != block)?;
    let values = Values::from(rw.operands(op));
    // That happens only in a loop that has been cut off, where an op would come to use its own result.
    ensure(values.iter().all(|&value| rw.value_block(value) != Some(next)))?;
    rw.erase(op);
    rw.join_blocks(block, next, &values);
    Some(())
}

pub fn choose(ir: &Ir, _: Op, constants: &[Option<Attr>]) -> Option<usize> {
    Some(usize::from(!ir.as_bool(constants[0]?)?))
}

pub static COND_BR: Patterns = Patterns(&[
    Pattern::new("SimplifyConstCondBranchPred", "the condition is a constant", |rw, op| {
        always_take(rw, op, usize::from(!constant_bool(rw, rw.operand(op, 0))?))
    }),
    Pattern::new("SimplifyPassThroughCondBranch", SKIP, |rw, op| {
        let [mut yes, mut no] = [0, 1].map(|successor| Edge::of(rw, op, successor));
        ensure(yes.skip_empty_block(rw) | no.skip_empty_block(rw))?;
        let new = new_conditional(rw, rw.loc(op), rw.operand(op, 0), [&yes, &no]);
        rw.replace_with(op, new.with("branch_weights", rw.attr(op, "branch_weights")));
        Some(())
    }),
    Pattern::new("SimplifyCondBranchIdenticalSuccessors", "both ways lead to the same block", select_values),
    Pattern::new(
        "SimplifyCondBranchFromCondBranchOnSameCondition",
        "the branch that led here has already decided this condition",
        |rw, op| always_take(rw, op, same_test_before(rw, op)?.index),
    ),
    Pattern::new("CondBranchTruthPropagation", "in this block the condition is known", propagate_condition),
    Pattern::new("DropUnreachableCondBranch", "one way is marked unreachable, so the other is taken", |rw, op| {
        let is_dead_end = |&block: &Block| rw.first_op(block).is_some_and(|first| rw.is(first, ub::UNREACHABLE_OP));
        always_take(rw, op, 1 - rw.successors(op).iter().position(is_dead_end)?)
    }),
]);

fn select_values(rw: &mut Rewriter, op: Op) -> Option<()> {
    ensure(rw.successors(op)[0] == rw.successors(op)[1])?;
    let ([yes, no], condition, loc) = ([0, 1].map(|it| Edge::of(rw, op, it)), rw.operand(op, 0), rw.loc(op));
    ensure(yes == no || rw.block_uses(yes.to).all(|way| way.op == op))?;
    let select = |(&yes, &no): (&Value, &Value)| match yes == no {
        true => yes,
        false => rw.build(arith::SELECT_OP, loc, &[condition, yes, no], rw.type_of(yes)),
    };
    let values: Values = yes.values.iter().zip(&no.values).map(select).collect();
    rw.replace_with(op, new_jump(rw, loc, yes.to, &values));
    Some(())
}

fn propagate_condition(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (condition, mut changed) = (rw.operand(op, 0), false);
    for (successor, truth) in [(0, 1), (1, 0)] {
        let block = rw.successors(op)[successor];
        if only_way_in(rw, block).is_none() || Some(block) == rw.parent_block(op) {
            continue;
        }
        // Either list would show it, so the search ends with the shorter.
        let is_used = rw
            .users(condition)
            .zip(rw.ops(block))
            .any(|(user, inside)| rw.parent_block(user) == Some(block) || rw.operands(inside).contains(&condition));
        if is_used {
            let known = build_int(rw, rw.loc(op), Type::I1, truth);
            changed |= rw.replace_uses_if(condition, known, |ir, each| ir.parent_block(each.op) == Some(block));
        }
    }
    ensure(changed)
}
