use irlab_ir::*;

use crate::shared::{Ints, operand_type, result_type, shape_of, with_shape};

rule! {
    /// The last dimension of the indices holds one coordinate, and the list of dimensions says what each of
    /// its parts indexes. So the list is as long as that dimension, and names dimensions that exist, in order.
    GATHER_DIMS = "tensor.gather-dims", "A gather or scatter lists the dimensions that a coordinate covers",
    bad: "func.func @f(%t: tensor<4x8xf32>, %at: tensor<3x1xindex>) {\n  %g = tensor.gather %t[%at] gather_dims([2]) : (tensor<4x8xf32>, tensor<3x1xindex>) -> tensor<3x8xf32>\n  return\n}",
    good: "func.func @f(%t: tensor<4x8xf32>, %at: tensor<3x1xindex>) {\n  %g = tensor.gather %t[%at] gather_dims([0]) : (tensor<4x8xf32>, tensor<3x1xindex>) -> tensor<3x8xf32>\n  return\n}",
}

rule! {
    /// There is one slice for each coordinate. So the slices' shape is that of the indices without its last
    /// dimension, followed by that of the whole, in which each indexed dimension is 1 or is left out.
    GATHERED_SHAPE = "tensor.gathered-shape", "Gathered or scattered slices have the shape that the indices imply",
    bad: "func.func @f(%t: tensor<4x8xf32>, %at: tensor<3x1xindex>) {\n  %g = tensor.gather %t[%at] gather_dims([0]) : (tensor<4x8xf32>, tensor<3x1xindex>) -> tensor<3xf32>\n  return\n}",
    good: "func.func @f(%t: tensor<4x8xf32>, %at: tensor<3x1xindex>) {\n  %g = tensor.gather %t[%at] gather_dims([0]) : (tensor<4x8xf32>, tensor<3x1xindex>) -> tensor<3x8xf32>\n  return\n}",
}

rule! {
    /// If two coordinates were equal, the result would depend on which write came last. A scatter has a
    /// meaning only with `unique`, by which its author promises that none are.
    UNIQUE_SCATTER = "tensor.unique-scatter", "A scatter promises that its coordinates differ",
    bad: "func.func @f(%x: tensor<3xf32>, %t: tensor<8xf32>, %at: tensor<3x1xindex>) {\n  %s = tensor.scatter %x into %t[%at] scatter_dims([0]) : (tensor<3xf32>, tensor<8xf32>, tensor<3x1xindex>) -> tensor<8xf32>\n  return\n}",
    good: "func.func @f(%x: tensor<3xf32>, %t: tensor<8xf32>, %at: tensor<3x1xindex>) {\n  %s = tensor.scatter %x into %t[%at] scatter_dims([0]) unique : (tensor<3xf32>, tensor<8xf32>, tensor<3x1xindex>) -> tensor<8xf32>\n  return\n}",
}

/// `whole` is the operand that is indexed. The indices follow it.
fn checked_dims(ir: &Ir, op: Op, name: &str, whole: usize, noun: &str) -> Result<Ints> {
    let (dims, rank) = (ir.attr_ints(op, name), shape_of(ir, ir.operand(op, whole)).len());
    let coordinate = shape_of(ir, ir.operand(op, whole + 1)).last();
    require!(!dims.is_empty(), ir, op, GATHER_DIMS, "{name} must be non-empty");
    require!(dims.len() <= rank, ir, op, GATHER_DIMS, "{name} overflow {noun} rank");
    require!(
        coordinate == Some(&(dims.len() as i64)),
        ir,
        op,
        GATHER_DIMS,
        "{name} length must match the size of last dimension of indices"
    );
    for &dim in &dims {
        require!(dim >= 0, ir, op, GATHER_DIMS, "{name} value must be non-negative");
        require!(dim < rank as i64, ir, op, GATHER_DIMS, "{name} value must be smaller than {noun} rank");
    }
    require!(dims.is_sorted_by(|a, b| a < b), ir, op, GATHER_DIMS, "{name} values must be strictly increasing");
    Ok(dims)
}

fn verify_slices(ir: &Ir, op: Op, whole: usize, dims: &[i64], slices: Type, noun: &str) -> Result {
    let (sizes, indices) = (shape_of(ir, ir.operand(op, whole)), shape_of(ir, ir.operand(op, whole + 1)));
    let [full, reduced] = [Some(1), None].map(|indexed| {
        let each =
            sizes.iter().zip(0..).filter_map(|(&size, dim)| if dims.contains(&dim) { indexed } else { Some(size) });
        let shape: Ints = indices[..indices.len() - 1].iter().copied().chain(each).collect();
        with_shape(ir, operand_type(ir, op, whole), &shape)
    });
    require!(
        slices == full || slices == reduced,
        ir,
        op,
        GATHERED_SHAPE,
        "{noun} type mismatch: expected '{}' or its rank-reduced variant '{}' (got: '{}')",
        ir.show(full),
        ir.show(reduced),
        ir.show(slices)
    );
    Ok(())
}

pub fn verify_gather(ir: &Ir, op: Op) -> Result {
    verify_slices(ir, op, 0, &checked_dims(ir, op, "gather_dims", 0, "source")?, result_type(ir, op), "result")
}

pub fn verify_scatter(ir: &Ir, op: Op) -> Result {
    let dims = checked_dims(ir, op, "scatter_dims", 1, "dest")?;
    require!(ir.has_attr(op, "unique"), ir, op, UNIQUE_SCATTER, "requires 'unique' attribute to be set");
    verify_slices(ir, op, 1, &dims, operand_type(ir, op, 0), "source")
}
