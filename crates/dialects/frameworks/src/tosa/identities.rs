//! The ops that change nothing, which are removed and not lowered.

use irlab_dialects_memory::shared::shape_of;
use irlab_dialects_memory::shared::sizes::dynamic_count;
use irlab_dialects_tosa::tosa;
use irlab_ir::*;
use irlab_passes::{Rewriter, constant, constant_int, uniform};

use super::{known_ints, reductions};

pub fn remove(rw: &mut Rewriter, op: Op) -> bool {
    if rw.is(op, tosa::RESHAPE_OP)
        && let Some(earlier) = rw.defined_by(rw.operand(op, 0), tosa::RESHAPE_OP)
        && !changes_nothing(rw, op, 0)
    {
        rw.set_operand(op, 0, rw.operand(earlier, 0));
        rw.report(op, "fold", "only the last of two reshapes matters");
    }
    let Some(kept) = (0..rw.operands(op).len().min(2)).find(|&operand| changes_nothing(rw, op, operand)) else {
        return false;
    };
    rw.replace(op, &[rw.operand(op, kept)]);
    rw.report(op, "fold", "the op leaves its operand as it is");
    true
}

/// Whether the result of `op` is the same as this operand.
fn changes_nothing(ir: &Ir, op: Op, operand: usize) -> bool {
    let (input, name) = (ir.operand(op, operand), ir.op_name(op));
    let (ty, shape) = (ir.type_of(input), shape_of(ir, input));
    if ir.result_types(op) != [ty] || ir.rank(ty).is_none() || ir.defining_op(input) == Some(op) {
        return false;
    }
    let all_are = |list: usize, wanted: i64| {
        known_ints(ir, ir.operand(op, list)).is_some_and(|numbers| numbers.iter().all(|&number| number == wanted))
    };
    let other_int = || constant_int(ir, ir.operand(op, 1 - operand));
    let other_float = || uniform::<Float>(ir, constant(ir, ir.operand(op, 1 - operand))?);
    let axis_has_one_element = || ir.attr_int(op, "axis").and_then(|axis| shape.get(axis as usize)) == Some(&1);
    match name {
        tosa::ADD_OP => other_int().is_some_and(|it| it.is_zero()),
        tosa::MUL_OP if other_float().is_some_and(|it| it.to_f64() == 1.0) => true,
        tosa::MUL_OP => other_int().is_some_and(|it| it.is_one()) && all_are(2, 0),
        _ if operand > 0 => false,
        tosa::SUB_OP if other_float().is_some_and(|it| it.is_zero() && !it.is_negative()) => true,
        tosa::SUB_OP => other_int().is_some_and(|it| it.is_zero()),
        tosa::INTDIV_OP => other_int().is_some_and(|it| it.is_one()),
        tosa::ABS_OP => ir.defined_by(input, tosa::ABS_OP).is_some(),
        tosa::CAST_OP => true,
        tosa::CONCAT_OP => ir.operands(op).len() == 1,
        tosa::RESHAPE_OP => dynamic_count(shape) < 2,
        tosa::SLICE_OP => dynamic_count(shape) == 0,
        tosa::PAD_OP => all_are(1, 0),
        tosa::TILE_OP => all_are(1, 1),
        tosa::TRANSPOSE_OP => ir.attr_ints(op, "perms").is_sorted(),
        tosa::REVERSE_OP => axis_has_one_element(),
        tosa::RESIZE_OP => all_are(1, 1) && all_are(2, 0) && all_are(3, 0),
        _ => reductions::OPS.contains(&name) && axis_has_one_element(),
    }
}
