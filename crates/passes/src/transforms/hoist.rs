use std::collections::VecDeque;

use irlab_ir::schema::Trait;
use irlab_ir::*;

use crate::hooks::Runs;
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
            (0..rw.regions(op).len()).for_each(|index| hoist_from(rw, op, rw.regions(op)[index]));
        }
    }
    Ok(())
}

fn hoist_from(rw: &mut Rewriter, the_loop: Op, region: Region) {
    let mut pending: VecDeque<Op> = rw.region_ops(region).collect();
    while let Some(op) = pending.pop_front() {
        if rw.parent_region(op) == Some(region) && is_invariant(rw, op, region) && is_pure(rw, op) {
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
