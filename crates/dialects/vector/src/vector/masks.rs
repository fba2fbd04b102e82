//! The ops that make masks.

use irlab_ir::*;

use super::types::Vector;

rule! {
    /// A mask is on in a box that starts at index 0, and the op gives the box's size in each dimension. A constant
    /// size is at most the vector's, and either 0 or all of a scalable dimension. An empty box is written with
    /// every size 0, so that it has only one spelling.
    MASK_SIZES = "vector.mask-sizes", "A mask has a size for each dimension, which fits in it",
    bad: "%m = vector.constant_mask [5] : vector<4xi1>",
    good: "%m = vector.constant_mask [3] : vector<4xi1>",
}

pub fn verify_constant(ir: &Ir, op: Op) -> Result {
    let (mask, sizes) = (Vector::result(ir, op), ir.attr_ints(op, "mask_dim_sizes"));
    if mask.rank() == 0 {
        let complaint = match sizes[..] {
            [0 | 1] => return Ok(()),
            [_] => "mask dim size must be either 0 or 1 for 0-D vectors",
            _ => "array attr must have length 1 for 0-D vectors",
        };
        return Err(ir.error(op, &MASK_SIZES, complaint));
    }
    require!(
        sizes.len() == mask.rank(),
        ir,
        op,
        MASK_SIZES,
        "must specify array attr of size equal vector result rank"
    );
    for (&size, dim) in sizes.iter().zip(mask.dims()) {
        let fits = (0..=dim.size).contains(&size);
        require!(fits, ir, op, MASK_SIZES, "array attr of size out of bounds of vector result dimension size");
        let is_known = !dim.is_scalable || size == 0 || size == dim.size;
        require!(is_known, ir, op, MASK_SIZES, "only supports 'none set' or 'all set' scalable dimensions");
    }
    require!(
        !sizes.contains(&0) || sizes.iter().all(|&size| size == 0),
        ir,
        op,
        MASK_SIZES,
        "expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim"
    );
    Ok(())
}

pub fn verify_create(ir: &Ir, op: Op) -> Result {
    let rank = Vector::result(ir, op).rank();
    let wanted = if rank == 0 {
        "exactly one operand for 0-D create_mask"
    } else {
        "an operand for each result vector dimension"
    };
    require!(ir.operands(op).len() == rank.max(1), ir, op, MASK_SIZES, "must specify {wanted}");
    Ok(())
}
