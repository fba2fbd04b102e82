//! Inputs of a `linalg.generic` whose elements are known.

use irlab_dialects_core::arith::fold::new_constant;
use irlab_dialects_memory::affine::maps::as_permutation;
use irlab_dialects_memory::linalg;
use irlab_dialects_memory::linalg::structure::is_on_tensors;
use irlab_dialects_memory::shared::build::{dense_element, replace_by_new};
use irlab_dialects_memory::shared::{result_type, shape_of, terminator};
use irlab_ir::*;
use irlab_passes::*;

use super::generic::{Generic, inverse};

pub static INPUTS: [Pattern; 2] = [
    Pattern::new("FoldFillWithGenericOp", "each element of the input is the value that it was filled with", use_filler),
    Pattern::new("FoldScalarOrSplatConstant", "each element of the input is the same constant", use_constant),
];

pub static TRANSPOSE: Pattern =
    Pattern::new("FoldConstantTranspose", "the transpose of a constant is a constant", transpose_constant);

fn use_filler(rw: &mut Rewriter, op: Op) -> Option<()> {
    ensure(is_on_tensors(rw, op))?;
    let mut changed = false;
    for port in Generic::of(rw, op)?.inputs {
        let filler = rw.defined_by(port.value, linalg::FILL_OP).map(|fill| rw.operand(fill, 0));
        if let Some(filler) =
            filler.filter(|&it| rw.is_used(port.argument) && rw.type_of(it) == rw.type_of(port.argument))
        {
            rw.replace_all_uses(port.argument, filler);
            changed = true;
        }
    }
    changed.then(|| rw.modify(op, |_| {}))
}

fn uniform_element(ir: &Ir, value: Value) -> Option<Attr> {
    let whole = constant(ir, value)?;
    let element = if ir.is_tensor(ir.type_of(value)) { dense_element(ir, whole, None)? } else { whole };
    (ir.as_ap_int(element).is_some() || ir.as_float(element).is_some()).then_some(element)
}

fn use_constant(rw: &mut Rewriter, op: Op) -> Option<()> {
    ensure(is_on_tensors(rw, op))?;
    let inputs = linalg::operand_lists(rw, op).0;
    let (position, element) = inputs.iter().enumerate().find_map(|(at, &it)| Some((at, uniform_element(rw, it)?)))?;
    let mut generic = Generic::of(rw, op)?;
    let port = generic.inputs.remove(position);
    let ty = rw.type_of(port.argument);
    ensure(generic.is_bounded(rw) && rw.signedness(ty).is_none_or(|_| rw.signless_width(ty).is_some()))?;
    let scalar = rw.create_value(new_constant(rw, element, ty, rw.value_loc(port.value)));
    rw.replace_all_uses(port.argument, scalar);
    let new = generic.create_from(rw, op);
    rw.replace(op, &Values::from(rw.results(new)));
    Some(())
}

fn transpose_constant(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (&[input], &[_]) = linalg::operand_lists(rw, op) else { return None };
    let data = rw.cx.as_dense(constant(rw, input).filter(|_| is_on_tensors(rw, op) && rw.has_one_use(input))?)?;
    let (generic, last, ty) = (Generic::of(rw, op)?, terminator(rw, op, 0), result_type(rw, op));
    ensure(rw.previous_op(last).is_none() && rw.operands(last) == [generic.inputs[0].argument])?;
    ensure(rw.has_static_shape(ty) && rw.element_type(ty) == rw.element_type(data.ty))?;
    ensure(rw.signless_width(rw.element_type(ty)).is_some() || rw.as_float_type(rw.element_type(ty)).is_some())?;
    let (from, to) = (as_permutation(rw, &generic.inputs[0].map)?, as_permutation(rw, &generic.outputs[0].map)?);
    // For each dimension of the result, its stride in the input.
    let (shape, places) = (shape_of(rw, input), inverse(&from));
    let strides: Vec<i64> = to.iter().map(|&counter| shape[places[counter] + 1..].iter().product()).collect();
    let mut bytes = Vec::with_capacity(data.data.len());
    for mut flat in 0..if data.is_splat() { 1 } else { rw.element_count(ty)? as i64 } {
        let mut source = 0;
        for (&size, stride) in rw.shape(ty)?.iter().zip(&strides).rev().filter(|_| !data.is_splat()) {
            source += flat % size * stride;
            flat /= size;
        }
        bytes.extend_from_slice(data.element(source as usize));
    }
    replace_by_new(rw, op, new_constant(rw, rw.dense_attr(ty, bytes), ty, rw.loc(op)))
}
