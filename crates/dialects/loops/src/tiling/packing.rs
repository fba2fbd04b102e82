//! Tiles `linalg.pack` by its outer dimensions, and `linalg.unpack` by those of its result.

use irlab_dialects_core::{arith, scf};
use irlab_dialects_memory::affine;
use irlab_dialects_memory::affine::compose::Applied;
use irlab_dialects_memory::linalg::packing::padding;
use irlab_dialects_memory::shared::build::create_folded;
use irlab_dialects_memory::shared::mixed::{self, List, Mixed};
use irlab_dialects_memory::shared::shape_of;
use irlab_ir::*;
use irlab_passes::{constant_i64, ensure};

use super::{LoopRole, Tile, Tileable, Tiled, on_slices, permuted};
use crate::linalg::generic::inverse;
use crate::making::{Maker, ONE, ZERO, composed, expression_of};

struct Layout {
    inner_sizes: List,
    /// For each plain dimension, the size of its inner tiles if it has any.
    inner_size_of: Vec<Option<Mixed>>,
    /// The plain dimension of each outer one.
    order: Vec<usize>,
}

impl Layout {
    fn of(ir: &Ir, op: Op, plain: Value) -> Self {
        let (inner_sizes, rank) =
            (mixed::read(ir, op, ("inner_tiles", "static_inner_tiles")), shape_of(ir, plain).len());
        let mut inner_size_of = vec![None; rank];
        for (dim, &size) in ir.attr_ints(op, "inner_dims_pos").into_iter().zip(&inner_sizes) {
            inner_size_of[dim as usize] = Some(size);
        }
        let written: Vec<usize> = ir.attr_ints(op, "outer_dims_perm").into_iter().map(|dim| dim as usize).collect();
        Self { inner_sizes, inner_size_of, order: if written.is_empty() { (0..rank).collect() } else { written } }
    }
}

fn plain_roles(ir: &Ir, plain: Value) -> Vec<LoopRole> {
    vec![LoopRole::Parallel; shape_of(ir, plain).len()]
}

pub struct Pack;

impl Tileable for Pack {
    fn roles(&self, ir: &Ir, op: Op) -> Vec<LoopRole> {
        plain_roles(ir, ir.operand(op, 0))
    }

    fn extents(&self, maker: &mut Maker, op: Op) -> List {
        maker.sizes(maker.operand(op, 1))[..shape_of(maker, maker.operand(op, 0)).len()].into()
    }

    fn compute(&self, maker: &mut Maker, op: Op, operands: &[Value], tile: &Tile) -> Tiled {
        let layout = Layout::of(maker, op, operands[0]);
        let places = inverse(&layout.order);
        let mut part = Tile { offsets: permuted(&tile.offsets, &places), sizes: permuted(&tile.sizes, &places) };
        for (dim, whole) in maker.sizes(operands[0]).into_iter().enumerate() {
            if let Some(inner) = layout.inner_size_of[dim] {
                part.offsets[dim] = maker.binary(AffineOp::Mul, part.offsets[dim], inner);
                part.sizes[dim] = maker.binary(AffineOp::Mul, part.sizes[dim], inner);
            }
            if padding(maker, op).is_some() {
                let left = maker.subtract(whole, part.offsets[dim]);
                part.sizes[dim] = maker.min(part.sizes[dim], left);
            }
        }
        let source = maker.slice(operands[0], &part.slice());
        let packed = self.result_tile(maker, op, operands, 0, tile);
        let destination = maker.slice(operands[1], &packed.slice());
        on_slices(maker, op, smallvec![source, destination])
    }

    fn result_tile(&self, maker: &mut Maker, _: Op, operands: &[Value], _: usize, tile: &Tile) -> Tile {
        let mut packed = tile.clone();
        packed.sizes.extend_from_slice(&maker.sizes(operands[1])[tile.sizes.len()..]);
        packed.offsets.resize(packed.sizes.len(), ZERO);
        packed
    }

    fn iterations_for(&self, maker: &mut Maker, op: Op, operands: &[Value], _: usize, part: &Tile) -> Option<Tile> {
        let Layout { inner_sizes, order, .. } = Layout::of(maker, op, operands[0]);
        let rank = order.len();
        ensure(part.offsets[rank..].iter().all(|offset| offset.known(maker) == Some(0)))?;
        ensure(part.sizes[rank..].iter().zip(inner_sizes).all(|(size, inner)| size.equals(maker, inner)))?;
        Some(Tile { offsets: part.offsets[..rank].into(), sizes: part.sizes[..rank].into() })
    }
}

pub struct Unpack;

/// Along one dimension, the inner tiles that a tile of the result lies in.
struct Cover {
    first: Mixed,
    count: Mixed,
    /// Where the tile starts in them, and how many elements they have, unless it is just they.
    excess: Option<(Mixed, Mixed)>,
}

