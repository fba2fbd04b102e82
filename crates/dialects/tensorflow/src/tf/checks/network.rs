//! The layers and losses of neural networks, other than convolutions.

use irlab_ir::*;

use crate::tf::operands::Tensors;
use crate::tf_type::broadcast_type;

rule! {
    /// A bias is a vector with one value for each channel. The channels are the last dimension in the format
    /// NHWC, and the second in NCHW, so the biased tensor needs enough dimensions to have them.
    BIAS = "tf.bias", "A bias has one value for each channel",
    bad: one_op!("BiasAdd"(x: "tensor<8x16xf32>", bias: "tensor<8xf32>") -> "tensor<8x16xf32>"),
    good: one_op!("BiasAdd"(x: "tensor<8x16xf32>", bias: "tensor<16xf32>") -> "tensor<8x16xf32>"),
}

rule! {
    /// A softmax runs over the classes, which are the last dimension. For a loss, the logits are a matrix with a
    /// row for each example. Dense labels broadcast to that matrix, and sparse ones are one class for each row.
    pub LOGITS = "tf.logits", "Logits have a dimension of classes, and a label for each example",
    bad: one_op!("SparseSoftmaxCrossEntropyWithLogits"(logits: "tensor<8x10xf32>", labels: "tensor<10xi32>") -> "(tensor<8xf32>, tensor<8x10xf32>)"),
    good: one_op!("SparseSoftmaxCrossEntropyWithLogits"(logits: "tensor<8x10xf32>", labels: "tensor<8xi32>") -> "(tensor<8xf32>, tensor<8x10xf32>)"),
}

/// The number of channels in the first operand.
fn channels(ir: &Ir, op: Op, name: &str) -> Result<i64> {
    let (format, Some(shape)) = (ir.str_or_default(op, "data_format"), ir.operand_shape(op, 0)) else {
        return Ok(DYNAMIC);
    };
    let least = match (format, shape) {
        ("NCHW", &[_, channels, _, ..]) | ("NHWC", &[_, .., channels]) => return Ok(channels),
        ("NCHW", _) => "three",
        _ => "two",
    };
    Err(op_error!(ir, op, BIAS, "requires {name} operand to have rank at least {least} with `{format}` data format"))
}

pub fn bias_add(ir: &Ir, op: Op) -> Result {
    let channels = channels(ir, op, "value")?;
    require!(ir.may_have_rank(op, 1, 1), ir, op, BIAS, "requires bias operand to have rank exactly one");
    let length = ir.operand_shape(op, 1).map_or(DYNAMIC, |shape| shape[0]);
    require!(
        compatible_dims(channels, length),
        ir,
        op,
        BIAS,
        "requires channel dimension and feature dimension to match; found {channels} and {length}, respectively"
    );
    Ok(())
}

pub fn bias_add_grad(ir: &Ir, op: Op) -> Result {
    channels(ir, op, "out_backprop").map(drop)
}

pub fn cross_entropy(ir: &Ir, op: Op) -> Result {
    let (logits, labels) = (ir.operand_type(op, 0), ir.operand_type(op, 1));
    let whole = broadcast_type(ir, logits, labels).filter(|_| ir.element_type(logits) == ir.element_type(labels));
    let is_matrix = whole.is_some_and(|whole| ir.rank(whole).is_none_or(|rank| rank == 2));
    require!(is_matrix, ir, op, LOGITS, "requires features and labels to be broadcast compatible to rank two");
    Ok(())
}

pub fn sparse_cross_entropy(ir: &Ir, op: Op) -> Result {
    require!(ir.may_have_rank(op, 0, 2), ir, op, LOGITS, "requires features operand of rank two");
    require!(ir.may_have_rank(op, 1, 1), ir, op, LOGITS, "requires labels operand of rank one");
    let rows = |index| ir.operand_shape(op, index).map_or(DYNAMIC, |shape| shape[0]);
    require!(
        compatible_dims(rows(0), rows(1)),
        ir,
        op,
        LOGITS,
        "requires features and labels with matching first dimension"
    );
    Ok(())
}
