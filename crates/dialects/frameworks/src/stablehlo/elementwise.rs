//! The ops that apply to each element by itself.

use irlab_dialects_memory::linalg;
use irlab_ir::*;
use irlab_passes::ensure;

use super::arithmetic;
use crate::build::{Body, Builder, one};

pub fn lower(b: &mut Builder) -> Option<Values> {
    let (inputs, shape) = (b.inputs.clone(), b.result_shape());
    let is_in_loop_body = b.parent_op(b.op).is_some_and(|parent| b.info(parent).dialect_name() == "linalg");
    if is_in_loop_body && shape.is_empty() {
        let elements: Values = inputs.iter().map(|&input| b.extract(input, &[])).collect();
        let result = arithmetic::apply(b, &elements)?;
        return one(b.wrap_scalar(result));
    }
    let model = inputs.iter().copied().find(|&input| b.shape_of(input).len() == shape.len())?;
    let output = b.empty_like(b.result_type(), model);
    // An operand that is the same everywhere is read once, outside the loops.
    let (mut scalars, mut tensors) = (Vec::new(), Values::new());
    for &input in &inputs {
        let is_scalar = b.shape_of(input).len() < shape.len();
        let scalar = b.splat_as_scalar(input).or_else(|| is_scalar.then(|| b.extract(input, &[])));
        if scalar.is_none() {
            tensors.push(b.cast_to_shape(input, shape));
        }
        scalars.push(scalar);
    }
    each_element(b, &tensors, output, &|b, arguments| {
        let mut arguments = arguments.iter().copied();
        let elements: Option<Values> = scalars.iter().map(|scalar| scalar.or_else(|| arguments.next())).collect();
        one(arithmetic::apply(b, &elements?)?)
    })
}

pub fn map(b: &mut Builder) -> Option<Values> {
    ensure(b.has_scalar_region(0))?;
    let output = b.empty_like(b.result_type(), b.inputs[0]);
    let inputs: Values = b.inputs.clone().iter().map(|&input| b.cast_to_shape(input, b.result_shape())).collect();
    each_element(b, &inputs, output, &|b, x| b.inline_scalar_region(0, &x[..inputs.len()]))
}

/// The inputs have the output's shape.
pub fn each_element(b: &mut Builder, inputs: &[Value], output: Value, body: Body) -> Option<Values> {
    let result = match b.prefers_primitive_ops() {
        true => b.structured(b.start(linalg::MAP_OP), inputs, &[output], body)?[0],
        false => b.map_elements(inputs, output, body)?,
    };
    one(b.inherit_attrs(result))
}
