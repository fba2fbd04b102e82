//! Ops that rearrange elements, or join tensors.

use irlab_ir::*;

use super::making;
use crate::checker::*;
use crate::stablehlo::types::Dim;

function_rule! {
    /// A reshape lays the same elements out in another shape, in the same order. It neither drops nor invents any, so
    /// the products of the sizes are equal.
    RESHAPE = "stablehlo.reshape", "A reshape keeps the elements and their number",
    ("%a: tensor<2x6xf32>") "%b = stablehlo.reshape %a : (tensor<2x6xf32>) -> tensor<3x" ["3" => "4"] "xf32>"
}

function_rule! {
    /// Dimension `i` of the result is dimension `dims[i]` of the operand. So `dims` names each dimension once, and the
    /// result's sizes are the operand's in that order.
    TRANSPOSE = "stablehlo.transpose", "A transpose permutes the dimensions",
    ("%a: tensor<2x3xf32>") "%b = stablehlo.transpose %a, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<"
    ["2x3" => "3x2"] "xf32>"
}

function_rule! {
    /// Dimensions count from 0 up to the rank, and never from the end, as they can in NumPy. An op that reverses,
    /// measures or resizes dimensions names each of them once.
    DIMENSION = "stablehlo.dimension", "An op names dimensions that its operand has",
    ("%a: tensor<2x3xf32>") "%b = stablehlo.reverse %a, dims = [" ["2" => "1"] "] : tensor<2x3xf32>"
}

function_rule! {
    /// Tensors can be laid end to end along one dimension only if they agree in all the others. Along that one, the
    /// result's size is the sum of theirs.
    CONCATENATE = "stablehlo.concatenate", "Joined tensors differ only in the joined dimension",
    ("%a: tensor<1x3xf32>, %b: tensor<2x3xf32>") "%c = stablehlo.concatenate %a, %b, dim = " ["1" => "0"]
    " : (tensor<1x3xf32>, tensor<2x3xf32>) -> tensor<3x3xf32>"
}

pub fn reshape(c: &Checker) -> Result {
    c.under(&RESHAPE);
    if let (Some(from), Some(to)) = (c.ir.element_count(c.operand(0)), c.ir.element_count(c.result())) {
        ensure!(c, from == to, "number of output elements ({to}) doesn't match expected number of elements ({from})");
    }
    Ok(())
}

/// As in StableHLO, the dynamic ops do not ask this of quantized elements.
pub fn keeps_elements(c: &Checker) -> Result {
    c.under(&super::elementwise::ELEMENTS);
    let (from, to) = (c.operand(0), c.result());
    ensure!(
        c,
        super::quantization::is_involved(c) || c.compatible_elements(from, to),
        "expects operand and result to have compatible element type. Got: {} and {}",
        c.quote(from),
        c.quote(to)
    );
    Ok(())
}

pub fn dynamic_reshape(c: &Checker) -> Result {
    keeps_elements(c)?;
    reshape(c)?;
    making::shape_operand(c, 1)?;
    if let (Some(count), Some(sizes)) = (c.ir.element_count(c.operand(0)), c.constant(1)) {
        let wanted = sizes.iter().fold(1i64, |product, &size| product.saturating_mul(size));
        ensure!(
            c,
            count as i64 == wanted,
            "output_shape is incompatible with input type of operation: input has {count} elements, but output_shape \
            has {wanted}"
        );
    }
    ensure!(
        c,
        at(c.sizes(1), 0) == len(c.shape(c.result())),
        "result should have a rank equal to the number of elements in output_shape"
    );
    Ok(())
}

pub fn transpose(c: &Checker) -> Result<Types> {
    c.under(&TRANSPOSE);
    let (dims, order) = (c.dims(c.operand(0)), c.ints("permutation"));
    ensure!(
        c,
        dims.len() == order.len(),
        "TransposeOp operand rank {} does not match permutation size {}",
        dims.len(),
        order.len()
    );
    ensure!(
        c,
        is_permutation(&order),
        "attribute permutation must be a permutation of [{}] but got {}",
        List(&(0..len(&order)).collect::<Vec<_>>()),
        List(&order)
    );
    c.shaped_as(&order.iter().map(|&from| dims[from as usize]).collect::<Vec<_>>())
}

pub fn reverse(c: &Checker) -> Result {
    c.under(&DIMENSION);
    let (dims, rank) = (c.ints("dimensions"), len(c.sizes(0)));
    ensure!(c, repeated(&dims).is_none(), "dimensions should be unique. Got: {}", List(&dims));
    for dim in dims {
        ensure!(c, dim >= 0, "all dimensions should be non-negative. Got dimension: {dim}.");
        ensure!(c, dim < rank, "all dimensions should be between [0, {rank}). Got dimension: {dim}.");
    }
    Ok(())
}

pub fn has_operands(c: &Checker) -> Result {
    c.under(&irlab_verify::rules::OPERAND_COUNT);
    ensure!(op c, !c.operands.is_empty(), "expected 1 or more operands, but found 0");
    Ok(())
}

pub fn concatenate(c: &Checker) -> Result<Types> {
    c.under(&CONCATENATE);
    let (axis, first) = (c.int("dimension") as usize, c.sizes(0));
    for index in 0..c.operands.len() {
        let sizes = c.sizes(index);
        ensure!(c, !sizes.is_empty(), "rank-0 values cannot be concatenated");
        ensure!(c, axis < first.len(), "dimension {axis} is out-of-bounds for input rank {}", first.len());
        ensure!(c, sizes.len() == first.len(), "operands (0) and ({index}) do not match rank");
        for dim in (0..first.len()).filter(|&dim| dim != axis) {
            ensure!(
                c,
                compatible_dims(first[dim], sizes[dim]),
                "shapes of operand (0) and ({index}) are not compatible at non-concat index {dim}: ({}) != ({})",
                List(first),
                List(sizes)
            );
        }
    }
    let sum = |left: i64, right: i64| if left.min(right) == DYNAMIC { DYNAMIC } else { left.saturating_add(right) };
    let mut dims = c.dims(c.operand(0));
    for &ty in c.operands.iter().skip(1) {
        for (index, (known, next)) in dims.iter_mut().zip(c.dims(ty)).enumerate() {
            *known = match sum(known.size, next.size) {
                _ if index != axis => c.meet(index, *known, next)?,
                DYNAMIC => Dim { size: DYNAMIC, bound: sum(known.limit(), next.limit()) },
                size => Dim::new(size),
            };
        }
    }
    c.shaped_as(&dims)
}

fn measured_dimension(c: &Checker) -> Result<usize> {
    c.under(&DIMENSION);
    let (dim, rank) = (c.int("dimension"), len(c.sizes(0)));
    ensure!(c, dim < rank, "requires dimension attribute in range [0, {rank}); found ({dim})");
    Ok(dim as usize)
}

pub fn get_size(c: &Checker) -> Result<Types> {
    measured_dimension(c).map(|_| smallvec![c.ir.tensor_type(&[], Type::I32)])
}

pub fn set_size(c: &Checker) -> Result<Types> {
    c.under(&DIMENSION);
    ensure!(c, c.sizes(1).is_empty(), "size operand should be of rank-0");
    let (index, mut dims) = (measured_dimension(c)?, c.dims(c.operand(0)));
    let bound = dims[index].limit();
    dims[index] =
        if c.constant(1).is_some_and(|size| size == [bound]) { Dim::new(bound) } else { Dim { size: DYNAMIC, bound } };
    c.shaped_as(&dims)
}
