//! Ops that move blocks between the batch and the spatial dimensions.

use irlab_ir::*;

use crate::tf::operands::{Tensors, joined};

rule! {
    /// `tf.BatchToSpace` takes `block_size` squared images from the batch, interleaves them into one image that
    /// is `block_size` times as high and as wide, and crops that. The crops are a pair for each spatial
    /// dimension. The depth stays.
    BATCH_TO_SPACE = "tf.batch-to-space", "Moving the batch into space keeps all but the cropped elements",
    bad: one_op!("BatchToSpace"(x: "tensor<8x3x3x1xf32>"; crops = "0": "tensor<2x2xi32>") "block_size = 2" -> "tensor<4x6x6x1xf32>"),
    good: one_op!("BatchToSpace"(x: "tensor<8x3x3x1xf32>"; crops = "0": "tensor<2x2xi32>") "block_size = 2" -> "tensor<2x6x6x1xf32>"),
}

rule! {
    /// `tf.SpaceToBatchND` pads the dimensions that follow the batch and cuts them into blocks. Each has a
    /// positive block size and a pair of paddings, and once padded it holds a whole number of blocks.
    SPACE_TO_BATCH = "tf.space-to-batch", "A padded dimension divides into whole blocks",
    bad: one_op!("SpaceToBatchND"(x: "tensor<1x5xf32>"; block = "2": "tensor<1xi32>"; pad = "[[0, 0]]": "tensor<1x2xi32>") -> "tensor<2x3xf32>"),
    good: one_op!("SpaceToBatchND"(x: "tensor<1x5xf32>"; block = "2": "tensor<1xi32>"; pad = "[[0, 1]]": "tensor<1x2xi32>") -> "tensor<2x3xf32>"),
}

pub fn batch_to_space(ir: &Ir, op: Op) -> Result {
    let block = ir.int_or_default(op, "block_size");
    let area = block.saturating_mul(block);
    let image = |ty, name: &str| {
        let shape = ir.shape(ty).unwrap_or(&[DYNAMIC; 4]);
        <[i64; 4]>::try_from(shape).map_err(|_| {
            op_error!(ir, op, BATCH_TO_SPACE, "requires {name} to be a 4D tensor, but got '{}'", ir.show(ty))
        })
    };
    let input = image(ir.operand_type(op, 0), "input")?;
    require!(
        input[0] == DYNAMIC || input[0] % area == 0,
        ir,
        op,
        BATCH_TO_SPACE,
        "requires input batch (dimension 0) to be evenly divisible by (block_size * block_size), but got input batch {} and block_size {block}",
        input[0]
    );
    let crops = known_crops(ir, op)?;
    let output = image(ir.result_type(op), "output")?;
    let known =
        |axis: usize| (input[axis] != DYNAMIC && output[axis] != DYNAMIC).then_some((input[axis], output[axis]));
    if let Some((before, after)) = known(0) {
        require!(
            after.saturating_mul(area) == before,
            ir,
            op,
            BATCH_TO_SPACE,
            "requires output batch (dimension 0) to be equal to input batch (dimension 0) / (block_size * block_size), but got output batch {after}, input batch {before}, and block_size {block}"
        );
    }
    for (axis, name, first, second) in
        [(1, "height", "crop_top", "crop_bottom"), (2, "width", "crop_left", "crop_right")]
    {
        let Some((before, after)) = known(axis) else { continue };
        let whole = before.saturating_mul(block);
        match crops.get(2 * axis - 2..2 * axis) {
            Some(&[start, end]) => require!(
                after == whole.saturating_sub(start).saturating_sub(end),
                ir,
                op,
                BATCH_TO_SPACE,
                "requires output {name} (dimension {axis}) to be equal to input {name} (dimension {axis}) * block_size - {first} - {second}, but got output {name} {after}, input {name} {before}, {first} {start}, {second} {end}, and block_size {block}"
            ),
            _ => require!(
                after <= whole,
                ir,
                op,
                BATCH_TO_SPACE,
                "requires output {name} (dimension {axis}) to be less than or equal to input {name} (dimension {axis}) * block_size, but got output {name} {after}, input {name} {before}, and block_size {block}"
            ),
        }
    }
    if let Some((before, after)) = known(3) {
        require!(
            before == after,
            ir,
            op,
            BATCH_TO_SPACE,
            "requires output depth (dimension 3) to be equal to input depth (dimension 3), but got output depth {after} and input depth {before}"
        );
    }
    Ok(())
}

