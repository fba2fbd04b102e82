//! Convolutions.

use irlab_ir::*;

use super::{products, quantization, windows};
use crate::checker::*;

function_rule! {
    /// The dimension numbers give each dimension of the input, the kernel and the output one role: batch, feature or
    /// spatial. Each output feature sums over one group of the input's features, so the kernel has that many input
    /// features, and the groups divide evenly. Each spatial size of the output is the number of places where the window
    /// fits.
    CONVOLUTION = "stablehlo.convolution", "A convolution's input, kernel and output fit together",
    ("%image: tensor<1x8x3xf32>, %kernel: tensor<3x3x16xf32>")
    "%out = stablehlo.convolution(%image, %kernel) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {}\n    \
    {batch_group_count = 1 : i64, feature_group_count = 1 : i64}\n    \
    : (tensor<1x8x3xf32>, tensor<3x3x16xf32>) -> tensor<1x" ["8" => "6"] "x16xf32>"
}

/// For the input, the kernel and the output: the two lettered dimensions, then the spatial ones.
fn layouts(c: &Checker, rank: i64) -> Result<[Vec<i64>; 3]> {
    let layouts =
        [0, 3, 6].map(|first| [first, first + 1, first + 2].map(|index| c.field("dimension_numbers", index)).concat());
    let [input, kernel, output] = layouts.each_ref().map(|layout| layout.len() - 2);
    ensure!(
        c,
        input == kernel && input == output,
        "expects the same size for input, kernel and output spatial-dimensions, but got {input}, {kernel}, and \
        {output} resp."
    );
    ensure!(
        c,
        layouts.iter().flatten().all(|&dim| in_range(dim, rank)),
        "expects input, kernel, and output dimension-numbers to be in-range [0, {rank})."
    );
    for (noun, layout) in ["input", "kernel", "output"].into_iter().zip(&layouts) {
        ensure!(
            c,
            repeated(layout).is_none(),
            "expects {noun} dimension-numbers to be unique, got {{{}}}.",
            List(layout)
        );
    }
    Ok(layouts)
}

pub fn convolution(c: &Checker) -> Result {
    c.under(&CONVOLUTION);
    let (lhs, rhs, rank) = (c.sizes(0), c.sizes(1), len(c.sizes(0)));
    let both = || format!("{} and {}", c.quote(c.operand(0)), c.quote(c.operand(1)));
    ensure!(
        c,
        lhs.len() == rhs.len(),
        "expects convolution arguments to have same number of dimensions. Got: {}.",
        both()
    );
    ensure!(c, rank >= 2, "expects convolution arguments to have >= 2 dimensions. Got: {}.", both());
    let [left, right] = [0, 1].map(|index| c.element(c.operand(index)));
    let is_f8 = |ty| c.is_float(ty) && c.width(ty) == 8;
    ensure!(
        c,
        quantization::is_involved(c) || c.compatible_elements(left, right) || is_f8(left) && is_f8(right),
        "expects lhs and rhs to have compatible element type. Got: {} and {}",
        c.quote(left),
        c.quote(right)
    );
    let [input, kernel, output] = layouts(c, rank)?;
    let (batch_groups, feature_groups) = (c.int("batch_group_count"), c.int("feature_group_count"));
    ensure!(
        c,
        batch_groups == 1 || feature_groups == 1,
        "expects batch_group_count and feature_group_count not to be both greater than 1. Got {batch_groups} and \
        {feature_groups} resp."
    );
    let (batch, features, taken, made) = (at(lhs, input[0]), at(lhs, input[1]), at(rhs, kernel[0]), at(rhs, kernel[1]));
    let divides = |groups: i64, size: i64| size == DYNAMIC || size % groups == 0;
    ensure!(
        c,
        divides(batch_groups, batch),
        "expects input batch dimension ({batch}) to be divisible by batch_group_count. Got batch_group_count = \
        {batch_groups}."
    );
    ensure!(
        c,
        divides(feature_groups, features),
        "expects input feature dimension ({features}) to be a multiple of feature_group_count. Got \
        feature_group_count = {feature_groups}."
    );
    ensure!(
        c,
        features == DYNAMIC || compatible_dims(features / feature_groups, taken),
        "expects input feature dimension ({features}) / feature_group_count = kernel input feature dimension \
        ({taken}). Got feature_group_count = {feature_groups}."
    );
    ensure!(
        c,
        divides(batch_groups, made),
        "expects output feature dimension size ({made}) to be a multiple of batch_group_count. Got batch_group_count \
        = {batch_groups}."
    );
    ensure!(
        c,
        divides(feature_groups, made),
        "expects kernel output feature dimension ({made}) to be divisible by feature_group_count. For \
        feature_group_count = {feature_groups}."
    );
    products::precision(c)?;
    ensure!(c, len(&input) == rank, "expects convolution arguments to have {} dimensions. Got: {rank}", input.len());
    let padding = if c.operands.len() == 2 {
        Some(windows::padding(c)?)
    } else {
        ensure!(
            c,
            c.sizes(2) == [rank - 2, 2],
            "expects padding to be of shape [{}, 2], but got [{}]",
            rank - 2,
            List(c.sizes(2))
        );
        c.constant(2)
    };
    let Some(padding) = padding else { return Ok(()) };
    let spatial = |sizes: &[i64], layout: &[i64]| layout[2..].iter().map(|&dim| at(sizes, dim)).collect::<Vec<_>>();
    let places =
        windows::places(c, &spatial(lhs, &input), &spatial(rhs, &kernel), &padding, ["lhs_dilation", "rhs_dilation"])?;
    c.under(&CONVOLUTION);

    let mut sizes = vec![DYNAMIC; lhs.len()];
    let known = [if batch == DYNAMIC { batch } else { batch / batch_groups }, made].into_iter().chain(places);
    output.iter().zip(known).for_each(|(&dim, size)| sizes[dim as usize] = size);
    products::result_has_shape(c, &sizes)
}
