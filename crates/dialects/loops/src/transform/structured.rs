//! The transform ops that tile, fuse, interchange and generalize.

use irlab_dialects_memory::affine::maps::with_inputs;
use irlab_dialects_memory::linalg::generic::iterators_attr;
use irlab_dialects_memory::linalg::structure::maps_attr;
use irlab_dialects_memory::shared::are_distinct_dims;
use irlab_dialects_memory::shared::mixed::{self, List, Mixed};
use irlab_dialects_memory::{affine, linalg};
use irlab_ir::*;
use irlab_passes::{Rewrite, Rewriter, can_nest, height, is_trivially_dead};

use super::rules::UNSAFE_TILING;
use super::{Handle, Interpreter, Outcome};
use crate::linalg::generic::{build_index, index_ops, indexed_dim, inverse};
use crate::tiling::fusion::{MOST_FUSIONS, fuse_into, fuse_producers, uses_inside};
use crate::tiling::loops::{Nest, Request, Style, count_tiles, tile};
use crate::tiling::{LoopRole, tileable};

/// A step of the timeline that marks the transform op too.
pub fn report(rw: &mut Rewriter, transform: Op, target: Op, name: &'static str, says: &'static str) {
    rw.report_as(|_| Rewrite { name: name.into(), says: says.into(), root: target, causes: vec![transform] });
}

/// A list of numbers and handles, for the target at `position` of `count`. A handle has an entry for each target.
fn sizes_for(script: &Interpreter, op: Op, names: (&str, &str), position: usize, count: usize) -> Outcome<List> {
    let entry = |entry: Mixed| {
        let Mixed::Value(handle) = entry else { return Ok(entry) };
        match script.indices(op, handle)?[..] {
            [only] => Ok(only),
            ref each if each.len() == count => Ok(each[position]),
            ref other => {
                let message = format!(
                    "expected as many dynamic size-producing operations ({}) as target ops ({count})",
                    other.len()
                );
                Err(script.mismatch(op, None, message))
            }
        }
    };
    mixed::read(script, op, names).into_iter().map(entry).collect()
}

/// `written` names the first loops, and the others follow in their own order.
fn loop_order(script: &Interpreter, op: Op, written: &[i64], loops: usize) -> Outcome<Vec<usize>> {
    let order: Vec<i64> = written.iter().copied().chain(written.len() as i64..loops as i64).take(loops).collect();
    if !are_distinct_dims(&order, loops) {
        return Err(script.mismatch(
            op,
            None,
            "invalid interchange vector, not a permutation of the entire iteration space",
        ));
    }
    Ok(order.into_iter().map(|dim| dim as usize).collect())
}

fn tile_one(script: &mut Interpreter, op: Op, target: Op, style: Style, sizes: List, order: &[i64]) -> Outcome<Nest> {
    let refuse = |message: String| script.mismatch(op, Some(target), message);
    let model = tileable(script, target);
    let model = model.ok_or_else(|| refuse("only ops implementing TilingInterface are supported".into()))?;
    let loops = model.roles(script, target).len();
    let mut dominance = irlab_verify::Dominance::default();
    if let Some(obstacle) = model.obstacle(script, target) {
        return Err(refuse(format!("cannot tile '{}': {obstacle}", script.op_name(target))));
    } else if style == Style::For && sizes.len() > loops {
        return Err(refuse(format!("too many tiles provided, expected at most {loops} found {}", sizes.len())));
    } else if sizes.iter().any(|size| size.known(script).is_some_and(|size| size < 0)) {
        return Err(refuse("a tile size cannot be negative".into()));
    } else if !sizes.iter().filter_map(|it| it.as_value()).all(|it| dominance.value_dominates(script, it, target)) {
        return Err(refuse("a tile size is computed after the op that it is for".into()));
    } else if !can_nest(script, target, loops + height(script, target) + 2) {
        return Err(refuse("the loops would nest too deeply".into()));
    }
    let mapping = script.attr(op, "mapping");
    let scalable = script.attr_ints(op, "scalable_sizes").iter().map(|&flag| flag != 0).collect();
    let request = Request { style, sizes, scalable, order: loop_order(script, op, order, loops)?, mapping };
    let nest = tile(&mut script.runner.rw, target, model, &request);
    for dim in &nest.uncut {
        let warning = script.error(target, &UNSAFE_TILING, format!("tiling is not thread safe at axis #{dim}"));
        let warning = warning.label(script.loc(op), "this asks for it");
        script
            .runner
            .warn(warning.help("Each element of the result needs all of this dimension, so it gets one tile."));
    }
    Ok(nest)
}

