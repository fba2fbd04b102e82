//! What becomes of `tensor.empty` before bufferization: an allocation, or the place where its contents end up.

use std::cell::RefCell;

use irlab_dialects_memory::tensor;
use irlab_ir::*;
use irlab_passes::*;
use irlab_verify::Dominance;

use crate::bufferization::ALLOC_TENSOR_OP;
use crate::build;
use crate::one_shot::*;

static ALLOCATE: Pattern =
    Pattern::new("EmptyTensorLoweringPattern", "the tensor will get a buffer of its own", |rw, op| {
        ensure(rw.is(op, tensor::EMPTY_OP))?;
        let new = rw.new_op(ALLOC_TENSOR_OP, rw.loc(op)).operand_groups(&[rw.operands(op), &[], &[]]);
        rw.replace_with(op, new.results(rw.result_types(op)));
        Some(())
    });

pub fn allocate(runner: &mut Runner, root: Op, _: &Options) -> Result {
    Greedy::new(&|rw, op| Pattern::apply_first(rw, op, [&ALLOCATE])).run(runner, root);
    Ok(())
}

pub fn eliminate(Runner { rw, dominance, .. }: &mut Runner, root: Op, _: &Options) -> Result {
    let settings = &Settings {
        allows_allocations_from_loops: true,
        crosses_functions: true,
        checks_parallel_regions: true,
        ..Settings::default()
    };
    let facts = &analyse(rw, settings, root)?;
    for op in rw.post_order(root) {
        let Some(insertion) = settings.model(rw, op).and_then(|model| model.insertion.as_ref()) else { continue };
        let source = Operand { op, index: insertion.source };
        if !facts.in_place.contains(&source) {
            continue;
        }
        let needed = Values::from(&rw.operands(op)[insertion.dest..]);
        for usage in uses_of_empty(&Query { ir: rw, settings, facts }, source) {
            let (empty, ir): (_, &Ir) = (value_of(rw, usage), rw);
            let after = |&value: &Value| {
                ir.defining_op(value).map_or_else(|| ir.first_op(ir.value_block(value)?), |it| ir.next_op(it))
            };
            let place = ir.defining_op(empty).into_iter().chain(needed.iter().filter_map(after)).find(|&place| {
                needed.iter().all(|&value| dominance.value_dominates(ir, value, place))
                    && (is_within(ir, usage.op, place) || dominance.op_dominates(ir, place, usage.op))
            });
            let Some(place) = place.or_else(|| define_before(rw, dominance, &needed, usage.op)) else { continue };
            rw.insert_before(place);
            let Some(part) = (insertion.extract)(rw, op).filter(|&part| part != empty) else { continue };
            let part = build::cast(rw, rw.value_loc(empty), part, rw.type_of(empty));
            rw.set_operand(usage.op, usage.index, part);
            rw.report(usage.op, "eliminate", "the result is computed in the place into which it is later inserted");
        }
    }
    Ok(())
}

/// Moves up the ops that compute a destination and the place in it, so that they come before `user`, which it returns.
/// They must be pure, and in its block.
fn define_before(rw: &mut Rewriter, dominance: &mut Dominance, needed: &[Value], user: Op) -> Option<Op> {
    enum Task {
        Define(Value),
        Move(Op),
    }
    // The last is done first, and MLIR comes to the destination after the place.
    let mut tasks: Vec<Task> = needed[..1].iter().chain(needed[1..].iter().rev()).copied().map(Task::Define).collect();
    let (mut moves, mut seen) = (Vec::new(), HashSet::new());
    while let Some(task) = tasks.pop() {
        match task {
            Task::Move(op) => moves.push(op),
            Task::Define(value) if dominance.value_dominates(rw, value, user) => {}
            Task::Define(value) => {
                let op =
                    rw.defining_op(value).filter(|&op| op != user && rw.parent_block(op) == rw.parent_block(user))?;
                if seen.insert(op) {
                    ensure(is_pure(rw, op) && !may_trap(rw, op))?;
                    tasks.push(Task::Move(op));
                    for inner in rw.pre_order(op) {
                        let outside = rw.operands(inner).iter().filter(|&&it| !is_within(rw, owner(rw, it), op));
                        tasks.extend(outside.rev().copied().map(Task::Define));
                    }
                }
            }
        }
    }
    for op in moves {
        rw.move_before(op, user);
    }
    Some(user)
}

/// The uses of empty tensors whose buffers become that of `source`.
fn uses_of_empty(query: &Query, source: Operand) -> Vec<Operand> {
    let passed = RefCell::new(vec![source]);
    let follows = |value: Value, alias: Alias<Operand>| {
        let is_cast = query.model(alias.of.op).is_some_and(|model| model.is_cast);
        let follows = alias.is_whole && (is_cast || query.type_of(value) == query.type_of(value_of(query, alias.of)));
        passed.borrow_mut().extend(follows.then_some(alias.of));
        follows
    };
    let is_empty = |value| query.defined_by(value, tensor::EMPTY_OP).is_some();
    let empties = query.origins(value_of(query, source), &is_empty, &follows).found;
    let passed = passed.into_inner();
    empties.iter().filter_map(|&empty| passed.iter().copied().find(|&it| value_of(query, it) == empty)).collect()
}
