//! Ops on matrices, and on batches of them.

use irlab_ir::*;

use crate::tf;
use crate::tf::operands::Tensors;
use crate::tf_type::broadcast_shape;

rule! {
    /// The last two dimensions of each operand are a matrix, and those before them a batch. The batches must be
    /// equal for `tf.BatchMatMul`, and broadcast for `tf.BatchMatMulV2`. The result has that batch, the rows of
    /// the left matrix and the columns of the right, after `adj_x` and `adj_y` have transposed them.
    BATCH_MATMUL = "tf.batch-matmul", "A product has the batch, the left rows and the right columns",
    bad: one_op!("BatchMatMulV2"(x: "tensor<8x2x3xf32>", y: "tensor<3x4xf32>") -> "tensor<8x4x2xf32>"),
    good: one_op!("BatchMatMulV2"(x: "tensor<8x2x3xf32>", y: "tensor<3x4xf32>") -> "tensor<8x2x4xf32>"),
}

pub fn batch_matmul(ir: &Ir, op: Op) -> Result {
    for (index, side) in ["lhs", "rhs"].into_iter().enumerate() {
        require!(
            ir.operand_rank(op, index).is_none_or(|rank| rank >= 2),
            ir,
            op,
            BATCH_MATMUL,
            "requires {side} operand to have rank at least two"
        );
    }
    let matrices = |index| ir.operand_shape(op, index)?.split_last_chunk::<2>();
    let Some(((left_batch, left), (right_batch, right))) = matrices(0).zip(matrices(1)) else { return Ok(()) };
    let differ = left_batch.iter().zip(right_batch).any(|(&left, &right)| !compatible_dims(left, right));
    let (batch, complaint) = match differ && ir.is(op, tf::BATCH_MAT_MUL_OP) {
        true => (None, "mismatching"),
        false => (broadcast_shape(left_batch, right_batch), "incompatible broadcast"),
    };
    let Some(batch) = batch else {
        let (left, right) = (ir.show(ir.operand_type(op, 0)), ir.show(ir.operand_type(op, 1)));
        return Err(op_error!(
            ir,
            op,
            BATCH_MATMUL,
            "found {complaint} batch dimensions for lhs shape '{left}' and rhs shape '{right}'"
        ));
    };
    let (rank, Some(output)) = (batch.len() + 2, ir.result_shape(op)) else { return Ok(()) };
    require!(
        output.len() == rank,
        ir,
        op,
        BATCH_MATMUL,
        "found invalid output rank, expected {rank} but got {}",
        output.len()
    );
    for (&wanted, &size) in batch.iter().zip(output) {
        require!(
            compatible_dims(wanted, size),
            ir,
            op,
            BATCH_MATMUL,
            "has mismatching input batch dimension {wanted} and output batch dimension {size}"
        );
    }
    let (rows, columns) = (left[usize::from(ir.flag(op, "adj_x"))], right[usize::from(!ir.flag(op, "adj_y"))]);
    for (name, wanted, size) in [("row", rows, output[rank - 2]), ("col", columns, output[rank - 1])] {
        require!(
            compatible_dims(wanted, size),
            ir,
            op,
            BATCH_MATMUL,
            "found invalid output dimension on {name}, expected {wanted} but got {size}"
        );
    }
    Ok(())
}
