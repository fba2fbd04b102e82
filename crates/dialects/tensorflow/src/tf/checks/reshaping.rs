//! Ops that give the same data another shape or order.

use irlab_ir::*;

use crate::tf::operands::{Tensors, normalized_axis};
use crate::tf_type::{Shape, cast_compatible};

rule! {
    /// A reshape moves no data, so it keeps the number of elements. The new shape is a list of sizes, of which
    /// one may be -1: that one is whatever makes the count come out.
    RESHAPE = "tf.reshape", "A reshape keeps the number of elements",
    bad: one_op!("Reshape"(x: "tensor<12xf32>"; shape = "[5, -1]": "tensor<2xi32>") -> "tensor<?x?xf32>"),
    good: one_op!("Reshape"(x: "tensor<12xf32>"; shape = "[4, -1]": "tensor<2xi32>") -> "tensor<?x?xf32>"),
}

rule! {
    /// `tf.Squeeze` drops the dimensions that `squeeze_dims` lists. They are numbered from 0, or from -1
    /// backwards, and must exist.
    SQUEEZE = "tf.squeeze", "A squeezed dimension exists",
    bad: one_op!("Squeeze"(x: "tensor<4x1xf32>") "squeeze_dims = [2]" -> "tensor<4xf32>"),
    good: one_op!("Squeeze"(x: "tensor<4x1xf32>") "squeeze_dims = [1]" -> "tensor<4xf32>"),
}

rule! {
    /// A permutation is a list that names each dimension. After a transpose, dimension `i` of the result is
    /// dimension `perm[i]` of the operand, and has its size.
    pub PERMUTATION = "tf.permutation", "A transpose reorders the dimensions as its list says",
    bad: one_op!("Transpose"(x: "tensor<2x3xf32>"; perm = "[1, 0]": "tensor<2xi32>") -> "tensor<2x3xf32>"),
    good: one_op!("Transpose"(x: "tensor<2x3xf32>"; perm = "[1, 0]": "tensor<2xi32>") -> "tensor<3x2xf32>"),
}

rule! {
    /// `tf.Tile` repeats a tensor along each dimension, as often as `multiples` says for it. The rank stays,
    /// and each size is multiplied.
    TILE = "tf.tile", "Tiling multiplies each size",
    bad: one_op!("Tile"(x: "tensor<2x3xf32>"; times = "[2, 1]": "tensor<2xi32>") -> "tensor<2x6xf32>"),
    good: one_op!("Tile"(x: "tensor<2x3xf32>"; times = "[2, 1]": "tensor<2xi32>") -> "tensor<4x3xf32>"),
}

rule! {
    /// A bitcast reads the same bytes as another type. A wider element falls apart into a new last dimension,
    /// and a last dimension of narrower ones merges into one element. All other sizes stay.
    BITCAST = "tf.bitcast", "A bitcast keeps the number of bits",
    bad: one_op!("Bitcast"(x: "tensor<3xf32>") -> "tensor<12xi8>"),
    good: one_op!("Bitcast"(x: "tensor<3xf32>") -> "tensor<3x4xi8>"),
}

pub fn operand_1_is_matrix(ir: &Ir, op: Op) -> bool {
    ir.may_have_rank(op, 1, 2)
}

/// The result type, as far as the operands tell.
fn reshaped_type(ir: &Ir, op: Op) -> Result<Type> {
    let input = ir.operand_type(op, 0);
    let element = ir.element_type(input);
    let rank = ir.operand_rank(op, 1).unwrap_or(1);
    require!(rank == 1, ir, op, RESHAPE, "requires 'shape' to be rank 1, but got {rank}");
    let Some(mut sizes) = ir.operand_ints(op, 1) else {
        return Ok(match ir.operand_shape(op, 1) {
            Some(&[rank @ 0..=0xffff]) => ir.tensor_type(&vec![DYNAMIC; rank as usize], element),
            _ => ir.unranked_tensor_type(element),
        });
    };
    let (mut open, mut product) = (None, 1i64);
    for (index, &size) in sizes.iter().enumerate() {
        match (size, open) {
            (-1, None) => open = Some(index),
            (-1, Some(first)) => {
                return Err(op_error!(
                    ir,
                    op,
                    RESHAPE,
                    "requires 'shape' to have at most one dynamic dimension, but got multiple dynamic dimensions at indices {first} and {index}"
                ));
            }
            (..0, _) => {
                return Err(op_error!(
                    ir,
                    op,
                    RESHAPE,
                    "requires 'shape' to have dimensions greater than -1, but got {size} at index {index}"
                ));
            }
            _ => product = product.saturating_mul(size.max(1)),
        }
    }
    if let Some(open) = open {
        sizes[open] = DYNAMIC;
        if let Some(shape) = ir.shape(input).filter(|shape| !shape.contains(&DYNAMIC)) {
            // Where both sides have an empty dimension, the others must still agree.
            let counted = shape.iter().filter(|&&size| size > 0 || !sizes.contains(&0));
            let count = counted.fold(1i64, |count, &size| count.saturating_mul(size));
            require!(
                count % product == 0,
                ir,
                op,
                RESHAPE,
                "requires 'tensor' number of elements be a multiple of {product}, but got {count}"
            );
            sizes[open] = count / product;
        }
    }
    Ok(ir.tensor_type(&sizes, element))
}

