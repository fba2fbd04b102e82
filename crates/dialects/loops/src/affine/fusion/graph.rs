//! The ops of a block, and which must come before which because of a buffer or a value, as MLIR sees it.

use irlab_dialects_memory::affine;
use irlab_ir::*;
use irlab_passes::{is_effect_free, is_unused};
use irlab_verify::RegionBranch;

use super::memory::Memory;
use super::nest::{Nest, is_affine};
use super::order::{ancestor_in, may_meet};
use crate::steps::Touch;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Edge {
    /// The node at the other end.
    pub id: usize,
    pub value: Value,
}

struct Node {
    nest: Nest,
    is_removed: bool,
    incoming: Vec<Edge>,
    outgoing: Vec<Edge>,
}

pub struct Graph {
    pub block: Block,
    nodes: Vec<Node>,
    ids: HashMap<Op, usize>,
    edges: HashSet<(usize, usize, Value)>,
    /// Each value that has had an edge, in that order, and how many it has now.
    values: Vec<Value>,
    edge_counts: HashMap<Value, usize>,
    /// The size of the hash table in which MLIR keeps the nodes.
    buckets: usize,
}

impl std::ops::Index<usize> for Graph {
    type Output = Nest;

    fn index(&self, id: usize) -> &Nest {
        &self.nodes[id].nest
    }
}

impl std::ops::IndexMut<usize> for Graph {
    fn index_mut(&mut self, id: usize) -> &mut Nest {
        &mut self.nodes[id].nest
    }
}

/// With more nests than this on one buffer, their subscripts are not compared: each pair with a write gets an edge.
const MOST_COMPARED: usize = 64;

fn may_depend(ir: &Ir, [first, second]: [&Nest; 2], buffer: Value) -> bool {
    if [first, second].iter().any(|nest| !ir.is(nest.op, affine::FOR_OP) || nest.has_too_many_accesses(&[buffer])) {
        return true;
    }
    let depends = |early: Touch, late: Touch| {
        (early.writes || late.writes)
            && (!is_affine(ir, early) || !is_affine(ir, late) || may_meet(ir, first.op, early, late))
    };
    let later = second.distinct(buffer);
    first.distinct(buffer).into_iter().any(|early| later.iter().any(|&late| depends(early, late)))
}

impl Graph {
    /// Fails at an op of whose regions it is not known how they run.
    pub fn new(ir: &Ir, memory: &Memory, block: Block) -> Result<Self, Op> {
        let (ids, edges, edge_counts) = (HashMap::new(), HashSet::new(), HashMap::new());
        let mut graph = Self { block, nodes: Vec::new(), ids, edges, values: Vec::new(), edge_counts, buckets: 64 };
        for op in ir.ops(block) {
            let is_understood = ir.regions(op).is_empty() || ir.info(op).hooks.get::<RegionBranch>().is_some();
            if ir.is(op, affine::FOR_OP) || !is_unused(ir, op) || is_understood && !is_effect_free(ir, op) {
                graph.add_node(Nest::new(ir, memory, op));
            } else if !is_understood {
                return Err(op);
            }
        }
        graph.add_value_edges(ir);
        graph.add_buffer_edges(ir);
        Ok(graph)
    }

    fn add_value_edges(&mut self, ir: &Ir) {
        for id in self.in_table_order() {
            if self[id].buffers.iter().any(|&buffer| self[id].has_store(ir, buffer)) {
                continue;
            }
            for &value in ir.results(self[id].op) {
                for user in ir.users(value) {
                    let nest = ancestor_in(ir, user, self.block).filter(|&it| it != user && ir.is(it, affine::FOR_OP));
                    if let Some(nest) = nest {
                        self.add_edge(id, self.ids[&nest], value);
                    }
                }
            }
        }
    }

    fn add_buffer_edges(&mut self, ir: &Ir) {
        let (mut buffers, mut users) = (Vec::new(), HashMap::new());
        for (id, node) in self.nodes.iter().enumerate() {
            for &buffer in &node.nest.buffers {
                if !users.contains_key(&buffer) {
                    buffers.push(buffer);
                }
                users.entry(buffer).or_insert_with(Vec::new).push((id, node.nest.changes(buffer)));
            }
        }
        for buffer in buffers {
            let users = &users[&buffer];
            let writers: Vec<_> = users.iter().copied().filter(|&(_, writes)| writes).collect();
            let is_crowded = users.len() > MOST_COMPARED;
            for &(first, writes) in users {
                let others = if writes { users } else { &writers };
                for &(second, _) in others.iter().filter(|&&(second, _)| second > first) {
                    if is_crowded || may_depend(ir, [&self[first], &self[second]], buffer) {
                        self.add_edge(first, second, buffer);
                    }
                }
            }
        }
    }

    pub fn add_node(&mut self, nest: Nest) -> usize {
        self.ids.insert(nest.op, self.nodes.len());
        self.nodes.push(Node { nest, is_removed: false, incoming: Vec::new(), outgoing: Vec::new() });
        if self.ids.len() * 4 >= self.buckets * 3 {
            self.buckets *= 2;
        }
        self.nodes.len() - 1
    }

