//! Fuses a producer into a loop: a slice of its result is computed where it is needed.

use std::collections::VecDeque;

use irlab_dialects_core::scf;
use irlab_dialects_memory::linalg;
use irlab_dialects_memory::shared::build::cast_to;
use irlab_dialects_memory::shared::slice::Slice;
use irlab_dialects_memory::shared::{result_type, terminator};
use irlab_dialects_memory::tensor;
use irlab_ir::*;
use irlab_passes::{Rewrite, Rewriter, ensure, is_effect_free, is_unused};

use super::coverage::covers_once;
use super::loops::Nest;
use super::{Tile, Tiled, tileable, with_destinations};
use crate::making::{Maker, ZERO, dense_slice, is_inside};

fn report(rw: &mut Rewriter, producer: Op, cause: Op, says: &'static str) {
    rw.report_as(|_| Rewrite { name: "fuse".into(), says: says.into(), root: producer, causes: vec![cause] });
}

/// A producer is computed anew for each path to it, and there can be exponentially many.
pub const MOST_FUSIONS: usize = 10_000;

const SAYS: &str = "the loop computes just the slice of the result that each iteration needs";

/// Computes what `slice` takes of `result`, in `destination` if one is given. It leaves the slice unused.
fn compute_slice(rw: &mut Rewriter, slice: Op, result: Value, destination: Option<Value>) -> Option<Tiled> {
    let (producer, number) = (rw.defining_op(result)?, rw.value_position(result));
    let model =
        tileable(rw, producer).filter(|it| it.obstacle(rw, producer).is_none() && is_effect_free(rw, producer))?;
    let Slice([offsets, sizes, strides]) = Slice::of(rw, slice);
    ensure(strides.iter().all(|stride| stride.known(rw) == Some(1)))?;
    let mut destinations: Values =
        rw.results(producer).iter().filter_map(|&it| linalg::destination_of(rw, it)).collect();
    if let Some(destination) = destination {
        *destinations.get_mut(number)? = destination;
    }
    let operands = with_destinations(rw, producer, &destinations);
    rw.insert_before(slice);
    let maker = &mut Maker { loc: rw.loc(producer), rw };
    let iterations =
        model.iterations_for(maker, producer, &operands, number, &Tile { offsets, sizes: sizes.clone() })?;
    let mut tiled = model.compute(maker, producer, &operands, &iterations);
    let (mut part, ty) = (tiled.results[number], result_type(maker, slice));
    if maker.rank(ty) != Some(sizes.len()) {
        let whole = dense_slice(&vec![ZERO; sizes.len()], &sizes);
        part = maker.rw.create_value(whole.apply(maker.start(tensor::EXTRACT_SLICE_OP), &[part]).results(&[ty]));
    }
    let part = cast_to(maker.rw, maker.loc, part, ty);
    rw.replace_results(slice, &[part]);
    tiled.results = smallvec![tiled.results[number]];
    Some(tiled)
}

/// The value that a loop's carried argument starts as, with the operand that gives it.
fn initial_operand(ir: &Ir, argument: Value) -> Option<Operand> {
    let block = ir.value_block(argument).filter(|_| ir.defining_op(argument).is_none())?;
    let op = ir.block_owner(block).filter(|&op| ir.is(op, scf::FOR_OP) || ir.is(op, scf::FORALL_OP))?;
    let from_end = ir.arguments(block).len() - ir.value_position(argument);
    (from_end <= ir.results(op).len()).then(|| Operand { op, index: ir.operands(op).len() - from_end })
}

/// Follows a carried argument out through its loops, to the operand of the outermost.
fn outermost_operand(ir: &Ir, argument: Value) -> Option<Operand> {
    let outward = |inner: &Operand| initial_operand(ir, ir.operand(inner.op, inner.index));
    std::iter::successors(initial_operand(ir, argument), outward).last()
}

/// Computes a slice of a loop's carried tensor in place. The loop then starts from the producer's destination.
fn fuse_into_destination(rw: &mut Rewriter, slice: Op, initial: Operand) -> Option<Tiled> {
    let result = rw.operand(initial.op, initial.index);
    let destination = linalg::destination_of(rw, result)?;
    let tiled = compute_slice(rw, slice, result, Some(rw.operand(slice, 0)))?;
    rw.set_operand(initial.op, initial.index, destination);
    Some(tiled)
}

