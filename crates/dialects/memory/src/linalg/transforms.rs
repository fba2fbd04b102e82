//! Ops that are not one loop nest: softmax, and the three steps of a Winograd convolution.

use irlab_ir::*;

use crate::shared::shape_of;

rule! {
    /// Winograd's F(m, r) computes `m` outputs of a filter of size `r` at once, from a tile of `m + r - 1` inputs.
    /// The shapes of all three steps follow from those numbers. A dimension of size 1 is left untransformed.
    WINOGRAD_SHAPES = "linalg.winograd-shapes", "A Winograd transform's shapes follow from F(m, r)",
    bad: "func.func @f(%w: tensor<1x3x3x1xf32>, %t: tensor<4x4x1x1xf32>) {\n  %r = linalg.winograd_filter_transform fmr(F_4_3) ins(%w : tensor<1x3x3x1xf32>) outs(%t : tensor<4x4x1x1xf32>) -> tensor<4x4x1x1xf32>\n  return\n}",
    good: "func.func @f(%w: tensor<1x3x3x1xf32>, %t: tensor<4x4x1x1xf32>) {\n  %r = linalg.winograd_filter_transform fmr(F_2_3) ins(%w : tensor<1x3x3x1xf32>) outs(%t : tensor<4x4x1x1xf32>) -> tensor<4x4x1x1xf32>\n  return\n}",
}

const SIDES: [&str; 2] = ["height", "width"];

/// The sizes of an output tile, of the filter, and of an input tile.
pub fn tile_sizes(ir: &Ir, op: Op) -> (i64, i64, i64) {
    let (outputs, filter) = [(2, 3), (4, 3), (2, 5)][ir.attr_enum(op, "fmr").unwrap_or(0) as usize];
    (outputs, filter, outputs + filter - 1)
}

fn verify_output(ir: &Ir, op: Op, expected: &[i64]) -> Result {
    if expected.iter().zip(shape_of(ir, ir.operand(op, 1))).all(|(&expected, &size)| compatible_dims(expected, size)) {
        return Ok(());
    }
    let help = format!("The output's shape should be {}.", crate::shared::sizes::shown(expected));
    Err(op_error!(ir, op, WINOGRAD_SHAPES, "the output shape is not expected").help(help))
}

pub fn verify_filter(ir: &Ir, op: Op) -> Result {
    let ((_, r, tile), filter) = (tile_sizes(ir, op), shape_of(ir, ir.operand(op, 0)));
    for (side, &size) in SIDES.iter().zip(&filter[1..]) {
        require!(size == r || size == 1, ir, op, WINOGRAD_SHAPES, "expect filter {side} either equals to r or 1");
    }
    require!(filter[1..3] != [1, 1], ir, op, WINOGRAD_SHAPES, "expect either filter height or width equals to r");
    let transformed = |size| if size == r { tile } else { 1 };
    verify_output(ir, op, &[transformed(filter[1]), transformed(filter[2]), filter[3], filter[0]])
}

pub fn verify_input(ir: &Ir, op: Op) -> Result {
    let ((m, r, tile), [image, output]) = (tile_sizes(ir, op), [0, 1].map(|index| shape_of(ir, ir.operand(op, index))));
    let [height, width] = [0, 1].map(|side| match (image[side + 1], output[side]) {
        (DYNAMIC, _) => (tile, DYNAMIC),
        (size, 1) => (1, size),
        (size, _) => (tile, (size - (r - 1)) / m),
    });
    verify_output(ir, op, &[height.0, width.0, height.1, width.1, image[0], image[3]])
}

pub fn verify_output_transform(ir: &Ir, op: Op) -> Result {
    let ((m, _, tile), tiles) = (tile_sizes(ir, op), shape_of(ir, ir.operand(op, 0)));
    let mut expected = [tiles[4], DYNAMIC, DYNAMIC, tiles[5]];
    for (side, name) in
        SIDES.iter().enumerate().filter(|&(side, _)| tiles[side] != DYNAMIC && tiles[side + 2] != DYNAMIC)
    {
        require!(
            tiles[side] == 1 || tiles[side] == tile,
            ir,
            op,
            WINOGRAD_SHAPES,
            "expect input {name} equals to input tile size"
        );
        expected[side + 1] = tiles[side + 2].saturating_mul(if tiles[side] == 1 { 1 } else { m });
    }
    verify_output(ir, op, &expected)
}
