//! `quant.qcast`, `quant.dcast` and `quant.scast`.

use irlab_ir::*;

use super::{Granularity, Quantized};

function_rule! {
    /// A quantized type names both the floats that it stands for and the integers that store it. A cast only goes
    /// between it and one of those two, so that no other conversion hides in it.
    CAST_TYPE = "quant.cast-type", "A cast goes between a quantized type and its own float or integer type",
    ("%x: f32") "%q = quant.qcast %x : f32 to !quant.uniform<i8:" ["f16" => "f32"] ", 0.5>"
}

function_rule! {
    /// A type may have a scale for each index along an axis, or for each block of a tensor. It then describes only a
    /// tensor that has that axis, and whose sizes give exactly that many indices or whole blocks.
    SCALE_COUNT = "quant.scale-count", "A tensor has a slice or a block for each scale of its elements",
    ("%x: tensor<4x3xf32>") "%q = quant.qcast %x : tensor<4x3xf32> to tensor<4x3x!quant.uniform<i8:f32:1, {0.5, 0.25"
    ["" => ", 2.0"] "}>>"
}

fn types(ir: &Ir, op: Op) -> (Type, Type) {
    (ir.type_of(ir.operand(op, 0)), ir.result_types(op)[0])
}

pub fn verify_quantize(ir: &Ir, op: Op) -> Result {
    let (floats, quantized) = types(ir, op);
    verify_expressed(ir, op, quantized, floats)
}

pub fn verify_dequantize(ir: &Ir, op: Op) -> Result {
    let (quantized, floats) = types(ir, op);
    verify_expressed(ir, op, quantized, floats)
}

fn verify_expressed(ir: &Ir, op: Op, ty: Type, floats: Type) -> Result {
    let quantized = Quantized::of(ir, ir.element_type(ty)).expect("the schema requires it");
    if quantized.expressed != Some(ir.element_type(floats)) {
        return Err(ir.error(op, &CAST_TYPE, "expressed type in quantized type expected to match float type"));
    }
    check_scales(ir, &quantized, ty).map_err(|message| ir.error(op, &SCALE_COUNT, message))
}

pub fn verify_storage(ir: &Ir, op: Op) -> Result {
    let (from, to) = types(ir, op);
    let (quantized, integers) = match Quantized::of(ir, ir.element_type(from)) {
        Some(quantized) => (quantized, to),
        None => (Quantized::of(ir, ir.element_type(to)).expect("the schema requires it"), from),
    };
    if quantized.storage.is_none_or(|storage| storage.ty != ir.element_type(integers)) {
        return Err(ir.error(op, &CAST_TYPE, "storage type in quantized type expected to match integer type"));
    }
    check_scales(ir, &quantized, from).map_err(|message| ir.error(op, &SCALE_COUNT, message))
}

/// Says why, if the scales do not fit the shape of a scalar or a tensor.
pub fn check_scales(cx: &Context, quantized: &Quantized, container: Type) -> Result<(), String> {
    let complaint = match (quantized.granularity(), cx.is_tensor(container), cx.shape(container)) {
        (Granularity::Undecided | Granularity::Tensor, ..) | (Granularity::Axis(_), true, None) => return Ok(()),
        (Granularity::Axis(_), false, _) => "scalar types may not use per-axis quantization",
        (Granularity::Axis(axis), true, Some(shape)) => match shape.get(axis as usize) {
            None => "quantized dimension must be less than tensor rank",
            Some(&size) if compatible_dims(size, quantized.scale_count() as i64) => return Ok(()),
            Some(_) => "quantized dimension size does not match number of scales",
        },
        (Granularity::Blocks { .. }, false, _) => "scalar types may not use sub-channel quantization",
        (Granularity::Blocks { .. }, true, None) => "tensor containing the sub-channel quantized type must be ranked",
        (Granularity::Blocks { sizes, shape: scales }, true, Some(shape)) => {
            return check_blocks(shape, &sizes, &scales);
        }
    };
    Err(complaint.into())
}

fn check_blocks(shape: &[i64], block_sizes: &[(i64, i64)], scales: &[i64]) -> Result<(), String> {
    let (rank, mut blocks) = (shape.len(), vec![1; shape.len()]);
    for &(axis, block) in block_sizes {
        blocks[axis as usize] = match shape.get(axis as usize) {
            None => return Err(format!("quantized dimension {axis} must be less than tensor rank {rank}")),
            Some(&DYNAMIC) => DYNAMIC,
            Some(size) if size % block == 0 => size / block,
            Some(size) => {
                return Err(format!(
                    "tensor dimension size {size} at axis {axis} must be divisible by the corresponding block size {block}"
                ));
            }
        };
    }
    if shape.contains(&0) {
        return Err("tensor dimension size of zero is not allowed with sub-channel quantization".into());
    }
    if scales.len() != rank {
        return Err(format!("Rank of scales {} must match the rank of the tensor {rank}", scales.len()));
    }
    match (0..rank).find(|&axis| !compatible_dims(blocks[axis], scales[axis])) {
        None => Ok(()),
        Some(axis) => Err(format!(
            "dimension size {} of scales tensor at axis {axis} should match (tensor dimension at axis / block sizes at \
             axis) = {}",
            scales[axis], blocks[axis]
        )),
    }
}
