//! `[[0, 1], [2]]`: which dimensions of an expanded shape make up each dimension of a collapsed one.

use irlab_ir::*;

use super::sizes::{DYNAMIC_SIZES, dynamic_count};
use super::{Ints, array_ints, shape_of};

rule! {
    /// `expand_shape` and `collapse_shape` move no data, so they can only split a dimension or merge
    /// neighbours. The groups list the dimensions of the expanded shape once each and in order, with one
    /// group for each dimension of the collapsed shape.
    pub GROUPS = "reshape.groups", "A reassociation lists every dimension once, in order",
    bad: "func.func @f(%t: tensor<2x3x4xf32>) {\n  %r = tensor.collapse_shape %t [[0, 2], [1]] : tensor<2x3x4xf32> into tensor<8x3xf32>\n  return\n}",
    good: "func.func @f(%t: tensor<2x3x4xf32>) {\n  %r = tensor.collapse_shape %t [[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>\n  return\n}",
}

rule! {
    /// A collapsed dimension holds exactly the elements of its group, so its size is their product. If any
    /// of them is `?`, so is the product.
    pub GROUP_SIZES = "reshape.group-sizes", "A collapsed size is the product of its group",
    bad: "func.func @f(%t: tensor<2x3xf32>) {\n  %r = tensor.collapse_shape %t [[0, 1]] : tensor<2x3xf32> into tensor<5xf32>\n  return\n}",
    good: "func.func @f(%t: tensor<2x3xf32>) {\n  %r = tensor.collapse_shape %t [[0, 1]] : tensor<2x3xf32> into tensor<6xf32>\n  return\n}",
}

rule! {
    /// One dynamic size can be split in many ways, so `expand_shape` spells out the sizes of its result in
    /// `output_shape`. That list has an entry for each dimension, and agrees with the result's type.
    pub OUTPUT_SHAPE = "reshape.output-shape", "`output_shape` gives each size of the result",
    bad: "func.func @f(%t: tensor<6xf32>) {\n  %r = tensor.expand_shape %t [[0, 1]] output_shape [6] : tensor<6xf32> into tensor<2x3xf32>\n  return\n}",
    good: "func.func @f(%t: tensor<6xf32>) {\n  %r = tensor.expand_shape %t [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>\n  return\n}",
}

pub fn written_groups(ir: &Ir, op: Op) -> Vec<Ints> {
    let groups = ir.attr(op, "reassociation").and_then(|groups| ir.as_array(groups)).unwrap_or_default();
    groups.iter().map(|&group| array_ints(ir, group)).collect()
}

/// The dimensions of the expanded shape that make up one of the collapsed shape.
pub type Group = std::ops::Range<usize>;

/// The groups of a valid op.
pub fn groups(ir: &Ir, op: Op) -> Vec<Group> {
    groups_of_lengths(written_groups(ir, op).iter().map(|group| group.len()))
}

pub fn groups_of_lengths(lengths: impl IntoIterator<Item = usize>) -> Vec<Group> {
    let mut end = 0;
    let next = |length| {
        end += length;
        end - length..end
    };
    lengths.into_iter().map(next).collect()
}

pub fn collapsed_shape(expanded: &[i64], groups: &[Group]) -> Ints {
    groups.iter().map(|group| merged_size(&expanded[group.clone()])).collect()
}

/// The size of a group's collapsed dimension.
pub fn merged_size(sizes: &[i64]) -> i64 {
    if sizes.contains(&DYNAMIC) { DYNAMIC } else { sizes.iter().fold(1, |product, &size| product.wrapping_mul(size)) }
}

/// `noun` is what the dialect's message calls the entries.
pub fn verify_output_shape(ir: &Ir, op: Op, noun: &str) -> Result {
    let (numbers, rank) = (ir.attr_ints(op, "static_output_shape"), shape_of(ir, ir.result(op)).len());
    let (count, dynamic, values) = (numbers.len(), dynamic_count(&numbers), ir.operands(op).len() - 1);
    require!(
        count == rank,
        ir,
        op,
        OUTPUT_SHAPE,
        "expected number of static shape {noun} to be equal to the output rank ({rank}) but found {count} inputs instead"
    );
    require!(
        dynamic == values,
        ir,
        op,
        DYNAMIC_SIZES,
        "mismatch in dynamic dims in output_shape and static_output_shape: static_output_shape has {dynamic} dynamic dims while output_shape has {values} values"
    );
    Ok(())
}
