//! `affine-loop-normalize`.

use irlab_dialects_memory::affine::compose::{Applied, Inputs};
use irlab_dialects_memory::affine::maps::new_map;
use irlab_dialects_memory::affine::parallel::{self, SIDES};
use irlab_dialects_memory::affine::rewrites::control::parallel_bounds;
use irlab_dialects_memory::affine::{self, for_loop};
use irlab_dialects_memory::shared::ints_array;
use irlab_ir::*;
use irlab_passes::{Options, Rewriter, Runner};

use super::bounds::*;
use crate::making::{Maker, known_number};
use crate::steps::Obstacle;

const SAYS: &str = "the loop counts from 0 by 1, and the old index is computed from the new";
const KEPT: &str = "the loop keeps its bounds";

pub fn run(Runner { rw, .. }: &mut Runner, root: Op, options: &Options) -> Result {
    for op in rw.post_order(root) {
        match rw.op_name(op) {
            affine::FOR_OP if options.bool("promote-single-iter") && promote(rw, op).is_some() => {
                rw.report(op, "promote", "the loop runs once, so its body takes its place");
            }
            affine::FOR_OP => normalize_for(rw, op),
            affine::PARALLEL_OP => normalize_parallel(rw, op),
            _ => {}
        }
    }
    Ok(())
}

/// `start + counter * step`
fn old_index(cx: &Context, start: &Applied, counter: Value, step: i64) -> Applied {
    let mut inputs = Inputs::default();
    let start = inputs.absorb(cx, start)[0];
    let distance = cx.affine_scaled(inputs.push(cx, counter, false), step);
    inputs.finish([cx.affine(AffineOp::Add, start, distance)])
}

fn recompute(maker: &mut Maker, counter: Value, index: &Applied) {
    let index = maker.unfolded(affine::APPLY_OP, index);
    maker.rw.replace_uses_if(counter, index, |ir, each| ir.defining_op(index) != Some(each.op));
}

fn normalize_for(rw: &mut Rewriter, op: Op) {
    let ([lower, upper], step, counter) = (loop_bounds(rw, op), for_loop::step(rw, op), counter(rw, op));
    if known_number(rw, &lower) == Some(0) && step == 1 || step < 1 {
        return;
    } else if lower.map.results.len() > 1 {
        return Obstacle::Other("it starts at a `max` of several values").report(rw, op, KEPT);
    }
    let distance = difference(rw, &upper, &lower);
    set_bound(rw, op, UPPER, &distance.with_results(distance.map.results.iter().map(|&it| steps_in(rw, it, step))));
    set_bound(rw, op, LOWER, &number(rw, 0));
    set_step(rw, op, 1);
    let (index, loc) = (old_index(rw, &lower, counter, step).composed(rw), rw.loc(op));
    rw.insert_at_start(rw.body(op, 0));
    recompute(&mut Maker { rw, loc }, counter, &index);
    rw.report(op, "normalize", SAYS);
}

fn normalize_parallel(rw: &mut Rewriter, op: Op) {
    let ([lower, upper], steps, zero) = (parallel_bounds(rw, op), parallel::steps(rw, op), rw.affine_constant(0));
    if lower.map.results.len() != steps.len() || upper.map.results.len() != steps.len() {
        return Obstacle::Other("a bound is a `min` or a `max` of several values").report(rw, op, KEPT);
    }
    let is_normal = steps.iter().all(|&step| step == 1) && lower.map.results.iter().all(|&start| start == zero);
    if is_normal || steps.iter().any(|&step| step < 1) {
        return;
    }
    let (distances, body, loc) = (difference(rw, &upper, &lower), rw.body(op, 0), rw.loc(op));
    rw.insert_at_start(body);
    for (position, (&start, &step)) in lower.map.results.iter().zip(&steps).enumerate() {
        let counter = rw.arguments(body)[position];
        let index = old_index(rw, &lower.with_results([start]), counter, step);
        recompute(&mut Maker { rw, loc }, counter, &index);
    }
    let ends = distances.with_results(distances.map.results.iter().zip(&steps).map(|(&it, &by)| steps_in(rw, it, by)));
    rw.modify(op, |ir| {
        ir.set_operands(op, &ends.operands);
        ir.set_attr(op, SIDES[LOWER].0, ir.affine_map_attr(new_map(0, 0, vec![zero; steps.len()])));
        ir.set_attr(op, SIDES[UPPER].0, ir.affine_map_attr(ends.map));
        ir.set_attr(op, "steps", ints_array(ir, vec![1; steps.len()]));
    });
    rw.report(op, "normalize", SAYS);
}