/// Empty if they are not constant.
fn known_crops(ir: &Ir, op: Op) -> Result<crate::tf_type::Shape> {
    let ty = ir.show(ir.operand_type(op, 1));
    require!(ir.may_have_rank(op, 1, 2), ir, op, BATCH_TO_SPACE, "requires crops to be a 2D tensor, but got '{ty}'");
    let are_pairs = ir.operand_shape(op, 1).is_none_or(|shape| shape.iter().all(|&size| compatible_dims(size, 2)));
    require!(are_pairs, ir, op, BATCH_TO_SPACE, "requires crops to be a tensor<2x2>, but got '{ty}'");
    let crops = ir.operand_ints(op, 1).unwrap_or_default();
    match irlab_passes::constant(ir, ir.operand(op, 1)).filter(|_| crops.iter().any(|&crop| crop < 0)) {
        Some(attr) => Err(op_error!(
            ir,
            op,
            BATCH_TO_SPACE,
            "requires all crop values to be nonnegative, but got {}",
            ir.show(attr)
        )),
        None => Ok(crops),
    }
}

pub fn batch_to_space_nd(ir: &Ir, op: Op) -> Result {
    let (Some(&[count @ 0..=i64::MAX, ..]), Some(crops)) = (ir.operand_shape(op, 1), ir.operand_shape(op, 2)) else {
        return Ok(());
    };
    require!(
        crops.contains(&DYNAMIC) || crops == [count, 2],
        ir,
        op,
        BATCH_TO_SPACE,
        "crops should have shape [{count}, 2] instead of {}",
        joined(crops)
    );
    Ok(())
}

pub fn space_to_batch_nd(ir: &Ir, op: Op) -> Result {
    let (blocks, pads) =
        (ir.operand_shape(op, 1).unwrap_or(&[DYNAMIC]), ir.operand_shape(op, 2).unwrap_or(&[DYNAMIC; 2]));
    require!(blocks.len() == 1, ir, op, SPACE_TO_BATCH, "requires rank of block_shape = 1; got {}", blocks.len());
    require!(pads.len() == 2, ir, op, SPACE_TO_BATCH, "requires rank of paddings = 2; got {}", pads.len());
    require!(
        compatible_dims(pads[1], 2),
        ir,
        op,
        SPACE_TO_BATCH,
        "requires paddings.shape[1] to be 2; got {}",
        pads[1]
    );
    require!(
        compatible_dims(blocks[0], pads[0]),
        ir,
        op,
        SPACE_TO_BATCH,
        "requires block_shape.shape[0] must equal paddings.shape[0]"
    );
    let has_room = ir.operand_rank(op, 0).is_none_or(|rank| rank > blocks[0].max(pads[0]));
    require!(has_room, ir, op, SPACE_TO_BATCH, "requires rank of input >= 1 + rank of block");
    let (blocks, pads) = (ir.operand_ints(op, 1).unwrap_or_default(), ir.operand_ints(op, 2).unwrap_or_default());
    if let Some(index) = blocks.iter().position(|&block| block < 1) {
        return Err(op_error!(
            ir,
            op,
            SPACE_TO_BATCH,
            "requires all values of block_shape to be >= 1; failed for dimension {index}"
        ));
    }
    if let Some(index) = pads.iter().position(|&pad| pad < 0) {
        return Err(op_error!(
            ir,
            op,
            SPACE_TO_BATCH,
            "requires all values of paddings to be >= 0; failed for dimension {}",
            index / 2
        ));
    }
    let sizes = ir.operand_shape(op, 0).filter(|shape| !shape.contains(&DYNAMIC)).unwrap_or_default().iter().skip(1);
    for (index, ((&size, block), pad)) in sizes.zip(blocks).zip(pads.chunks_exact(2)).enumerate() {
        require!(
            size.saturating_add(pad[0]).saturating_add(pad[1]) % block == 0,
            ir,
            op,
            SPACE_TO_BATCH,
            "requires block_shape[i] divides input_shape[i + 1] + paddings[i, 0] + paddings[i, 1]; failed for i={index}"
        );
    }
    Ok(())
}
