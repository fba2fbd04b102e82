//! The steps that fusing a producer and fusing a sibling have in common.

use irlab_ir::*;

use super::Fusion;
use super::nest::Nest;
use super::order::{end_of, loops_around, may_meet};
use super::safety::Plan;
use super::slice::{Pair, Slice};
use crate::steps::{Obstacle, Touch};

/// Whether the two have affine accesses to the same buffer, of which one stores, whatever their subscripts are.
fn share_buffer(ir: &Ir, nest: &Nest, other: &Nest) -> bool {
    other.buffers.iter().any(|&buffer| {
        let stores = [nest, other].map(|it| it.has_store(ir, buffer));
        stores[0] && (stores[1] || other.has_load(ir, buffer)) || stores[1] && nest.has_load(ir, buffer)
    })
}

impl Fusion<'_, '_, '_> {
    /// The op before which the fused nest goes.
    pub(super) fn meeting_point(&self, mut ids: [usize; 2]) -> Result<Op, Obstacle> {
        let (ir, graph): (&Ir, _) = (self.rw, &self.graph);
        if ids.iter().any(|&id| !graph[id].is_plain) {
            return Err(Obstacle::Other("one of them holds an `affine.if`, or a loop inside another kind of op"));
        } else if ir.is_before(graph[ids[1]].op, graph[ids[0]].op) {
            ids.reverse();
        }
        let [first, second] = ids;
        let is_blocked = || {
            let between = graph.between(ir, first, second);
            let mut later = between.skip_while(|&id| !share_buffer(ir, &graph[first], &graph[id]));
            later.any(|id| share_buffer(ir, &graph[second], &graph[id]))
        };
        let point = graph.meeting_point(ir, first, second).filter(|_| !is_blocked());
        point.ok_or(Obstacle::Other("an op between them must come after the one and before the other"))
    }

    /// Pairs each of these accesses of the source with those of the target that may touch the same element.
    pub(super) fn meeting_pairs(
        &self,
        ids: [usize; 2],
        own: impl Iterator<Item = Touch>,
    ) -> Result<Vec<Pair>, Obstacle> {
        let (ir, [source, target]): (&Ir, _) = (self.rw, ids.map(|id| &self.graph[id]));
        if [source, target].iter().any(|nest| nest.has_too_many_accesses(&source.buffers)) {
            return Err(Obstacle::Other("they have too many accesses to compare"));
        }
        let mut pairs = Vec::new();
        for own in own {
            let others = target.accesses(ir, own.buffer).into_iter();
            pairs.extend(others.filter(|&other| may_meet(ir, source.op, own, other)).map(|other| (own, other)));
        }
        // Accesses that are alike count once, but it matters to a slice whether there is more than one pair.
        if let [only @ (own, other)] = pairs[..]
            && (source.has_twin(ir, own) || target.has_twin(ir, other))
        {
            pairs.push(only);
        }
        Ok(pairs)
    }

    /// The slices of the source for each depth up to `deepest`, from that one outwards.
    pub(super) fn slices<'s>(
        &'s self,
        source: usize,
        pairs: &'s [Pair],
        deepest: usize,
        stays_whole: &'s dyn Fn(Op) -> bool,
    ) -> impl Iterator<Item = Slice> + 's {
        let (ir, source): (&Ir, _) = (self.rw, self.graph[source].op);
        let depths = loops_around(ir, source).len() + 1..=deepest;
        depths.rev().filter_map(move |depth| Slice::new(ir, source, pairs, depth, stays_whole))
    }

    pub(super) fn carry_out(&mut self, plan: &Plan, private: &[Value]) {
        let (source, target, host) = (self.graph[plan.source].op, self.graph[plan.target].op, plan.slice.host);
        let start = self.rw.first_op(self.rw.body(host, 0)).filter(|_| self.rw.is_before(source, target));
        for op in plan.slice.insert_before(self.rw, start.unwrap_or(end_of(self.rw, host))) {
            self.graph[plan.target].take_in(self.rw, &self.memory, op);
        }
        if plan.point != target {
            self.rw.move_before(target, plan.point);
        }
        self.graph.merge(plan.source, plan.target, private, plan.removes_source);
        if plan.removes_source {
            self.rw.erase(source);
        }
    }
}
