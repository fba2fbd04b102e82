//! Merges a `linalg.generic` that has only parallel loops into the one that reads its result.

use irlab_dialects_memory::affine::compose::Applied;
use irlab_dialects_memory::affine::maps::{as_permutation, with_inputs};
use irlab_dialects_memory::linalg::structure::is_on_tensors;
use irlab_dialects_memory::shared::terminator;
use irlab_dialects_memory::{affine, linalg};
use irlab_ir::*;
use irlab_passes::*;

use super::generic::*;

#[derive(Default)]
pub struct Fusion {
    /// Bodies that have neither effects nor indices. A long chain grows one body, which is thus searched once.
    plain_bodies: HashSet<Block>,
}

struct Plan {
    producer: Op,
    /// The consumer's input, and the producer's result that it is.
    input: Port,
    result: usize,
    /// The producer's counters in terms of the consumer's.
    counters: Vec<AffineExpr>,
    /// The producer's outputs that the fused op has too, before the consumer's.
    kept_outputs: Vec<usize>,
    fused: Generic,
}

impl Fusion {
    pub fn fuse_a_producer(&mut self, rw: &mut Rewriter, consumer: Op) -> bool {
        let mut inputs = 0..linalg::operand_lists(rw, consumer).0.len();
        let Some(plan) = inputs.find_map(|input| self.plan(rw, consumer, input)) else { return false };
        let producer = plan.producer;
        self.fuse(rw, consumer, plan);
        rw.report_as(|_| Rewrite {
            name: "FuseElementwiseOps".into(),
            says: "each element is computed where it is used, so the tensor in between is not needed".into(),
            root: consumer,
            causes: vec![producer],
        });
        true
    }

    fn plan(&self, ir: &Ir, consumer: Op, position: usize) -> Option<Plan> {
        let tensor = ir.operand(consumer, position);
        let producer =
            ir.defined_by(tensor, linalg::GENERIC_OP).filter(|&op| op != consumer && is_on_tensors(ir, op))?;
        ensure(ir.results(producer).iter().flat_map(|&result| ir.uses(result)).nth(1).is_none())?;
        ensure(
            self.plain_bodies.contains(&ir.body(producer, 0))
                || ir.child_ops(producer).all(|it| is_effect_free(ir, it)),
        )?;
        ensure(can_nest(ir, consumer, 2) || height(ir, producer) == 1)?;
        let (made, mut fused) = (Generic::of(ir, producer)?, Generic::of(ir, consumer)?);
        ensure(!made.reduces.contains(&true))?;
        let (input, result) = (fused.inputs.remove(position), ir.value_position(tensor));
        let places = inverse(&as_permutation(ir, &made.outputs[result].map)?);
        let counters: Vec<_> = places.into_iter().map(|place| input.map.results[place]).collect();
        let translated = |port: &Port| Port {
            map: AffineMap { results: with_inputs(ir, &port.map, &counters), ..input.map },
            ..*port
        };
        fused.inputs.splice(position..position, made.inputs.iter().map(translated));
        ensure(!fused.reduces.contains(&true) || fused.is_bounded(ir))?;
        // An output stays if the body reads it, or if a loop would have no bound without it.
        let needs_bound = !fused.is_bounded(ir);
        let is_kept = |&index: &usize| ir.is_used(made.outputs[index].argument) || needs_bound && index == result;
        let kept_outputs: Vec<usize> = (0..made.outputs.len()).filter(is_kept).collect();
        // An output that several iterations wrote would hand one's value to the next.
        let outputs: Vec<Port> = kept_outputs.iter().map(|&index| translated(&made.outputs[index])).collect();
        ensure(outputs.iter().all(|port| !ir.is_used(port.argument) || as_permutation(ir, &port.map).is_some()))?;
        ensure(outputs.is_empty() || is_on_tensors(ir, consumer))?;
        fused.outputs.splice(0..0, outputs);
        fused.is_bounded(ir).then_some(Plan { producer, input, result, counters, kept_outputs, fused })
    }

    /// The producer's block becomes the body, so that only the consumer's ops move.
    fn fuse(&mut self, rw: &mut Rewriter, consumer: Op, plan: Plan) {
        let Plan { producer, input, result, counters, kept_outputs, fused } = plan;
        let (body, tail, end) = (rw.body(producer, 0), rw.body(consumer, 0), terminator(rw, producer, 0));
        let is_plain = self.plain_bodies.remove(&body) || !translate_indices(rw, producer, &counters, &input.map);
        if is_plain && rw.ops(tail).all(|op| is_effect_free(rw, op) && !rw.is(op, linalg::INDEX_OP)) {
            self.plain_bodies.insert(body);
        }
        let kept: HashSet<Value> = fused.ports().map(|port| port.argument).collect();
        let is_dropped: Vec<bool> = rw.arguments(body).iter().map(|argument| !kept.contains(argument)).collect();
        rw.erase_arguments(body, |position| is_dropped[position]);
        for (position, port) in fused.ports().enumerate() {
            if rw.value_block(port.argument) == Some(tail) {
                let (ty, loc) = (rw.type_of(port.argument), rw.value_loc(port.argument));
                rw.modify(producer, |ir| _ = ir.insert_argument(body, position, ty, loc));
                rw.replace_all_uses(port.argument, rw.arguments(body)[position]);
            }
        }
        rw.replace_all_uses(input.argument, rw.operand(end, result));
        let last = terminator(rw, consumer, 0);
        let further: Values = kept_outputs.iter().map(|&index| rw.operand(end, index)).collect();
        rw.modify(last, |ir| ir.splice_operands(last, 0..0, &further));
        rw.erase(end);
        rw.inline_block(tail, body, None, &[]);

        let region = rw.take_blocks(rw.regions(producer)[0]);
        rw.insert_before(consumer);
        let new = fused.create(rw, rw.loc(consumer), region);
        rw.replace(consumer, &Values::from(&rw.results(new)[kept_outputs.len()..]));
        rw.erase(producer);
    }
}

/// Computes the producer's indices from the consumer's, and says whether it has any.
fn translate_indices(rw: &mut Rewriter, producer: Op, counters: &[AffineExpr], consumer_map: &AffineMap) -> bool {
    let (old, loc) = (index_ops(rw, producer), rw.loc(producer));
    if old.is_empty() {
        return false;
    }
    rw.insert_at_start(rw.body(producer, 0));
    let indices: Values = (0..consumer_map.dims as usize).map(|dim| build_index(rw, loc, dim)).collect();
    for op in old {
        let applied = Applied::new(consumer_map, &indices).with_results([counters[indexed_dim(rw, op)]]);
        let index = rw.create_value(applied.new_op(rw, affine::APPLY_OP, loc));
        rw.replace(op, &[index]);
    }
    true
}
