//! Moves the loops of a perfect nest that carry dependences inwards, so that a producer can go deeper into the others.

use irlab_dialects_memory::affine::for_loop;
use irlab_ir::*;
use irlab_passes::Rewriter;

use super::memory::Memory;
use super::nest::Nest;
use super::order::{Loops, end_of, loops_around};
use crate::affine::tile::perfect_nest;
use crate::dependence::Facts;
use crate::making::is_defined_inside;
use crate::steps::Touch;

/// Says of each loop whether a dependence that one of the `loops` carries lies between different iterations of it.
fn sequential(ir: &Ir, loops: &[Op], pairs: impl Iterator<Item = (Touch, Touch)>) -> Vec<bool> {
    let mut is_sequential = vec![false; loops.len()];
    for (earlier, later) in pairs.filter(|(earlier, later)| earlier.writes || later.writes) {
        if !is_sequential.contains(&false) {
            break;
        }
        let mut facts = Facts::of_meeting(ir, loops[0], earlier, later);
        let counters: Vec<_> = loops.iter().map(|&the_loop| facts.counters(ir, the_loop)).collect();
        for (level, [before, after]) in counters.iter().enumerate() {
            let mut carried = facts.system.clone();
            carried.less(before, after);
            facts.system.equal(before, after);
            if is_sequential[level..].contains(&false) && carried.clone().may_have_solution() {
                for ([first, second], verdict) in counters.iter().zip(&mut is_sequential).skip(level) {
                    *verdict =
                        *verdict || !carried.implies_at_most(first, second) || !carried.implies_at_most(second, first);
                }
            }
        }
    }
    is_sequential
}

fn all_pairs(first: Vec<Touch>, second: Vec<Touch>) -> Vec<(Touch, Touch)> {
    first.iter().flat_map(|&earlier| second.iter().map(move |&later| (earlier, later))).collect()
}

/// Whether the new order keeps that of the loops which any dependence, even between views, runs along.
fn is_allowed(ir: &Ir, memory: &Memory, nest: &Nest, band: &[Op], order: &[usize]) -> bool {
    let is_free = |&the_loop: &Op| {
        let has_outer_bounds = ir.operands(the_loop).iter().all(|&operand| !is_defined_inside(ir, operand, nest.op));
        has_outer_bounds && for_loop::carried(ir, the_loop).is_empty()
    };
    let pairs_with = |&buffer: &Value| {
        let others = memory.overlapping(ir, buffer, nest).into_iter().flat_map(|other| nest.distinct(other));
        all_pairs(nest.distinct(buffer), others.collect())
    };
    if !nest.opaque.is_empty() || !band.iter().all(is_free) {
        return false;
    }
    let is_sequential = sequential(ir, band, nest.buffers.iter().flat_map(pairs_with));
    order.iter().filter(|&&level| is_sequential[level]).is_sorted()
}

/// Gives the new outermost loop, if the order has changed.
pub fn sink_sequential_loops(rw: &mut Rewriter, memory: &Memory, nest: &Nest) -> Option<Op> {
    let band =
        Some(perfect_nest(rw, nest.op)).filter(|band| band.len() > 1 && !nest.has_too_many_accesses(&nest.buffers))?;
    let innermost = band[band.len() - 1];
    // MLIR looks at as many loops as the band has, but counts them from the outermost of the function.
    let examined: Loops = loops_around(rw, end_of(rw, innermost)).into_iter().take(band.len()).collect();
    let written = nest.buffers.iter().filter(|&&buffer| nest.changes(buffer));
    let pairs = written.flat_map(|&buffer| all_pairs(nest.accesses(rw, buffer), nest.accesses(rw, buffer)));
    let is_sequential = sequential(rw, &examined, pairs);
    let mut order: Vec<usize> = (0..band.len()).collect();
    order.order_by_key(|&level| (is_sequential[level], level));
    if order.is_sorted() || !is_allowed(rw, memory, nest, &band, &order) {
        return None;
    }
    let loops: Vec<Op> = order.iter().map(|&level| band[level]).collect();
    for &inner in &band[1..] {
        rw.move_before(inner, band[0]);
    }
    let new_end = end_of(rw, loops[loops.len() - 1]);
    if loops.last() != Some(&innermost) {
        while let Some(op) = rw.first_op(rw.body(innermost, 0)).filter(|&op| op != end_of(rw, innermost)) {
            rw.move_before(op, new_end);
        }
    }
    for pair in loops.windows(2) {
        rw.move_before(pair[1], end_of(rw, pair[0]));
    }
    rw.report(nest.op, "interchange", "loops that carry a dependence move inwards, so that the others can be fused");
    Some(loops[0])
}
