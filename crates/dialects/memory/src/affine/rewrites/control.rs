//! Loops and conditionals.

use irlab_ir::*;
use irlab_passes::*;
use irlab_syntax::forms::then_else::has_else;

use crate::affine;
use crate::affine::compose::Applied;
use crate::affine::conditional::condition;
use crate::affine::for_loop::{BOUNDS, carried, trip_count};
use crate::affine::maps::{constant_map, evaluate, map_of, new_map};
use crate::affine::parallel::{SIDES, operand_range};
use crate::shared::terminator;

const TIDIES_BOUNDS: &str = "constants and `affine.apply`s go into the bounds, which are simplified";

pub static IF: Patterns = Patterns(&[
    Pattern::new("SimplifyDeadElse", "the else does nothing", |rw, op| {
        ensure(rw.results(op).is_empty() && rw.region_ops(rw.regions(op)[1]).count() == 1)?;
        rw.erase_block(rw.body(op, 1));
        rw.modify(op, |_| {});
        Some(())
    }),
    Pattern::new("AlwaysTrueOrFalseIf", "the condition is always the same", |rw, op| {
        let [(expr, true)] = *condition(rw, op).constraints else { return None };
        match rw.as_affine_constant(expr)? {
            0 => rw.replace_with_block(op, rw.body(op, 0), &[]),
            1 if has_else(rw, op) => rw.replace_with_block(op, rw.body(op, 1), &[]),
            1 => rw.erase(op),
            _ => return None,
        }
        Some(())
    }),
]);

pub fn loop_bounds(ir: &Ir, op: Op) -> [Applied; 2] {
    BOUNDS.map(|bound| Applied::new(map_of(ir, op, bound.map), ir.operand_group(op, bound.operands)))
}

pub fn parallel_bounds(ir: &Ir, op: Op) -> [Applied; 2] {
    [0, 1].map(|side| Applied::new(map_of(ir, op, SIDES[side].0), &ir.operands(op)[operand_range(ir, op, side)]))
}

/// The left sides of the constraints.
pub fn constraints(ir: &Ir, op: Op) -> Applied {
    let set = condition(ir, op);
    Applied::new(
        &new_map(set.dims as usize, set.symbols as usize, set.constraints.iter().map(|&(expr, _)| expr)),
        ir.operands(op),
    )
}

fn as_constant_bound(ir: &Ir, bound: &Applied, choose: fn(i64, i64) -> i64) -> Option<Applied> {
    let value = |&expr| evaluate(ir, expr, bound.map.dims, &|at| constant_i64(ir, bound.operands[at]));
    let values: Vec<_> = bound.map.results.iter().map(value).collect::<Option<_>>()?;
    Some(Applied::new(&constant_map(ir, values.into_iter().reduce(choose).filter(|&value| value != i64::MIN)?), &[]))
}

/// What the loop's results are, if it does not have to run to find out.
fn known_results(ir: &Ir, op: Op) -> Option<Values> {
    let (inits, trips, last) = (ir.operand_group(op, "inits"), trip_count(ir, op), terminator(ir, op, 0));
    ensure(!inits.is_empty())?;
    if trips == Some(0) || ir.operands(last) == carried(ir, op) && ir.previous_op(last).is_none() {
        return Some(inits.into());
    }
    ensure(ir.previous_op(last).is_none())?;
    let result = |(index, &value): (usize, &Value)| match carried(ir, op).iter().position(|&argument| argument == value)
    {
        Some(from) => (from == index || trips? == 1).then(|| inits[from]),
        None => trips.and(Some(value)).filter(|_| ir.value_block(value) != ir.parent_block(last)),
    };
    ir.operands(last).iter().enumerate().map(result).collect()
}

pub fn fold_for(f: &Folding) -> Option<Folded> {
    let (op, old) = (f.op, loop_bounds(f, f.op));
    let lower = as_constant_bound(f, &old[0], i64::max).unwrap_or(old[0].clone());
    let upper = as_constant_bound(f, &old[1], i64::min).unwrap_or(old[1].clone());
    let new = [
        lower.composed(f).canonical(f).without_losers(f, true).without_repeats(),
        upper.without_losers(f, false).composed(f).canonical(f).without_repeats(),
    ];
    if new.iter().zip(&old).all(|(new, old)| new.map == old.map) {
        return Folded::to_each(known_results(f, op)?, "the loop's results are known without running it");
    }
    Folded::in_place(TIDIES_BOUNDS, move |ir| {
        for (side, bound) in new.into_iter().enumerate().filter(|(side, bound)| bound.map != old[*side].map) {
            ir.set_operand_group(op, side, &bound.operands);
            ir.set_attr(op, BOUNDS[side].map, ir.affine_map_attr(bound.map));
        }
    })
}

pub fn fold_parallel(f: &Folding) -> Option<Folded> {
    let (op, old) = (f.op, parallel_bounds(f, f.op));
    let new = Some(old.each_ref().map(|bound| bound.composed(f))).filter(|new| *new != old)?;
    Folded::in_place(TIDIES_BOUNDS, move |ir| {
        ir.set_operands(op, &[&new[0].operands[..], &new[1].operands].concat());
        SIDES.iter().zip(new).for_each(|((name, _), bound)| ir.set_attr(op, name, ir.affine_map_attr(bound.map)));
    })
}

pub fn fold_if(f: &Folding) -> Option<Folded> {
    let (op, old) = (f.op, constraints(f, f.op));
    let composes = old.operands.iter().any(|&operand| f.defined_by(operand, affine::APPLY_OP).is_some());
    let Applied { map, operands } =
        Some(if composes { old.composed(f) } else { old.clone() }.canonical(f)).filter(|new| *new != old)?;
    let constraints =
        map.results.iter().zip(&condition(f, op).constraints).map(|(&expr, &(_, is_equality))| (expr, is_equality));
    let set = f.intern_attr(AttrKind::IntegerSet(IntegerSet {
        dims: map.dims,
        symbols: map.symbols,
        constraints: constraints.collect(),
    }));
    Folded::in_place("constants and `affine.apply`s go into the condition", move |ir| {
        ir.set_operands(op, &operands);
        ir.set_attr(op, "condition", set);
    })
}