    /// Call it after the loops of the nest have changed places. `op` is now its outermost loop.
    pub fn refresh(&mut self, ir: &Ir, memory: &Memory, id: usize, op: Op) {
        self.ids.remove(&self.nodes[id].nest.op);
        self.ids.insert(op, id);
        self.nodes[id].nest = Nest::new(ir, memory, op);
    }

    pub fn remove_node(&mut self, id: usize) {
        self.remove_incoming(id, |_| true);
        for edge in std::mem::take(&mut self.nodes[id].outgoing) {
            self.remove_edge(id, edge.id, edge.value);
        }
        self.ids.remove(&self.nodes[id].nest.op);
        self.nodes[id].is_removed = true;
    }

    pub fn has(&self, id: usize) -> bool {
        !self.nodes[id].is_removed
    }

    pub fn id_of(&self, op: Op) -> Option<usize> {
        self.ids.get(&op).copied()
    }

    /// MLIR meets the nodes in the order of its hash table, and that decides which of two fusions is made.
    pub fn in_table_order(&self) -> Vec<usize> {
        let mut ids: Vec<usize> = (0..self.nodes.len()).filter(|&id| self.has(id)).collect();
        ids.order_by_key(|&id| id * 37 % self.buckets);
        ids
    }

    pub fn incoming(&self, id: usize) -> &[Edge] {
        &self.nodes[id].incoming
    }

    pub fn outgoing(&self, id: usize) -> &[Edge] {
        &self.nodes[id].outgoing
    }

    pub fn add_edge(&mut self, from: usize, to: usize, value: Value) {
        if self.edges.insert((from, to, value)) {
            self.nodes[from].outgoing.push(Edge { id: to, value });
            self.nodes[to].incoming.push(Edge { id: from, value });
            if !self.edge_counts.contains_key(&value) {
                self.values.push(value);
            }
            *self.edge_counts.entry(value).or_insert(0) += 1;
        }
    }

    fn remove_edge(&mut self, from: usize, to: usize, value: Value) {
        let remove = |edges: &mut Vec<Edge>, id| {
            if let Some(at) = edges.iter().rposition(|&edge| edge == Edge { id, value }) {
                edges.remove(at);
            }
        };
        self.edges.remove(&(from, to, value));
        remove(&mut self.nodes[from].outgoing, to);
        remove(&mut self.nodes[to].incoming, from);
        *self.edge_counts.entry(value).or_insert(1) -= 1;
    }

    fn remove_incoming(&mut self, id: usize, is_gone: impl Fn(Edge) -> bool) {
        for edge in self.incoming(id).to_vec().into_iter().rev().filter(|&edge| is_gone(edge)) {
            self.remove_edge(edge.id, id, edge.value);
        }
    }

    /// The target now does what the source does, but no longer uses the `private` buffers.
    pub fn merge(&mut self, source: usize, target: usize, private: &[Value], removes_source: bool) {
        for edge in self.incoming(source).to_vec() {
            self.add_edge(edge.id, target, edge.value);
        }
        self.remove_incoming(target, |edge| edge.id == source || private.contains(&edge.value));
        if removes_source {
            for edge in self.outgoing(source).to_vec() {
                self.add_edge(target, edge.id, edge.value);
            }
            self.remove_node(source);
        }
    }

    pub fn buffers_without_edges(&self) -> Vec<Value> {
        self.values.iter().copied().filter(|value| self.edge_counts[value] == 0).collect()
    }

    pub fn dependents(&self, id: usize, buffer: Value) -> usize {
        self.outgoing(id).iter().filter(|edge| edge.value == buffer).count()
    }

    /// Whether the node depends on one that writes the buffer.
    pub fn is_filled_before(&self, ir: &Ir, id: usize, buffer: Value) -> bool {
        self.incoming(id).iter().any(|edge| edge.value == buffer && self[edge.id].fills(ir, buffer))
    }

    pub fn has_path(&self, ir: &Ir, from: usize, to: usize) -> bool {
        let (mut pending, mut seen) = (vec![from], HashSet::new());
        while let Some(id) = pending.pop() {
            for edge in self.outgoing(id) {
                if edge.id == to {
                    return true;
                } else if ir.is_before(self[edge.id].op, self[to].op) && seen.insert(edge.id) {
                    pending.push(edge.id);
                }
            }
        }
        false
    }

    /// The nodes after `first` and before `second`.
    pub fn between<'g>(&'g self, ir: &'g Ir, first: usize, second: usize) -> impl Iterator<Item = usize> + 'g {
        let ops = std::iter::successors(ir.next_op(self[first].op), |&op| ir.next_op(op));
        ops.take_while(move |&op| op != self[second].op).filter_map(|op| self.id_of(op))
    }

    /// The op before which the two can run together: after all that `second` needs, and before all that needs `first`.
    pub fn meeting_point(&self, ir: &Ir, first: usize, second: usize) -> Option<Op> {
        let dependents = self.outgoing(first).iter().map(|edge| self[edge.id].op);
        let point = dependents.fold(self[second].op, |point, op| if ir.is_before(op, point) { op } else { point });
        let is_in_time = |edge: &Edge| ir.is_before(self[edge.id].op, point);
        self.incoming(second).iter().all(is_in_time).then_some(point)
    }
}
