//! Narrow floats of which each block of a row shares one scale.

use irlab_ir::*;

use super::{Checker, Named, compatible_sizes, refine, spelled};

function_rule! {
    /// Block-scaled data comes with a second tensor, which has one scale for each block along the last axis. So that
    /// axis is a whole number of blocks, and the scales have the data's shape with the last size divided by the block's.
    BLOCKS = "tosa.block-scales", "Block-scaled data has a scale for each block of its last axis",
    ("%a: tensor<4x64xf32>") "%data, %scales = tosa.cast_to_block_scaled %a {block_size = BLOCK_SIZE_32}\n    \
    : (tensor<4x64xf32>) -> (tensor<4x64xf4E2M1FN>, tensor<4x" ["1" => "2"] "xf8E8M0FNU>)"
}

fn block_size(c: Checker) -> i64 {
    c.ir.attr_enum(c.op, "block_size").expect("the schema requires it") as i64
}

pub fn verify_cast_from(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &BLOCKS };
    verify_cast(c, Named("input_data", c.operand(0)), Named("input_scale", c.operand(1)))
}

pub fn verify_cast_to(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &BLOCKS };
    verify_cast(c, Named("output_data", c.result()), Named("output_scale", ir.result_types(op)[1]))
}

fn verify_cast(c: Checker, Named(data_name, data): Named, Named(scales_name, scales): Named) -> Result {
    let block = block_size(c);
    ensure!(
        c,
        c.ir.compatible_shapes(c.operand(0), c.result()),
        "require compatible shapes for input_data ({}) and output_data ({})",
        c.quote(c.operand(0)),
        c.quote(c.result())
    );
    if let Some(&[.., last]) = c.operand_shape(0) {
        ensure!(
            c,
            last % block == 0,
            "expect last dimension of input_data ({last}) to be divisible by block_size ({block})"
        );
    }
    let (Some([rows @ .., last]), Some([scale_rows @ .., count])) = (c.ir.shape(data), c.ir.shape(scales)) else {
        return Ok(());
    };
    ensure!(
        c,
        compatible_sizes(rows, scale_rows),
        "require compatible shapes for {data_name} ({}) and {scales_name} ({}) except for the last dimension",
        c.quote(data),
        c.quote(scales)
    );
    ensure!(
        c,
        *last == DYNAMIC || compatible_dims(last / block, *count),
        "expect last dimension of {scales_name} ({count}) to be equal to last dimension of {data_name} / block_size ({})",
        last / block
    );
    Ok(())
}

/// Multiplies N x H x C by the transpose of D x W x C.
pub fn verify_matmul(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &BLOCKS };
    c.same_elements(Named("A_data", c.operand(0)), Named("B_data", c.operand(2)))?;
    let nouns = ["batch", "height", "batch", "width", "channels", "C/block_size"];
    let operands = [("a_data", [0, 1, 4]), ("a_scale", [0, 1, 5]), ("b_data", [2, 3, 4]), ("b_scale", [2, 3, 5])];
    let mut known = [DYNAMIC; 6];
    for (operand, (name, meanings)) in operands.into_iter().enumerate() {
        for (&size, meaning) in c.operand_shape(operand).unwrap_or_default().iter().zip(meanings) {
            let agrees = refine(&mut known[meaning], size);
            ensure!(c, agrees, "expected {} of {name} to match size {}, got {size}", nouns[meaning], known[meaning]);
        }
    }
    let ([batches, height, other_batches, width, channels, blocks], block) = (known, block_size(c));
    ensure!(
        c,
        other_batches == 1 || compatible_dims(batches, other_batches),
        "expect B matrix batch size to be broadcast compatible with A, got D={other_batches} vs N={batches}"
    );
    if channels != DYNAMIC {
        ensure!(
            c,
            channels % block == 0,
            "expect C to be a multiple of block size, got C={channels}, block_size={block}"
        );
        ensure!(
            c,
            compatible_dims(blocks, channels / block),
            "expect scale operands dimension 2 to equal C/block_size ({channels}/{block}), got {blocks}"
        );
    }
    let given = [if batches == DYNAMIC { other_batches } else { batches }, height, width];
    let Some(written) = c.result_shape().filter(|written| !compatible_sizes(written, &given)) else { return Ok(()) };
    let [written_text, given_text] =
        [written, &given].map(|shape| shape.iter().map(|&size| spelled(size)).collect::<Vec<_>>().join(", "));
    let error = c.error(format!(
        "expected output shape {written_text} to be compatible with expected output shape {given_text}"
    ));
    Err(c.with_result(error, ir.tensor_type(&given, ir.element_type(c.result()))))
}
