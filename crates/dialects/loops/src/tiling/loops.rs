//! Makes the loops over an op's tiles.

use irlab_dialects_core::{arith, scf};
use irlab_dialects_memory::shared::mixed::{self, List, Mixed};
use irlab_dialects_memory::{affine, tensor};
use irlab_ir::*;
use irlab_passes::Rewriter;

use super::{LoopRole, Tile, Tileable, Tiled, with_destinations};
use crate::making::{Maker, ONE, OpenLoops, ZERO, composed};
use crate::scf::forall::{RANGES, ranges};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    For,
    Forall,
    /// An `scf.forall` for which the sizes are numbers of threads.
    Threads,
}

pub struct Request {
    pub style: Style,
    /// For the op's first loops. 0 leaves a loop whole.
    pub sizes: List,
    /// Which of the sizes are to be multiplied by `vector.vscale`.
    pub scalable: Vec<bool>,
    /// The op's loops, from the outermost tile loop in.
    pub order: Vec<usize>,
    pub mapping: Option<Attr>,
}

pub struct Nest {
    pub loops: Vec<Op>,
    pub tiled: Tiled,
    /// The loops that got one tile, because the tiles that were asked for would change the result.
    pub uncut: Vec<usize>,
}

/// One of the op's loops that gets a tile loop.
struct Cut {
    dim: usize,
    extent: Mixed,
    size: Mixed,
    threads: Option<Mixed>,
    /// Its loop runs once, and the tile is all of the dimension.
    is_whole: bool,
}

impl Cut {
    fn range(&self, origin: Mixed) -> [Mixed; 3] {
        self.threads.map_or([origin, self.extent, self.size], |threads| [ZERO, threads, ONE])
    }

    /// The offset and the size of the tile. The last one ends where the loop does.
    fn tile(&self, maker: &mut Maker, counter: Mixed) -> (Mixed, Mixed) {
        if let Some(threads) = self.threads {
            return self.share_of_thread(maker, counter, threads);
        }
        match (self.extent.known(maker), self.size.known(maker)) {
            (_, Some(1)) => return (counter, self.size),
            (Some(extent), Some(size)) if extent % size == 0 => return (counter, self.size),
            _ => {}
        }
        let operands = [counter, Mixed::Value(maker.value(self.extent)), self.size];
        let choices = [maker.affine_difference(maker.affine_symbol(0), maker.affine_dim(0)), maker.affine_symbol(1)];
        (counter, maker.extreme(affine::MIN_OP, &choices.map(|choice| composed(maker, choice, 1, &operands))))
    }

    fn share_of_thread(&self, maker: &mut Maker, thread: Mixed, threads: Mixed) -> (Mixed, Mixed) {
        let (index, [length, whole]) = (maker.affine_dim(0), [0, 1].map(|position| maker.affine_symbol(position)));
        let start = maker.affine(AffineOp::Mul, index, length);
        let offset = maker.apply(start, 1, &[thread, self.size]);
        let left_over = maker.apply(maker.affine_difference(whole, start), 1, &[threads, self.size, self.extent]);
        let mut size = self.size;
        if left_over.known(maker) != Some(0) {
            let left = maker.apply(maker.affine_difference(length, index), 1, &[offset, self.extent]);
            size = maker.min(left, self.size);
        }
        (offset, if all_have_work(maker, threads, self.size, self.extent) { size } else { maker.max(ZERO, size) })
    }
}

fn all_have_work(ir: &Ir, threads: Mixed, size: Mixed, extent: Mixed) -> bool {
    let numbers = [threads, size, extent].map(|it| it.known(ir).map(i128::from));
    matches!(numbers, [Some(threads), Some(size), Some(extent)] if size * (threads - 1) < extent)
}

fn times_vscale(maker: &mut Maker, size: Mixed) -> Mixed {
    let factors = [maker.value(size), maker.rw.build("vector.vscale", maker.loc, &[], Type::INDEX)];
    Mixed::Value(maker.rw.build(arith::MULI_OP, maker.loc, &factors, Type::INDEX))
}

/// Also gives the loops that cannot be cut as asked.
fn cuts(
    maker: &mut Maker,
    op: Op,
    model: &dyn Tileable,
    extents: &[Mixed],
    request: &Request,
) -> (Vec<Cut>, Vec<usize>) {
    let (roles, mut cuts, mut uncut) = (model.roles(maker, op), Vec::new(), Vec::new());
    for &dim in &request.order {
        let Some(&asked) = request.sizes.get(dim).filter(|size| size.known(maker) != Some(0)) else { continue };
        let (extent, counts_threads) = (extents[dim], request.style == Style::Threads);
        let is_one_tile = match (asked.known(maker), extent.known(maker)) {
            (threads, _) if counts_threads => threads == Some(1),
            (Some(size), Some(extent)) => size >= extent,
            _ => false,
        };
        let can_cut =
            roles[dim] == LoopRole::Parallel || roles[dim] == LoopRole::Reduction && request.style == Style::For;
        cuts.push(if !can_cut && !is_one_tile {
            uncut.push(dim);
            Cut { dim, extent, size: extent, threads: Some(ONE), is_whole: true }
        } else if counts_threads {
            let share = maker.affine(AffineOp::CeilDiv, maker.affine_symbol(0), maker.affine_symbol(1));
            let size = maker.apply(share, 0, &[extent, asked]);
            if model.takes_empty_tiles(maker, op) || all_have_work(maker, asked, size, extent) {
                Cut { dim, extent, size, threads: Some(asked), is_whole: false }
            } else {
                Cut { dim, extent, size: maker.max(size, ONE), threads: None, is_whole: false }
            }
        } else {
            let is_whole = roles[dim] == LoopRole::Whole && !asked.equals(maker, extent);
            let size = if request.scalable.get(dim) == Some(&true) { times_vscale(maker, asked) } else { asked };
            Cut { dim, extent, size, threads: None, is_whole }
        });
    }
    (cuts, uncut)
}

