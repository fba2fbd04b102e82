//! Proves that a fusion leaves what the program computes as it was. What it cannot prove is an obstacle.
//!
//! A *run* is what the copy does in one iteration of its host. At each moment, `Facts` has counters for the loops of
//! both nests, so a moment names an iteration of the source together with a run.

use irlab_dialects_buffers::flow::is_allocation;
use irlab_dialects_memory::affine::for_loop;
use irlab_dialects_memory::memref;
use irlab_ir::*;
use irlab_passes::{can_nest, height};

use super::graph::Graph;
use super::memory::Memory;
use super::nest::Nest;
use super::order::*;
use super::private::Window;
use super::slice::Slice;
use super::views::{base, element, meeting};
use crate::dependence::Moment::{Earlier, Later};
use crate::dependence::{Facts, affine_access};
use crate::making::{is_defined_inside, is_inside};
use crate::steps::{Obstacle, Touch};

pub struct Plan {
    pub source: usize,
    pub target: usize,
    pub slice: Slice,
    /// The fused nest goes before this op.
    pub point: Op,
    pub removes_source: bool,
    pub windows: Vec<Window>,
}

type Verdict = Result<(), Obstacle>;

struct Proof<'p, 'c> {
    ir: &'p Ir<'c>,
    plan: &'p Plan,
    slice: &'p Slice,
    source: &'p Nest,
    target: &'p Nest,
    /// The loops of the source that lose iterations in the copy.
    cut_loops: Vec<Op>,
}

fn pairs<'t>(first: &'t [Touch], second: &'t [Touch]) -> impl Iterator<Item = (Touch, Touch)> + 't {
    first.iter().flat_map(move |&left| second.iter().map(move |&right| (left, right)))
}

fn each_pair(first: &[Touch], second: &[Touch], holds: impl Fn(Touch, Touch) -> bool) -> Verdict {
    let broken = pairs(first, second).find(|&(left, right)| !holds(left, right));
    broken.map_or(Ok(()), |(left, right)| Err(Obstacle::Reordered(left, right)))
}

/// What a nest does to one base, through any of its views.
struct Traffic {
    writes: Vec<Touch>,
    reads: Vec<Touch>,
}

impl Traffic {
    fn of(ir: &Ir, memory: &Memory, nest: &Nest, buffer: Value) -> Self {
        let views = memory.overlapping(ir, buffer, nest).into_iter().filter(|&other| base(ir, other) == buffer);
        let (writes, reads) = views.flat_map(|view| nest.distinct(view)).partition(|touch| touch.writes);
        Self { writes, reads }
    }

    fn all(&self) -> Vec<Touch> {
        [&self.writes[..], &self.reads].concat()
    }
}

pub fn check(ir: &Ir, memory: &Memory, graph: &Graph, plan: &Plan) -> Verdict {
    let (slice, source, target) = (&plan.slice, &graph[plan.source], &graph[plan.target]);
    let cut_loops: Vec<Op> = slice.cuts.iter().filter(|cut| !cut.is_whole(ir)).map(|cut| cut.the_loop).collect();
    if let Some(&carried) = cut_loops.iter().find_map(|&the_loop| for_loop::carried(ir, the_loop).first()) {
        return Err(Obstacle::Carried(carried));
    } else if !can_nest(ir, slice.host, height(ir, source.op) + 1) {
        return Err(Obstacle::Other("they would nest too deeply"));
    }
    check_moves(ir, memory, graph, plan)?;
    // What follows takes the source to come first, and the copy to start its host's body.
    let comes_first = ir.is_before(source.op, target.op);
    memory.conflict(ir, [source, target], comes_first).map_or(Ok(()), Err)?;
    let proof = Proof { ir, plan, slice, source, target, cut_loops };
    proof.check_opaque_ops(memory)?;
    let mut seen = HashSet::new();
    for buffer in source.buffers.iter().map(|&view| base(ir, view)).filter(|&buffer| seen.insert(buffer)) {
        let [own, later] = [source, target].map(|nest| Traffic::of(ir, memory, nest, buffer));
        if let Some(&write) = own.writes.first() {
            let stranger = memory.overlapping(ir, buffer, source).into_iter().find(|&other| base(ir, other) != buffer);
            if let Some(stranger) = stranger {
                return Err(Obstacle::Reordered(write, source.touches(stranger)[0]));
            }
            proof.check_output(buffer, &own, &later)?;
        }
        each_pair(&later.writes, &own.all(), |write, own| !proof.may_overtake(write, own))?;
    }
    Ok(())
}

