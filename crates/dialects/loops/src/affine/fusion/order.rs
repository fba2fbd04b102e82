//! The loops around an op, and the loop in which one access depends on another.

use irlab_dialects_memory::affine;
use irlab_ir::schema::Trait;
use irlab_ir::*;

use super::nest::Nest;
use super::views::meeting;
use crate::dependence::Facts;
use crate::steps::Touch;

pub type Loops = SmallVec<[Op; 6]>;

/// From the outermost of the function in.
pub fn loops_around(ir: &Ir, op: Op) -> Loops {
    let outer = ir.ancestors(op).skip(1).take_while(|&outer| !ir.has_trait(outer, Trait::AffineScope));
    let mut loops: Loops = outer.filter(|&outer| ir.is(outer, affine::FOR_OP)).collect();
    loops.reverse();
    loops
}

pub fn common_loops(ir: &Ir, ops: impl IntoIterator<Item = Op>) -> Loops {
    let common = |left: Loops, right: Loops| left.into_iter().take_while(|it| right.contains(it)).collect();
    ops.into_iter().map(|op| loops_around(ir, op)).reduce(common).unwrap_or_default()
}

pub fn ancestor_in(ir: &Ir, op: Op, block: Block) -> Option<Op> {
    ir.ancestors(op).find(|&outer| ir.parent_block(outer) == Some(block))
}

/// Whether `first` comes before `second` in the innermost block that holds both.
pub fn precedes(ir: &Ir, first: Op, second: Op) -> bool {
    let side_by_side = |outer: Op| Some((outer, ancestor_in(ir, second, ir.parent_block(outer)?)?));
    ir.ancestors(first).find_map(side_by_side).is_some_and(|(left, right)| left != right && ir.is_before(left, right))
}

/// The last op of a loop's body. As an anchor of `Facts`, it stands for one iteration.
pub fn end_of(ir: &Ir, the_loop: Op) -> Op {
    ir.last_op(ir.body(the_loop, 0)).expect("a terminator")
}

/// Whether the two may touch the same element in one run of the block that holds `anchor`.
pub fn may_meet(ir: &Ir, anchor: Op, first: Touch, second: Touch) -> bool {
    meeting(ir, anchor, first, second).system.may_have_solution()
}

/// The outermost level, from `from` on, at which `later` may touch what `earlier` has. A level is the position of one
/// of their common loops, or the number of those for one iteration of them all.
pub fn dependence_level(ir: &Ir, earlier: Touch, later: Touch, from: usize) -> Option<usize> {
    if !earlier.writes && !later.writes {
        return None;
    }
    let common = common_loops(ir, [earlier.op, later.op]);
    let carries =
        |&level: &usize| Facts::of_meeting(ir, common[level], earlier, later).may_be_carried_by(ir, common[level]);
    let within_iteration =
        || precedes(ir, earlier.op, later.op) && may_meet(ir, end_of(ir, common[common.len() - 1]), earlier, later);
    (from..common.len()).find(carries).or_else(|| within_iteration().then_some(common.len()))
}

/// Whether some access of the nest depends on itself, be it by way of others.
pub fn has_cycle(ir: &Ir, nest: &Nest) -> bool {
    let from = loops_around(ir, nest.op).len();
    nest.buffers.iter().filter(|&&buffer| nest.changes(buffer)).any(|&buffer| {
        let mut left = nest.accesses(ir, buffer);
        if left.iter().any(|&touch| dependence_level(ir, touch, touch, from).is_some()) {
            return true;
        }
        // What remains once all that wait for no other are taken away is a cycle.
        let pairs = left.iter().flat_map(|&earlier| left.iter().map(move |&later| (earlier, later)));
        let is_edge = |&(earlier, later): &(Touch, Touch)| {
            earlier != later && dependence_level(ir, earlier, later, from).is_some()
        };
        let mut edges: Vec<_> = pairs.filter(is_edge).collect();
        while let Some(at) = left.iter().position(|&touch| edges.iter().all(|&(_, later)| later != touch)) {
            let free = left.swap_remove(at);
            edges.retain(|&(earlier, _)| earlier != free);
        }
        !left.is_empty()
    })
}