/// A number that the size is never above.
fn largest(ir: &Ir, size: Mixed) -> Option<i64> {
    size.known(ir).or_else(|| {
        let choices = Applied::of(ir, ir.defined_by(size.as_value()?, affine::MIN_OP)?).map.results;
        choices.iter().filter_map(|&choice| ir.as_affine_constant(choice)).min()
    })
}

/// A number that is known to divide the offset.
fn divisor(ir: &Ir, offset: Mixed) -> u64 {
    let counter_step = |counter: Value| {
        let the_loop = ir.block_owner(ir.value_block(counter)?).filter(|_| ir.defining_op(counter).is_none())?;
        let position = ir.value_position(counter);
        let [start, _, step] = match ir.op_name(the_loop) {
            scf::FOR_OP if position == 0 => [0, 1, 2].map(|index| constant_i64(ir, ir.operand(the_loop, index))),
            scf::FORALL_OP => crate::scf::forall::ranges(ir, the_loop).get(position)?.map(|it| it.known(ir)),
            _ => return None,
        };
        step.filter(|_| start == Some(0)).map(i64::unsigned_abs)
    };
    offset
        .as_value()
        .and_then(counter_step)
        .unwrap_or_else(|| ir.affine_divisor(expression_of(ir, offset).map.results[0]))
}

fn quotient_and_remainder(maker: &mut Maker, index: Mixed, inner: Mixed) -> [Mixed; 2] {
    let operands = [index, inner].map(|operand| Mixed::Value(maker.value(operand)));
    [AffineOp::FloorDiv, AffineOp::Mod].map(|op| {
        let applied = composed(maker, maker.affine(op, maker.affine_dim(0), maker.affine_symbol(0)), 1, &operands);
        Mixed::Value(maker.unfolded(affine::APPLY_OP, &applied))
    })
}

fn cover(maker: &mut Maker, offset: Mixed, size: Mixed, inner: Mixed) -> Cover {
    if let (Some(most), Some(width @ 1..)) = (largest(maker, size), inner.known(maker))
        && most % width == 0
        && divisor(maker, offset).is_multiple_of(width as u64)
    {
        let first = maker.binary(AffineOp::FloorDiv, offset, inner);
        let count = if most == width { ONE } else { maker.binary(AffineOp::CeilDiv, size, inner) };
        return Cover { first, count, excess: None };
    }
    let [first, start] = quotient_and_remainder(maker, offset, inner);
    let end = maker.add(offset, size);
    let last_index = maker.subtract(end, ONE);
    let [last, _] = quotient_and_remainder(maker, last_index, inner);
    let further = maker.subtract(last, first);
    let count = maker.add(further, ONE);
    let factors = maker.values(&[count, inner]);
    let elements = create_folded(maker.rw, maker.start(arith::MULI_OP).operands(&factors).results(&[Type::INDEX]));
    Cover { first, count, excess: Some((start, Mixed::Value(elements))) }
}

impl Tileable for Unpack {
    fn roles(&self, ir: &Ir, op: Op) -> Vec<LoopRole> {
        plain_roles(ir, ir.operand(op, 1))
    }

    fn extents(&self, maker: &mut Maker, op: Op) -> List {
        maker.sizes(maker.operand(op, 1))
    }

    fn compute(&self, maker: &mut Maker, op: Op, operands: &[Value], tile: &Tile) -> Tiled {
        let layout = Layout::of(maker, op, operands[1]);
        let (mut outer, mut unpacked_sizes, mut is_exact) = (tile.clone(), tile.sizes.clone(), true);
        let mut wanted = Tile { offsets: smallvec![ZERO; tile.sizes.len()], sizes: tile.sizes.clone() };
        for (dim, inner) in layout.inner_size_of.iter().enumerate() {
            let Some(inner) = *inner else { continue };
            let Cover { first, count, excess } = cover(maker, tile.offsets[dim], tile.sizes[dim], inner);
            (outer.offsets[dim], outer.sizes[dim]) = (first, count);
            if let Some(excess) = excess {
                (wanted.offsets[dim], unpacked_sizes[dim]) = excess;
                is_exact = false;
            }
        }
        let mut packed =
            Tile { offsets: permuted(&outer.offsets, &layout.order), sizes: permuted(&outer.sizes, &layout.order) };
        packed.sizes.extend(layout.inner_sizes);
        packed.offsets.resize(packed.sizes.len(), ZERO);
        let source = maker.slice(operands[0], &packed.slice());
        if is_exact {
            let destination = maker.slice(operands[1], &tile.slice());
            return on_slices(maker, op, smallvec![source, destination]);
        }
        let room = maker.empty(maker.type_of(operands[1]), &unpacked_sizes);
        let tiled = on_slices(maker, op, smallvec![source, room]);
        Tiled { results: smallvec![maker.slice(tiled.results[0], &wanted.slice())], ..tiled }
    }

    fn iterations_for(&self, _: &mut Maker, _: Op, _: &[Value], _: usize, part: &Tile) -> Option<Tile> {
        Some(part.clone())
    }
}
