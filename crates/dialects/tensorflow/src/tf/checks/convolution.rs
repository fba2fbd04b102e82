use irlab_ir::*;

use super::values::check_inferred;
use crate::tf;
use crate::tf::operands::Tensors;

rule! {
    /// The input of a convolution has a batch, the spatial dimensions and channels. Its filter has the spatial
    /// dimensions, input channels and output channels. The input's channels are split evenly into groups of as
    /// many as the filter takes.
    OPERANDS = "tf.convolution-operands", "A filter fits the rank and the channels of its input",
    bad: one_op!("Conv2D"(x: "tensor<1x8x8x3xf32>", filter: "tensor<3x3x2x4xf32>") "padding = \"SAME\", strides = [1, 1, 1, 1]" -> "tensor<1x8x8x4xf32>"),
    good: one_op!("Conv2D"(x: "tensor<1x8x8x3xf32>", filter: "tensor<3x3x3x4xf32>") "padding = \"SAME\", strides = [1, 1, 1, 1]" -> "tensor<1x8x8x4xf32>"),
}

rule! {
    /// Strides and dilations are given for every dimension of the input, the batch and the channels too, and
    /// are positive. Explicit padding is a pair for every dimension, and is not negative.
    WINDOW = "tf.convolution-window", "A window has a stride and a dilation for each dimension",
    bad: one_op!("Conv2D"(x: "tensor<1x8x8x3xf32>", filter: "tensor<3x3x3x4xf32>") "padding = \"SAME\", strides = [2, 2]" -> "tensor<1x4x4x4xf32>"),
    good: one_op!("Conv2D"(x: "tensor<1x8x8x3xf32>", filter: "tensor<3x3x3x4xf32>") "padding = \"SAME\", strides = [1, 2, 2, 1]" -> "tensor<1x4x4x4xf32>"),
}

fn rank(ir: &Ir, op: Op) -> usize {
    if ir.is(op, tf::CONV3D_OP) { 5 } else { 4 }
}

fn channel_axis(ir: &Ir, op: Op) -> usize {
    if ir.str_or_default(op, "data_format").starts_with("NC") { 1 } else { rank(ir, op) - 1 }
}

fn check_window(ir: &Ir, op: Op) -> Result {
    for name in ["strides", "dilations"] {
        let (steps, rank) = (ir.list_attr(op, name), rank(ir, op));
        if steps.len() != rank {
            return Err(ir.error(op, &WINDOW, format!("requires {name} attribute length to be {rank}")));
        }
        if steps.iter().any(|&step| step <= 0) {
            return Err(ir.error(op, &WINDOW, format!("requires positive {name}")));
        }
    }
    Ok(())
}

pub fn forward(ir: &Ir, op: Op) -> Result {
    let rank = rank(ir, op);
    if !(0..2).all(|index| ir.may_have_rank(op, index, rank as i64)) {
        return Err(ir.error(op, &OPERANDS, format!("requires operands to be {rank}D tensor")));
    }
    if ir.str_or_default(op, "padding") == "EXPLICIT" {
        if !ir.has_attr(op, "explicit_paddings") {
            return Err(ir.error(op, &WINDOW, "requires attribute 'explicit_paddings' with 'EXPLICIT' padding mode"));
        }
        let pads = ir.list_attr(op, "explicit_paddings");
        if pads.len() != 2 * rank {
            return Err(ir.error(
                op,
                &WINDOW,
                format!("requires explicit_paddings attribute length to be {}", 2 * rank),
            ));
        }
        if pads.iter().any(|&pad| pad < 0) {
            return Err(ir.error(op, &WINDOW, "requires non negative explicit paddings"));
        }
    }
    check_window(ir, op)?;
    let Some((input, filter)) = ir.operand_shape(op, 0).zip(ir.operand_shape(op, 1)) else { return Ok(()) };
    let (channels, group) = (input[channel_axis(ir, op)], filter[rank - 2]);
    require!(
        channels == DYNAMIC || group == DYNAMIC || channels.checked_rem(group) == Some(0),
        ir,
        op,
        OPERANDS,
        "requires the number of input channels to be divisible by the number of filter input channels; found {channels} and {group}, respectively"
    );
    Ok(())
}

/// How many places a window takes along an axis of this size. Nothing if it does not fit, or the op's attributes do not.
pub fn window_count(ir: &Ir, op: Op, axis: usize, size: i64, window: i64) -> Option<i64> {
    let padding = ir.str_or_default(op, "padding");
    if size == DYNAMIC || window == DYNAMIC && padding != "SAME" {
        return Some(DYNAMIC);
    }
    let entry = |name, index: usize| ir.list_attr(op, name).get(index).copied().map(i128::from);
    let (size, stride) = (i128::from(size), entry("strides", axis).filter(|&stride| stride > 0)?);
    let overhang = (i128::from(window) - 1) * entry("dilations", axis).unwrap_or(1);
    let starts = match padding {
        "SAME" => size,
        "VALID" => size - overhang,
        _ => size + entry("explicit_paddings", 2 * axis)? + entry("explicit_paddings", 2 * axis + 1)? - overhang,
    };
    i64::try_from((starts + stride - 1) / stride).ok().filter(|&count| count >= 0)
}

pub fn result(ir: &Ir, op: Op) -> Result {
    let (rank, channels) = (rank(ir, op), channel_axis(ir, op));
    let mut shape = vec![DYNAMIC; rank];
    shape[0] = ir.operand_shape(op, 0).map_or(DYNAMIC, |input| input[0]);
    shape[channels] = ir.operand_shape(op, 1).map_or(DYNAMIC, |filter| filter[rank - 1]);
    if let Some((input, filter)) = ir.operand_shape(op, 0).zip(ir.operand_shape(op, 1)) {
        for (axis, &window) in (1..rank).filter(|&axis| axis != channels).zip(filter) {
            if input[axis] == DYNAMIC || window == DYNAMIC {
                continue;
            }
            shape[axis] = window_count(ir, op, axis, input[axis], window).ok_or_else(|| {
                op_error!(ir, op, OPERANDS, "failed to infer returned types")
                    .help("The filter is larger than the input.")
            })?;
        }
    }
    check_inferred(ir, op, &[ir.tensor_type(&shape, ir.element_type(ir.operand_type(op, 0)))])
}

pub fn backprop_input(ir: &Ir, op: Op) -> Result {
    require!((1..3).all(|index| ir.may_have_rank(op, index, 4)), ir, op, OPERANDS, "requires operands to be 4D tensor");
    require!(
        ir.result_shape(op).is_none_or(|shape| shape.len() == 4),
        ir,
        op,
        OPERANDS,
        "requires result to be 4D tensor"
    );
    check_window(ir, op)
}
