//! Tiles a structured op by its maps.

use irlab_dialects_memory::affine::maps::{as_projection, evaluate};
use irlab_dialects_memory::affine::simplify::{Flattener, Term};
use irlab_dialects_memory::linalg::structure::{array_shape, is_array};
use irlab_dialects_memory::linalg::{nest, operand_lists};
use irlab_dialects_memory::shared::mixed::{List, Mixed};
use irlab_ir::*;

use super::{LoopRole, Tile, Tileable, Tiled, on_slices};
use crate::linalg::generic::{index_ops, indexed_dim};
use crate::making::{Maker, ONE, ZERO};

pub struct Structured;

pub fn loop_sizes(maker: &mut Maker, op: Op) -> Option<List> {
    sizes_from(maker, op, &Values::from(maker.operands(op)))
}

/// As MLIR does, it asks for every size of every operand.
fn sizes_from(maker: &mut Maker, op: Op, operands: &[Value]) -> Option<List> {
    let nest = nest(maker, op);
    let bounding = nest.bounding_dims(maker, nest.reduces.len())?;
    let sizes = |&value: &Value| (0..array_shape(maker, value).len()).map(|dim| maker.size(value, dim)).collect();
    let sizes: Vec<List> = operands.iter().map(sizes).collect();
    Some(bounding.into_iter().map(|(operand, dim)| sizes[operand][dim]).collect())
}

/// Whether a box of iterations reads a box of elements, whose corner moves with its own.
fn is_window(cx: &Context, subscript: AffineExpr) -> bool {
    let is_rising = |(term, factor): (Term, i64)| matches!(term, Term::Dim(_) | Term::One) && factor > 0;
    Flattener::new(cx).flatten(subscript).is_some_and(|sum| sum.into_iter().all(is_rising))
}

/// The index of the last iteration of each loop, counted from the start of the tile.
fn last_indices(maker: &mut Maker, tile: &Tile) -> List {
    tile.sizes.iter().map(|&size| maker.subtract(size, ONE)).collect()
}

fn elements(maker: &mut Maker, operand: Value, map: &AffineMap, offsets: &[Mixed], lasts: &[Mixed]) -> Tile {
    let (mut tile, dims) = (Tile { offsets: List::new(), sizes: List::new() }, offsets.len());
    for (dim, &subscript) in map.results.iter().enumerate() {
        if !maker.affine_has_dims(subscript) {
            tile.offsets.push(ZERO);
            tile.sizes.push(maker.size(operand, dim));
            continue;
        }
        // The tiled op keeps the map, and so adds its constant itself.
        let constant = evaluate(maker, subscript, map.dims, &|_| Some(0)).unwrap_or(0);
        let moving = maker.affine_difference(subscript, maker.affine_constant(constant));
        tile.offsets.push(maker.apply(moving, dims, offsets));
        let last = maker.apply(subscript, dims, lasts);
        tile.sizes.push(maker.apply(
            maker.affine(AffineOp::Add, maker.affine_symbol(0), maker.affine_constant(1)),
            0,
            &[last],
        ));
    }
    tile
}

impl Tileable for Structured {
    fn obstacle(&self, ir: &Ir, op: Op) -> Option<&'static str> {
        let maps = nest(ir, op).maps;
        let are_windows = maps.iter().flat_map(|map| &map.results).all(|&subscript| is_window(ir, subscript));
        (!are_windows).then_some("a subscript counts down or divides, so a tile does not read a slice")
    }

    fn roles(&self, ir: &Ir, op: Op) -> Vec<LoopRole> {
        nest(ir, op).reduces.iter().map(|&it| if it { LoopRole::Reduction } else { LoopRole::Parallel }).collect()
    }

    fn takes_empty_tiles(&self, ir: &Ir, op: Op) -> bool {
        nest(ir, op).maps.iter().flat_map(|map| &map.results).all(|&subscript| ir.affine_depth(subscript) == 0)
    }

    fn extents(&self, maker: &mut Maker, op: Op) -> List {
        loop_sizes(maker, op).expect("the verifier wants a bound for each loop")
    }

    fn compute(&self, maker: &mut Maker, op: Op, operands: &[Value], tile: &Tile) -> Tiled {
        let (lasts, inputs) = (last_indices(maker, tile), operand_lists(maker, op).0.len());
        let mut parts = Vec::new();
        for (index, (&operand, map)) in operands.iter().zip(nest(maker, op).maps).enumerate() {
            let (ty, moves) = (maker.type_of(operand), map.results.iter().any(|&it| maker.affine_has_dims(it)));
            let is_sliced = is_array(maker, ty) && (moves || index >= inputs && maker.is_tensor(ty));
            parts.push(is_sliced.then(|| elements(maker, operand, &map, &tile.offsets, &lasts)));
        }
        let slice =
            |(&operand, part): (&Value, Option<Tile>)| part.map_or(operand, |it| maker.slice(operand, &it.slice()));
        let slices = operands.iter().zip(parts).map(slice).collect();
        let tiled = on_slices(maker, op, slices);
        for index_op in index_ops(maker, tiled.op) {
            let (within_tile, offset) = (maker.result(index_op), tile.offsets[indexed_dim(maker, index_op)]);
            let uses: Vec<Operand> = maker.uses(within_tile).collect();
            maker.rw.insert_after(index_op);
            let index = maker.add(Mixed::Value(within_tile), offset);
            let index = maker.value(index);
            for each in uses {
                maker.rw.set_operand(each.op, each.index, index);
            }
        }
        maker.rw.insert_after(tiled.op);
        tiled
    }

    fn result_tile(&self, maker: &mut Maker, op: Op, operands: &[Value], result: usize, tile: &Tile) -> Tile {
        let (lasts, position) = (last_indices(maker, tile), output_position(maker, op, result));
        elements(maker, operands[position], &nest(maker, op).maps[position], &tile.offsets, &lasts)
    }

    fn iterations_for(
        &self,
        maker: &mut Maker,
        op: Op,
        operands: &[Value],
        result: usize,
        part: &Tile,
    ) -> Option<Tile> {
        let counters = as_projection(maker, &nest(maker, op).maps[output_position(maker, op, result)])?;
        let sizes = sizes_from(maker, op, operands)?;
        let mut tile = Tile { offsets: smallvec![ZERO; sizes.len()], sizes };
        for (dim, counter) in counters.into_iter().enumerate() {
            (tile.offsets[counter], tile.sizes[counter]) = (part.offsets[dim], part.sizes[dim]);
        }
        Some(tile)
    }
}

fn output_position(ir: &Ir, op: Op, result: usize) -> usize {
    let mut tensors = ir.operand_range(op, 1).filter(|&position| ir.is_tensor(ir.type_of(ir.operand(op, position))));
    tensors.nth(result).expect("each result has an output")
}
