use irlab_ir::*;

use crate::tf::operands::Tensors;

rule! {
    /// Fake quantization rounds floats as if they had `num_bits` bits, from 2 to 16, over the range from `min`
    /// to `max`. That range is not empty. There is one for the whole tensor, or else one for each channel.
    FAKE_QUANT = "tf.fake-quant", "Fake quantization has a range and from 2 to 16 bits",
    bad: one_op!("FakeQuantWithMinMaxArgs"(x: "tensor<4xf32>") "num_bits = 32" -> "tensor<4xf32>"),
    good: one_op!("FakeQuantWithMinMaxArgs"(x: "tensor<4xf32>") "num_bits = 8" -> "tensor<4xf32>"),
}

rule! {
    /// A quantized number `q` stands for `scale * (q - zero_point)`. With a quantization axis of -1 the whole
    /// tensor has one scale and one zero point, as scalars. Otherwise they are two vectors of one length.
    SCALES = "tf.quantization-scales", "Scales and zero points are for the tensor or for one axis",
    bad: one_op!("UniformDequantize"(x: "tensor<4x!tf_type.qint8>", scale: "tensor<4xf32>", zero: "tensor<4xi32>") "quantization_min_val = -128, quantization_max_val = 127" -> "tensor<4xf32>"),
    good: one_op!("UniformDequantize"(x: "tensor<4x!tf_type.qint8>", scale: "tensor<f32>", zero: "tensor<i32>") "quantization_min_val = -128, quantization_max_val = 127" -> "tensor<4xf32>"),
}

pub fn bit_count(ir: &Ir, op: Op) -> Result {
    require!(
        (2..=16).contains(&ir.int_or_default(op, "num_bits")),
        ir,
        op,
        FAKE_QUANT,
        "requires num_bits to be between 2 and 16, inclusive"
    );
    Ok(())
}

pub fn fixed_range(ir: &Ir, op: Op) -> Result {
    let [min, max] = ["min", "max"]
        .map(|name| ir.attr_or_default(op, name).and_then(|bound| ir.as_float(bound)).map_or(0.0, Float::to_f64));
    require!(min < max, ir, op, FAKE_QUANT, "range is invalid: [{min:.6},{max:.6}]");
    Ok(())
}

fn check_range_rank(ir: &Ir, op: Op, rank: i64) -> Result {
    for (index, name) in [(1, "min"), (2, "max")] {
        require!(ir.may_have_rank(op, index, rank), ir, op, FAKE_QUANT, "requires {name} to be a {rank}d float tensor");
    }
    Ok(())
}

pub fn scalar_range(ir: &Ir, op: Op) -> Result {
    check_range_rank(ir, op, 0)
}

pub fn channel_ranges(ir: &Ir, op: Op) -> Result {
    check_range_rank(ir, op, 1)?;
    require!(ir.operand_rank(op, 0) != Some(0), ir, op, FAKE_QUANT, "requires inputs to be at least 1d float tensor");
    bit_count(ir, op)?;
    let Some(&[.., channels]) = ir.operand_shape(op, 0) else { return Ok(()) };
    let fit = (1..3).filter_map(|index| ir.operand_shape(op, index)).all(|shape| shape == [channels]);
    require!(fit, ir, op, FAKE_QUANT, "requires min and max to have same size as last dimension of inputs");
    Ok(())
}

/// Checks each operand `<prefix>scales` with the zero points that follow it, by `<prefix>quantization_axis`.
pub fn scales_and_zero_points(ir: &Ir, op: Op) -> Result {
    for (index, group) in ir.schema(op).operands.iter().enumerate() {
        let Some(prefix) = group.name.strip_suffix("scales") else { continue };
        let (is, rank) =
            if ir.int_or_default(op, &format!("{prefix}quantization_axis")) == -1 { ("is", 0) } else { ("is not", 1) };
        for (operand, name) in [(index, "scales"), (index + 1, "zero_points")] {
            require!(
                ir.may_have_rank(op, operand, rank),
                ir,
                op,
                SCALES,
                "quantization_axis {is} -1, {name} must have {rank} rank."
            );
        }
        let agree = ir.compatible_shapes(ir.operand_type(op, index), ir.operand_type(op, index + 1));
        require!(agree, ir, op, SCALES, "scales and zero points must have same number of elements.");
    }
    Ok(())
}
