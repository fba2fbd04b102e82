//! `affine-loop-unroll`.

use irlab_dialects_memory::affine::compose::{Applied, Inputs};
use irlab_dialects_memory::affine::{self, for_loop};
use irlab_dialects_memory::shared::terminator;
use irlab_ir::*;
use irlab_passes::{Options, Rewriter, Runner};

use super::bounds::*;
use crate::dependence::{Facts, Form, Moment};
use crate::making::{Maker, ops_named};
use crate::scf::{repeat_body, split_off_rest};
use crate::steps::{Obstacle, check_growth};

rule! {
    /// The factor says how many copies of the body one iteration of the new loop holds. -1 stands for all of them.
    UNROLL_FACTOR = "loop.unroll-factor", "An unroll factor is positive, or -1",
}

const KEPT: &str = "the loop is not unrolled";

pub fn run(Runner { rw, .. }: &mut Runner, root: Op, options: &Options) -> Result {
    let factor = options.int("unroll-factor");
    require_plain!(
        factor > 0 || factor == -1,
        rw,
        root,
        UNROLL_FACTOR,
        "Invalid option: 'unroll-factor' should be greater than 0 or equal to -1"
    );
    if let (-1, Ok(most)) = (factor, options.text("unroll-full-threshold").parse::<i64>()) {
        let mut loops = ops_named(rw, rw.post_order(root), affine::FOR_OP);
        loops.retain(|&the_loop| trip_count(rw, the_loop).is_some_and(|count| count <= most));
        return loops.into_iter().try_for_each(|the_loop| unroll_fully(rw, the_loop));
    }
    for _ in 0..options.int("unroll-num-reps") {
        let before = rw.version();
        for the_loop in innermost_loops(rw, root) {
            let count = trip_count(rw, the_loop);
            let is_short = count.is_some_and(|count| count < factor) && options.bool("unroll-up-to-factor");
            let has_rest = !trips_are_multiple(rw, the_loop, factor.max(1)) && !is_empty(rw, the_loop);
            if factor == -1 || is_short || has_rest && options.bool("cleanup-unroll") {
                unroll_fully(rw, the_loop)?;
            } else {
                unroll(rw, the_loop, factor)?;
            }
        }
        if rw.version() == before {
            break;
        }
    }
    Ok(())
}

fn innermost_loops(ir: &Ir, root: Op) -> Vec<Op> {
    let mut loops = ops_named(ir, ir.post_order(root), affine::FOR_OP);
    let enclosing = |&inner: &Op| ir.ancestors(inner).skip(1).find(|&outer| ir.is(outer, affine::FOR_OP));
    let outer: HashSet<Op> = loops.iter().filter_map(enclosing).collect();
    loops.retain(|the_loop| !outer.contains(the_loop));
    loops
}

fn is_empty(ir: &Ir, the_loop: Op) -> bool {
    ir.child_ops(the_loop).nth(1).is_none()
}

fn unroll_fully(rw: &mut Rewriter, the_loop: Op) -> Result {
    match trip_count(rw, the_loop) {
        None => Obstacle::Other("its number of iterations is not known").report(rw, the_loop, KEPT),
        Some(0) => {}
        Some(count) => _ = unroll(rw, the_loop, count)?,
    }
    Ok(())
}

/// Says whether it could.
pub fn unroll(rw: &mut Rewriter, the_loop: Op, factor: i64) -> Result<bool> {
    if factor == 1 || is_empty(rw, the_loop) {
        if factor == 1 && promote(rw, the_loop).is_some() {
            rw.report(the_loop, "unroll", "the loop runs once, so its body takes its place");
        }
        return Ok(true);
    }
    let (step, has_rest) = (for_loop::step(rw, the_loop), !trips_are_multiple(rw, the_loop, factor));
    let has_choice = loop_bounds(rw, the_loop).iter().any(|bound| bound.map.results.len() > 1);
    let obstacle = match trips(rw, the_loop) {
        _ if trip_count(rw, the_loop).is_some_and(|count| count < factor) => "it has fewer iterations than the factor",
        _ if step.checked_mul(factor).is_none() => "its step would overflow",
        Some(trips) if !(has_rest && has_choice) => {
            check_growth(rw, the_loop, factor as u64)?;
            if has_rest {
                add_loop_for_rest(rw, the_loop, &trips, factor);
            }
            set_step(rw, the_loop, step * factor);
            repeat_body(rw, the_loop, factor, |rw, counter, copy| {
                let mut maker = Maker::before(rw, terminator(rw, the_loop, 0));
                maker.unfolded(affine::APPLY_OP, &shifted(&maker, counter, copy * step))
            });
            let says = match promote(rw, the_loop) {
                Some(()) => "the body is written out for each iteration",
                None if has_rest => "the body is repeated, and a second loop runs the iterations that are left over",
                None => "the body is repeated, and the step grows to match",
            };
            rw.report(the_loop, "unroll", says);
            return Ok(true);
        }
        _ => "with a `min` or a `max` in its bounds, the iterations that are left over have no one start",
    };
    Obstacle::Other(obstacle).report(rw, the_loop, KEPT);
    Ok(false)
}

/// Ends the loop after a multiple of `factor` iterations, and has a copy run the others.
fn add_loop_for_rest(rw: &mut Rewriter, the_loop: Op, trips: &Applied, factor: i64) {
    let ([lower, _], step) = (loop_bounds(rw, the_loop), for_loop::step(rw, the_loop));
    let split = combined(rw, &lower, trips, |start, trips| {
        let left_over = rw.affine(AffineOp::Mod, trips, rw.affine_constant(factor));
        rw.affine(AffineOp::Add, start, rw.affine_scaled(rw.affine_difference(trips, left_over), step))
    });
    // With a negative count the split lies before both bounds, and the copy would run where the loop did not.
    let mut facts = Facts::at(rw, the_loop);
    let count = facts.results(trips, Moment::Earlier).remove(0);
    let mut start = split.clone();
    if !facts.system.implies_at_most(&Form::constant(0), &count) {
        let mut inputs = Inputs::default();
        let choices = [&split, &lower].map(|bound| inputs.absorb(rw, bound)[0]);
        start = inputs.finish(choices).canonical(rw);
    }
    let rest = split_off_rest(rw, the_loop);
    set_bound(rw, rest, LOWER, &start);
    promote(rw, rest);
    set_bound(rw, the_loop, UPPER, &split);
}
