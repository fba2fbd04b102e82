//! Fuses a nest that stores into a buffer into one that loads from it.

use irlab_dialects_buffers::flow::{is_allocation, viewed};
use irlab_dialects_memory::affine;
use irlab_ir::*;

use super::nest::Nest;
use super::order::{ancestor_in, common_loops, dependence_level};
use super::private::{Window, element_bytes};
use super::safety::{self, Plan};
use super::sink::sink_sequential_loops;
use super::{Fusion, MOST_FAILURES, cost};
use crate::dependence::affine_access;
use crate::steps::{Obstacle, Touch};

/// Whether MLIR takes the buffer to be seen by more than the affine loads and stores of this block.
fn escapes(ir: &Ir, buffer: Value, block: Block) -> bool {
    let region = ir.block_region(block).expect("the block is in a region");
    let lets_escape = |user: Op| {
        let is_other_use = ancestor_in(ir, user, block).is_some() && affine_access(ir, user).is_none();
        is_other_use || ir.ancestor_in(user, region).is_none()
    };
    viewed(ir, buffer) != buffer || !is_allocation(ir, buffer) || ir.users(buffer).any(lets_escape)
}

/// How many loops may be around the copy: those that hold all the accesses, and carry no dependence between them.
fn deepest_level(ir: &Ir, target: &Nest, buffers: &[Value]) -> usize {
    let by_buffer: Vec<Vec<Touch>> = buffers.iter().map(|&buffer| target.accesses(ir, buffer)).collect();
    let mut depth = common_loops(ir, by_buffer.iter().flatten().map(|access| access.op)).len();
    for accesses in &by_buffer {
        for &earlier in accesses {
            depth =
                accesses.iter().filter_map(|&later| dependence_level(ir, earlier, later, 0)).fold(depth, usize::min);
        }
    }
    depth
}

impl Fusion<'_, '_, '_> {
    /// A producer is left out if more than `most_users` nodes depend on its buffer.
    pub(super) fn fuse_producers(&mut self, most_users: usize) {
        for target in self.graph.in_table_order().into_iter().rev() {
            if !self.graph.has(target) || !self.is_nest_without_results(target) {
                continue;
            }
            if let Some(outermost) = sink_sequential_loops(self.rw, &self.memory, &self.graph[target]) {
                self.graph.refresh(self.rw, &self.memory, target, outermost);
            }
            while self.fuse_producers_into(target, most_users) {}
        }
    }

    pub(super) fn is_nest_without_results(&self, id: usize) -> bool {
        self.rw.is(self.graph[id].op, affine::FOR_OP) && self.rw.results(self.graph[id].op).is_empty()
    }

    /// Says whether it fused any.
    fn fuse_producers_into(&mut self, target: usize, most_users: usize) -> bool {
        let mut sources: Vec<usize> = self.graph.incoming(target).iter().map(|edge| edge.id).collect();
        sources.retain(|&id| self.is_nest_without_results(id) && !self.consumed(id, target).is_empty());
        sources.order_by_key(|&id| id);
        sources.dedup();
        let (mut has_fused, mut failures) = (false, 0);
        for source in sources.into_iter().rev() {
            let buffers = self.consumed(source, target);
            if buffers.is_empty() || buffers.iter().any(|&it| self.graph.dependents(source, it) > most_users) {
                continue;
            }
            match self.plan_for_producer(source, target, &buffers) {
                Ok((plan, private)) => {
                    self.fuse_producer(&plan, &private);
                    (has_fused, failures) = (true, 0);
                }
                Err(obstacle) => {
                    self.refusals.push(([source, target], obstacle));
                    failures += 1;
                    if failures == MOST_FAILURES {
                        break;
                    }
                }
            }
        }
        has_fused
    }

    /// The buffers that the source stores into and the target loads from.
    fn consumed(&self, source: usize, target: usize) -> Values {
        let (source, target) = (&self.graph[source], &self.graph[target]);
        let is_consumed = |&buffer: &Value| source.has_store(self.rw, buffer) && target.has_load(self.rw, buffer);
        source.buffers.iter().copied().filter(is_consumed).collect()
    }

    /// Also gives the buffers that MLIR would make private. Those without a window stay as they are.
    fn plan_for_producer(&self, source: usize, target: usize, buffers: &[Value]) -> Result<(Plan, Values), Obstacle> {
        let (ir, graph): (&Ir, _) = (self.rw, &self.graph);
        let nests @ [producer, consumer] = [&graph[source], &graph[target]];
        let point = self.meeting_point([source, target])?;
        let stored: Values = producer.buffers.iter().copied().filter(|&it| producer.has_store(ir, it)).collect();
        let own = stored.iter().flat_map(|&buffer| producer.accesses(ir, buffer)).filter(|access| access.writes);
        let pairs = self.meeting_pairs([source, target], own)?;
        let slices = self.slices(source, &pairs, deepest_level(ir, consumer, buffers), &|_| false);
        let links: Vec<Touch> = buffers.iter().flat_map(|&buffer| producer.stores(ir, buffer)).collect();
        let slice = cost::choose(ir, self.settings, nests, &links, slices)?;

        let escaping: Values = stored.iter().copied().filter(|&buffer| escapes(ir, buffer, graph.block)).collect();
        let other_dependents = || graph.outgoing(source).iter().filter(|edge| edge.id != target);
        let is_needed = !escaping.is_empty() || other_dependents().next().is_some();
        let removes_source = !is_needed || slice.seems_complete(ir);
        let may_be_private = |&buffer: &Value| {
            let is_seen = escaping.contains(&buffer) && (removes_source || consumer.fills(ir, buffer))
                || graph.dependents(target, buffer) > 0
                || removes_source && other_dependents().any(|edge| edge.value == buffer);
            !is_seen && !graph.is_filled_before(ir, source, buffer) && element_bytes(ir, buffer).is_some()
        };
        let private: Values = buffers.iter().copied().filter(may_be_private).collect();
        let windows = private.iter().filter_map(|&buffer| Window::of_stores(ir, nests, &slice, buffer)).collect();
        let plan = Plan { source, target, slice, point, removes_source, windows };
        safety::check(ir, &self.memory, graph, &plan)?;
        Ok((plan, private))
    }

    fn fuse_producer(&mut self, plan: &Plan, private: &[Value]) {
        let (source, target) = (self.graph[plan.source].op, self.graph[plan.target].op);
        self.carry_out(plan, private);
        let how = if plan.removes_source {
            "so that each element is computed where it is used"
        } else {
            "and also stays, since its results may be needed elsewhere"
        };
        self.report_fusion([plan.source, plan.target], [source, target], how);
        for window in &plan.windows {
            let (buffer, left_behind) = window.make_private(self.rw, self.settings, target, plan.slice.host);
            self.graph[plan.target].redirect(self.rw, &self.memory, window.buffer);
            for op in left_behind {
                self.graph[plan.target].take_in(self.rw, &self.memory, op);
            }
            let alloc = self.rw.defining_op(buffer).expect("an op allocates it");
            let id = self.graph.add_node(Nest::new(self.rw, &self.memory, alloc));
            self.graph.add_edge(id, plan.target, buffer);
            self.rw.report(target, "privatize", "a small buffer holds just the elements that one iteration needs");
        }
    }
}