/// The earlier nest moves down to the plan's point, and the later one up.
fn check_moves(ir: &Ir, memory: &Memory, graph: &Graph, plan: &Plan) -> Verdict {
    let mut ids = [plan.source, plan.target];
    if ir.is_before(graph[plan.target].op, graph[plan.source].op) {
        ids.reverse();
    }
    let [first, second] = ids.map(|id| &graph[id]);
    let feeds = |giver: Op, taker: Op| {
        let mut users = ir.results(giver).iter().flat_map(|&result| ir.users(result));
        users.any(|user| ir.ancestors(user).any(|outer| outer == taker))
    };
    let mut op = first.op;
    while op != second.op {
        op = ir.next_op(op).expect("the later nest follows");
        let is_passed_by_first = op == second.op || ir.is_before(op, plan.point);
        let (giver, taker) = if is_passed_by_first { (first.op, op) } else { (op, second.op) };
        if feeds(giver, taker) {
            return Err(Obstacle::Other("one of them needs a value that would be computed only later"));
        }
        if let Some(id) = graph.id_of(op).filter(|_| op != second.op) {
            let mover = if is_passed_by_first { first } else { second };
            memory.conflict(ir, [mover, &graph[id]], false).map_or(Ok(()), Err)?;
        }
    }
    Ok(())
}

impl Proof<'_, '_> {
    fn meeting(&self, earlier: Touch, later: Touch) -> Facts<'_, '_> {
        meeting(self.ir, self.source.op, earlier, later)
    }

    fn own_loops(&self, loops: Loops) -> Vec<Op> {
        loops[loops_around(self.ir, self.source.op).len()..].to_vec()
    }

    /// The ways in which the later moment lies in a later iteration of these nested loops.
    fn later_iterations<'a, 'c>(&self, mut facts: Facts<'a, 'c>, loops: &[Op]) -> Vec<Facts<'a, 'c>> {
        let mut ways = Vec::new();
        for &the_loop in loops {
            let ([earlier, later], mut way) = (facts.counters(self.ir, the_loop), facts.clone());
            way.system.less(&earlier, &later);
            if way.system.clone().may_have_solution() {
                ways.push(way);
            }
            facts.system.equal(&earlier, &later);
        }
        ways
    }

    fn later_runs<'a, 'c>(&self, facts: Facts<'a, 'c>) -> Vec<Facts<'a, 'c>> {
        self.later_iterations(facts, &self.own_loops(self.slice.hosts(self.ir)))
    }

    /// Whether a write of the target may come before a run in which `own` touches the same element.
    fn may_overtake(&self, write: Touch, own: Touch) -> bool {
        let mut facts = self.meeting(write, own);
        if !is_inside(self.ir, write.op, self.slice.host) {
            return facts.system.may_have_solution();
        }
        self.slice.place(self.ir, &mut facts, own.op, Later);
        !self.later_runs(facts).is_empty()
    }

    /// Whether each iteration of `own` that meets `other` is in the same run as that. `other` may be of either nest.
    fn shares_run(&self, other: Touch, own: Touch) -> bool {
        let mut facts = self.meeting(other, own);
        if is_inside(self.ir, other.op, self.source.op) {
            self.slice.place(self.ir, &mut facts, other.op, Earlier);
        } else if !is_inside(self.ir, other.op, self.slice.host) {
            return !facts.system.may_have_solution();
        }
        facts.proves(|facts| self.slice.confine(self.ir, facts, own.op, [Later, Earlier]))
    }

    /// Whether `second`, if it is in a later run than `first`, also came after it in the source. `facts` says which
    /// iterations of them matter.
    fn keeps_order(&self, mut facts: Facts, [first, second]: [Op; 2], may_repeat: bool) -> bool {
        let ir = self.ir;
        self.slice.place(ir, &mut facts, first, Earlier);
        self.slice.place(ir, &mut facts, second, Later);
        let loops = self.own_loops(common_loops(ir, [first, second]));
        let may_tie = precedes(ir, first, second) || may_repeat && first == second;
        self.later_runs(facts).into_iter().all(|mut facts| {
            for &the_loop in &loops {
                let [earlier, later] = facts.counters(ir, the_loop);
                if !facts.system.implies_at_most(&earlier, &later) {
                    return false;
                }
                facts.system.equal(&earlier, &later);
            }
            may_tie || !facts.system.may_have_solution()
        })
    }

