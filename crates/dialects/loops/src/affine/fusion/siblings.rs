//! Fuses two nests that load from the same buffer, and of which neither depends on the other.

use irlab_dialects_memory::affine::{self, for_loop};
use irlab_ir::*;

use super::order::{ancestor_in, loops_around};
use super::safety::{self, Plan};
use super::{Fusion, MOST_FAILURES, cost};
use crate::affine::parallelize::find_obstacle;
use crate::dependence::affine_access;
use crate::steps::Obstacle;

/// How many nests are looked at in the search for one sibling.
const MOST_CANDIDATES: usize = 64;

impl Fusion<'_, '_, '_> {
    pub(super) fn fuse_siblings(&mut self) {
        for target in self.graph.in_table_order().into_iter().rev() {
            if self.graph.has(target) && self.rw.is(self.graph[target].op, affine::FOR_OP) {
                self.fuse_siblings_into(target);
            }
        }
    }

    fn fuse_siblings_into(&mut self, target: usize) {
        let (mut tried, mut failures) = (HashSet::from_iter([target]), 0);
        while failures < MOST_FAILURES
            && let Some((source, buffer)) = self.next_sibling(target, &tried)
        {
            tried.insert(source);
            match self.plan_for_sibling(source, target, buffer) {
                Ok(plan) => {
                    let ops = [source, target].map(|id| self.graph[id].op);
                    self.carry_out(&plan, &[]);
                    self.report_fusion([source, target], ops, "which loads the same elements");
                    failures = 0;
                }
                Err(obstacle) => {
                    self.refusals.push(([source, target], obstacle));
                    failures += 1;
                }
            }
        }
    }

    /// A nest that loads an argument of the block which the target loads too, or else what the same op has made.
    fn next_sibling(&self, target: usize, tried: &HashSet<usize>) -> Option<(usize, Value)> {
        let (ir, graph): (&Ir, _) = (self.rw, &self.graph);
        let is_loaded = |buffer: Value| graph[target].has_load(ir, buffer);
        let loading_nest = |user: Op| {
            let load = affine_access(ir, user).filter(|access| !access.writes)?;
            Some((graph.id_of(ancestor_in(ir, user, graph.block)?)?, load.buffer))
        };
        let arguments = ir.arguments(graph.block).iter().filter(|&&argument| is_loaded(argument));
        let by_argument = arguments.flat_map(|&argument| ir.users(argument)).filter_map(loading_nest);
        let inputs = graph.incoming(target).iter().filter(|edge| {
            let maker = &graph[edge.id];
            is_loaded(edge.value) && (maker.fills(ir, edge.value) || ir.defining_op(edge.value) == Some(maker.op))
        });
        let by_maker =
            inputs.flat_map(|input| graph.outgoing(input.id).iter().filter(|edge| edge.value == input.value));
        let mut seen = HashSet::new();
        let candidates = by_argument.chain(by_maker.map(|edge| (edge.id, edge.value)));
        let mut untried = candidates.filter(|&it| !tried.contains(&it.0) && seen.insert(it)).take(MOST_CANDIDATES);
        untried.find(|&(source, buffer)| self.are_siblings(source, target, buffer))
    }

    fn are_siblings(&self, source: usize, target: usize, buffer: Value) -> bool {
        let (ir, graph, nest): (&Ir, _, _) = (self.rw, &self.graph, &self.graph[source]);
        let mut stored = nest.buffers.iter().copied().filter(|&it| nest.has_store(ir, it));
        let updates_earlier_result = |it: Value| nest.has_load(ir, it) && graph.is_filled_before(ir, source, it);
        ir.is(nest.op, affine::FOR_OP)
            && nest.loads(ir, buffer).count() == 1
            && !stored.next().is_some_and(updates_earlier_result)
            && stored.next().is_none()
            && !graph.has_path(ir, source, target)
            && !graph.has_path(ir, target, source)
    }

    fn plan_for_sibling(&self, source: usize, target: usize, buffer: Value) -> Result<Plan, Obstacle> {
        let (ir, graph): (&Ir, _) = (self.rw, &self.graph);
        let nests @ [sibling, host] = [&graph[source], &graph[target]];
        if let Some(&carried) = for_loop::carried(ir, sibling.op).first() {
            return Err(Obstacle::Carried(carried));
        }
        let point = self.meeting_point([source, target])?;
        let links: Vec<_> = sibling.loads(ir, buffer).collect();
        let pairs = self.meeting_pairs([source, target], links.iter().copied())?;
        let is_sequential = |the_loop: Op| {
            !for_loop::carried(ir, the_loop).is_empty() || find_obstacle(ir, self.memory.aliases, the_loop).is_some()
        };
        let mut whole: Vec<Op> = loops_around(ir, links[0].op).to_vec();
        let first_whole = whole.iter().position(|&the_loop| is_sequential(the_loop));
        whole.drain(..first_whole.unwrap_or(whole.len()));
        // Two loops that carry values are not merged, so the copy stays outside the target's.
        let carries = |the_loop: &Op| !for_loop::carried(ir, *the_loop).is_empty();
        let hosts = host.loads(ir, buffer).next().map(|load| loops_around(ir, load.op)).unwrap_or_default();
        let depth = hosts.iter().rposition(carries).filter(|_| whole.iter().any(carries)).unwrap_or(hosts.len());
        let stays_whole = |the_loop: Op| whole.contains(&the_loop);
        let slice = cost::choose(ir, self.settings, nests, &links, self.slices(source, &pairs, depth, &stays_whole))?;
        if !slice.seems_complete(ir) {
            return Err(Obstacle::Other("that nest does not run through all the iterations of this one"));
        }
        let plan = Plan { source, target, slice, point, removes_source: true, windows: Vec::new() };
        safety::check(ir, &self.memory, graph, &plan).map(|()| plan)
    }
}
