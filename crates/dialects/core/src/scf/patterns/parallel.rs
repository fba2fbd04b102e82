use irlab_ir::*;
use irlab_passes::*;

use super::for_loop::{Trips, is_entered, trips};
use super::*;
use crate::scf;

/// The lower bound, upper bound and step of each dimension.
pub fn dimensions(ir: &Ir, op: Op) -> Vec<[Value; 3]> {
    let [lower, upper, step] = [0, 1, 2].map(|group| &ir.operands(op)[ir.operand_range(op, group)]);
    lower.iter().zip(upper).zip(step).map(|((&lower, &upper), &step)| [lower, upper, step]).collect()
}

pub fn initial_values(ir: &Ir, op: Op) -> Values {
    ir.operand_group(op, "initVals").into()
}

/// Makes a loop whose body is empty, and returns it with that body.
pub fn build_parallel(rw: &mut Rewriter, loc: Loc, dimensions: &[[Value; 3]], initial: &[Value]) -> (Op, Block) {
    let [lower, upper, step] = [0, 1, 2].map(|part| dimensions.iter().map(|it| it[part]).collect::<Values>());
    let region = rw.create_region();
    let body = rw.create_block(region, None, &vec![(Type::INDEX, loc); dimensions.len()]);
    let new = rw.new_op(scf::PARALLEL_OP, loc).operand_groups(&[&lower, &upper, &step, initial]);
    (rw.create(new.results(&rw.types_of(initial)).regions(&[region])), body)
}

/// Replaces an `scf.reduce` by its regions, each applied to a running value. Returns the new running values.
pub fn inline_reductions(rw: &mut Rewriter, reduce: Op, running: &[Value]) -> Values {
    let block = rw.parent_block(reduce).expect("it ends a block");
    let apply = |(index, &running): (usize, &Value)| {
        let last = terminator(rw, reduce, index);
        rw.inline_block(rw.body(reduce, index), block, Some(reduce), &[running, rw.operand(reduce, index)]);
        let result = rw.operand(last, 0);
        rw.erase(last);
        result
    };
    let results = running.iter().enumerate().map(apply).collect();
    rw.erase(reduce);
    results
}

pub fn always_enters(ir: &Ir, op: Op, _: usize) -> bool {
    dimensions(ir, op).into_iter().all(|bounds| is_entered(trips(ir, bounds.map(Into::into), true)))
}

pub static PARALLEL: Patterns = Patterns(&[
    Pattern::new(
        "ParallelOpSingleOrZeroIterationDimsFolder",
        "a dimension with one iteration or none needs no loop",
        drop_trivial_dimensions,
    ),
    Pattern::new("MergeNestedParallelLoops", "two nested parallel loops are one with more dimensions", merge_nested),
]);

fn drop_trivial_dimensions(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (all, initial, body) = (dimensions(rw, op), initial_values(rw, op), rw.body(op, 0));
    let counts: Vec<_> = all.iter().map(|bounds| trips(rw, bounds.map(Into::into), true)).collect();
    if counts.contains(&Some(Trips::None)) {
        rw.replace(op, &initial);
        return Some(());
    }
    let kept: Vec<usize> = (0..all.len()).filter(|&dimension| counts[dimension] != Some(Trips::One)).collect();
    ensure(kept.len() < all.len() && (!kept.is_empty() || can_dissolve_scope(rw, op)))?;
    let mut counters: Values = all.iter().map(|bounds| bounds[0]).collect();
    let results = if kept.is_empty() {
        let reduce = terminator(rw, op, 0);
        rw.inline_block(body, rw.parent_block(op)?, Some(op), &counters);
        inline_reductions(rw, reduce, &initial)
    } else {
        let (new, block) =
            build_parallel(rw, rw.loc(op), &kept.iter().map(|&it| all[it]).collect::<Vec<_>>(), &initial);
        kept.iter().zip(rw.arguments(block)).for_each(|(&dimension, &counter)| counters[dimension] = counter);
        rw.inline_block(body, block, None, &counters);
        rw.results(new).into()
    };
    rw.replace(op, &results);
    Some(())
}

fn merge_nested(rw: &mut Rewriter, outer: Op) -> Option<()> {
    let body = rw.body(outer, 0);
    let inner =
        rw.first_op(body).filter(|&inner| rw.is(inner, scf::PARALLEL_OP) && rw.next_op(inner) == rw.last_op(body))?;
    ensure(rw.results(outer).is_empty() && rw.results(inner).is_empty())?;
    ensure(rw.operands(inner).iter().all(|&bound| rw.value_block(bound) != Some(body)))?;
    // The inner bounds come to count even if the outer loop is empty.
    ensure(always_enters(rw, outer, 0) || !rw.operands(inner).iter().any(|&bound| may_be_poison(rw, bound)))?;
    let (_, block) = build_parallel(rw, rw.loc(outer), &[dimensions(rw, outer), dimensions(rw, inner)].concat(), &[]);
    let (counters, rank) = (Values::from(rw.arguments(block)), rw.arguments(body).len());
    (0..rank).for_each(|index| rw.replace_all_uses(rw.arguments(body)[index], counters[index]));
    rw.inline_block(rw.body(inner, 0), block, None, &counters[rank..]);
    rw.erase(outer);
    Some(())
}
