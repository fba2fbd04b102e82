//! Ops that join tensors along an axis, or take one apart.

use irlab_ir::*;

use crate::tf;
use crate::tf::operands::{Tensors, normalized_axis};

rule! {
    /// Tensors are concatenated along one axis, which a scalar names. Their sizes there add up. In every other
    /// dimension they must agree, or the result would be ragged.
    CONCAT = "tf.concat", "Concatenated tensors differ only along the axis",
    bad: one_op!("ConcatV2"(a: "tensor<2x3xf32>", b: "tensor<5x4xf32>"; axis = "1": "tensor<i32>") -> "tensor<?x?xf32>"),
    good: one_op!("ConcatV2"(a: "tensor<2x3xf32>", b: "tensor<2x4xf32>"; axis = "1": "tensor<i32>") -> "tensor<?x?xf32>"),
}

rule! {
    /// `tf.ConcatOffset` says where each piece of a concatenation starts. It takes the axis and the shapes of
    /// at least two pieces, which are lists of one length, and gives a list of that length for each.
    CONCAT_OFFSET = "tf.concat-offset", "There is an offset for each concatenated shape",
    bad: one_op!("ConcatOffset"(axis: "tensor<i32>", a: "tensor<2xi32>", b: "tensor<2xi32>") -> "tensor<2xi32>"),
    good: one_op!("ConcatOffset"(axis: "tensor<i32>", a: "tensor<2xi32>", b: "tensor<2xi32>") -> "(tensor<2xi32>, tensor<2xi32>)"),
}

rule! {
    /// `tf.Pack` stacks tensors of one shape along a new axis, and `tf.Unpack` undoes that, with one result for
    /// each position along the axis. The axis is one of the stacked tensor.
    pub PACK = "tf.pack", "A stack holds tensors of one shape",
    bad: one_op!("Pack"(a: "tensor<3xf32>", b: "tensor<4xf32>") -> "tensor<2x?xf32>"),
    good: one_op!("Pack"(a: "tensor<3xf32>", b: "tensor<3xf32>") -> "tensor<2x?xf32>"),
}

rule! {
    /// A split cuts a tensor along one of its axes, which a scalar names, and loses nothing. `tf.Split` makes
    /// equal pieces. `tf.SplitV` has a size for each result, of which one may be -1 for the rest.
    SPLIT = "tf.split", "The pieces of a split add up to the whole",
    bad: one_op!("SplitV"(x: "tensor<6xf32>"; sizes = "[2, 3]": "tensor<2xi32>"; axis = "0": "tensor<i32>") -> "(tensor<?xf32>, tensor<?xf32>)"),
    good: one_op!("SplitV"(x: "tensor<6xf32>"; sizes = "[2, 4]": "tensor<2xi32>"; axis = "0": "tensor<i32>") -> "(tensor<?xf32>, tensor<?xf32>)"),
}

/// With `one_may_differ`, the first dimension in which they differ is taken as the axis.
fn check_alike(ir: &Ir, op: Op, rule: &'static Rule, values: &[Value], mut one_may_differ: bool) -> Result {
    let (mut known, mut axis) = (None, None);
    for ty in ir.types_of(values) {
        let Some(shape) = ir.shape(ty) else { continue };
        let known: &mut Vec<i64> = known.get_or_insert_with(|| shape.to_vec());
        let fail = |expected| {
            ir.error(
                op,
                rule,
                format!(
                    "operand type '{}' is not compatible with preceding operands; expected {expected}",
                    ir.show(ty)
                ),
            )
        };
        if shape.len() != known.len() {
            return Err(fail(format!("rank: {}", known.len())));
        }
        for (index, (known, &size)) in known.iter_mut().zip(shape).enumerate() {
            if compatible_dims(*known, size) {
                *known = size.max(*known);
            } else if std::mem::take(&mut one_may_differ) {
                axis = Some(index);
            } else if axis != Some(index) {
                return Err(fail(format!("dimension at index {index}: {known}")));
            }
        }
    }
    Ok(())
}

pub fn concat(ir: &Ir, op: Op) -> Result {
    let (values, position) =
        (ir.operand_group(op, "values"), if ir.is(op, tf::CONCAT_OP) { 0 } else { ir.operands(op).len() - 1 });
    let is_scalar = ir.operand_rank(op, position).is_none_or(|rank| rank <= 1);
    require!(is_scalar, ir, op, CONCAT, "requires axis to be of scalar type (or vector type for older versions)");
    check_alike(ir, op, &CONCAT, values, true)
}

