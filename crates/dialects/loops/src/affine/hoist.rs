//! `affine-loop-invariant-code-motion`, which also moves loads and stores.

use irlab_dialects_buffers::flow::is_buffer;
use irlab_dialects_memory::affine;
use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_passes::{Options, Rewriter, Runner, is_effect_free, is_speculatable, may_trap};

use super::bounds::loop_bounds;
use crate::dependence::{Aliases, Facts, Moment, Origin, Touches, affine_access, touches};
use crate::making::ops_named;
use crate::steps::{Obstacle, Touch};

pub fn run(runner: &mut Runner, root: Op, _: &Options) -> Result {
    Aliases::with(runner, root, |Runner { rw, .. }, aliases| {
        for the_loop in ops_named(rw, rw.post_order(root), affine::FOR_OP) {
            hoist_from(rw, aliases, the_loop);
        }
    });
    Ok(())
}

fn hoist_from(rw: &mut Rewriter, aliases: &Aliases, the_loop: Op) {
    let (body, mut effects) = (rw.body(the_loop, 0), None);
    for op in rw.ops(body).collect::<Vec<_>>() {
        if rw.has_trait(op, Trait::Terminator) || !is_invariant(rw, op, body) {
            continue;
        }
        let obstacle = if is_effect_free(rw, op) && !can_fail(rw, op) {
            None
        } else {
            effects.get_or_insert_with(|| Effects::of(rw, aliases, the_loop)).obstacle(rw, aliases, op)
        };
        if let Some(obstacle) = obstacle {
            obstacle.report(rw, op, "the op stays in the loop");
        } else {
            rw.move_before(op, the_loop);
            rw.report(op, "hoist", "it does the same in each iteration, so once before the loop is enough");
        }
    }
}

fn can_fail(ir: &Ir, op: Op) -> bool {
    let is_loop = ir.is(op, affine::FOR_OP);
    if is_loop {
        ir.child_ops(op).any(|child| can_fail(ir, child))
    } else {
        !is_speculatable(ir, op) || may_trap(ir, op)
    }
}

/// Whether the op uses nothing from the loop's body, and has no effects but affine loads and stores.
fn is_invariant(ir: &Ir, op: Op, body: Block) -> bool {
    if ir.operands(op).iter().any(|&operand| ir.value_block(operand) == Some(body)) {
        return false;
    }
    let is_affine_region = matches!(ir.op_name(op), affine::FOR_OP | affine::IF_OP | affine::PARALLEL_OP);
    (is_affine_region || affine_access(ir, op).is_some() || is_effect_free(ir, op))
        && ir.child_ops(op).all(|child| is_invariant(ir, child, body))
}

/// What a loop does to memory.
struct Effects {
    reads: Touches,
    writes: Touches,
    /// An op, such as a call, that may touch any global.
    opaque: Option<Op>,
    is_entered: bool,
}

impl Effects {
    fn of(ir: &Ir, aliases: &Aliases, the_loop: Op) -> Self {
        let (reads, writes) = (Touches::default(), Touches::default());
        let mut effects = Self { reads, writes, opaque: None, is_entered: is_entered(ir, the_loop) };
        for op in ir.pre_order(the_loop) {
            let own = touches(ir, op).unwrap_or_else(|| {
                effects.opaque = effects.opaque.or(ir.info(op).schema.as_ref().map(|_| op));
                let buffers = ir.operands(op).iter().filter(|&&operand| is_buffer(ir, operand));
                buffers.map(|&buffer| Touch { op, buffer, writes: true }).collect()
            });
            for touch in own {
                let list = if touch.writes { &mut effects.writes } else { &mut effects.reads };
                list.add(aliases.origin(ir, touch.buffer), touch);
            }
        }
        effects
    }

    fn obstacle(&self, ir: &Ir, aliases: &Aliases, op: Op) -> Option<Obstacle> {
        for access in ir.pre_order(op).into_iter().filter_map(|inner| affine_access(ir, inner)) {
            let origin = aliases.origin(ir, access.buffer);
            if let Some(write) = self.writes.overlapping(origin).find(|write| write.op != access.op) {
                return Some(Obstacle::Dependence { earlier: write, later: access });
            } else if let Some(read) = self.reads.overlapping(origin).next().filter(|_| access.writes) {
                return Some(Obstacle::Dependence { earlier: read, later: access });
            } else if let (Some(opaque), Origin::Global(_) | Origin::Anywhere) = (self.opaque, origin) {
                return Some(Obstacle::Effect(opaque));
            }
        }
        let is_harmless = self.is_entered || is_load_within_bounds(ir, op);
        (!is_harmless).then_some(Obstacle::Other("the loop may not run at all, and then the op must not either"))
    }
}

fn is_entered(ir: &Ir, the_loop: Op) -> bool {
    let mut facts = Facts::at(ir, the_loop);
    let [starts, ends] = loop_bounds(ir, the_loop).map(|bound| facts.results(&bound, Moment::Earlier));
    starts.iter().all(|start| ends.iter().all(|end| facts.system.implies_at_most(&start.offset(1), end)))
}

/// Whether the op is a load whose element exists, even if the loop around it does not run.
fn is_load_within_bounds(ir: &Ir, op: Op) -> bool {
    let Some((load, the_loop)) = affine_access(ir, op).filter(|it| !it.writes).zip(ir.parent_op(op)) else {
        return false;
    };
    let mut facts = Facts::at(ir, the_loop);
    let indices = facts.element(ir, load, Moment::Earlier).unwrap_or_default();
    indices
        .iter()
        .zip(ir.shape(ir.type_of(load.buffer)).unwrap_or_default())
        .all(|(index, &size)| matches!(facts.system.clone().range(index), [Some(0..), Some(most)] if most < size))
}
