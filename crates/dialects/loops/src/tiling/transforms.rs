//! Tiles softmax and the three steps of a Winograd convolution.

use irlab_dialects_memory::affine;
use irlab_dialects_memory::linalg::winograd_sizes;
use irlab_dialects_memory::shared::mixed::{List, Mixed};
use irlab_dialects_memory::shared::shape_of;
use irlab_ir::*;

use super::LoopRole::{Parallel, Whole};
use super::{LoopRole, Tile, Tileable, Tiled, on_slices, permuted};
use crate::making::{Maker, ONE, ZERO, composed};

fn on_parts(maker: &mut Maker, op: Op, operands: &[Value], parts: [&Tile; 2]) -> Tiled {
    let slices = operands.iter().zip(parts).map(|(&operand, part)| maker.slice(operand, &part.slice())).collect();
    on_slices(maker, op, slices)
}

pub struct Softmax;

impl Tileable for Softmax {
    fn roles(&self, ir: &Ir, op: Op) -> Vec<LoopRole> {
        let role = |dim| if ir.attr_int(op, "dimension") == Some(dim as i64) { Whole } else { Parallel };
        (0..shape_of(ir, ir.operand(op, 0)).len()).map(role).collect()
    }

    /// MLIR makes constants for the start and the step.
    fn origin(&self, maker: &mut Maker) -> Mixed {
        Mixed::Value(maker.values(&[ZERO, ONE])[0])
    }

    fn extents(&self, maker: &mut Maker, op: Op) -> List {
        maker.sizes(maker.operand(op, 0))
    }

    fn compute(&self, maker: &mut Maker, op: Op, operands: &[Value], tile: &Tile) -> Tiled {
        on_parts(maker, op, operands, [tile, tile])
    }
}

/// The loops of the input and the output transform: two within a Winograd tile, two over those, batch and channel.
/// A side that is not transformed stays whole, since its size must be static.
fn over_tiles(ir: &Ir, transformed: Value) -> Vec<LoopRole> {
    let [height, width] = [0, 1].map(|side| if shape_of(ir, transformed)[side] == 1 { Whole } else { Parallel });
    vec![Whole, Whole, height, width, Parallel, Parallel]
}

/// The part of an image that these iterations cover. Each Winograd tile reaches `overlap` into the next.
fn image_part(maker: &mut Maker, op: Op, transformed: Value, tile: &Tile, overlap: i64) -> Tile {
    let (stride, ..) = winograd_sizes(maker, op);
    let is_transformed = [0, 1].map(|side| shape_of(maker, transformed)[side] != 1);
    let mut scaled = |index: Mixed, factor: i64, extra: i64| {
        let expr =
            maker.affine(AffineOp::Add, maker.affine_scaled(maker.affine_dim(0), factor), maker.affine_constant(extra));
        Mixed::Value(maker.unfolded(affine::APPLY_OP, &composed(maker, expr, 1, &[index])))
    };
    let offsets = [0, 1].map(|side| scaled(tile.offsets[2 + side], if is_transformed[side] { stride } else { 1 }, 0));
    let lengths = [0, 1].map(|side| scaled(tile.sizes[2 + side], stride, overlap));
    let [height, width] = [0, 1].map(|side| if is_transformed[side] { lengths[side] } else { tile.sizes[2 + side] });
    Tile {
        offsets: smallvec![tile.offsets[4], offsets[0], offsets[1], tile.offsets[5]],
        sizes: smallvec![tile.sizes[4], height, width, tile.sizes[5]],
    }
}

pub struct WinogradFilter;

impl Tileable for WinogradFilter {
    fn roles(&self, _: &Ir, _: Op) -> Vec<LoopRole> {
        vec![Parallel, Whole, Whole, Parallel]
    }

    fn extents(&self, maker: &mut Maker, op: Op) -> List {
        maker.sizes(maker.operand(op, 0))
    }

    fn compute(&self, maker: &mut Maker, op: Op, operands: &[Value], tile: &Tile) -> Tiled {
        let transformed = self.result_tile(maker, op, operands, 0, tile);
        on_parts(maker, op, operands, [tile, &transformed])
    }

    fn result_tile(&self, maker: &mut Maker, op: Op, _: &[Value], _: usize, tile: &Tile) -> Tile {
        let [offsets, mut sizes] = [&tile.offsets, &tile.sizes].map(|list| permuted(list, &[1, 2, 3, 0]));
        for size in sizes[..2].iter_mut().filter(|size| **size != ONE) {
            *size = Mixed::Number(winograd_sizes(maker, op).2);
        }
        Tile { offsets: smallvec![ZERO, ZERO, offsets[2], offsets[3]], sizes }
    }
}

pub struct WinogradInput;

impl Tileable for WinogradInput {
    fn roles(&self, ir: &Ir, op: Op) -> Vec<LoopRole> {
        over_tiles(ir, ir.operand(op, 1))
    }

    fn extents(&self, maker: &mut Maker, op: Op) -> List {
        maker.sizes(maker.operand(op, 1))
    }

    fn compute(&self, maker: &mut Maker, op: Op, operands: &[Value], tile: &Tile) -> Tiled {
        let image = image_part(maker, op, operands[1], tile, winograd_sizes(maker, op).1 - 1);
        on_parts(maker, op, operands, [&image, tile])
    }
}

pub struct WinogradOutput;

impl Tileable for WinogradOutput {
    fn roles(&self, ir: &Ir, op: Op) -> Vec<LoopRole> {
        over_tiles(ir, ir.operand(op, 0))
    }

    fn extents(&self, maker: &mut Maker, op: Op) -> List {
        maker.sizes(maker.operand(op, 0))
    }

    fn compute(&self, maker: &mut Maker, op: Op, operands: &[Value], tile: &Tile) -> Tiled {
        let transformed = maker.slice(operands[0], &tile.slice());
        let image = self.result_tile(maker, op, operands, 0, tile);
        let image = maker.slice(operands[1], &image.slice());
        on_slices(maker, op, smallvec![transformed, image])
    }

    fn result_tile(&self, maker: &mut Maker, op: Op, operands: &[Value], _: usize, tile: &Tile) -> Tile {
        image_part(maker, op, operands[0], tile, 0)
    }
}
