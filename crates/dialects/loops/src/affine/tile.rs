//! `affine-loop-tile`.

use irlab_dialects_memory::affine::compose::{Applied, Inputs};
use irlab_dialects_memory::affine::{self, for_loop};
use irlab_dialects_memory::shared::terminator;
use irlab_ir::*;
use irlab_passes::{Options, Rewriter, Runner, can_nest, height};

use super::bounds::*;
use super::footprint::{DEFAULT_SIZE, sizes_for_cache};
use crate::dependence::{Aliases, Facts, Moment, Touches, touches};
use crate::making::{Maker, is_defined_inside, ops_named};
use crate::steps::{Obstacle, Touch};

rule! {
    /// `tile-sizes` lists how many iterations of each loop go into one tile, from the outermost loop in. A size of 1
    /// leaves the order of that loop as it is. Loops past the end of the list get tiles of 4.
    TILE_SIZES = "loop.tile-sizes", "A tile size is a positive number",
    bad: "func.func @f() {\n  return\n}",
    good: "module {\n}",
    args: ["--affine-loop-tile=tile-sizes=0"],
}

pub fn run(runner: &mut Runner, root: Op, options: &Options) -> Result {
    let mut given = Vec::new();
    for text in options.list("tile-sizes") {
        let size = text.parse::<u32>().ok().filter(|&size| size > 0);
        let message = format!("for the --tile-sizes option: '{text}' is not a positive number");
        given.push(i64::from(size.ok_or_else(|| runner.rw.error(root, &TILE_SIZES, message))?));
    }
    Aliases::with(runner, root, |Runner { rw, .. }, aliases| {
        for outermost in ops_named(rw, rw.child_ops(root).collect(), affine::FOR_OP) {
            let band = perfect_nest(rw, outermost);
            let sizes = match options.int("tile-size") {
                0 if given.is_empty() => sizes_for_cache(rw, &band, options.int("cache-size") as u64 * 1024),
                0 => (0..band.len()).map(|depth| given.get(depth).copied().unwrap_or(DEFAULT_SIZE)).collect(),
                size => vec![size; band.len()],
            };
            if let Some(obstacle) = find_obstacle(rw, aliases, &band, &sizes) {
                obstacle.report(rw, outermost, "the loops are not tiled");
                continue;
            }
            let within_tile = tile(rw, &band, &sizes);
            rw.report(outermost, "tile", "outer loops step from tile to tile, and inner loops run through one tile");
            if options.bool("separate") && within_tile.iter().all(|&inner| for_loop::step(rw, inner) == 1) {
                separate(rw, &within_tile);
            }
        }
    });
    Ok(())
}

/// The loop, and each that is all of the body of the one before.
pub fn perfect_nest(ir: &Ir, outermost: Op) -> Vec<Op> {
    let only_loop = |&outer: &Op| {
        let first = ir.first_op(ir.body(outer, 0))?;
        (ir.is(first, affine::FOR_OP) && ir.next_op(first) == Some(terminator(ir, outer, 0))).then_some(first)
    };
    std::iter::successors(Some(outermost), only_loop).collect()
}

fn find_obstacle(ir: &Ir, aliases: &Aliases, band: &[Op], sizes: &[i64]) -> Option<Obstacle> {
    for (&the_loop, &size) in band.iter().zip(sizes) {
        if let Some(&carried) = for_loop::carried(ir, the_loop).first() {
            return Some(Obstacle::Carried(carried));
        } else if ir.operands(the_loop).iter().any(|&operand| is_defined_inside(ir, operand, band[0])) {
            return Some(Obstacle::Other("the bounds of an inner loop depend on an outer one"));
        } else if for_loop::step(ir, the_loop).checked_mul(size).is_none_or(|step| step < 1) {
            return Some(Obstacle::Other("a step would overflow"));
        }
    }
    if !can_nest(ir, band[0], height(ir, band[0]) + band.len() + 1) {
        return Some(Obstacle::Other("they would nest too deeply"));
    } else if band.len() == 1 {
        return None;
    }
    let (innermost, mut all) = (band[band.len() - 1], Vec::new());
    for op in ir.pre_order(innermost) {
        match touches(ir, op) {
            Some(own) => all.extend(own),
            // An op without a definition has no meaning to keep.
            None if ir.info(op).schema.is_none() => {}
            None => {
                let mut facts = Facts::new(ir, band[0]);
                facts.reach(op, Moment::Earlier);
                facts.reach(op, Moment::Later);
                if may_swap(ir, facts, band, sizes) {
                    return Some(Obstacle::Effect(op));
                }
            }
        }
    }
    let is_in_the_way =
        |earlier: Touch, later: Touch| may_swap(ir, Facts::of_meeting(ir, band[0], earlier, later), band, sizes);
    Touches::shared_by_iterations(ir, aliases, innermost, &all).find_dependence(is_in_the_way)
}

