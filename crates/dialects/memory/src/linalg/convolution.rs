//! Ops that slide a window over an image: convolutions and poolings.

use irlab_ir::*;

use super::structure::{Nest, nest, operand_lists};
use crate::affine::maps::{as_dim, as_projection};

rule! {
    /// The image is indexed by `position * stride + offset * dilation`, where the position runs over the output
    /// and the offset over the filter. Every other loop is a batch or a channel. With a stride or a dilation of
    /// zero the window would not move, and the op would be no convolution.
    CONVOLUTION = "linalg.convolution", "A convolution slides its filter over its image",
    bad: "func.func @f(%in: memref<1x8x1xf32>, %window: memref<2xf32>, %out: memref<1x4x1xf32>) {\n  linalg.pooling_nwc_sum {strides = dense<0> : tensor<1xi64>}\n    ins(%in, %window : memref<1x8x1xf32>, memref<2xf32>) outs(%out : memref<1x4x1xf32>)\n  return\n}",
    good: "func.func @f(%in: memref<1x8x1xf32>, %window: memref<2xf32>, %out: memref<1x4x1xf32>) {\n  linalg.pooling_nwc_sum {strides = dense<2> : tensor<1xi64>}\n    ins(%in, %window : memref<1x8x1xf32>, memref<2xf32>) outs(%out : memref<1x4x1xf32>)\n  return\n}",
}

const STRAY_LOOP: &str = "unexpected loop dimension for convolution op";

// The types of the strides and the dilations of windows with so many dimensions.
pub const HAS_LENGTH_1: fn(&Context, Type) -> bool = has_length::<1>;
pub const HAS_LENGTH_2: fn(&Context, Type) -> bool = has_length::<2>;
pub const HAS_LENGTH_3: fn(&Context, Type) -> bool = has_length::<3>;

fn has_length<const N: i64>(cx: &Context, ty: Type) -> bool {
    cx.shape(ty) == Some(&[N])
}

/// For each loop that indexes the image, whether it does so within a window.
fn image_loops(cx: &Context, image: &AffineMap) -> Option<HashMap<usize, bool>> {
    let mut loops = HashMap::new();
    for &expr in &image.results {
        let window = cx.as_affine_binary(expr, AffineOp::Add);
        for term in window.map_or(vec![expr], |(position, offset)| vec![position, offset]) {
            let scaled = cx.as_affine_with_constant(term, AffineOp::Mul).filter(|_| window.is_some());
            let dim = as_dim(cx, scaled.map_or(term, |(counter, _)| counter))?;
            loops.insert(dim, window.is_some()).is_none().then_some(())?;
        }
    }
    Some(loops)
}

fn classify(cx: &Context, Nest { reduces, maps }: &Nest) -> Result<(), &'static str> {
    let ([image, filter, ..], Some(output)) = (&maps[..], maps.last()) else { return Err(STRAY_LOOP) };
    let image = image_loops(cx, image).ok_or("unexpected input index map for convolutions")?;
    let (filter, output) = (as_projection(cx, filter).zip(as_projection(cx, output)))
        .ok_or("expected output/filter indexing maps to be projected permutations")?;
    for dim in &output {
        if matches!((image.get(dim), filter.contains(dim)), (Some(true), true) | (None, false)) {
            return Err(STRAY_LOOP);
        } else if reduces.get(*dim) != Some(&false) {
            return Err("expected all iterators used to access outputs to be parallel");
        }
    }
    let summed: Vec<_> = filter.iter().filter(|dim| !output.contains(dim)).collect();
    for &dim in &summed {
        if !image.contains_key(dim) {
            return Err(STRAY_LOOP);
        } else if reduces.get(*dim) != Some(&true) {
            return Err("expected all iterators not used to access outputs to be reduction");
        }
    }
    if output.len() + summed.len() != reduces.len() {
        return Err(STRAY_LOOP);
    }
    image.values().any(|&in_window| in_window).then_some(()).ok_or("expected convolved dim to be non-empty")
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    require_plain!(
        matches!(operand_lists(ir, op), ([_, _, ..], [_])),
        ir,
        op,
        CONVOLUTION,
        "expected op with 2 inputs and 1 output"
    );
    classify(ir, &nest(ir, op)).map_err(|message| ir.error(op, &CONVOLUTION, message))
}