    fn keep_order(&self, first: &[Touch], second: &[Touch], may_repeat: bool) -> Verdict {
        each_pair(first, second, |left, right| {
            !left.writes && !right.writes
                || self.keeps_order(self.meeting(left, right), [left.op, right.op], may_repeat)
        })
    }

    /// Whether each iteration of the op is in some run.
    fn is_complete(&self, op: Op) -> bool {
        let mut facts = Facts::new(self.ir, self.source.op);
        facts.reach(op, Earlier);
        facts.proves(|facts| {
            facts.reach(end_of(self.ir, self.slice.host), Later);
            self.slice.confine(self.ir, facts, op, [Earlier, Later]);
        })
    }

    fn check_complete(&self, writes: &[Touch]) -> Verdict {
        if writes.iter().all(|write| self.is_complete(write.op)) {
            return Ok(());
        }
        Err(Obstacle::Other("some of its stores would be lost"))
    }

    /// Whether `write` stores all that `read` loads, in the same run of the block that holds `anchor`.
    fn covers(&self, anchor: Op, write: Touch, read: Touch) -> bool {
        let ir = self.ir;
        let always_runs = ir.parent_op(write.op) == loops_around(ir, write.op).last().copied();
        let mut facts = Facts::new(ir, anchor);
        facts.reach(read.op, Earlier);
        let Some(loaded) = element(ir, &mut facts, read, Earlier) else { return false };
        always_runs
            && affine_access(ir, write.op).is_some()
            && facts.proves(|facts| {
                facts.reach(write.op, Later);
                let stored = element(ir, facts, write, Later);
                facts.is_linear &= stored.is_some();
                for (stored, loaded) in stored.iter().flatten().zip(&loaded) {
                    facts.system.equal(stored, loaded);
                }
            })
    }

    /// Whether a read of the source always gets what the same run has stored.
    fn is_fed_in_run(&self, read: Touch, writes: &[Touch]) -> bool {
        let ir = self.ir;
        writes.iter().filter(|write| precedes(ir, write.op, read.op)).any(|&write| {
            let around = *common_loops(ir, [write.op, read.op]).last().expect("both are in the source");
            let loses_writes =
                |&cut: &Op| is_inside(ir, cut, around) && writes.iter().any(|it| is_inside(ir, it.op, cut));
            !self.cut_loops.iter().any(loses_writes) && self.covers(end_of(ir, around), write, read)
        })
    }

    /// Calls and prints must each happen once, in their order.
    fn check_opaque_ops(&self, memory: &Memory) -> Verdict {
        let (ir, opaque) = (self.ir, &self.source.opaque);
        let keeps_order = |first: Op, second: Op| {
            let mut facts = Facts::new(ir, self.source.op);
            facts.reach(first, Earlier);
            facts.reach(second, Later);
            self.keeps_order(facts, [first, second], false)
        };
        let is_kept = |&op: &Op| {
            self.plan.removes_source && self.is_complete(op) && opaque.iter().all(|&other| keeps_order(op, other))
        };
        let offender = opaque.iter().copied().find(|op| !is_kept(op));
        let hidden = || memory.hidden_access(ir, self.source, self.source);
        offender.or_else(hidden).map_or(Ok(()), |op| Err(Obstacle::Effect(op)))
    }

