//! Batch normalization.

use irlab_ir::*;

use crate::checker::*;
use crate::stablehlo;

function_rule! {
    /// `feature_index` names the dimension that counts features. The scale, the offset, the mean and the variance each
    /// have one element for each feature, and the other tensors have the operand's shape.
    BATCH_NORM = "stablehlo.batch-norm", "A normalization has one statistic for each feature",
    ("%x: tensor<8x3xf32>, %v: tensor<3xf32>")
    "%r = \"stablehlo.batch_norm_inference\"(%x, %v, %v, %v, %v) <{epsilon = 0.001 : f32, feature_index = "
    ["0" => "1"]
    " : i64}>\n    : (tensor<8x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<8x3xf32>"
}

pub fn batch_norm(c: &Checker) -> Result<Types> {
    c.under(&BATCH_NORM);
    let mut statistics = &c.operands[1..];
    if c.ir.is(c.op, stablehlo::BATCH_NORM_GRAD_OP) {
        ensure!(
            c,
            compatible_sizes(c.sizes(0), c.sizes(4)),
            "expects multi-dimensional operands to have compatible shapes."
        );
        statistics = &statistics[..3];
    }
    ensure!(
        c,
        c.ir.all_compatible_shapes(statistics),
        "expects single-dimensional operands to have compatible shapes."
    );
    let (dims, index) = (c.dims(c.operand(0)), c.int("feature_index") as usize);
    ensure!(
        c,
        index < dims.len(),
        "expects featureIndex to be smaller than the rank of multi-dimensional operands; got featureIndex {index}, \
        and rank {}.",
        dims.len()
    );
    let (size, count) = (at(c.sizes(1), 0), dims[index].size);
    ensure!(
        c,
        compatible_dims(size, count),
        "expects the size of single-dimensional operands to be compatible with feature count, but the size of \
        single-dimensional operands is {size} and the feature count is {count}."
    );
    let statistic = c.bounded(&dims[index..=index], c.element(c.operand(0)));
    Ok([c.operand(0), statistic, statistic].into_iter().take(c.results.len()).collect())
}
