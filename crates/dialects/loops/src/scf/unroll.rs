//! Unrolls an `scf.for`, for transform scripts.

use irlab_dialects_core::arith;
use irlab_dialects_core::arith::fold::build_int;
use irlab_ir::*;
use irlab_passes::*;

use super::{repeat_body, split_off_rest};
use crate::steps::check_growth;

/// The lower bound, the step, and the number of iterations.
pub fn known_trips(ir: &Ir, the_loop: Op) -> Option<[i64; 3]> {
    let [start, end, step] = [0, 1, 2].map(|index| constant_i64(ir, ir.operand(the_loop, index)));
    let (start, end, step) = (start?, end?, step.filter(|&step| step > 0)?);
    let count = end.max(start).abs_diff(start).div_ceil(step as u64);
    Some([start, step, count.try_into().ok()?])
}

fn promote_if_single(rw: &mut Rewriter, the_loop: Op) {
    if matches!(known_trips(rw, the_loop), Some([_, _, 1])) && can_dissolve_scope(rw, the_loop) {
        let arguments = [&rw.operands(the_loop)[..1], &rw.operands(the_loop)[3..]].concat();
        rw.replace_with_block(the_loop, rw.body(the_loop, 0), &arguments);
    }
}

/// Says whether it could. It cannot if the loop is unsigned, or the new step would not fit the counter's type.
pub fn unroll(rw: &mut Rewriter, the_loop: Op, factor: i64) -> Result<bool> {
    if rw.child_ops(the_loop).nth(1).is_none() {
        return Ok(true);
    }
    let ([_, end, step], loc) = ([0, 1, 2].map(|index| rw.operand(the_loop, index)), rw.loc(the_loop));
    let ty = rw.type_of(step);
    let largest = i64::MAX >> (64 - rw.bit_width(ty).unwrap_or(64).clamp(1, 64));
    let fits = constant_i64(rw, step).unwrap_or(1).checked_mul(factor).is_some_and(|wide| wide <= largest);
    if !fits || rw.has_attr(the_loop, "unsignedCmp") {
        return Ok(false);
    }
    check_growth(rw, the_loop, factor as u64)?;
    rw.insert_before(the_loop);
    let (split, wide_step) = match known_trips(rw, the_loop) {
        Some([start, stride, count]) => {
            let split = start.saturating_add((count - count % factor).saturating_mul(stride));
            let split = if count % factor == 0 { end } else { build_int(rw, loc, ty, split) };
            (split, if factor == 1 { step } else { build_int(rw, loc, ty, stride * factor) })
        }
        None => compute_split(rw, the_loop, factor),
    };
    if split != end {
        let rest = split_off_rest(rw, the_loop);
        rw.set_operand(rest, 0, split);
        promote_if_single(rw, rest);
    }
    rw.set_operand(the_loop, 1, split);
    rw.set_operand(the_loop, 2, wide_step);
    repeat_body(rw, the_loop, factor, |rw, counter, copy| {
        let copy = build_int(rw, loc, ty, copy);
        let distance = rw.build(arith::MULI_OP, loc, &[step, copy], ty);
        rw.build(arith::ADDI_OP, loc, &[counter, distance], ty)
    });
    promote_if_single(rw, the_loop);
    rw.report(the_loop, "unroll", "the body is repeated, and the step grows to match");
    Ok(true)
}

/// The index after the last whole group of iterations, and the new step, for bounds that are not constants.
fn compute_split(rw: &mut Rewriter, the_loop: Op, factor: i64) -> (Value, Value) {
    let ([start, end, step], loc) = ([0, 1, 2].map(|index| rw.operand(the_loop, index)), rw.loc(the_loop));
    let ty = rw.type_of(step);
    let binary = |rw: &mut Rewriter, name, left, right| rw.build(name, loc, &[left, right], ty);
    // The division is unsigned, so the distance must not be negative.
    let end =
        if super::peel::is_at_most(rw, the_loop, start, end) { end } else { binary(rw, arith::MAXSI_OP, end, start) };
    let distance = binary(rw, arith::SUBI_OP, end, start);
    let one = build_int(rw, loc, ty, 1);
    let almost_step = binary(rw, arith::SUBI_OP, step, one);
    let rounded_up = binary(rw, arith::ADDI_OP, distance, almost_step);
    let count = binary(rw, arith::DIVUI_OP, rounded_up, step);
    let factor = build_int(rw, loc, ty, factor);
    let left_over = binary(rw, arith::REMSI_OP, count, factor);
    let grouped = binary(rw, arith::SUBI_OP, count, left_over);
    let length = binary(rw, arith::MULI_OP, grouped, step);
    (binary(rw, arith::ADDI_OP, start, length), binary(rw, arith::MULI_OP, step, factor))
}
