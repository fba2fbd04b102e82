use irlab_ir::schema::Trait;
use irlab_ir::*;

use crate::hooks::Runs;
use crate::*;

pub static PASS: Pass = Pass {
    name: "control-flow-sink",
    class: "ControlFlowSink",
    description: "Moves an op into the one branch that uses it",
    anchor: Anchor::Any,
    options: &[],
    run,
};

fn run(Runner { rw, .. }: &mut Runner, root: Op, _: &Options) -> Result {
    for op in rw.post_order(root) {
        if op != root && rw.info(op).hooks.get() == Some(&Runs::AtMostOnce) {
            (0..rw.regions(op).len()).for_each(|index| sink_into(rw, op, rw.regions(op)[index]));
        }
    }
    Ok(())
}

fn sink_into(rw: &mut Rewriter, owner: Op, region: Region) {
    let Some(entry) = rw.entry_block(region) else { return };
    let mut pending: Vec<Op> = rw.region_ops(region).collect();
    // A user outside the region, for each op that was found to have one. It saves a search among many uses.
    let mut blockers: HashMap<Op, Op> = HashMap::new();
    while let Some(user) = pending.pop() {
        for index in 0..rw.operands(user).len() {
            let Some(op) = rw.defining_op(rw.operand(user, index)) else { continue };
            let is_outside = |&user: &Op| rw.ancestor_in(user, region).is_none();
            if op == owner || rw.parent_region(op) == Some(region) || blockers.get(&op).is_some_and(is_outside) {
                continue;
            }
            let blocker = rw.results(op).iter().flat_map(|&result| rw.users(result)).find(is_outside);
            if let Some(blocker) = blocker {
                blockers.insert(op, blocker);
            } else if is_effect_free(rw, op) && rw.successors(op).is_empty() && users_allow(rw, op, entry) {
                rw.move_op(op, entry, rw.first_op(entry));
                rw.report(op, "sink", "only this branch uses it, so it need not run otherwise");
                pending.push(op);
            }
        }
    }
}

/// A value at the top level of a function is an affine symbol, and may not be one in a branch. The op is tried there.
fn users_allow(rw: &mut Rewriter, op: Op, entry: Block) -> bool {
    let is_top_level = rw.parent_op(op).is_some_and(|parent| rw.has_trait(parent, Trait::AffineScope));
    let is_symbol_anywhere = || rw.operands(op).iter().all(|&it| rw.type_of(it) == Type::INDEX) && is_pure(rw, op);
    if !is_top_level || is_symbol_anywhere() && !may_trap(rw, op) {
        return true;
    }
    let users: Vec<Op> = rw.results(op).iter().flat_map(|&result| particular_users(rw, result)).collect();
    let (Some(home), next, false) = (rw.parent_block(op), rw.next_op(op), users.is_empty()) else { return true };
    // A symbol stands for a number that is fixed for the whole function, which a division that may trap is not.
    if may_trap(rw, op) {
        return false;
    }
    rw.ir.place_op(op, entry, rw.ir.first_op(entry));
    let allow = users.iter().all(|&user| operands_fit(rw, user));
    rw.ir.place_op(op, home, next);
    allow
}
