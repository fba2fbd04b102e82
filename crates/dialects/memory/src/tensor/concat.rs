use irlab_ir::*;

use crate::shared::sizes::{SAME_ELEMENTS, sum};
use crate::shared::{Ints, result_type, shape_of};

rule! {
    /// Tensors are joined like bricks in a row: their sizes add up along `dim`, and along every other
    /// dimension they are equal, or the result would not be a rectangle.
    CONCAT_SHAPES = "tensor.concat-shapes", "Joined tensors differ only along the joining dimension",
    bad: "func.func @f(%a: tensor<2x3xf32>, %b: tensor<2x5xf32>) {\n  %c = tensor.concat dim(0) %a, %b : (tensor<2x3xf32>, tensor<2x5xf32>) -> tensor<2x8xf32>\n  return\n}",
    good: "func.func @f(%a: tensor<2x3xf32>, %b: tensor<2x5xf32>) {\n  %c = tensor.concat dim(1) %a, %b : (tensor<2x3xf32>, tensor<2x5xf32>) -> tensor<2x8xf32>\n  return\n}",
}

/// The shape of the result, or else a dimension in which the inputs disagree.
pub fn joined_shape(ir: &Ir, inputs: &[Value], along: usize) -> Result<Ints, usize> {
    let size = |dim: usize| {
        let mut sizes = inputs.iter().map(|&input| shape_of(ir, input)[dim]);
        if dim == along {
            return Ok(sizes.fold(0, sum));
        }
        let known = sizes.find(|&size| size != DYNAMIC).unwrap_or(DYNAMIC);
        if sizes.all(|size| compatible_dims(size, known)) { Ok(known) } else { Err(dim) }
    };
    (0..shape_of(ir, inputs[0]).len()).map(size).collect()
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let (inputs, result) = (ir.operand_types(op), result_type(ir, op));
    let (rank, element) = (shape_of(ir, ir.result(op)).len(), ir.element_type(result));
    require!(!inputs.is_empty(), ir, op, CONCAT_SHAPES, "requires at least one input");
    require!(
        inputs.iter().all(|&ty| ir.rank(ty) == Some(rank)),
        ir,
        op,
        CONCAT_SHAPES,
        "rank of concatenated inputs must match result rank"
    );
    require!(
        inputs.iter().all(|&ty| ir.element_type(ty) == element),
        ir,
        op,
        SAME_ELEMENTS,
        "inputs and result element type must match"
    );
    let along = ir.attr_int(op, "dim").unwrap_or(0);
    require!(
        (0..rank as i64).contains(&along),
        ir,
        op,
        CONCAT_SHAPES,
        "concatenation dim must be less than the tensor rank"
    );
    let shape = joined_shape(ir, ir.operands(op), along as usize).map_err(|dim| {
        op_error!(ir, op, CONCAT_SHAPES, "static concatenation size mismatch along non-concatenated dimension {dim}")
    })?;
    let inferred = ir.tensor_type(&shape, element);
    require!(
        ir.compatible_shapes(inferred, result),
        ir,
        op,
        CONCAT_SHAPES,
        "result type '{}'does not match inferred shape '{}' static sizes",
        ir.show(result),
        ir.show(inferred)
    );
    Ok(())
}
