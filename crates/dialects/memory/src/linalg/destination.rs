//! Ops that are handed the place for their results, in `outs`.

use irlab_ir::*;

use super::structure::{is_array, operand_lists};

rule! {
    /// `outs` says where results go. A memref there is written in place, so the op returns nothing for it. A
    /// tensor cannot change: it gives the shape and the starting values, and the op returns a new tensor of the
    /// same type.
    DESTINATIONS = "linalg.destinations", "There is one result for each tensor in `outs`, of its type",
    bad: "func.func @f(%x: f32, %t: tensor<4xf32>) {\n  linalg.fill ins(%x : f32) outs(%t : tensor<4xf32>)\n  return\n}",
    good: "func.func @f(%x: f32, %t: tensor<4xf32>) {\n  %r = linalg.fill ins(%x : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>\n  return\n}",
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let (inputs, outputs) = operand_lists(ir, op);
    let outputs = || (inputs.len()..).zip(outputs.iter().map(|&output| ir.type_of(output)));
    for (index, ty) in outputs() {
        require!(is_array(ir, ty), ir, op, DESTINATIONS, "expected that operand #{index} is a tensor or a memref");
    }
    let tensors = || outputs().filter(|&(_, ty)| ir.is_tensor(ty));
    let (given, wanted) = (ir.result_types(op).iter().filter(|&&ty| ir.is_tensor(ty)).count(), tensors().count());
    require!(
        given == wanted,
        ir,
        op,
        DESTINATIONS,
        "expected the number of tensor results ({given}) to be equal to the number of output tensors ({wanted})"
    );
    for ((index, ty), &result) in tensors().zip(ir.result_types(op)) {
        require!(
            ty == result,
            ir,
            op,
            DESTINATIONS,
            "expected type of operand #{index} ('{}') to match type of corresponding result ('{}')",
            ir.show(ty),
            ir.show(result)
        );
    }
    Ok(())
}

/// The output that a result is an updated copy of.
pub fn destination_of(ir: &Ir, result: Value) -> Option<Value> {
    let op = ir
        .defining_op(result)
        .filter(|&op| ir.info(op).dialect_name() == "linalg" && ir.schema(op).operands.len() > 1)?;
    let outputs = operand_lists(ir, op).1.iter().filter(|&&output| ir.is_tensor(ir.type_of(output)));
    outputs.copied().nth(ir.value_position(result))
}
