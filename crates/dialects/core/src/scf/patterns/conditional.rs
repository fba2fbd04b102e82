//! One `scf.if` or `scf.index_switch`.

use irlab_ir::*;
use irlab_passes::*;
use irlab_verify::Target;

use super::merge_ifs::{merge_neighbours, merge_nested};
use super::*;
use crate::arith;
use crate::arith::fold::{build_int, build_not, negated};
use crate::scf;

pub fn choose_branch(ir: &Ir, op: Op, constants: &[Option<Attr>]) -> Option<Target> {
    let region = usize::from(!ir.as_bool(constants[0]?)?);
    Some(ir.entry_block(ir.regions(op)[region]).map_or(Target::Parent, |_| Target::Region(region)))
}

pub fn may_branch_on_poison(ir: &Ir, op: Op) -> bool {
    may_be_poison(ir, ir.operand(op, 0))
}

/// The first region is the default.
fn region_for(ir: &Ir, switch: Op, value: i64) -> usize {
    ir.attr_ints(switch, "cases").iter().position(|&case| case == value).map_or(0, |case| case + 1)
}

pub fn choose_case(ir: &Ir, op: Op, constants: &[Option<Attr>]) -> Option<Target> {
    Some(Target::Region(region_for(ir, op, ir.as_int(constants[0]?)?)))
}

pub static INDEX_SWITCH: Patterns =
    Patterns(&[Pattern::new("FoldConstantCase", "the case is a constant", |rw, op| {
        let region = region_for(rw, op, constant_i64(rw, rw.operand(op, 0))?);
        rw.replace_with_block(op, rw.body(op, region), &[]);
        Some(())
    })]);

pub fn fold_if(f: &Folding) -> Option<Folded> {
    let (op, condition) = (f.op, negated(f, f.input(0))?);
    let (regions, blocks) = ([0, 1].map(|it| f.regions(op)[it]), [f.body(op, 0), f.entry_block(f.regions(op)[1])?]);
    Folded::in_place("a negated condition swaps the branches", move |ir| {
        ir.set_operand(op, 0, condition);
        ir.append_block(regions[0], blocks[1]);
        ir.append_block(regions[1], blocks[0]);
    })
}

pub static IF: Patterns = Patterns(&[
    Pattern::new("CombineIfs", "two ifs in a row on one condition become one", merge_neighbours),
    Pattern::new("CombineNestedIfs", "an if that holds only an if tests both conditions at once", merge_nested),
    Pattern::new("ConditionPropagation", "inside a branch the condition is known", propagate_condition),
    Pattern::new("ConvertTrivialIfToSelect", "a choice between outside values is a select", hoist_selects),
    Pattern::new("RemoveEmptyElseBranch", "the else branch does nothing", |rw, op| {
        ensure(rw.results(op).is_empty() && rw.entry_block(rw.regions(op)[1]).is_some() && is_bare(rw, op, 1))?;
        let mut new = rw.describe(op);
        new.regions = smallvec![rw.take_blocks(new.regions[0]), rw.create_region()];
        rw.replace_with(op, new);
        Some(())
    }),
    Pattern::new("RemoveStaticCondition", "the condition is a constant, so only one branch is left", |rw, op| {
        match rw.entry_block(rw.regions(op)[usize::from(!constant_bool(rw, rw.operand(op, 0))?)]) {
            Some(block) => rw.replace_with_block(op, block, &[]),
            None => rw.erase(op),
        }
        Some(())
    }),
    Pattern::new(
        "ReplaceIfYieldWithConditionOrValue",
        "this result follows from the condition alone",
        replace_known_results,
    ),
]);

pub fn new_if<'c>(ir: &Ir<'c>, loc: Loc, condition: Value, types: &[Type], regions: [Region; 2]) -> NewOp<'c> {
    ir.new_op(scf::IF_OP, loc).operands(&[condition]).results(types).regions(&regions)
}

/// Whether an op in `op`, however deep, uses `value`. Either the users or the ops inside would show it,
/// so the search goes through both in turns.
fn is_used_in(ir: &Ir, value: Value, op: Op) -> bool {
    const USERS_PER_TURN: usize = 16;
    let (block, mut pending) = (ir.parent_block(op), vec![]);
    for (count, user) in ir.users(value).enumerate() {
        if ir.parent_block(user) != block && ir.ancestors(user).any(|around| around == op) {
            return true;
        } else if count % USERS_PER_TURN == USERS_PER_TURN - 1 {
            let Some(next) = (count < USERS_PER_TURN).then_some(op).or_else(|| pending.pop()) else { break };
            if next != op && ir.operands(next).contains(&value) {
                return true;
            }
            pending.extend(ir.next_op(next).filter(|_| next != op));
            pending.extend(ir.regions(next).iter().flat_map(|&it| ir.blocks(it)).filter_map(|it| ir.first_op(it)));
        }
    }
    false
}

fn propagate_condition(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (condition, regions) = (rw.operand(op, 0), [0, 1].map(|it| rw.regions(op)[it]));
    ensure(constant(rw, condition).is_none() && is_used_in(rw, condition, op))?;
    let mut known = [None; 2];
    for each in rw.uses(condition).collect::<Vec<_>>() {
        if let Some(side) = regions.iter().position(|&region| rw.ancestor_in(each.op, region).is_some()) {
            let value = *known[side].get_or_insert_with(|| build_int(rw, rw.loc(op), Type::I1, (side == 0).into()));
            rw.set_operand(each.op, each.index, value);
        }
    }
    Some(())
}

fn hoist_selects(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (condition, loc, yields) = (rw.operand(op, 0), rw.loc(op), [0, 1].map(|side| yielded(rw, op, side)));
    let is_inside =
        |index: usize| (0..2).any(|side| rw.value_region(yields[side][index]) == Some(rw.regions(op)[side]));
    let stays: SmallVec<[bool; 8]> = (0..rw.results(op).len()).map(is_inside).collect();
    ensure(stays.contains(&false))?;
    let kept =
        yields.each_ref().map(|all| all.iter().zip(&stays).filter(|it| *it.1).map(|it| *it.0).collect::<Values>());
    let regions = [0, 1].map(|side| rw.take_blocks(rw.regions(op)[side]));
    let new = rw.create(new_if(rw, loc, condition, &rw.types_of(&kept[0]), regions));
    let mut remaining = Values::from(rw.results(new)).into_iter();
    rw.insert_before(new);
    let results = yields[0].iter().zip(&yields[1]).zip(stays).map(|((&yes, &no), stays)| match stays {
        true => remaining.next().expect("one for each that stays"),
        false if yes == no => yes,
        false => rw.build(arith::SELECT_OP, loc, &[condition, yes, no], rw.type_of(yes)),
    });
    let results: Values = results.collect();
    (0..2).for_each(|side| replace_yield(rw, terminator(rw, new, side), &kept[side]));
    rw.replace(op, &results);
    Some(())
}

fn replace_known_results(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (condition, mut changed) = (rw.operand(op, 0), false);
    for (index, (yes, no)) in yielded(rw, op, 0).into_iter().zip(yielded(rw, op, 1)).enumerate() {
        let result = rw.results(op)[index];
        let known = match (constant_bool(rw, yes), constant_bool(rw, no)) {
            _ if !rw.is_used(result) => continue,
            _ if yes == no => yes,
            (Some(true), Some(false)) => condition,
            (Some(false), Some(true)) => build_not(rw, rw.loc(op), condition),
            _ => continue,
        };
        rw.unqueued(|rw| rw.replace_all_uses(result, known));
        changed = true;
    }
    ensure(changed)
}