/// Fuses all that the tiled op's slices come from, and all that those come from.
pub fn fuse_producers(rw: &mut Rewriter, nest: &Nest, visits_tiles_once: bool) {
    let mut pending: VecDeque<Value> = nest.tiled.slices.iter().copied().collect();
    for _ in 0..MOST_FUSIONS {
        let Some(value) = pending.pop_front() else { return };
        let Some(slice) = rw.defined_by(value, tensor::EXTRACT_SLICE_OP) else { continue };
        let initial = outermost_operand(rw, rw.operand(slice, 0)).filter(|it| Some(&it.op) == nest.loops.first());
        let result = initial.map_or(rw.operand(slice, 0), |it| rw.operand(it.op, it.index));
        let tiled = match initial {
            Some(initial) if visits_tiles_once => fuse_into_destination(rw, slice, initial),
            Some(_) => None,
            None => compute_slice(rw, slice, result, None),
        };
        if let Some((tiled, producer)) = tiled.zip(rw.defining_op(result)) {
            pending.extend(tiled.slices);
            if is_unused(rw, producer) {
                rw.erase(producer);
            }
            report(rw, producer, nest.tiled.op, SAYS);
        }
    }
}

/// The outcome of fusing one use of a producer.
pub struct Fused {
    pub op: Op,
    /// The loop, which is a new op if it has gained a result.
    pub container: Op,
}

pub fn uses_inside(ir: &Ir, producer: Op, container: Op) -> Vec<Operand> {
    let uses = ir.results(producer).iter().flat_map(|&result| ir.uses(result));
    uses.filter(|each| each.op == container || is_inside(ir, each.op, container)).collect()
}

/// Fuses one use of the producer: a slice if there is one, else a slice of a loop's output, else all of the result.
pub fn fuse_into(rw: &mut Rewriter, producer: Op, container: Op) -> Option<Fused> {
    let uses = uses_inside(rw, producer, container);
    let is_slice = |each: &&Operand| rw.is(each.op, tensor::EXTRACT_SLICE_OP) && each.index == 0;
    if let Some(slice) = uses.iter().find(is_slice).map(|each| each.op)
        && let Some(fused) = fuse_slice(rw, producer, container, slice)
    {
        report(rw, producer, container, SAYS);
        return Some(fused);
    }
    for &initial in uses.iter().filter(|each| each.op == container) {
        if let Some(slice) = only_slice_of_output(rw, initial)
            && let Some(tiled) = fuse_into_destination(rw, slice, initial)
        {
            rw.erase(slice);
            report(rw, producer, container, "each iteration first computes its own slice of the loop's output");
            return Some(Fused { op: tiled.op, container });
        }
    }
    let first = *uses.iter().find(|each| each.op != container).filter(|_| is_effect_free(rw, producer))?;
    let (number, is_update) =
        (rw.value_position(rw.operand(first.op, first.index)), rw.is(first.op, tensor::PARALLEL_INSERT_SLICE_OP));
    rw.insert_before(if is_update { rw.parent_op(first.op)? } else { first.op });
    let copy = rw.copy(producer, &mut Mapping::default());
    rw.set_operand(first.op, first.index, rw.results(copy)[number]);
    report(rw, producer, container, "the op is copied to its use in the loop");
    Some(Fused { op: copy, container })
}

/// The slice that is all that the loops read of a carried tensor, if they come to each element once.
fn only_slice_of_output(ir: &Ir, initial: Operand) -> Option<Op> {
    let mut operand = initial;
    loop {
        let arguments = ir.region_arguments(*ir.regions(operand.op).first()?);
        let argument = *arguments.iter().find(|&&it| initial_operand(ir, it) == Some(operand))?;
        let is_read = |each: &Operand| each.index != 1 || !ir.op_name(each.op).ends_with("insert_slice");
        let reads: Vec<Operand> = ir.uses(argument).filter(is_read).collect();
        operand = *reads.first().filter(|_| reads.len() == 1)?;
        if ir.is(operand.op, tensor::EXTRACT_SLICE_OP) {
            return covers_once(ir, operand.op, initial.op).then_some(operand.op);
        }
    }
}

