//! Ops that ask for the shape of a tensor or of a variable.

use irlab_ir::*;

use crate::tf;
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
    /// result that claims to know it. Today's TensorFlow only warns, and trusts the result.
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

/// Today a length that cannot be known is only worth a warning.
pub fn advise_on_length(ir: &Ir, op: Op) -> Option<Result> {
    let mut pairs = ir.operands(op).iter().zip(ir.result_types(op));
    let position = pairs.position(|(&operand, &result)| {
        let mut asked = Some(ir.type_of(operand));
        if ir.is(op, tf::VARIABLE_SHAPE_OP) {
            asked = variable_type(ir, ir.type_of(operand));
        }
        asked.and_then(|asked| ir.rank(asked)).is_none() && ir.has_static_shape(result)
    })?;
    let at = if ir.is(op, tf::SHAPE_N_OP) { format!(" #{position}") } else { String::new() };
    Some(Err(ir.error(op, &UNRANKED_SHAPE, format!("has static shape result{at} for unranked operand{at}"))))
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
