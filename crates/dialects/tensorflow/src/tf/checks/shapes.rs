//! Ops that ask for the shape of a tensor or of a variable.

use irlab_ir::*;

use crate::tf::operands::Tensors;
use crate::tf_type::{subtypes, variable_type};

rule! {
    /// A shape is a list with one size for each dimension. So `tf.Shape`, `tf.ShapeN` and `tf.VariableShape`
    /// give a tensor of rank 1, whose length is the rank of the tensor or the variable that they are asked about.
    SHAPE_RESULT = "tf.shape-result", "A shape has one element for each dimension",
    bad: one_op!("VariableShape"(v: "tensor<!tf_type.resource<tensor<8x4x3xf32>>>") -> "tensor<2xi32>"),
    good: one_op!("VariableShape"(v: "tensor<!tf_type.resource<tensor<8x4x3xf32>>>") -> "tensor<3xi32>"),
}

rule! {
    /// Where the rank of a tensor is unknown, so is the length of its shape. The classic edition refuses a
    /// result that claims to know it. Today's TensorFlow lets it pass, and trusts the result.
    UNRANKED_SHAPE = "tf.shape-of-unranked", "The shape of an unranked tensor has an unknown length",
    bad: one_op!("Shape"(x: "tensor<*xf32>") -> "tensor<2xi32>"),
    good: one_op!("Shape"(x: "tensor<*xf32>") -> "tensor<?xi32>"),
    args: ["--edition=classic"],
}

rule! {
    /// The handle of a variable is one resource, and its subtype is the type of the variable. With several
    /// handles or subtypes there would be no one shape to speak of. `tf.VarHandleOp` creates the variable, so
    /// it must give the subtype; others may leave it out.
    ONE_VARIABLE = "tf.variable-handle", "A handle stands for one variable of one type",
    bad: one_op!("VariableShape"(v: "tensor<!tf_type.resource<tensor<4xf32>, tensor<2xf32>>>") -> "tensor<1xi32>"),
    good: one_op!("VariableShape"(v: "tensor<!tf_type.resource<tensor<4xf32>>>") -> "tensor<1xi32>"),
}

rule! {
    /// `tf.Size` counts all the elements of a tensor, which makes one number. The size of each dimension is
    /// what `tf.Shape` gives.
    SIZE = "tf.size", "A size is a scalar",
    bad: one_op!("Size"(x: "tensor<2x3xf32>") -> "tensor<2xi32>"),
    good: one_op!("Size"(x: "tensor<2x3xf32>") -> "tensor<i32>"),
}

rule! {
    /// `tf.SetStaticDimensionBounds` tells the compiler the largest size of each dimension. The bounds are a
    /// list with one for each, and only vectors and matrices are supported.
    STATIC_BOUNDS = "tf.static-bounds", "Each dimension of a vector or a matrix has one bound",
    bad: one_op!("SetStaticDimensionBounds"(x: "tensor<?x?xf32>", bounds: "tensor<1xi32>") -> "tensor<?x?xf32>"),
    good: one_op!("SetStaticDimensionBounds"(x: "tensor<?x?xf32>", bounds: "tensor<2xi32>") -> "tensor<?x?xf32>"),
}

/// The one check of all three ops. `position` is given where there are several operands.
fn check_shape_of(ir: &Ir, op: Op, operand: Option<Type>, result: Type, position: Option<usize>) -> Result {
    let at = || position.map(|position| format!(" #{position}")).unwrap_or_default();
    let length = match ir.shape(result) {
        Some(&[length]) => length,
        None if !ir.is_classic() => return Ok(()),
        _ => return Err(op_error!(ir, op, SHAPE_RESULT, "requires 1D type for result{}", at())),
    };
    match operand.and_then(|operand| Some((operand, ir.rank(operand)?))) {
        Some((operand, rank)) if !compatible_dims(length, rank as i64) => {
            let error = op_error!(
                ir,
                op,
                SHAPE_RESULT,
                "requires dimension size of result{0} to match rank of operand{0}",
                at()
            );
            Err(error.help(format!("`{}` has rank {rank}, but the result has {length} elements.", ir.show(operand))))
        }
        None if length != DYNAMIC && ir.is_classic() => {
            Err(op_error!(ir, op, UNRANKED_SHAPE, "requires dynamic shape result{0} for unranked operand{0}", at()))
        }
        _ => Ok(()),
    }
}

pub fn shape(ir: &Ir, op: Op) -> Result {
    check_shape_of(ir, op, Some(ir.operand_type(op, 0)), ir.result_type(op), None)
}

pub fn shape_n(ir: &Ir, op: Op) -> Result {
    let (count, results) = (ir.operands(op).len(), ir.result_types(op));
    require!(
        results.len() == count,
        ir,
        op,
        SHAPE_RESULT,
        "requires {count} result(s), got {} result(s)",
        results.len()
    );
    (0..count)
        .try_for_each(|index| check_shape_of(ir, op, Some(ir.operand_type(op, index)), results[index], Some(index)))
}

pub fn variable_shape(ir: &Ir, op: Op) -> Result {
    let handle = ir.operand_type(op, 0);
    let is_one = ir.is_classic() || ir.element_count(handle).is_none_or(|count| count == 1);
    require!(is_one, ir, op, ONE_VARIABLE, "requires input to have one resource");
    let held = subtypes(ir, handle).unwrap_or_default();
    require!(held.len() <= 1, ir, op, ONE_VARIABLE, "requires resource input type to have at most 1 subtype");
    check_shape_of(ir, op, held.first().copied(), ir.result_type(op), None)
}

pub fn var_handle(ir: &Ir, op: Op) -> Result {
    // The classic edition gave the variable's type in attributes.
    let is_typed = ir.is_classic() || variable_type(ir, ir.result_type(op)).is_some();
    require!(is_typed, ir, op, ONE_VARIABLE, "must have exactly one subtype in the result resource type");
    Ok(())
}

pub fn size(ir: &Ir, op: Op) -> Result {
    require!(ir.result_shape(op).is_none_or(<[_]>::is_empty), ir, op, SIZE, "requires scalar output");
    Ok(())
}

pub fn static_bounds(ir: &Ir, op: Op) -> Result {
    let complaint = match (ir.operand_rank(op, 0), ir.operand_shape(op, 1)) {
        (Some(3..), _) => "was used with an input tensor with rank > 2, only tensors of rank 1,2 are supported",
        (_, Some([] | [_, _, ..])) => "static shape must be of rank 1 (vector)",
        (Some(rank), Some(&[count])) if !compatible_dims(rank, count) => {
            "static shape must have num_elements == rank of input tensor"
        }
        _ => return Ok(()),
    };
    Err(op_error!(ir, op, STATIC_BOUNDS, "{complaint}"))
}