fn fuse_slice(rw: &mut Rewriter, producer: Op, container: Op, slice: Op) -> Option<Fused> {
    let result = rw.operand(slice, 0);
    let destination = linalg::destination_of(rw, result);
    let shares = is_wanted_after(rw, result, container)
        && rw.parent_op(slice) == Some(container)
        && covers_once(rw, slice, container);
    let carried = destination.and_then(|it| carried_copy(rw, slice, it)).filter(|_| ignores_destination(rw, result));
    let (tiled, place) = (compute_slice(rw, slice, result, carried)?, Slice::of(rw, slice));
    rw.erase(slice);
    let container = match destination.filter(|_| shares && rw.is(producer, linalg::GENERIC_OP)) {
        Some(destination) => add_output(rw, container, result, destination, &tiled, &place),
        None => container,
    };
    Some(Fused { op: tiled.op, container })
}

fn ignores_destination(ir: &Ir, result: Value) -> bool {
    ir.defining_op(result).filter(|&op| linalg::is_structured(ir, op)).is_some_and(|op| {
        let argument = ir.arguments(ir.body(op, 0)).get(ir.operand_range(op, 1).start + ir.value_position(result));
        argument.is_none_or(|&argument| !ir.is_used(argument))
    })
}

/// The argument of the loop around `op` that starts as `tensor`.
fn carried_copy(ir: &Ir, op: Op, tensor: Value) -> Option<Value> {
    let starts_as =
        |&argument: &Value| outermost_operand(ir, argument).is_some_and(|it| ir.operand(it.op, it.index) == tensor);
    ir.arguments(ir.parent_block(op)?).iter().copied().find(starts_as)
}

fn comes_after(ir: &Ir, op: Op, container: Op) -> bool {
    let beside = ir.ancestors(op).find(|&outer| ir.parent_block(outer) == ir.parent_block(container));
    beside.is_some_and(|beside| ir.is_before(container, beside))
}

fn is_wanted_after(ir: &Ir, result: Value, container: Op) -> bool {
    ir.is(container, scf::FORALL_OP) && ir.users(result).any(|user| comes_after(ir, user, container))
}

/// Has the `scf.forall` put the whole result together, for the users that come after it.
fn add_output(rw: &mut Rewriter, forall: Op, result: Value, destination: Value, tiled: &Tiled, place: &Slice) -> Op {
    let (loc, body, ty) = (rw.loc(forall), rw.body(forall, 0), rw.type_of(result));
    let shared = rw.add_argument(body, ty, loc);
    let output = linalg::destination_of(rw, tiled.results[0]);
    let own_slice = output.and_then(|output| rw.defined_by(output, tensor::EXTRACT_SLICE_OP));
    if let Some(own_slice) = own_slice {
        rw.set_operand(own_slice, 0, shared);
    }
    let is_size_inside = |ir: &Ir, each: Operand| ir.is(each.op, tensor::DIM_OP) && is_inside(ir, each.op, forall);
    rw.replace_uses_if(destination, shared, is_size_inside);
    rw.insert_at_start(rw.body(terminator(rw, forall, 0), 0));
    rw.create(place.apply(rw.new_op(tensor::PARALLEL_INSERT_SLICE_OP, loc), &[tiled.results[0], shared]));

    let mut new = rw.describe(forall).operands(&[destination]).results(&[ty]);
    new.set_operand_segments((0..4).map(|group| rw.operand_range(forall, group).len() + usize::from(group == 3)));
    new.regions[0] = rw.take_blocks(new.regions[0]);
    rw.insert_before(forall);
    let new = rw.create(new);
    let (whole, others) =
        (rw.results(new)[rw.results(forall).len()], Values::from(&rw.results(new)[..rw.results(forall).len()]));
    rw.replace(forall, &others);
    rw.replace_uses_if(result, whole, |ir, each| comes_after(ir, each.op, new));
    new
}
