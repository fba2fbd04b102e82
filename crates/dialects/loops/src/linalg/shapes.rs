//! Spreads what is known of a structured op's sizes over all its operands.

use irlab_dialects_memory::affine::maps::as_projection;
use irlab_dialects_memory::linalg::structure::{array_shape, is_on_tensors};
use irlab_dialects_memory::linalg::{self, nest};
use irlab_dialects_memory::shared::build::{cast_source, cast_to};
use irlab_dialects_memory::shared::{Ints, result_type, shape_of, with_shape};
use irlab_dialects_memory::tensor;
use irlab_ir::*;
use irlab_passes::*;

pub static EMPTY: Pattern =
    Pattern::new("EraseDeadLinalgOp", "a memref has no elements, so no iteration runs", |rw, op| {
        let is_empty = |&value: &Value| rw.is_memref(rw.type_of(value)) && shape_of(rw, value).contains(&0);
        (rw.results(op).is_empty() && rw.operands(op).iter().any(is_empty)).then(|| rw.erase(op))
    });

pub static INFER: Pattern =
    Pattern::new("InferStaticShapeOfOperands", "operands that share a loop share its size", infer_sizes);

pub static CAST_OF_RESULT: Pattern =
    Pattern::new("FoldTensorCastConsumerOp", "the op can give the more static type itself", absorb_cast);

/// A copy of the op on other operands, whose results have the types of its outputs.
pub fn copy_with_operands(rw: &mut Rewriter, op: Op, operands: &[Value]) -> Op {
    let copy = rw.copy(op, &mut Mapping::default());
    rw.modify(copy, |ir| {
        ir.set_operands(copy, operands);
        let outputs = ir.types_of(linalg::operand_lists(ir, copy).1);
        let tensors: Types = outputs.into_iter().filter(|&ty| ir.is_tensor(ty)).collect();
        for (index, ty) in tensors.into_iter().enumerate() {
            ir.set_type(ir.results(copy)[index], ty);
        }
    });
    copy
}

fn replace_with_casts(rw: &mut Rewriter, op: Op, operands: &[Value]) -> Op {
    let (new, loc) = (copy_with_operands(rw, op, operands), rw.loc(op));
    let results: Values =
        (0..rw.results(op).len()).map(|at| cast_to(rw, loc, rw.results(new)[at], rw.result_types(op)[at])).collect();
    rw.replace(op, &results);
    new
}

fn infer_sizes(rw: &mut Rewriter, op: Op) -> Option<()> {
    let operands = Values::from(rw.operands(op));
    ensure(is_on_tensors(rw, op) && operands.iter().any(|&value| array_shape(rw, value).contains(&DYNAMIC)))?;
    let nest = nest(rw, op);
    let counters: Vec<_> = nest.maps.iter().map(|map| as_projection(rw, map)).collect::<Option<_>>()?;
    let mut known = vec![DYNAMIC; nest.reduces.len()];
    for (&operand, counters) in operands.iter().zip(&counters) {
        let source = cast_source(rw, operand, tensor::CAST_OP).filter(|&it| rw.has_static_shape(rw.type_of(it)));
        for (&size, &counter) in array_shape(rw, source.unwrap_or(operand)).iter().zip(counters) {
            ensure(compatible_dims(size, known[counter]))?;
            known[counter] = known[counter].max(size);
        }
    }
    let sharper = |(&operand, counters): (&Value, &Vec<usize>)| {
        let shape: Ints = counters.iter().map(|&counter| known[counter]).collect();
        with_shape(rw, rw.type_of(operand), &shape)
    };
    let types: Types = operands.iter().zip(&counters).map(sharper).collect();
    ensure(types != rw.types_of(&operands))?;
    let operands: Values = operands.into_iter().zip(types).map(|(it, ty)| cast_to(rw, rw.loc(op), it, ty)).collect();
    replace_with_casts(rw, op, &operands);
    Some(())
}

fn absorb_cast(rw: &mut Rewriter, cast: Op) -> Option<()> {
    let (result, ty) = (rw.operand(cast, 0), result_type(rw, cast));
    let op = rw.defining_op(result).filter(|&op| linalg::is_structured(rw, op) && is_on_tensors(rw, op))?;
    ensure(rw.parent_block(op) == rw.parent_block(cast) && ty != rw.type_of(result))?;
    ensure(tensor::keeps_static_sizes(rw, rw.type_of(result), ty))?;
    let (mut operands, number) = (Values::from(rw.operands(op)), rw.value_position(result));
    let position = linalg::operand_lists(rw, op).0.len() + number;
    rw.insert_before(op);
    operands[position] = cast_to(rw, rw.loc(op), operands[position], ty);
    let new = replace_with_casts(rw, op, &operands);
    rw.replace(cast, &[rw.results(new)[number]]);
    Some(())
}
