//! Ops that work on corresponding elements, and broadcasting.

use irlab_ir::*;

use crate::tf::operands::{Tensors, ints_of};
use crate::tf_type::{Shape, broadcast_shape, cast_compatible, dtype, flows_into, merged_shape};

rule! {
    /// Elementwise ops broadcast as NumPy does. Shapes are lined up at their last dimension, and two sizes
    /// must be equal unless one is 1, which is stretched. The result has the shape that this gives.
    BROADCAST = "tf.broadcast", "Shapes broadcast to the shape of the result",
    bad: one_op!("AddV2"(x: "tensor<2x3xf32>", y: "tensor<2xf32>") -> "tensor<2x3xf32>"),
    good: one_op!("AddV2"(x: "tensor<2x3xf32>", y: "tensor<2x1xf32>") -> "tensor<2x3xf32>"),
}

rule! {
    /// A kernel is chosen by one element type, `T`, and TensorFlow converts nothing by itself: that takes a
    /// `tf.Cast`. A reference such as `!tf_type.f32ref` counts as the type that it refers to.
    SAME_ELEMENTS = "tf.same-element-type", "Operands and results have one element type",
    bad: one_op!("Mul"(x: "tensor<4xf32>", y: "tensor<4xf64>") -> "tensor<4xf32>"),
    good: one_op!("Mul"(x: "tensor<4xf32>", y: "tensor<4xf32>") -> "tensor<4xf32>"),
}

rule! {
    /// `tf.Select` does not broadcast, unlike `tf.SelectV2`. Both choices have one shape. The condition has
    /// that rank too, or is a scalar, or is a vector that picks whole rows.
    SELECT = "tf.select", "A select chooses between tensors of one shape",
    bad: one_op!("Select"(c: "tensor<2xi1>", t: "tensor<3x2xf32>", e: "tensor<3x2xf32>") -> "tensor<3x2xf32>"),
    good: one_op!("Select"(c: "tensor<3xi1>", t: "tensor<3x2xf32>", e: "tensor<3x2xf32>") -> "tensor<3x2xf32>"),
}

rule! {
    /// The gradient of a broadcast sums over the axes that were stretched. `tf.BroadcastGradientArgs` lists
    /// those axes for each of two shapes, so the shapes must broadcast and each result must fit its list.
    GRADIENT_ARGS = "tf.broadcast-gradient", "The axes of a broadcast are asked of shapes that broadcast",
    bad: function!("", "%a = \"tf.Const\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>",
        "%r:2 = \"tf.BroadcastGradientArgs\"(%a, %a) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>)"),
    good: function!("", "%a = \"tf.Const\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>",
        "%r:2 = \"tf.BroadcastGradientArgs\"(%a, %a) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<?xi32>, tensor<?xi32>)"),
}

pub fn broadcasts(ir: &Ir, op: Op) -> Result {
    irlab_verify::check_broadcast(ir, op, &BROADCAST)
}

pub fn equality(ir: &Ir, op: Op) -> Result {
    if ir.flag(op, "incompatible_shape_error") { broadcasts(ir, op) } else { Ok(()) }
}

pub fn same_elements(ir: &Ir, op: Op) -> Result {
    let wanted = dtype(ir, ir.result_type(op));
    let agree = ir.operands(op).iter().all(|&operand| dtype(ir, ir.type_of(operand)) == wanted);
    require!(agree, ir, op, SAME_ELEMENTS, "requires compatible element types for all operands and results");
    Ok(())
}

pub fn passes_through(ir: &Ir, op: Op) -> Result {
    if flows_into(ir, ir.operand_type(op, 0), ir.result_type(op)) {
        return Ok(());
    }
    Err(ir.error(op, &SAME_ELEMENTS, "requires all operands and results to have compatible element types"))
}

pub fn keeps_type(ir: &Ir, op: Op) -> bool {
    cast_compatible(ir, ir.operand_type(op, 0), ir.result_type(op))
}

pub fn select(ir: &Ir, op: Op) -> Result {
    let compatible = ir.compatible_shapes(ir.operand_type(op, 1), ir.operand_type(op, 2));
    require!(compatible, ir, op, SELECT, "requires t and e have compatible shapes");
    let data = match (ir.operand_shape(op, 1), ir.operand_shape(op, 2)) {
        (Some(then), Some(otherwise)) => merged_shape(then, otherwise),
        (then, otherwise) => then.or(otherwise).map(Shape::from_slice),
    };
    let Some((condition, data)) = ir.operand_shape(op, 0).zip(data) else { return Ok(()) };
    let complaint = match (condition, &data[..]) {
        _ if condition.is_empty() || condition.len() == data.len() => return Ok(()),
        ([_], []) => "that t and e are nonscalar when pred is a vector",
        (&[size], &[rows, ..]) if compatible_dims(size, rows) => return Ok(()),
        ([_], _) => "that, when pred is a vector, the shape matches the first dimension of t and e",
        _ => "that pred is a scalar OR has the same rank as t and e OR is a vector",
    };
    Err(op_error!(ir, op, SELECT, "requires {complaint}"))
}

pub fn operand_0_is_vector(ir: &Ir, op: Op) -> bool {
    ir.may_have_rank(op, 0, 1)
}

pub fn operand_1_is_vector(ir: &Ir, op: Op) -> bool {
    ir.may_have_rank(op, 1, 1)
}

pub fn result_0_is_vector(ir: &Ir, op: Op) -> bool {
    ir.rank(ir.result_types(op)[0]).is_none_or(|rank| rank == 1)
}

pub fn result_1_is_vector(ir: &Ir, op: Op) -> bool {
    ir.rank(ir.result_types(op)[1]).is_none_or(|rank| rank == 1)
}

/// For each of two shapes, the axes of their broadcast that its gradient sums over.
pub fn summed_axes(shapes: [&[i64]; 2]) -> Option<[Shape; 2]> {
    let whole = broadcast_shape(shapes[0], shapes[1])?;
    Some(shapes.map(|shape| {
        let missing = whole.len() - shape.len();
        let is_summed = |&axis: &usize| shapes[0] != shapes[1] && (axis < missing || shape[axis - missing] == 1);
        (0..whole.len()).filter(is_summed).map(|axis| axis as i64).collect()
    }))
}

pub fn gradient_args(ir: &Ir, op: Op) -> Result {
    let known =
        |index| irlab_passes::constant(ir, ir.operand(op, index)).and_then(|attr| Some((attr, ints_of(ir, attr)?)));
    let Some((left, right)) = known(0).zip(known(1)) else { return Ok(()) };
    let Some(axes) = summed_axes([&left.1, &right.1]) else {
        let (left, right) = (ir.show(left.0), ir.show(right.0));
        return Err(op_error!(
            ir,
            op,
            GRADIENT_ARGS,
            "requires broadcast compatible shape tensors for 's0' and 's1', but got {left} and {right}"
        ));
    };
    for (index, (axes, &ty)) in axes.iter().zip(ir.result_types(op)).enumerate() {
        let (wanted, Some(&[size])) = (axes.len() as i64, ir.shape(ty)) else { continue };
        require!(
            compatible_dims(size, wanted),
            ir,
            op,
            GRADIENT_ARGS,
            "requires dimension 0 size of 'r{index}' to be {wanted} but got {size}"
        );
    }
    Ok(())
}