    /// The ops outside the two nests that use a buffer, each with the op of their block that holds it.
    fn other_users(&self, buffer: Value) -> impl Iterator<Item = (Op, Option<Op>)> + '_ {
        let block = self.ir.parent_block(self.source.op).expect("the nest is in a block");
        let users = self.ir.users(buffer).map(move |user| (user, ancestor_in(self.ir, user, block)));
        users.filter(|&(_, outer)| outer != Some(self.source.op) && outer != Some(self.target.op))
    }

    /// Whether the buffer is allocated anew each time that the nests' block runs.
    fn is_local(&self, buffer: Value) -> bool {
        is_allocation(self.ir, buffer) && self.ir.value_block(buffer) == self.ir.parent_block(self.source.op)
    }

    /// Whether an op outside the two nests may see what one of the `writes` has stored.
    fn is_seen_outside(&self, buffer: Value, writes: &[Touch]) -> bool {
        let (ir, is_local) = (self.ir, self.is_local(buffer));
        let sees = |(user, outer): (Op, Option<Op>)| match (affine_access(ir, user), outer) {
            (None, _) => !ir.is(user, memref::DEALLOC_OP) && !ir.is(user, memref::DIM_OP),
            (Some(access), _) if access.writes => false,
            (Some(read), Some(outer)) if is_local => {
                ir.is_before(self.source.op, outer) && writes.iter().any(|&it| may_meet(ir, outer, it, read))
            }
            _ => true,
        };
        !is_allocation(ir, buffer) || self.other_users(buffer).any(sees)
    }

    fn stay_together(&self, touches: &[Touch], writes: &[Touch]) -> Verdict {
        each_pair(touches, writes, |other, own| self.shares_run(other, own))
    }

    /// Checks that the reads of a buffer that the source writes get their old values, in the nests and after them.
    fn check_output(&self, buffer: Value, own: &Traffic, later: &Traffic) -> Verdict {
        let (ir, removes_source, writes) = (self.ir, self.plan.removes_source, &own.writes[..]);
        if is_defined_inside(ir, buffer, self.source.op) {
            let made = ir.defining_op(buffer).filter(|_| is_allocation(ir, buffer));
            let is_whole = made.is_some_and(|made| self.cut_loops.iter().all(|&cut| is_inside(ir, made, cut)));
            return is_whole.then_some(()).ok_or(Obstacle::Other("it writes a buffer that it defines itself"));
        }
        self.stay_together(&later.reads, writes)?;
        let unfed: Vec<Touch> = own.reads.iter().copied().filter(|&read| !self.is_fed_in_run(read, writes)).collect();
        self.check_unfed_reads(&unfed, writes)?;

        let is_covered = |&read: &Touch| writes.iter().any(|&write| self.covers(self.source.op, write, read));
        let reads_older_values = || !unfed.is_empty() || !later.reads.iter().all(is_covered);
        // In a loop, the two nests may read what they stored in an earlier iteration of it.
        let is_seen =
            |writes: &[Touch]| self.is_seen_outside(buffer, writes) || !self.is_local(buffer) && reads_older_values();
        let Some(window) = self.plan.windows.iter().find(|window| base(ir, window.buffer) == buffer) else {
            return match (is_seen(writes), removes_source) {
                (false, _) => Ok(()),
                (true, false) => self.stay_together(writes, writes),
                (true, true) => {
                    self.check_complete(writes)?;
                    self.stay_together(writes, writes).or_else(|_| self.keep_order(writes, writes, true))
                }
            };
        };
        if removes_source && is_seen(writes) || !later.writes.is_empty() && is_seen(&later.writes) {
            return Err(Obstacle::Other("what it stores would go to a private buffer, but is needed later"));
        }
        let is_before_target = |(_, outer): (Op, Option<Op>)| outer.is_some_and(|it| ir.is_before(it, self.target.op));
        let holds_nothing = || self.is_local(buffer) && !self.other_users(buffer).any(is_before_target);
        let has_views = own.all().iter().chain(&later.all()).any(|touch| touch.buffer != window.buffer);
        if has_views || reads_older_values() && !holds_nothing() {
            return Err(Obstacle::Other("a private buffer would lack elements that the nests need"));
        }
        self.stay_together(&unfed, writes)?;
        self.check_window(window)
    }

    /// A read that its run does not feed gets the right value only if the source's iterations are merely moved.
    fn check_unfed_reads(&self, reads: &[Touch], writes: &[Touch]) -> Verdict {
        let meet = |&(write, read): &(Touch, Touch)| may_meet(self.ir, self.source.op, write, read);
        let Some((write, read)) = pairs(writes, reads).find(meet) else { return Ok(()) };
        if !self.plan.removes_source {
            return Err(Obstacle::Repeated { read, write });
        }
        let all = [writes, reads].concat();
        self.keep_order(&all, &all, false)?;
        self.check_complete(writes).or_else(|_| self.stay_together(&all, writes))
    }

    /// Checks that each access of the fused nest lies in the window, and that no run needs what an earlier left there.
    fn check_window(&self, window: &Window) -> Verdict {
        let ir = self.ir;
        let fits = |access: Touch| {
            let mut facts = Facts::new(ir, self.source.op);
            facts.reach(access.op, Earlier);
            if is_inside(ir, access.op, self.source.op) {
                self.slice.place(ir, &mut facts, access.op, Earlier);
            }
            let element = facts.element(ir, access, Earlier).expect("an affine access");
            facts.proves(|facts| window.hold(facts, &element, Earlier))
        };
        let later = self.target.distinct(window.buffer);
        if !self.source.distinct(window.buffer).into_iter().chain(later.iter().copied()).all(fits) {
            return Err(Obstacle::Other("an access would lie outside the private buffer"));
        }
        each_pair(&later, &later, |write, read| {
            !write.writes || read.writes || self.later_runs(self.meeting(write, read)).is_empty()
        })
    }
}
