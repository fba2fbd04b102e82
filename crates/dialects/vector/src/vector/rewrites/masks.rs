//! Masks that are known, and `vector.mask` when it has nothing to do.

use irlab_dialects_core::arith;
use irlab_dialects_core::integer_math::Comparison;
use irlab_dialects_memory::shared::build::replace_by_new;
use irlab_dialects_memory::shared::{Ints, terminator};
use irlab_ir::*;
use irlab_passes::*;

use super::{like, replace_by_op};
use crate::vector;
use crate::vector::masking::masked_op;
use crate::vector::types::{Dim, Vector};

/// Whether the mask is on, if that is known to be the same in every lane.
pub fn uniform_mask(ir: &Ir, mask: Value) -> Option<bool> {
    let maker = ir.defining_op(mask)?;
    match ir.op_name(maker) {
        vector::CONSTANT_MASK_OP => uniform_box(ir, maker),
        vector::CREATE_MASK_OP => {
            ir.operands(maker).iter().any(|&size| constant_i64(ir, size).is_some_and(|size| size <= 0)).then_some(false)
        }
        _ => constant_int(ir, mask).map(|bit| bit.is_one()),
    }
}

fn uniform_box(ir: &Ir, op: Op) -> Option<bool> {
    let (sizes, shape) = (ir.attr_ints(op, "mask_dim_sizes"), Vector::result(ir, op).shape);
    if sizes.contains(&0) { Some(false) } else { (shape.is_empty() || *sizes == *shape).then_some(true) }
}

pub fn replace_by_uniform(rw: &mut Rewriter, op: Op, is_on: bool) -> Option<()> {
    let ty = rw.result_types(op)[0];
    replace_by_new(rw, op, arith::fold::new_constant(rw, rw.splat_attr(ty, Attr::bool(is_on)), ty, rw.loc(op)))
}

/// A constant mask to take the place of `op`.
pub fn new_constant_mask<'c>(ir: &Ir<'c>, op: Op, sizes: &[i64]) -> NewOp<'c> {
    let sizes: Ints = if sizes.contains(&0) { smallvec![0; sizes.len()] } else { sizes.into() };
    like(ir, op, vector::CONSTANT_MASK_OP, &[]).with("mask_dim_sizes", ir.int_array_attr(Type::I64, &sizes))
}

pub fn fold_constant(f: &Folding) -> Option<Folded> {
    f.to_int(uniform_box(f, f.op)?.into(), "the mask is the same in every lane")
}

/// The `n` of a value that is `n` times `vector.vscale`.
fn scale_multiple(ir: &Ir, value: Value) -> Option<i64> {
    let is_scale = |value| ir.defined_by(value, vector::VSCALE_OP).is_some();
    if is_scale(value) {
        return Some(1);
    }
    match *ir.operands(ir.defined_by(value, arith::MULI_OP)?) {
        [scale, factor] | [factor, scale] if is_scale(scale) => constant_i64(ir, factor),
        _ => None,
    }
}

pub static CREATE: Patterns =
    Patterns(&[Pattern::new("CreateMaskFolder", "the mask's sizes are constants", |rw, op| {
        let (dims, mut sizes) = (Vector::result(rw, op).dims(), Ints::new());
        for (at, &size) in rw.operands(op).iter().enumerate() {
            let dim = dims.get(at).copied().unwrap_or(Dim::ONE);
            let size = match constant_i64(rw, size) {
                Some(size) => Some(size).filter(|&size| !dim.is_scalable || size < 0),
                None => scale_multiple(rw, size).filter(|&multiple| multiple >= dim.size),
            };
            sizes.push(size?.clamp(0, dim.size));
        }
        replace_by_new(rw, op, new_constant_mask(rw, op, &sizes))
    })]);

pub static STEP: Patterns =
    Patterns(&[Pattern::new("StepCompareFolder", "every index is on the same side of the constant", |rw, op| {
        let steps = Vector::result(rw, op);
        ensure(!steps.is_scalable())?;
        let outcome = |each: Operand| {
            ensure(rw.is(each.op, arith::CMPI_OP) && each.index == 0)?;
            let bound = constant_int(rw, rw.operand(each.op, 1))?.to_i64()?;
            let test = Comparison::numbered(rw.attr_enum(each.op, "predicate")?)?;
            let is_decided = bound >= steps.count() - i64::from(matches!(test, Comparison::Ule | Comparison::Ugt));
            (is_decided && !test.is_signed()).then(|| (each.op, test.accepts(std::cmp::Ordering::Less)))
        };
        let (compare, holds) = rw.uses(rw.result(op)).find_map(outcome)?;
        rw.insert_before(compare);
        replace_by_uniform(rw, compare, holds)
    })]);

pub fn fold_masking(f: &Folding) -> Option<Folded> {
    let yielded = f.operands(terminator(f, f.op, 0));
    ensure(masked_op(f, f.op).is_none() && f.operands(f.op).len() == 1 && !yielded.is_empty())?;
    Folded::to_each(yielded.iter().copied(), "there is no op to mask")
}

pub static MASKING: Patterns = Patterns(&[
    Pattern::new("AllTrueMask", "every lane is on, so the op needs no mask", |rw, op| {
        ensure(masked_op(rw, op).is_some() && uniform_mask(rw, rw.operand(op, 0)) == Some(true))?;
        rw.replace_with_block(op, rw.body(op, 0), &[]);
        Some(())
    }),
    Pattern::new("CanonializeEmptyMaskOp", "with no op to mask, the mask only chooses between two values", |rw, op| {
        let (&[mask, passthru], &[yielded]) = (rw.operands(op), rw.operands(terminator(rw, op, 0))) else {
            return None;
        };
        let ty = rw.result_types(op)[0];
        let fits =
            rw.types_of(&[yielded, passthru])[..] == [ty, ty] && rw.with_element_type(ty, Type::I1) == rw.type_of(mask);
        ensure(masked_op(rw, op).is_none() && fits)?;
        replace_by_op(rw, op, arith::SELECT_OP, &[mask, yielded, passthru])
    }),
]);