pub fn concat_offset(ir: &Ir, op: Op) -> Result {
    let (shapes, offsets) = (ir.types_of(&ir.operands(op)[1..]), ir.result_types(op));
    require!(shapes.len() >= 2, ir, op, CONCAT_OFFSET, "requires N to be at least 2, got {}", shapes.len());
    require!(
        shapes.len() == offsets.len(),
        ir,
        op,
        CONCAT_OFFSET,
        "requires sizes of shapes and offsets to be the same, got sizes {} and {}",
        shapes.len(),
        offsets.len()
    );
    let rank = ir.operand_rank(op, 0).unwrap_or(0);
    require!(rank == 0, ir, op, CONCAT_OFFSET, "requires concat_dim to be a scalar, got tensor of rank {rank}");
    let mut known = DYNAMIC;
    for (index, (&shape, &offset)) in shapes.iter().zip(offsets).enumerate() {
        require!(
            ir.compatible_shapes(shape, offset),
            ir,
            op,
            CONCAT_OFFSET,
            "requires operand and result {index} to have compatible shapes"
        );
        let Some(sizes) = ir.shape(shape) else { continue };
        require!(
            sizes.len() == 1,
            ir,
            op,
            CONCAT_OFFSET,
            "requires shape tensor operand {index} to be of rank 1, got tensor of rank {}",
            sizes.len()
        );
        require!(
            compatible_dims(known, sizes[0]),
            ir,
            op,
            CONCAT_OFFSET,
            "requires shape tensor (rank 1) operand {index} to be of length {known}, got tensor (rank 1) of length {}",
            sizes[0]
        );
        known = known.max(sizes[0]);
    }
    Ok(())
}

pub fn pack(ir: &Ir, op: Op) -> Result {
    check_alike(ir, op, &PACK, ir.operands(op), false)?;
    let Some(rank) = ir.operands(op).iter().find_map(|&value| ir.rank(ir.type_of(value))) else { return Ok(()) };
    let (axis, rank) = (ir.int_or_default(op, "axis"), rank as i64 + 1);
    let outside = || {
        ir.error(op, &PACK, format!("attribute 'axis' should be within range [-{rank}, {rank}); actual value: {axis}"))
    };
    normalized_axis(axis, rank).map(drop).ok_or_else(outside)
}

/// The axis and its size, if both are known.
fn split_axis(ir: &Ir, op: Op, value: usize, axis: usize) -> Result<Option<(usize, i64)>> {
    require!(ir.may_have_rank(op, axis, 0), ir, op, SPLIT, "split dimension should be an integer scalar tensor");
    let Some(shape) = ir.operand_shape(op, value) else { return Ok(None) };
    require!(!shape.is_empty(), ir, op, SPLIT, "cannot split scalar input tensor");
    let (rank, Some(axis)) = (shape.len() as i64, ir.operand_int(op, axis)) else { return Ok(None) };
    let axis = normalized_axis(axis, rank)
        .ok_or_else(|| op_error!(ir, op, SPLIT, "split dimension must be in range [-{rank}, {rank})"))?;
    Ok(Some((axis, shape[axis])).filter(|&(_, size)| size != DYNAMIC))
}

pub fn split(ir: &Ir, op: Op) -> Result {
    let Some((axis, size)) = split_axis(ir, op, 1, 0)? else { return Ok(()) };
    require!(
        size.checked_rem(ir.results(op).len() as i64) == Some(0),
        ir,
        op,
        SPLIT,
        "dimension #{axis} not divisible by the number of result tensors"
    );
    Ok(())
}

pub fn split_v(ir: &Ir, op: Op) -> Result {
    let (count, Some(shape)) = (ir.results(op).len() as i64, ir.operand_shape(op, 1)) else { return Ok(()) };
    require!(
        matches!(shape, &[length] if compatible_dims(length, count)),
        ir,
        op,
        SPLIT,
        "split sizes should be a 1D tensor of {count} elements"
    );
    let Some(((_, whole), sizes)) = split_axis(ir, op, 0, 2)?.zip(ir.operand_ints(op, 1)) else { return Ok(()) };
    let open = sizes.iter().filter(|&&size| size < 0).count();
    require!(open <= 1, ir, op, SPLIT, "cannot have more than one dynamic dimension in split sizes");
    let total = sizes.iter().fold(0i64, |total, &size| total.saturating_add(size.max(0)));
    let bound = if open == 0 { "" } else { "be less than or equal to " };
    require!(
        total == whole || open == 1 && total < whole,
        ir,
        op,
        SPLIT,
        "split sizes must sum up to {bound}the dimension size along split dimension, found {total} vs {whole}"
    );
    Ok(())
}
