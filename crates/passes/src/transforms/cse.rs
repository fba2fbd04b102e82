use std::hash::BuildHasher;

use irlab_ir::schema::{EffectKind, Trait};
use irlab_ir::*;
use irlab_verify::{Dominance, has_ssa_dominance};

use crate::*;

pub static PASS: Pass = Pass {
    name: "cse",
    class: "CSE",
    description: "Replaces an op by an equal one that has already run",
    anchor: Anchor::Any,
    options: &[],
    run,
};

/// Ops are erased at the end, as MLIR does: until then they keep their operands in use.
fn run(Runner { rw, dominance, .. }: &mut Runner, root: Op, _: &Options) -> Result {
    let mut cse = Cse { rw, dominance, known: Known::default(), doomed: Vec::new() };
    cse.regions(root);
    for (op, name, says) in cse.doomed {
        if !rw.is_erased(op) {
            rw.erase(op);
            rw.report(op, name, says);
        }
    }
    Ok(())
}

/// The ops that have run by now, as a stack with a chain through it for each hash.
#[derive(Default)]
struct Known {
    entries: Vec<Entry>,
    latest: HashMap<u64, u32>,
    /// The entries below this are outside the nearest op that is isolated from above.
    floor: usize,
}

#[derive(Clone, Copy)]
struct Entry {
    hash: u64,
    op: Op,
    earlier: Option<u32>,
    /// How many ops of its block may have written to memory before it.
    writes: u32,
}

impl Known {
    /// Ops with regions often share all else, so the hash takes in the outline of what is inside.
    fn hash(&self, ir: &Ir, op: Op) -> u64 {
        let state = self.latest.hasher();
        ir.child_ops(op).fold(structural_hash(ir, op, state), |hash, child| {
            let is_outside = |value: &&Value| ir.value_region(**value) != ir.parent_region(child);
            let outside = ir.operands(child).iter().filter(is_outside).map(|value| state.hash_one(value));
            state.hash_one((
                hash,
                std::ptr::from_ref(ir.info(child)),
                ir.slots(child),
                outside.fold(0, u64::wrapping_add),
            ))
        })
    }

    fn find(&self, ir: &Ir, op: Op, hash: u64) -> Option<Entry> {
        let chain = std::iter::successors(self.latest.get(&hash).copied(), |&at| self.entries[at as usize].earlier);
        let mut visible = chain.take_while(|&at| at as usize >= self.floor).map(|at| self.entries[at as usize]);
        visible.find(|entry| are_equivalent(ir, entry.op, op))
    }

    fn push(&mut self, op: Op, hash: u64, writes: u32) {
        let earlier = self.latest.insert(hash, self.entries.len() as u32);
        self.entries.push(Entry { hash, op, earlier, writes });
    }

    fn truncate(&mut self, length: usize) {
        for Entry { hash, earlier, .. } in self.entries.drain(length..).rev() {
            match earlier {
                Some(earlier) => self.latest.insert(hash, earlier),
                None => self.latest.remove(&hash),
            };
        }
    }
}

struct Cse<'r, 'a, 'c> {
    rw: &'r mut Rewriter<'a, 'c>,
    dominance: &'r mut Dominance,
    known: Known,
    doomed: Vec<(Op, &'static str, &'static str)>,
}

impl Cse<'_, '_, '_> {
    fn regions(&mut self, op: Op) {
        let (floor, start) = (self.known.floor, self.known.entries.len());
        if self.rw.info(op).might_have(Trait::IsolatedFromAbove) {
            self.known.floor = start;
        }
        for index in 0..self.rw.regions(op).len() {
            self.region(self.rw.regions(op)[index]);
            self.known.truncate(start);
        }
        self.known.floor = floor;
    }

    fn region(&mut self, region: Region) {
        if let Some(block) = self.rw.only_block(region) {
            return self.block(block, has_ssa_dominance(self.rw, region));
        }
        let mut path: Vec<(Block, usize)> = Vec::new();
        for block in self.dominance.tree_order(self.rw, region) {
            let parent = self.dominance.immediate_dominator(self.rw, block);
            while let Some((_, start)) = path.pop_if(|(above, _)| Some(*above) != parent) {
                self.known.truncate(start);
            }
            path.push((block, self.known.entries.len()));
            self.block(block, true);
        }
    }

    fn block(&mut self, block: Block, is_ordered: bool) {
        let (mut next, mut writes) = (self.rw.first_op(block), 0);
        while let Some(op) = next {
            next = self.rw.next_op(op);
            if !self.rw.regions(op).is_empty() {
                self.regions(op);
            }
            let ir = &**self.rw;
            let only_reads =
                |effects: Effects| !effects.is_empty() && effects.iter().all(|it| it.kind == EffectKind::Read);
            if ir.has_trait(op, Trait::Terminator) {
                continue;
            } else if is_trivially_dead(ir, op) {
                self.doomed.push((op, "dead", UNUSED));
            } else if is_effect_free(ir, op) {
                self.merge(op, None, is_ordered);
            } else if may_have_effect(ir, op, EffectKind::Write) {
                writes += 1;
            } else if own_effects(ir, op).is_some_and(only_reads) {
                self.merge(op, Some(writes), is_ordered);
            }
        }
    }

    /// An op that reads memory comes with the count of `writes` before it.
    fn merge(&mut self, op: Op, writes: Option<u32>, is_ordered: bool) {
        let (rw, known) = (&mut *self.rw, &mut self.known);
        if rw.regions(op).iter().any(|&region| rw.entry_block(region) != rw.last_block(region)) {
            return;
        }
        let hash = known.hash(rw, op);
        let sees_same_memory = |entry: &Entry| {
            writes.is_none_or(|writes| writes == entry.writes && rw.parent_block(entry.op) == rw.parent_block(op))
        };
        let Some(Entry { op: first, .. }) = known.find(rw, op, hash).filter(sees_same_memory) else {
            return known.push(op, hash, writes.unwrap_or(0));
        };
        let values: Values = rw.results(first).into();
        if is_ordered {
            rw.replace_results(op, &values);
        } else {
            // A user that is already known must keep the operands that it was hashed with.
            for (index, &value) in values.iter().enumerate() {
                let is_new = |ir: &Ir, each: Operand| known.find(ir, each.op, known.hash(ir, each.op)).is_none();
                rw.replace_uses_if(rw.results(op)[index], value, is_new);
            }
        }
        if rw.loc(first).attr == Some(Attr::UNKNOWN_LOCATION) {
            rw.set_location(first, rw.location_of(rw.loc(op)));
        }
        rw.report(op, "cse", "an equal op has already run, so its results are used");
        if is_unused(rw, op) {
            self.doomed.push((op, "cse", "an equal op has taken its place"));
        }
    }
}
