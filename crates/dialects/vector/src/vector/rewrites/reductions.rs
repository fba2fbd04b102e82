//! Reductions that have nothing to combine, and sums that a contraction can take over.

use irlab_dialects_core::arith;
use irlab_dialects_memory::shared::build::{create_folded, replace_by};
use irlab_ir::*;
use irlab_passes::*;

use super::new_extract;
use crate::vector;
use crate::vector::kinds::{combiner, kind_of};
use crate::vector::masking::masking_op;
use crate::vector::types::{Dim, Vector};

pub static REDUCTION: Patterns =
    Patterns(&[Pattern::new("ElideSingleElementReduction", "there is only one element to reduce", |rw, op| {
        ensure(Vector::operand(rw, op, 0).dims().iter().all(|&dim| dim == Dim::ONE))?;
        // If the one lane is off, the result is the kind's neutral number and not the element.
        ensure(masking_op(rw, op).is_none() || rw.operands(op).len() == 2)?;
        combine_once(rw, op, |element, accumulator| [element, accumulator])
    })]);

pub static MULTI_REDUCTION: Patterns = Patterns(&[Pattern::new(
    "ElideUnitDimsInMultiDimReduction",
    "each reduced dimension has only one element",
    |rw, op| {
        let dims = Vector::operand(rw, op, 0).dims();
        let is_single = |&dim: &i64| dims.get(dim as usize).is_none_or(|&dim| dim == Dim::ONE);
        ensure(rw.attr_ints(op, "reduction_dims").iter().all(is_single))?;
        combine_once(rw, op, |element, accumulator| [accumulator, element])
    },
)]);

/// Replaces a reduction, and the mask around it, by one op of `arith`. `order` gives that op's operands.
fn combine_once(rw: &mut Rewriter, op: Op, order: fn(Value, Value) -> [Value; 2]) -> Option<()> {
    let (result, loc, masking) = (Vector::result(rw, op), rw.loc(op), masking_op(rw, op));
    let name = format!("arith.{}", combiner(rw, kind_of(rw, op), result.element)?);
    ensure(rw.signedness(result.element).is_none_or(|signedness| signedness == Signedness::Signless))?;
    let root = masking.unwrap_or(op);
    rw.insert_before(root);
    let squeeze = |rw: &mut Rewriter, value: Value| {
        let vector = Vector::of(rw, value);
        match result.is_scalar() {
            true => rw.create_value(new_extract(rw, loc, value, &vec![0; vector.rank()])),
            false => rw.build(vector::SHAPE_CAST_OP, loc, &[value], rw.with_element_type(result.ty, vector.element)),
        }
    };
    let mask = masking.map(|masking| rw.operand(masking, 0)).map(|mask| squeeze(rw, mask));
    let source = rw.operand(op, 0);
    let mut value = squeeze(rw, source);
    if let Some(&accumulator) = rw.operands(op).get(1) {
        let flags = rw.attr(op, "fastmath").filter(|_| rw.as_float_type(result.element).is_some());
        let new = rw.new_op(&name, loc).operands(&order(value, accumulator)).results(&[result.ty]);
        value = create_folded(rw, new.with("fastmath", flags));
        if let Some(mask) = mask {
            value = rw.build(arith::SELECT_OP, loc, &[mask, value, accumulator], result.ty);
        }
    }
    replace_by(rw, root, value)
}

pub static CONTRACT: Patterns = Patterns(&[Pattern::new(
    "CanonicalizeContractAdd",
    "the contraction can start from what is added to it",
    |rw, op| {
        let (result, start) = (rw.result(op), constant(rw, rw.operand(op, 2))?);
        ensure(kind_of(rw, op) == "add" && super::constants::packed(rw, start)?.iter().all(|&byte| byte == 0))?;
        let sum = rw.uses(result).find(|each| rw.is(each.op, arith::ADDF_OP) || rw.is(each.op, arith::ADDI_OP))?;
        let mut new = rw.describe(op);
        new.operands[2] = rw.operand(sum.op, 1 - sum.index);
        rw.insert_before(sum.op);
        rw.replace_with(sum.op, new);
        Some(())
    },
)]);
