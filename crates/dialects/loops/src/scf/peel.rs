//! `scf-for-loop-peeling`.

use std::cell::RefCell;

use irlab_dialects_core::{arith, scf};
use irlab_dialects_memory::affine;
use irlab_dialects_memory::affine::compose::{Applied, Inputs};
use irlab_dialects_memory::affine::maps::{new_map, with_inputs};
use irlab_dialects_memory::affine::simplify::simplify;
use irlab_dialects_memory::shared::build::create_folded;
use irlab_dialects_memory::shared::mixed::Mixed;
use irlab_ir::*;
use irlab_passes::*;

use super::{continue_from, split_off_rest};
use crate::dependence::{Facts, Moment};
use crate::making::{Maker, composed, known_number, ops_named};
use crate::steps::check_growth;

/// These marks are attributes so that the copies of a loop have them too.
const PEELED: &str = "__peeled_loop__";
const PARTIAL: &str = "__partial_iteration__";

pub fn run(runner: &mut Runner, root: Op, options: &Options) -> Result {
    let (at_front, skips_partial) = (options.bool("peel-front"), options.bool("skip-partial"));
    let outcome = RefCell::new(Ok(()));
    let pattern = |rw: &mut Rewriter, op: Op| {
        let is_in_partial = || !at_front && skips_partial && rw.ancestors(op).any(|outer| rw.has_attr(outer, PARTIAL));
        if !rw.is(op, scf::FOR_OP) || rw.has_attr(op, PEELED) || is_in_partial() || outcome.borrow().is_err() {
            return false;
        }
        let Some(partial) = (if at_front { peel_first(rw, op) } else { peel_last(rw, op) }) else { return false };
        rw.modify(partial, |ir| {
            ir.set_attr(partial, PEELED, Attr::UNIT);
            ir.set_attr(partial, PARTIAL, Attr::UNIT);
        });
        rw.modify(op, |ir| ir.set_attr(op, PEELED, Attr::UNIT));
        report(rw, op, at_front);
        *outcome.borrow_mut() = check_growth(rw, op, 1);
        true
    };
    Greedy::new(&pattern).run(runner, root);
    let rw = &mut runner.rw;
    let mut marked = ops_named(rw, rw.pre_order(root), scf::FOR_OP);
    marked.retain(|&op| rw.has_attr(op, PEELED));
    for &op in &marked {
        rw.modify(op, |ir| {
            ir.set_attr(op, PEELED, None);
            ir.set_attr(op, PARTIAL, None);
        });
    }
    if let Some(&first) = marked.first() {
        rw.report(first, "unmark", "the marks that kept loops from being peeled twice are removed");
    }
    outcome.into_inner()
}

pub fn report(rw: &mut Rewriter, the_loop: Op, at_front: bool) {
    let says = match at_front {
        true => "the first iteration gets a loop of its own",
        false => "the loop ends after its last full step, and a copy runs what is left",
    };
    rw.report(the_loop, "ForLoopPeelingPattern", says);
}

/// The lower bound, the upper bound and the step, and those of them that are constants.
fn control(ir: &Ir, the_loop: Op) -> Option<([Value; 3], [Option<i128>; 3])> {
    let values = [0, 1, 2].map(|index| ir.operand(the_loop, index));
    ensure(!ir.has_attr(the_loop, "unsignedCmp") && ir.type_of(values[0]) == Type::INDEX)?;
    Some((values, values.map(|value| constant_i64(ir, value).map(i128::from))))
}

fn split_point(maker: &mut Maker, expr: AffineExpr, operands: &[Value]) -> Value {
    let applied = Applied::new(&new_map(0, operands.len(), [expr]), operands);
    create_folded(maker.rw, applied.new_op(maker, affine::APPLY_OP, maker.loc))
}

pub fn is_at_most(ir: &Ir, at: Op, left: Value, right: Value) -> bool {
    let mut facts = Facts::at(ir, at);
    let left = facts.value(left, Moment::Earlier);
    let limits = match ir.defined_by(right, affine::MIN_OP) {
        Some(min) => facts.results(&Applied::of(ir, min), Moment::Earlier),
        None => vec![facts.value(right, Moment::Earlier)],
    };
    limits.iter().all(|limit| facts.system.implies_at_most(&left, limit))
}

