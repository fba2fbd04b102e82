//! Ops that make a tensor out of a few values.

use irlab_ir::*;
use irlab_syntax::Namer;

use crate::tf;
use crate::tf::operands::Tensors;
use crate::tf_type::{broadcast_compatible, cast_compatible};

rule! {
    /// Some ops work out their own result type from their operands and attributes. The written type may say
    /// less than that, with `?` or `*`, because TensorFlow refines shapes as it goes. It may not disagree.
    pub INFERRED = "tf.inferred-type", "A result type agrees with the one that the op infers",
    bad: function!("", "%c = \"tf.Const\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<3xi32>"),
    good: function!("", "%c = \"tf.Const\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<?xi32>"),
}

rule! {
    /// `tf.OneHot` adds one dimension, of `depth` elements, at `axis`, where -1 means last. So the depth is a
    /// scalar that is not negative, the two values are scalars, and the axis is at most the rank of the indices.
    ONE_HOT = "tf.one-hot", "A one-hot encoding adds one dimension of a scalar depth",
    bad: one_op!("OneHot"(i: "tensor<3xi32>", depth: "tensor<i32>", on: "tensor<f32>", off: "tensor<f32>") "axis = 2" -> "tensor<3x?xf32>"),
    good: one_op!("OneHot"(i: "tensor<3xi32>", depth: "tensor<i32>", on: "tensor<f32>", off: "tensor<f32>") "axis = 1" -> "tensor<3x?xf32>"),
}

pub fn check_inferred(ir: &Ir, op: Op, inferred: &[Type]) -> Result {
    let (written, fits) =
        (ir.result_types(op), if ir.is(op, tf::CONST_OP) { broadcast_compatible } else { cast_compatible });
    if inferred.iter().zip(written).all(|(&inferred, &written)| fits(ir, inferred, written)) {
        return Ok(());
    }
    let (inferred, written) = (ir.quoted_types(inferred), ir.quoted_types(written));
    let cause = op_error!(
        ir,
        op,
        INFERRED,
        "inferred type(s) {inferred} are incompatible with return type(s) of operation {written}"
    );
    Err(not_inferred(ir, op, cause))
}

pub fn not_inferred(ir: &Ir, op: Op, cause: Error) -> Error {
    let rule = cause.rule;
    cause.followed_by(op_error!(ir, op, *rule, "failed to infer returned types"))
}

pub fn constant(ir: &Ir, op: Op) -> Result {
    check_inferred(ir, op, ir.attr(op, "value").and_then(|value| ir.attr_type(value)).as_slice())
}

pub fn name_constant(ir: &Ir, op: Op, namer: &mut Namer) {
    namer.name_as(ir.result(op), "cst");
}

pub fn to_bool(ir: &Ir, op: Op) -> Result {
    check_inferred(ir, op, &[ir.tensor_type(&[], Type::I1)])
}

pub fn one_hot(ir: &Ir, op: Op) -> Result {
    let axis = ir.int_or_default(op, "axis");
    if let Some(rank) = ir.operand_rank(op, 0) {
        require!(
            (-1..=rank).contains(&axis),
            ir,
            op,
            ONE_HOT,
            "expected axis ({axis}) to be -1 or between [0, {rank}]"
        );
    }
    require!(axis >= -1, ir, op, ONE_HOT, "expected axis ({axis}) to be -1 or between [0, rank(indices()))");
    for (index, name) in (1..).zip(["depth", "on_value", "off_value"]) {
        require!(ir.may_have_rank(op, index, 0), ir, op, ONE_HOT, "requires {name} to be a scalar");
    }
    let depth = ir.operand_int(op, 1).unwrap_or(0);
    require!(depth >= 0, ir, op, ONE_HOT, "depth must be non-negative, got: {depth}");
    Ok(())
}
