//! `scf-forall-to-for`.

use irlab_dialects_core::scf;
use irlab_dialects_memory::shared::mixed::{self, Mixed};
use irlab_dialects_memory::shared::slice::Slice;
use irlab_dialects_memory::shared::terminator;
use irlab_dialects_memory::tensor;
use irlab_ir::*;
use irlab_passes::*;

use crate::making::{Maker, ops_named};
use crate::steps::Obstacle;

/// The operand group and the attribute of the lower bounds, the upper bounds and the steps.
pub const RANGES: [(&str, &str); 3] = [
    ("dynamicLowerBound", "staticLowerBound"),
    ("dynamicUpperBound", "staticUpperBound"),
    ("dynamicStep", "staticStep"),
];

pub fn run(Runner { rw, .. }: &mut Runner, root: Op, _: &Options) -> Result {
    for op in ops_named(rw, rw.post_order(root), scf::FORALL_OP) {
        if lower(rw, op).is_none() {
            Obstacle::Other("it has an update that is not a slice, or nests too deeply").report(
                rw,
                op,
                "the loop stays",
            );
        }
    }
    Ok(())
}

pub fn ranges(ir: &Ir, forall: Op) -> Vec<[Mixed; 3]> {
    let parts = RANGES.map(|names| mixed::read(ir, forall, names));
    (0..parts[0].len()).map(|index| parts.each_ref().map(|part| part[index])).collect()
}

/// Gives the new loops, from the outermost in.
pub fn lower(rw: &mut Rewriter, op: Op) -> Option<Vec<Op>> {
    let (ranges, body, last) = (ranges(rw, op), rw.body(op, 0), terminator(rw, op, 0));
    let updates: Vec<Op> = rw.child_ops(last).collect();
    ensure(updates.iter().all(|&update| rw.is(update, tensor::PARALLEL_INSERT_SLICE_OP)))?;
    ensure(can_nest(rw, op, height(rw, op) + ranges.len()) && (!ranges.is_empty() || can_dissolve_scope(rw, op)))?;
    let outputs = Values::from(rw.operand_group(op, "outputs"));
    let targets: Vec<usize> = updates.iter().map(|&it| rw.value_position(rw.operand(it, 1)) - ranges.len()).collect();
    // MLIR drops the shared outputs, which is right only if nothing uses them.
    let is_carried = !is_unused(rw, op);
    let mut maker = Maker::before(rw, op);
    let open = maker.open_loops(&ranges, if is_carried { &outputs } else { &[] });
    let (block, before) = match open.loops.last() {
        Some(&innermost) => (maker.body(innermost, 0), None),
        None => (maker.parent_block(op)?, Some(op)),
    };
    // An iteration sees the outputs as they were before the loop, whatever the others have inserted.
    let seen = if is_carried && reads_only_own_slices(&maker, op, &updates) { &open.carried } else { &outputs };
    maker.rw.inline_block(body, block, before, &[&open.counters[..], seen].concat());
    maker.rw.insert_before(last);
    let mut results = open.carried;
    for (update, target) in updates.into_iter().zip(targets).filter(|_| is_carried) {
        results[target] = maker.insert_slice(maker.operand(update, 0), results[target], &Slice::of(&maker, update));
    }
    maker.rw.erase(last);
    let results = maker.close_loops(&open.loops, results);
    rw.replace(op, if is_carried { &results } else { &outputs });
    rw.report(op, "sequentialize", "each dimension becomes a loop, and the iterations run one after another");
    Some(open.loops)
}

/// Whether each iteration reads of the shared outputs only the slices that it writes itself.
fn reads_only_own_slices(ir: &Ir, forall: Op, updates: &[Op]) -> bool {
    let shared = ir.arguments(ir.body(forall, 0)).iter().filter(|&&argument| ir.is_tensor(ir.type_of(argument)));
    shared.flat_map(|&argument| ir.users(argument).map(move |user| (argument, user))).all(|(argument, user)| {
        let is_written_back = |&update: &Op| ir.operand(update, 1) == argument && are_same_slice(ir, update, user);
        updates.contains(&user) || ir.is(user, tensor::EXTRACT_SLICE_OP) && updates.iter().any(is_written_back)
    })
}

fn are_same_slice(ir: &Ir, left: Op, right: Op) -> bool {
    let entries = |op| Slice::of(ir, op).0.into_iter().flatten().map(|entry| crate::making::expression_of(ir, entry));
    entries(left).eq(entries(right))
}
