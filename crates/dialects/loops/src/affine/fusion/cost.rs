//! Whether fusion pays, and at which depth. The cost of a nest is the number of ops that it runs.

use irlab_dialects_memory::affine;
use irlab_ir::*;

use super::Settings;
use super::nest::Nest;
use super::order::{has_cycle, loops_around};
use super::private::Window;
use super::slice::Slice;
use crate::affine::bounds::trip_count;
use crate::making::is_inside;
use crate::steps::{Obstacle, Touch};

/// `trips` overrides the iterations of some loops.
fn cost(ir: &Ir, the_loop: Op, trips: &HashMap<Op, i64>) -> Option<f64> {
    let mut body = -1.0;
    for op in ir.child_ops(the_loop) {
        body += if ir.is(op, affine::FOR_OP) { cost(ir, op, trips)? } else { 1.0 };
    }
    Some(body * trips.get(&the_loop).copied().or_else(|| trip_count(ir, the_loop))? as f64)
}

/// How much more the fused nest runs than the two did, as a share of that. A share that is not above 0 may be too high.
fn added_work(ir: &Ir, [source, target]: [&Nest; 2], slice: &Slice) -> Option<f64> {
    let mut trips = HashMap::new();
    for cut in &slice.cuts {
        trips.insert(cut.the_loop, cut.length(ir)?);
    }
    let before = source.work? + target.work?;
    let mut after = target.work? + target.runs(slice.host)? * cost(ir, source.op, &trips)?;
    // A later pass can forward what a single iteration stores, so loads of it in deeper loops count for nothing.
    if after > before && trips.values().all(|&count| count == 1) {
        for &buffer in source.buffers.iter().filter(|&&buffer| source.has_store(ir, buffer)) {
            let around = target.loads(ir, buffer).filter_map(|load| ir.parent_op(load.op));
            after -= around.filter(|&it| is_inside(ir, it, slice.host)).filter_map(|it| target.runs(it)).sum::<f64>();
        }
    }
    Some(after / before - 1.0)
}

/// Whether all that the source touches in one run is less than what `link` touches in all the runs of the loops around.
fn needs_more_memory(ir: &Ir, source: &Nest, slice: &Slice, link: Touch) -> bool {
    let shared = loops_around(ir, source.op).len();
    let bytes = |touch: Touch, slice, depth| Window::new(ir, source.op, touch, slice, depth)?.bytes(ir);
    let bytes_of_buffer = |&buffer: &Value| {
        let accesses = source.accesses(ir, buffer).into_iter().filter(|_| has_plain_layout(ir, buffer));
        accesses.filter_map(|touch| bytes(touch, None, shared)).max().unwrap_or(0)
    };
    shared > 0
        && bytes(link, Some(slice), 0) > Some(source.buffers.iter().map(bytes_of_buffer).fold(0, u64::saturating_add))
}

fn has_plain_layout(ir: &Ir, buffer: Value) -> bool {
    matches!(ir.type_kind(ir.type_of(buffer)), TypeKind::MemRef { layout: None, .. })
}

/// Takes the deepest slice that is worth fusing. `slices` come deepest first, and `links` are the accesses of the
/// source that they were made for.
pub fn choose(
    ir: &Ir,
    settings: &Settings,
    nests: [&Nest; 2],
    links: &[Touch],
    mut slices: impl Iterator<Item = Slice>,
) -> Result<Slice, Obstacle> {
    let no_slice = "no loop of that nest needs a part of this one that constant bounds or its counters describe";
    let deepest = slices.next().ok_or(Obstacle::Other(no_slice))?;
    let mut is_cyclic = None;
    let mut is_cheap = |slice: &Slice| {
        let most = if settings.is_maximal { f64::INFINITY } else { settings.tolerance * (1.0 + 1e-7) };
        let added = added_work(ir, nests, slice);
        let is_within = added.map_or(settings.is_maximal, |added| added <= most);
        // Running an iteration twice is sure to be wrong if it depends on itself.
        is_within
            && (added.is_some_and(|added| added <= 0.0) || !*is_cyclic.get_or_insert_with(|| has_cycle(ir, nests[0])))
    };
    let too_costly = Obstacle::Other("that would repeat too much of its work, or an amount that is not known");
    let (&[link], false) = (links, settings.is_maximal) else {
        return Some(deepest).filter(|slice| is_cheap(slice)).ok_or(too_costly);
    };
    if !has_plain_layout(ir, link.buffer) || !nests.iter().all(|nest| nest.has_known_sizes) {
        return Err(Obstacle::Other("the size in bytes of what they touch is not known"));
    }
    let best = std::iter::once(deepest).chain(slices).find(|slice| is_cheap(slice)).ok_or(too_costly)?;
    if needs_more_memory(ir, nests[0], &best, link) {
        return Err(Obstacle::Other("the fused nest is estimated to need more memory"));
    }
    Ok(best)
}
