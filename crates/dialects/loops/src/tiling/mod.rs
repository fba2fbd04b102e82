//! Tiling of whole-array ops: loops whose body does the same op on slices.

mod coverage;
pub mod fusion;
pub mod loops;
mod packing;
pub mod pad;
mod structured;
mod transforms;

use irlab_dialects_memory::shared::mixed::{List, Mixed};
use irlab_dialects_memory::shared::slice::Slice;
use irlab_dialects_memory::{linalg, tensor};
use irlab_ir::*;
pub use structured::loop_sizes;

use crate::making::{Maker, ZERO, dense_slice};

/// A box of iterations, or of elements.
#[derive(Clone)]
pub struct Tile {
    pub offsets: List,
    pub sizes: List,
}

impl Tile {
    pub fn slice(&self) -> Slice {
        dense_slice(&self.offsets, &self.sizes)
    }
}

/// The op that computes a tile.
pub struct Tiled {
    pub op: Op,
    pub results: Values,
    /// The slices of operands that it takes.
    pub slices: Values,
}

/// What the iterations of one of an op's loops have to do with each other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LoopRole {
    Parallel,
    /// Tiles must run one after another.
    Reduction,
    /// Each result needs all of the dimension, so it cannot be cut.
    Whole,
}

/// How an op is tiled.
pub trait Tileable {
    /// Why this op cannot be, though others of its kind can.
    fn obstacle(&self, _: &Ir, _: Op) -> Option<&'static str> {
        None
    }

    fn roles(&self, ir: &Ir, op: Op) -> Vec<LoopRole>;

    /// Whether a tile without iterations comes to slices without elements. That of a sliding window does not.
    fn takes_empty_tiles(&self, _: &Ir, _: Op) -> bool {
        false
    }

    /// The 0 at which its loops start.
    fn origin(&self, _: &mut Maker) -> Mixed {
        ZERO
    }

    /// How many iterations each loop has.
    fn extents(&self, maker: &mut Maker, op: Op) -> List;

    /// The tensors that its results are updates of.
    fn destinations(&self, maker: &mut Maker, op: Op) -> Values {
        maker.results(op).iter().filter_map(|&result| linalg::destination_of(maker, result)).collect()
    }

    /// Computes these iterations, with `operands` for the op's own.
    fn compute(&self, maker: &mut Maker, op: Op, operands: &[Value], tile: &Tile) -> Tiled;

    /// The elements of a result that those iterations give.
    fn result_tile(&self, _: &mut Maker, _: Op, _operands: &[Value], _result: usize, tile: &Tile) -> Tile {
        tile.clone()
    }

    /// The iterations that give just these elements of a result, if there are such.
    fn iterations_for(&self, _: &mut Maker, _: Op, _operands: &[Value], _result: usize, _: &Tile) -> Option<Tile> {
        None
    }
}

pub fn tileable(ir: &Ir, op: Op) -> Option<&'static dyn Tileable> {
    Some(match ir.op_name(op) {
        _ if linalg::is_structured(ir, op) => &structured::Structured,
        linalg::PACK_OP => &packing::Pack,
        linalg::UNPACK_OP => &packing::Unpack,
        tensor::PAD_OP => &pad::Pad,
        linalg::SOFTMAX_OP => &transforms::Softmax,
        linalg::WINOGRAD_FILTER_TRANSFORM_OP => &transforms::WinogradFilter,
        linalg::WINOGRAD_INPUT_TRANSFORM_OP => &transforms::WinogradInput,
        linalg::WINOGRAD_OUTPUT_TRANSFORM_OP => &transforms::WinogradOutput,
        _ => return None,
    })
}

/// The op's operands, with these tensors for its destinations.
fn with_destinations(ir: &Ir, op: Op, destinations: &[Value]) -> Values {
    let mut operands = Values::from(ir.operands(op));
    if !ir.is(op, tensor::PAD_OP) {
        let outputs = operands[ir.operand_range(op, 1)].iter_mut().filter(|output| ir.is_tensor(ir.type_of(**output)));
        for (output, &destination) in outputs.zip(destinations) {
            *output = destination;
        }
    }
    operands
}

/// A copy of the op whose first operands are these slices.
fn on_slices(maker: &mut Maker, op: Op, slices: Values) -> Tiled {
    let operands = [&slices[..], &maker.operands(op)[slices.len()..]].concat();
    let op = crate::linalg::copy_with_operands(maker.rw, op, &operands);
    Tiled { op, results: maker.results(op).into(), slices }
}

fn permuted(list: &[Mixed], order: &[usize]) -> List {
    order.iter().map(|&position| list[position]).collect()
}
