//! Ops that combine elements along axes.

use irlab_ir::*;

use crate::tf::operands::{Tensors, normalized_axis};

rule! {
    /// A reduction runs along an axis or a list of axes, and a running sum or product along just one. Axes are
    /// numbered from 0, or from -1 backwards, and must exist.
    AXES = "tf.reduction-axes", "A reduction runs along axes that exist",
    bad: one_op!("All"(x: "tensor<2x3xi1>"; axis = "2": "tensor<i32>") -> "tensor<2xi1>"),
    good: one_op!("All"(x: "tensor<2x3xi1>"; axis = "-1": "tensor<i32>") -> "tensor<2xi1>"),
}

rule! {
    /// A segment reduction sorts slices of its data into `num_segments` groups, by an id for each slice. So the
    /// shape of the data starts with the shape of the ids, and the number of groups is one count.
    SEGMENTS = "tf.segment-ids", "Each slice of the data has one segment id",
    bad: one_op!("UnsortedSegmentSum"(data: "tensor<5x3xf32>", ids: "tensor<3xi32>", count: "tensor<i32>") -> "tensor<?x3xf32>"),
    good: one_op!("UnsortedSegmentSum"(data: "tensor<5x3xf32>", ids: "tensor<5xi32>", count: "tensor<i32>") -> "tensor<?x3xf32>"),
}

pub fn reduce(ir: &Ir, op: Op) -> Result {
    let Some(list_rank) = ir.operand_rank(op, 1) else { return Ok(()) };
    if list_rank > 1 {
        return Err(ir.error(op, &AXES, "dimensions can only be 0D or 1D tensor"));
    }
    let Some((rank, axes)) = ir.operand_rank(op, 0).zip(ir.operand_ints(op, 1)) else { return Ok(()) };
    match axes.iter().position(|&axis| normalized_axis(axis, rank).is_none()) {
        Some(index) => {
            Err(ir.error(op, &AXES, format!("{index}-th dimension should be in the range of [-{rank}, {rank})")))
        }
        None => Ok(()),
    }
}

pub fn scan(ir: &Ir, op: Op) -> Result {
    require!(ir.may_have_rank(op, 1, 0), ir, op, AXES, "requires scalar axis operand");
    let Some((rank, axis)) = ir.operand_rank(op, 0).zip(ir.operand_int(op, 1)) else { return Ok(()) };
    let outside = || {
        ir.error(op, &AXES, format!("axis operand should be within range [{}, {rank}); actual value: {axis}", -rank))
    };
    normalized_axis(axis, rank).map(drop).ok_or_else(outside)
}

pub fn segments(ir: &Ir, op: Op) -> Result {
    require!(ir.may_have_rank(op, 2, 0), ir, op, SEGMENTS, "number of segments should be a 0-D tensor");
    if let Some((data, ids)) = ir.operand_shape(op, 0).zip(ir.operand_shape(op, 1)) {
        require!(
            ids.len() <= data.len(),
            ir,
            op,
            SEGMENTS,
            "requires segment ids rank to be less than or equal to data's rank"
        );
        for (index, (&id, &size)) in ids.iter().zip(data).enumerate() {
            require!(
                compatible_dims(id, size),
                ir,
                op,
                SEGMENTS,
                "requires segment ids shape to be a prefix of data shape, but dimension #{index} differs: {id} vs. {size}"
            );
        }
    }
    require!(
        ir.operand_int(op, 2).is_none_or(|count| count >= 0),
        ir,
        op,
        SEGMENTS,
        "num of segments cannot be negative"
    );
    Ok(())
}
