//! The ops on buffers.

use irlab_ir::*;

rule! {
    /// `to_tensor` and `to_buffer` copy nothing. They show the same elements once as a value and once as memory, so the
    /// two types agree on every size, and on which sizes are dynamic. To change a size's kind, cast before or after.
    SAME_CONTENTS = "bufferization.same-contents", "A tensor and its buffer have the same shape and elements",
    bad: "%t = tensor.empty() : tensor<4xf32>\n%m = bufferization.to_buffer %t : tensor<4xf32> to memref<?xf32>",
    good: "%t = tensor.empty() : tensor<4xf32>\n%m = bufferization.to_buffer %t : tensor<4xf32> to memref<4xf32>",
}

pub fn verify_same_contents(ir: &Ir, op: Op) -> Result {
    let [from, to] = [ir.operands(op)[0], ir.results(op)[0]].map(|value| ir.type_of(value));
    let complaint = if ir.shape(from) != ir.shape(to) {
        "shapes do not match"
    } else if ir.element_type(from) != ir.element_type(to) {
        "element types do not match"
    } else {
        return Ok(());
    };
    let summary = format_args!("failed to verify that specified tensor and buffer types match");
    Err(ir.error(op, &SAME_CONTENTS, complaint).followed_by(ir.op_error(op, &SAME_CONTENTS, summary)))
}

pub fn updated_conditions(_: &Ir, op: &NewOp) -> Result<Types, String> {
    Ok(smallvec![Type::I1; op.operand_group("retained").len()])
}