/// Whether the later of two iterations that `facts` allows can lie in an earlier tile.
fn may_swap(ir: &Ir, mut facts: Facts, band: &[Op], sizes: &[i64]) -> bool {
    let (mut counters, mut tiles) = (Vec::new(), Vec::new());
    for (&the_loop, &size) in band.iter().zip(sizes) {
        let starts = facts.results(&loop_bounds(ir, the_loop)[LOWER], Moment::Earlier);
        let start = if let [only] = &starts[..] { only.clone() } else { facts.system.variable() };
        let (both, extent) = (facts.counters(ir, the_loop), size * for_loop::step(ir, the_loop));
        tiles.push(both.each_ref().map(|counter| facts.system.quotient(&counter.plus(&start, -1), extent)));
        counters.push(both);
    }
    // The iterations first differ in the loop `carrier`, and their tiles in the loop `swapper`.
    let mut same_outside = facts.system;
    for (carrier, [earlier, later]) in counters.iter().enumerate() {
        let mut carried = same_outside.clone();
        carried.less(earlier, later);
        for (swapper, [earlier_tile, later_tile]) in tiles.iter().enumerate() {
            if swapper > carrier {
                let mut swapped = carried.clone();
                swapped.less(later_tile, earlier_tile);
                if swapped.may_have_solution() {
                    return true;
                }
            }
            carried.equal(earlier_tile, later_tile);
        }
        same_outside.equal(earlier, later);
    }
    false
}

/// Gives the loops that run through one tile.
fn tile(rw: &mut Rewriter, band: &[Op], sizes: &[i64]) -> Vec<Op> {
    let mut maker = Maker::before(rw, band[0]);
    let mut corners = Vec::new();
    for (&the_loop, &size) in band.iter().zip(sizes) {
        let (bounds, step) = (loop_bounds(&maker, the_loop), for_loop::step(&maker, the_loop));
        let over_tiles = open_loop(&mut maker, &bounds, step * size);
        corners.push(counter(&maker, over_tiles));
    }
    let mut within_tile = Vec::new();
    for ((&the_loop, &size), corner) in band.iter().zip(sizes).zip(corners) {
        let bounds = [shifted(&maker, corner, 0), tile_end(&maker, the_loop, corner, size)];
        let step = for_loop::step(&maker, the_loop);
        let inner = open_loop(&mut maker, &bounds, step);
        maker.rw.replace_all_uses(counter(&maker, the_loop), counter(&maker, inner));
        within_tile.push(inner);
    }
    let (old, new) = (band[band.len() - 1], within_tile[band.len() - 1]);
    rw.erase(terminator(rw, new, 0));
    rw.inline_block(rw.body(old, 0), rw.body(new, 0), None, &[]);
    rw.erase(band[0]);
    within_tile
}

fn tile_end(ir: &Ir, the_loop: Op, corner: Value, size: i64) -> Applied {
    let step = for_loop::step(ir, the_loop);
    if let Some(count) = trip_count(ir, the_loop).filter(|&count| count < size) {
        return shifted(ir, corner, count * step);
    }
    let full = shifted(ir, corner, size * step);
    if trips_are_multiple(ir, the_loop, size) {
        return full;
    }
    let mut inputs = Inputs::default();
    let ends = inputs.absorb(ir, &loop_bounds(ir, the_loop)[UPPER]);
    let full = inputs.absorb(ir, &full);
    inputs.finish([full, ends].concat())
}

/// Puts the loops under a test of whether the tile is full. If so, a copy of them runs that needs no `min`.
fn separate(rw: &mut Rewriter, within_tile: &[Op]) {
    let (mut inputs, mut slacks) = (Inputs::default(), Vec::new());
    for &the_loop in within_tile {
        let ends = inputs.absorb(rw, &loop_bounds(rw, the_loop)[UPPER]);
        slacks.extend(ends[1..].iter().map(|&end| rw.affine_difference(end, ends[0])));
    }
    let is_always_full = slacks.is_empty();
    slacks.extend(is_always_full.then(|| rw.affine_constant(0)));
    let Applied { map, operands } = inputs.finish(slacks).composed(rw);
    let constraints = map.results.iter().map(|&slack| (slack, is_always_full)).collect();
    let set = rw.intern_attr(AttrKind::IntegerSet(IntegerSet { dims: map.dims, symbols: map.symbols, constraints }));
    let mut maker = Maker::before(rw, within_tile[0]);
    let [(then_region, full), (else_region, partial)] = [(); 2].map(|()| maker.region(&[]));
    let new = maker.start(affine::IF_OP).operands(&operands).with("condition", set);
    maker.rw.create(new.regions(&[then_region, else_region]));
    enter_new_block(&mut maker, partial);
    enter_new_block(&mut maker, full);
    let copy = rw.copy(within_tile[0], &mut Mapping::default());
    for the_loop in perfect_nest(rw, copy).into_iter().take(within_tile.len()) {
        let [_, end] = loop_bounds(rw, the_loop);
        set_bound(rw, the_loop, UPPER, &end.with_results([end.map.results[0]]).canonical(rw));
    }
    rw.move_op(within_tile[0], partial, rw.last_op(partial));
    rw.report(within_tile[0], "separate", "a full tile gets loops of its own, whose bounds need no `min`");
}
