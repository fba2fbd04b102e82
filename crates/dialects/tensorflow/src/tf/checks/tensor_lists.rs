use irlab_ir::*;

use crate::tf::operands::Tensors;
use crate::tf_type::subtypes;

rule! {
    /// A tensor list lives in a variant, whose one subtype is the type of its elements. Their shape is given as
    /// a list of sizes, or as the scalar -1 if it is unknown. The length of the list is a scalar.
    TENSOR_LIST = "tf.tensor-list", "A tensor list states the type and the shape of its elements",
    bad: one_op!("TensorListReserve"(shape: "tensor<1xi32>", count: "tensor<i32>") -> "tensor<!tf_type.variant>"),
    good: one_op!("TensorListReserve"(shape: "tensor<1xi32>", count: "tensor<i32>") -> "tensor<!tf_type.variant<tensor<?xf32>>>"),
}

fn check_element_shape(ir: &Ir, op: Op, index: usize) -> Result {
    require!(
        ir.operand_rank(op, index).is_none_or(|rank| rank <= 1),
        ir,
        op,
        TENSOR_LIST,
        "requires element_shape operand to be 0D/1D tensor"
    );
    Ok(())
}

pub fn new_list(ir: &Ir, op: Op) -> Result {
    let is_typed = subtypes(ir, ir.result_type(op)).is_some_and(|held| held.len() == 1);
    require!(is_typed, ir, op, TENSOR_LIST, "must have exactly one subtype in the result variant type");
    check_element_shape(ir, op, 0)?;
    require!(
        ir.may_have_rank(op, 1, 0),
        ir,
        op,
        TENSOR_LIST,
        "requires {} operand to be 0D tensor",
        ir.schema(op).operands[1].name
    );
    Ok(())
}

pub fn stack(ir: &Ir, op: Op) -> Result {
    check_element_shape(ir, op, 1)
}
