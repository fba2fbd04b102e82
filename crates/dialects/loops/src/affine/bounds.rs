//! Reading and writing the bounds of an `affine.for`.

use irlab_dialects_memory::affine::compose::{Applied, Inputs};
use irlab_dialects_memory::affine::for_loop::{self, BOUNDS};
use irlab_dialects_memory::affine::maps::{constant_map, new_map};
pub use irlab_dialects_memory::affine::rewrites::control::loop_bounds;
use irlab_dialects_memory::affine::simplify::gcd;
use irlab_dialects_memory::affine::{self};
use irlab_dialects_memory::shared::build::index_constant;
use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_passes::{Rewriter, can_dissolve_scope, ensure};

use crate::making::{Maker, known_number};

pub const LOWER: usize = 0;
pub const UPPER: usize = 1;

pub fn counter(ir: &Ir, the_loop: Op) -> Value {
    ir.arguments(ir.body(the_loop, 0))[0]
}

pub fn number(cx: &Context, value: i64) -> Applied {
    Applied::new(&constant_map(cx, value), &[])
}

/// `value + by`
pub fn shifted(cx: &Context, value: Value, by: i64) -> Applied {
    Applied::new(&new_map(1, 0, [cx.affine(AffineOp::Add, cx.affine_dim(0), cx.affine_constant(by))]), &[value])
}

/// Each result of `left` with the result of `right` at its place, or with its only one.
pub fn combined(
    ir: &Ir,
    left: &Applied,
    right: &Applied,
    by: impl Fn(AffineExpr, AffineExpr) -> AffineExpr,
) -> Applied {
    let mut inputs = Inputs::default();
    let (left, right) = (inputs.absorb(ir, left), inputs.absorb(ir, right));
    inputs
        .finish(left.iter().zip(right.iter().cycle()).map(|(&left, &right)| by(left, right)))
        .composed(ir)
        .canonical(ir)
}

pub fn difference(ir: &Ir, left: &Applied, right: &Applied) -> Applied {
    combined(ir, left, right, |left, right| ir.affine_difference(left, right))
}

pub fn steps_in(cx: &Context, distance: AffineExpr, step: i64) -> AffineExpr {
    cx.affine(AffineOp::CeilDiv, distance, cx.affine_constant(step))
}

/// The loop runs as often as the least result says, or never if that is negative.
pub fn trips(ir: &Ir, the_loop: Op) -> Option<Applied> {
    if let Some(count) = for_loop::trip_count(ir, the_loop) {
        return Some(number(ir, count.try_into().ok()?));
    }
    let ([lower, upper], step) = (loop_bounds(ir, the_loop), for_loop::step(ir, the_loop));
    ensure(lower.map.results.len() == 1 && step > 0)?;
    let distance = difference(ir, &upper, &lower);
    Some(distance.with_results(distance.map.results.iter().map(|&result| steps_in(ir, result, step))))
}

pub fn trip_count(ir: &Ir, the_loop: Op) -> Option<i64> {
    let counts = trips(ir, the_loop)?.map.results.into_iter().map(|result| ir.as_affine_constant(result));
    counts.collect::<Option<Vec<_>>>()?.into_iter().min().map(|count| count.max(0))
}

pub fn trips_are_multiple(ir: &Ir, the_loop: Op, of: i64) -> bool {
    let divisor = |trips: Applied| trips.map.results.iter().fold(0, |common, &it| gcd(common, ir.affine_divisor(it)));
    trips(ir, the_loop).map_or(1, divisor).is_multiple_of(of as u64)
}

pub fn set_bound(rw: &mut Rewriter, the_loop: Op, side: usize, bound: &Applied) {
    rw.modify(the_loop, |ir| {
        ir.set_operand_group(the_loop, side, &bound.operands);
        ir.set_attr(the_loop, BOUNDS[side].map, ir.affine_map_attr(bound.map.clone()));
    });
}

pub fn set_step(rw: &mut Rewriter, the_loop: Op, step: i64) {
    rw.modify(the_loop, |ir| ir.set_attr(the_loop, "step", ir.int_attr(Type::INDEX, step)));
}

/// Makes a loop that carries nothing, and moves the insertion point into it.
pub fn open_loop(maker: &mut Maker, [lower, upper]: &[Applied; 2], step: i64) -> Op {
    let (region, body) = maker.region(&[Type::INDEX]);
    let new = (maker.start(affine::FOR_OP).operand_groups(&[&lower.operands, &upper.operands, &[]]))
        .with(BOUNDS[LOWER].map, maker.affine_map_attr(lower.map.clone()))
        .with(BOUNDS[UPPER].map, maker.affine_map_attr(upper.map.clone()))
        .with("step", maker.int_attr(Type::INDEX, step));
    let the_loop = maker.rw.create(new.regions(&[region]));
    enter_new_block(maker, body);
    the_loop
}

/// Ends an empty block with a yield, and moves the insertion point before that.
pub fn enter_new_block(maker: &mut Maker, block: Block) {
    maker.rw.insert_at_end(block);
    let last = maker.rw.create(maker.start(affine::YIELD_OP));
    maker.rw.insert_before(last);
}

/// Replaces a loop that runs once by its body.
pub fn promote(rw: &mut Rewriter, the_loop: Op) -> Option<()> {
    ensure(trip_count(rw, the_loop) == Some(1) && can_dissolve_scope(rw, the_loop))?;
    let ([lower, _], mut first) = (loop_bounds(rw, the_loop), counter(rw, the_loop));
    if rw.is_used(first) {
        first = first_index(rw, the_loop, &lower);
    }
    let arguments = [&[first], rw.operand_group(the_loop, "inits")].concat();
    rw.replace_with_block(the_loop, rw.body(the_loop, 0), &arguments);
    Some(())
}

fn first_index(rw: &mut Rewriter, the_loop: Op, lower: &Applied) -> Value {
    let mut maker = Maker::before(rw, the_loop);
    let Some(start) = known_number(&maker, lower) else {
        let is_operand = lower.map == AffineMap::identity(&maker, 1);
        return if is_operand { lower.operands[0] } else { maker.unfolded(affine::APPLY_OP, lower) };
    };
    let isolated = rw.ancestors(the_loop).find(|&outer| rw.has_trait(outer, Trait::IsolatedFromAbove));
    if let Some(function) = isolated.filter(|&outer| rw.has_trait(outer, Trait::Function)) {
        rw.insert_at_start(rw.body(function, 0));
    }
    index_constant(rw, rw.loc(the_loop), start)
}
