//! Ops that pick or place elements by their indices.

use irlab_ir::*;

use crate::tf::operands::{Tensors, joined, normalized_axis};
use crate::tf_type::{Shape, cast_compatible, merged_shape};

rule! {
    /// A gather picks slices along one axis of `params`. The first `batch_dims` dimensions are shared with the
    /// indices, and are walked in step. So the axis exists, and comes after those.
    GATHER = "tf.gather", "A gather's axis exists and follows its batch dimensions",
    bad: one_op!("GatherV2"(params: "tensor<4x8xf32>", indices: "tensor<3xi32>"; axis = "2": "tensor<i32>") -> "tensor<4x3xf32>"),
    good: one_op!("GatherV2"(params: "tensor<4x8xf32>", indices: "tensor<3xi32>"; axis = "1": "tensor<i32>") -> "tensor<4x3xf32>"),
}

rule! {
    /// `tf.DynamicStitch` puts `data[m][i]` into row `indices[m][i]` of its result. So the shape of each data
    /// tensor starts with that of its indices, what follows is the same for all, and no row is left unfilled.
    STITCH = "tf.dynamic-stitch", "Stitched data has one item for each index",
    bad: one_op!("DynamicStitch"(indices: "tensor<2xi32>", data: "tensor<3x4xf32>") -> "tensor<?x4xf32>"),
    good: one_op!("DynamicStitch"(indices: "tensor<3xi32>", data: "tensor<3x4xf32>") -> "tensor<?x4xf32>"),
}

pub fn gather(ir: &Ir, op: Op) -> Result {
    let mut batch = ir.int_or_default(op, "batch_dims");
    if let Some(rank) = ir.operand_rank(op, 1) {
        require!(
            (-rank..=rank).contains(&batch),
            ir,
            op,
            GATHER,
            "batch_dims ({batch}) must be in range [{}, {})",
            -rank,
            rank + 1
        );
        batch += if batch < 0 { rank } else { 0 };
    }
    require!(
        ir.operand_rank(op, 2).is_none_or(|rank| rank <= 1),
        ir,
        op,
        GATHER,
        "requires axis to have rank at most 1"
    );
    let Some(mut axis) = ir.operand_int(op, 2) else { return Ok(()) };
    if let Some(rank) = ir.operand_rank(op, 0) {
        let outside = || op_error!(ir, op, GATHER, "axis ({axis}) must be in range [{}, {rank})", -rank);
        axis = normalized_axis(axis, rank).ok_or_else(outside)? as i64;
    }
    require!(
        axis < 0 || axis >= batch,
        ir,
        op,
        GATHER,
        "requires axis ({axis}) to be greater than or equal to batch_dims ({batch})"
    );
    Ok(())
}

pub fn stitch(ir: &Ir, op: Op) -> Result {
    let count = ir.operands(op).len() / 2;
    require!(count > 0, ir, op, STITCH, "requires attribute N with value >= 1");
    require!(ir.result_shape(op) != Some(&[]), ir, op, STITCH, "requires non scalar output");
    let (mut rows, mut all_known, mut item) = (Vec::new(), true, None::<Shape>);
    for index in 0..count {
        let known = ir.operand_ints(op, index);
        all_known &= known.is_some();
        for row in known.unwrap_or_default() {
            require!(row >= 0, ir, op, STITCH, "requires non-negative index values; found {row}");
            rows.push(row);
        }
        let Some((indices, data)) = ir.operand_shape(op, index).zip(ir.operand_shape(op, count + index)) else {
            continue;
        };
        let Some((_, rest)) =
            data.split_at_checked(indices.len()).filter(|(start, _)| merged_shape(start, indices).is_some())
        else {
            let (data, indices) = (ir.show(ir.operand_type(op, count + index)), ir.show(ir.operand_type(op, index)));
            return Err(op_error!(
                ir,
                op,
                STITCH,
                "requires shape of data with type '{data}' to have prefix matching with shape of the corresponding index type '{indices}'"
            ));
        };
        let earlier = item.as_deref().unwrap_or(rest);
        item = Some(merged_shape(earlier, rest).ok_or_else(|| {
            op_error!(
                ir,
                op,
                STITCH,
                "has inconsistent shaped data and index pairs; inferred item shapes [{}] and [{}] don't match",
                joined(earlier),
                joined(rest)
            )
        })?);
    }
    if !all_known {
        return Ok(());
    }
    rows.order();
    rows.dedup();
    if let Some((missing, _)) = (0..).zip(&rows).find(|(wanted, row)| wanted != *row) {
        return Err(op_error!(ir, op, STITCH, "missing index {missing}"));
    }
    let Some(mut shape) = item else { return Ok(()) };
    shape.insert(0, rows.len() as i64);
    let expected = ir.tensor_type(&shape, ir.element_type(ir.result_type(op)));
    require!(
        cast_compatible(ir, expected, ir.result_type(op)),
        ir,
        op,
        STITCH,
        "has invalid output type; should be compatible with inferred type '{}'",
        ir.show(expected)
    );
    Ok(())
}