/// Replaces the op by loops over its tiles.
pub fn tile(rw: &mut Rewriter, op: Op, model: &dyn Tileable, request: &Request) -> Nest {
    let maker = &mut Maker::before(rw, op);
    let (destinations, origin) = (model.destinations(maker, op), model.origin(maker));
    let extents = model.extents(maker, op);
    let (cuts, uncut) = cuts(maker, op, model, &extents, request);
    if cuts.is_empty() {
        let tiled = Tiled { op, results: maker.results(op).into(), slices: Values::new() };
        return Nest { loops: Vec::new(), tiled, uncut };
    }
    let ranges: Vec<_> = cuts.iter().map(|cut| cut.range(origin)).collect();
    let open = match request.style {
        Style::For => maker.open_loops(&ranges, &destinations),
        Style::Forall | Style::Threads => open_forall(maker, &ranges, &destinations, request.mapping),
    };
    let mut tile = Tile { offsets: smallvec![origin; extents.len()], sizes: extents };
    for (cut, &counter) in cuts.iter().zip(&open.counters).filter(|(cut, _)| !cut.is_whole) {
        (tile.offsets[cut.dim], tile.sizes[cut.dim]) = cut.tile(maker, Mixed::Value(counter));
    }
    let operands = with_destinations(maker, op, &open.carried);
    let (tiled, originals) = (model.compute(maker, op, &operands, &tile), Values::from(maker.operands(op)));
    let places: Vec<Tile> =
        (0..destinations.len()).map(|it| model.result_tile(maker, op, &originals, it, &tile)).collect();
    let updates = tiled.results.iter().zip(&open.carried).zip(&places);
    let results = if request.style == Style::For {
        let updated = updates.map(|((&part, &whole), place)| maker.insert_slice(part, whole, &place.slice())).collect();
        maker.close_loops(&open.loops, updated)
    } else {
        let (region, block) = maker.region(&[]);
        maker.rw.create(maker.start(scf::FORALL_IN_PARALLEL_OP).regions(&[region]));
        maker.rw.insert_at_end(block);
        for ((&part, &whole), place) in updates {
            maker.rw.create(place.slice().apply(maker.start(tensor::PARALLEL_INSERT_SLICE_OP), &[part, whole]));
        }
        maker.results(open.loops[0]).into()
    };
    rw.replace(op, &results);
    Nest { loops: open.loops, tiled, uncut }
}

fn set_ranges(ir: &mut Ir, forall: Op, ranges: &[[Mixed; 3]]) {
    for (part, (_, attr)) in RANGES.into_iter().enumerate() {
        let (numbers, values) = mixed::split(&ranges.iter().map(|range| range[part]).collect::<List>());
        ir.set_attr(forall, attr, ir.int_array_attr(Type::I64, &numbers));
        ir.set_operand_group(forall, part, &values);
    }
}

fn open_forall(maker: &mut Maker, ranges: &[[Mixed; 3]], outputs: &[Value], mapping: Option<Attr>) -> OpenLoops {
    let types = maker.types_of(outputs);
    let (region, body) = maker.region(&[&vec![Type::INDEX; ranges.len()][..], &types].concat());
    let new = maker.start(scf::FORALL_OP).operand_groups(&[&[], &[], &[], outputs]).with("mapping", mapping);
    let forall = maker.rw.create(new.results(&types).regions(&[region]));
    maker.rw.modify(forall, |ir| set_ranges(ir, forall, ranges));
    maker.rw.insert_at_end(body);
    let (counters, carried) = maker.arguments(body).split_at(ranges.len());
    OpenLoops { loops: vec![forall], counters: counters.into(), carried: carried.into() }
}

/// Has an `scf.forall` that starts at 0 count its tiles, and not their offsets.
pub fn count_tiles(rw: &mut Rewriter, forall: Op) {
    let (old, body) = (ranges(rw, forall), rw.body(forall, 0));
    if old.iter().all(|range| range[2].known(rw) == Some(1)) {
        return;
    }
    let maker = &mut Maker::before(rw, forall);
    let count = maker.affine(AffineOp::CeilDiv, maker.affine_symbol(0), maker.affine_symbol(1));
    let new: Vec<_> = old.iter().map(|&[_, end, step]| [ZERO, maker.apply(count, 0, &[end, step]), ONE]).collect();
    maker.rw.modify(forall, |ir| set_ranges(ir, forall, &new));
    maker.rw.insert_at_start(body);
    for (position, [_, _, step]) in old.into_iter().enumerate() {
        let counter = maker.arguments(body)[position];
        let uses: Vec<Operand> = maker.uses(counter).collect();
        let offset = maker.binary(AffineOp::Mul, Mixed::Value(counter), step);
        let offset = maker.value(offset);
        for each in uses {
            maker.rw.set_operand(each.op, each.index, offset);
        }
    }
}