const TILED: &str = "loops step from tile to tile, and the same op works on slices of its operands";

/// Adds the tiled op to the first handle, and each loop to one of the others.
fn collect(script: &Interpreter, op: Op, handles: &mut [Handle], nest: &Nest) -> Outcome<()> {
    if nest.loops.len() + 1 != handles.len() && !nest.loops.is_empty() {
        let message = format!("the op gives {} loops, but has results for {}", nest.loops.len(), handles.len() - 1);
        return Err(script.mismatch(op, None, message).error.into());
    }
    for (handle, &made) in handles.iter_mut().zip([nest.tiled.op].iter().chain(&nest.loops)) {
        handle.append(Handle::Ops(vec![made]));
    }
    Ok(())
}

/// Tiles each target. One that was inside an earlier one is gone by its turn.
fn tile_each(
    script: &mut Interpreter,
    op: Op,
    tile: impl Fn(&mut Interpreter, Op, usize, usize) -> Outcome<Nest>,
) -> Outcome<Vec<Handle>> {
    let (targets, mut handles) = (script.payload(op, 0), vec![Handle::Ops(Vec::new()); script.results(op).len()]);
    for (position, &target) in targets.iter().enumerate() {
        if !script.is_erased(target) {
            let nest = tile(script, target, position, targets.len())?;
            collect(script, op, &mut handles, &nest)?;
        }
    }
    Ok(handles)
}

pub fn tile_using_for(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    tile_each(script, op, |script, target, position, count| {
        let sizes = sizes_for(script, op, ("dynamic_sizes", "static_sizes"), position, count)?;
        let nest = tile_one(script, op, target, Style::For, sizes, &script.attr_ints(op, "interchange"))?;
        report(&mut script.runner.rw, op, target, "tile", TILED);
        Ok(nest)
    })
}

pub fn tile_using_forall(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    tile_each(script, op, |script, target, position, count| {
        let read = |packed, names| match script.operand_group(op, packed) {
            &[handle] => script.indices(op, handle),
            _ => sizes_for(script, op, names, position, count),
        };
        let threads = read("packed_num_threads", ("num_threads", "static_num_threads"))?;
        let (style, sizes) = match threads.is_empty() {
            true => (Style::Forall, read("packed_tile_sizes", ("tile_sizes", "static_tile_sizes"))?),
            false => (Style::Threads, threads),
        };
        let nest = tile_one(script, op, target, style, sizes, &[])?;
        if let Some(&forall) = nest.loops.first() {
            count_tiles(&mut script.runner.rw, forall);
        }
        report(&mut script.runner.rw, op, target, "tile", "each iteration of a parallel loop does the op on one tile");
        Ok(nest)
    })
}

pub fn fuse(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    let style = if script.has_attr(op, "use_forall") { Style::Forall } else { Style::For };
    tile_each(script, op, |script, target, position, count| {
        let sizes = sizes_for(script, op, ("tile_sizes", "static_tile_sizes"), position, count)?;
        let order = sizes_for(script, op, ("tile_interchange", "static_tile_interchange"), position, count)?;
        let roles = tileable(script, target).map(|model| model.roles(script, target)).unwrap_or_default();
        let is_whole = |(size, role): (&Mixed, LoopRole)| role == LoopRole::Parallel || size.known(script) == Some(0);
        let visits_tiles_once = style == Style::Forall || sizes.iter().zip(roles).all(is_whole);
        let nest = tile_one(script, op, target, style, sizes, &mixed::split(&order).0)?;
        let cleans_up = script.has_attr(op, "apply_cleanup");
        let rw = &mut script.runner.rw;
        report(rw, op, target, "tile", TILED);
        fuse_producers(rw, &nest, visits_tiles_once);
        if let Some(&outermost) = nest.loops.first().filter(|_| cleans_up) {
            erase_dead_ops(rw, outermost);
        }
        Ok(nest)
    })
}