/// Gives the loop that runs the first iteration.
pub fn peel_first(rw: &mut Rewriter, the_loop: Op) -> Option<Op> {
    let ([start, end, step], numbers) = control(rw, the_loop)?;
    ensure(!matches!(numbers, [Some(start), Some(end), Some(step)] if end - start <= step))?;
    let mut maker = Maker::before(rw, the_loop);
    let sum = maker.affine(AffineOp::Add, maker.affine_symbol(0), maker.affine_symbol(1));
    let second = split_point(&mut maker, sum, &[start, step]);
    let loc = maker.loc;
    // A loop that never runs has no first iteration.
    let is_entered = is_at_most(rw, the_loop, second, end);
    let first_end = if is_entered { second } else { rw.build(arith::MINSI_OP, loc, &[second, end], Type::INDEX) };
    let first = rw.copy(the_loop, &mut Mapping::default());
    rw.set_operand(first, 1, first_end);
    rw.set_operand(the_loop, 0, second);
    continue_from(rw, the_loop, first);
    Some(first)
}

/// Gives the loop that runs the partial iteration.
pub fn peel_last(rw: &mut Rewriter, the_loop: Op) -> Option<Op> {
    let (values @ [start, end, step], numbers) = control(rw, the_loop)?;
    ensure(numbers[2].is_none_or(|step| step > 1))?;
    let [lower, upper, stride] = [0, 1, 2].map(|position| rw.affine_symbol(position));
    let left_over = rw.affine(AffineOp::Mod, rw.affine_difference(upper, lower), stride);
    ensure(known_number(rw, &composed(rw, left_over, 0, &values.map(Mixed::Value))) != Some(0))?;
    let (split, loc) = (rw.affine_difference(upper, left_over), rw.loc(the_loop));
    let split = split_point(&mut Maker::before(rw, the_loop), split, &values);
    // If the bounds are the wrong way round, the split lies before both, and the copy would run.
    let is_in_order = is_at_most(rw, the_loop, start, end);
    let rest_start = if is_in_order { split } else { rw.build(arith::MAXSI_OP, loc, &[split, start], Type::INDEX) };
    let rest = split_off_rest(rw, the_loop);
    rw.set_operand(rest, 0, rest_start);
    rw.set_operand(the_loop, 1, split);
    decide_extremes(rw, the_loop, end, step, true);
    decide_extremes(rw, rest, end, step, false);
    Some(rest)
}

/// Replaces each `affine.min` and `affine.max` whose choice follows from whether a whole step is left before `end`.
fn decide_extremes(rw: &mut Rewriter, the_loop: Op, end: Value, step: Value, is_full: bool) {
    let counter = rw.arguments(rw.body(the_loop, 0))[0];
    for op in rw.post_order(the_loop) {
        if !rw.is(op, affine::MIN_OP) && !rw.is(op, affine::MAX_OP) {
            continue;
        }
        let (applied, mut facts) = (Applied::of(rw, op), Facts::new(rw, op));
        let [index, limit, stride] = [counter, end, step].map(|value| facts.value(value, Moment::Earlier));
        if is_full {
            facts.system.at_most(&index.plus(&stride, 1), &limit);
        } else {
            facts.system.less(&limit, &index.plus(&stride, 1));
        }
        let choices = facts.results(&applied, Moment::Earlier);
        let beats = |own, other| match rw.is(op, affine::MIN_OP) {
            true => facts.system.implies_at_most(own, other),
            false => facts.system.implies_at_most(other, own),
        };
        let Some(winner) = choices.iter().position(|own| choices.iter().all(|other| beats(own, other))) else {
            continue;
        };
        // MLIR lists the loop's own values first.
        let (mut inputs, mut leaves) = (Inputs::default(), HashMap::new());
        for &value in [counter, end, step].iter().chain(&applied.operands) {
            leaves.entry(value).or_insert_with(|| inputs.push(rw, value, false));
        }
        let leaves: Vec<_> = applied.operands.iter().map(|operand| leaves[operand]).collect();
        let chosen = inputs.finish([simplify(rw, with_inputs(rw, &applied.map, &leaves)[winner])]).canonical(rw);
        let chosen = Some(chosen).filter(|it| !affine::has_dim_as_symbol(rw, op, it));
        if let Some(chosen) = chosen {
            rw.insert_before(op);
            rw.replace_with(op, chosen.new_op(rw, affine::APPLY_OP, rw.loc(op)));
        }
    }
}