pub fn reshape(ir: &Ir, op: Op) -> Result {
    let (expected, result) = (reshaped_type(ir, op)?, ir.result_type(op));
    if let Some((before, after)) = ir.element_count(ir.operand_type(op, 0)).zip(ir.element_count(result)) {
        require!(
            before == after,
            ir,
            op,
            RESHAPE,
            "requires 'output' number of elements to match 'tensor' number of elements, but got {after} and {before}"
        );
    }
    require!(
        cast_compatible(ir, result, expected),
        ir,
        op,
        RESHAPE,
        "requires 'output' type '{}' to be cast compatible with expected type '{}'",
        ir.show(result),
        ir.show(expected)
    );
    Ok(())
}

pub fn squeeze(ir: &Ir, op: Op) -> Result {
    let Some(rank) = ir.operand_rank(op, 0) else { return Ok(()) };
    for axis in ir.list_attr(op, "squeeze_dims") {
        require!(
            normalized_axis(axis, rank).is_some(),
            ir,
            op,
            SQUEEZE,
            "squeeze dimension {axis} not in [{}, {rank})",
            -rank
        );
    }
    Ok(())
}

pub fn transpose(ir: &Ir, op: Op) -> Result {
    let perm_rank = ir.operand_rank(op, 1).unwrap_or(1);
    require!(perm_rank == 1, ir, op, PERMUTATION, "expected perm to be a 1-D Tensor, got perm of rank {perm_rank}");
    let Some((x, y)) = ir.operand_shape(op, 0).zip(ir.result_shape(op)) else { return Ok(()) };
    let rank = x.len() as i64;
    require!(
        x.len() == y.len(),
        ir,
        op,
        PERMUTATION,
        "x should be of the same rank with y, got x of rank {rank}, and y of rank {}",
        y.len()
    );
    let Some(&[length @ 0..=i64::MAX]) = ir.operand_shape(op, 1) else { return Ok(()) };
    require!(
        length == rank,
        ir,
        op,
        PERMUTATION,
        "expected perm to be a 1-D Tensor of size equal to the rank of x, got perm of size {length}, and x of rank {rank}"
    );
    for (index, (axis, &size)) in ir.operand_ints(op, 1).unwrap_or_default().into_iter().zip(y).enumerate() {
        let source = normalized_axis(axis, rank)
            .ok_or_else(|| op_error!(ir, op, PERMUTATION, "perm[{index}]={axis} must be in range [-{rank}, {rank})"))?;
        require!(
            compatible_dims(size, x[source]),
            ir,
            op,
            PERMUTATION,
            "requires y.shape[{index}] ({size}) to be equal to x.shape[perm[{axis}]] ({})",
            x[source]
        );
    }
    Ok(())
}

pub fn tile(ir: &Ir, op: Op) -> Result {
    let rank = ir.operand_rank(op, 1).unwrap_or(1);
    require!(rank == 1, ir, op, TILE, "expected multiples to be rank 1, got rank = {rank}");
    let Some(input) = ir.operand_shape(op, 0) else { return Ok(()) };
    let rank = input.len();
    if let Some(&[count]) = ir.operand_shape(op, 1) {
        require!(
            compatible_dims(count, rank as i64),
            ir,
            op,
            TILE,
            "expected size of multiples equal to rank of input, got multiples of size {count}, and input of rank {rank}"
        );
    }
    let Some(output) = ir.result_shape(op) else { return Ok(()) };
    require!(
        output.len() == rank,
        ir,
        op,
        TILE,
        "expected rank of input to equal to rank of output, got input of rank {rank}, and output of rank {}",
        output.len()
    );
    let multiples: Shape = ir.operand_ints(op, 1).unwrap_or_default();
    for (index, (times, (&before, &after))) in multiples.into_iter().zip(input.iter().zip(output)).enumerate() {
        require!(times >= 0, ir, op, TILE, "expected multiples to be non-negative, got multiples[{index}] = {times}");
        require!(
            before == DYNAMIC || compatible_dims(before.saturating_mul(times), after),
            ir,
            op,
            TILE,
            "requires input.shape[{index}] ({before}) * {times} to be equal to output.shape[{index}] ({after})"
        );
    }
    Ok(())
}

pub fn bitcast(ir: &Ir, op: Op) -> Result {
    let sized = |ty| {
        ir.shape(ty)
            .filter(|_| ir.has_static_shape(ty))
            .zip(ir.bit_width(ir.element_type(ty)).filter(|&width| width > 0))
    };
    let Some(((input, from), (output, to))) = sized(ir.operand_type(op, 0)).zip(sized(ir.result_type(op))) else {
        return Ok(());
    };
    if from == to {
        require!(input == output, ir, op, BITCAST, "output tensor shape shall be equal to input tensor shape");
        return Ok(());
    }
    let (wide, narrow, pieces, rank) = if from > to {
        ("input", "output", output, input.len() as i64 + 1)
    } else {
        ("output", "input", input, input.len() as i64 - 1)
    };
    require!(
        from.max(to) % from.min(to) == 0,
        ir,
        op,
        BITCAST,
        "{wide} element bitwidth is not multiple of {narrow} element bitwidth"
    );
    require!(
        output.len() as i64 == rank,
        ir,
        op,
        BITCAST,
        "rank of input tensor is {}. rank of output tensor is expected to be {rank}, instead of {}.",
        input.len(),
        output.len()
    );
    let ratio = i64::from(from.max(to) / from.min(to));
    require!(
        pieces.last() == Some(&ratio),
        ir,
        op,
        BITCAST,
        "{narrow} rightmost dimension size is not equal to the divisor. the last dimension of {narrow} is expected to be {ratio}"
    );
    for (index, (before, after)) in input.iter().zip(output).enumerate() {
        require!(
            before == after,
            ir,
            op,
            BITCAST,
            "the {index}th dim of output tensor is {after}. It is not equal to the one in input tensor, which is {before}"
        );
    }
    Ok(())
}