pub fn erase_dead_ops(rw: &mut Rewriter, root: Op) {
    for op in rw.pre_order(root).into_iter().skip(1).rev() {
        if !rw.is_erased(op) && is_trivially_dead(rw, op) && rw.info(op).dialect_name() != "transform" {
            rw.erase(op);
            rw.report(op, "dead", irlab_passes::UNUSED);
        }
    }
}

pub fn fuse_into_containing_op(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    let (mut producers, containers) = (script.payload(op, 0), script.payload(op, 1));
    let [mut container] = containers[..] else {
        let message = format!("requires exactly one containing_op handle (got {})", containers.len());
        return Err(script.mismatch(op, None, message).error.into());
    };
    let mut fused = Vec::new();
    while !producers.is_empty() {
        let uses = |producer: Op| uses_inside(script, producer, container).len();
        let position = producers.iter().position(|&producer| uses(producer) > 0);
        let missing = || script.mismatch(op, Some(container), "could not find next producer to fuse into container");
        let position = position.ok_or_else(missing)?;
        let producer = producers[position];
        let is_outside = !crate::making::is_inside(script, producer, container) && fused.len() < MOST_FUSIONS;
        let Some(outcome) = is_outside.then(|| fuse_into(&mut script.runner.rw, producer, container)).flatten() else {
            let message = format!("could not fuse '{}' into '{}'", script.op_name(producer), script.op_name(container));
            return Err(script.mismatch(op, Some(producer), message));
        };
        if outcome.container != container {
            script.track(container, outcome.container);
            container = outcome.container;
        }
        fused.push(outcome.op);
        if uses_inside(script, producer, container).is_empty() {
            producers.remove(position);
        }
    }
    Ok(vec![Handle::Ops(fused), Handle::Ops(vec![container])])
}

pub fn generalize(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    let mut generics = Vec::new();
    for target in script.payload(op, 0) {
        if !linalg::is_structured(script, target) {
            return Err(script.mismatch(op, Some(target), "transform applied to the wrong op kind"));
        }
        let (body, rw) = (script.body(target, 0), &mut script.runner.rw);
        rw.insert_before(target);
        if linalg::lowering::generalize(rw, target).is_some() {
            report(rw, op, target, "generalize", "the maps and the body are written out");
        }
        generics.extend(rw.block_owner(body));
    }
    Ok(vec![Handle::Ops(generics)])
}

pub fn interchange(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    let (targets, written) = (script.payload(op, 0), script.attr_ints(op, "iterator_interchange"));
    for &target in &targets {
        if !script.is(target, linalg::GENERIC_OP) {
            return Err(script.mismatch(op, Some(target), "transform applied to the wrong op kind"));
        } else if written.is_empty() {
            continue;
        }
        let loops = linalg::nest(script, target).reduces.len();
        if written.len() != loops {
            let message = format!(
                "\"iterator_interchange\" has length ({}) different from the number of loops in the target operation ({loops})",
                written.len()
            );
            return Err(script.mismatch(op, None, message));
        }
        let order = loop_order(script, op, &written, loops)?;
        reorder_loops(&mut script.runner.rw, target, &order);
        report(&mut script.runner.rw, op, target, "interchange", "the loops change places, and the maps follow them");
    }
    Ok(vec![Handle::Ops(targets)])
}

fn reorder_loops(rw: &mut Rewriter, generic: Op, order: &[usize]) {
    let linalg::Nest { reduces, mut maps } = linalg::nest(rw, generic);
    let counters: Vec<_> = inverse(order).into_iter().map(|place| rw.affine_dim(place as u32)).collect();
    for map in &mut maps {
        map.results = with_inputs(rw, map, &counters);
    }
    rw.modify(generic, |ir| {
        ir.set_attr(generic, "indexing_maps", maps_attr(ir, &maps));
        ir.set_attr(generic, "iterator_types", iterators_attr(ir, order.iter().map(|&dim| reduces[dim])));
    });
    for old in index_ops(rw, generic) {
        rw.insert_before(old);
        let indices: Values = (0..order.len()).map(|dim| build_index(rw, rw.loc(old), dim)).collect();
        let all = affine::compose::Applied::new(&AffineMap::identity(rw, order.len() as u32), &indices);
        let own = all.with_results([counters[indexed_dim(rw, old)]]);
        rw.replace_with(old, own.new_op(rw, affine::APPLY_OP, rw.loc(old)));
    }
}
