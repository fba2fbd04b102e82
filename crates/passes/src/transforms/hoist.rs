use std::collections::VecDeque;

use irlab_ir::schema::Trait;
use irlab_ir::*;

use crate::hooks::{AlwaysEnters, Runs};
use crate::*;

pub static PASS: Pass = Pass {
    name: "loop-invariant-code-motion",
    class: "LoopInvariantCodeMotion",
    description: "Moves ops that give the same result on each iteration out of their loop",
    anchor: Anchor::Any,
    options: &[],
    run,
};

fn run(Runner { rw, .. }: &mut Runner, root: Op, _: &Options) -> Result {
    for op in rw.post_order(root) {
        if op != root && rw.info(op).hooks.get() == Some(&Runs::Repeatedly) {
            for index in 0..rw.regions(op).len() {
                hoist_from(rw, op, index);
            }
        }
    }
    Ok(())
}

/// The ops of a loop's region that run whenever the loop is reached.
fn unguarded_ops(ir: &Ir, the_loop: Op, index: usize) -> HashSet<Op> {
    let is_entered = ir.info(the_loop).hooks.get::<AlwaysEnters>().is_some_and(|hook| hook.0(ir, the_loop, index));
    if !is_entered {
        return HashSet::new();
    }
    ir.ops(ir.body(the_loop, index)).take_while(|&op| !may_stop(ir, op)).collect()
}

fn hoist_from(rw: &mut Rewriter, the_loop: Op, index: usize) {
    let (region, mut unguarded) = (rw.regions(the_loop)[index], None);
    let mut is_safe = |ir: &Ir, op: Op| {
        !may_trap(ir, op) || unguarded.get_or_insert_with(|| unguarded_ops(ir, the_loop, index)).contains(&op)
    };
    let mut pending: VecDeque<Op> = rw.region_ops(region).collect();
    while let Some(op) = pending.pop_front() {
        if rw.parent_region(op) == Some(region) && is_invariant(rw, op, region) && is_pure(rw, op) && is_safe(rw, op) {
            rw.move_before(op, the_loop);
            rw.report(op, "hoist", "it gives the same result on each iteration, and is safe to run before the loop");
            let users = rw.results(op).iter().flat_map(|&result| rw.users(result));
            pending.extend(users.filter(|&user| rw.parent_region(user) == Some(region)));
        }
    }
}

/// What `op` uses is defined in it, directly in `region`, or outside the loop. Only the second stops it.
fn is_invariant(ir: &Ir, op: Op, region: Region) -> bool {
    let mut is_invariant = !ir.has_trait(op, Trait::Terminator);
    ir.walk(op, &mut |inner| {
        is_invariant &= ir.operands(inner).iter().all(|&value| ir.value_region(value) != Some(region));
        is_invariant
    });
    is_invariant
}
