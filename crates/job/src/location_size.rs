//! How large locations are when they are printed without aliases. They share parts, so that can be exponential.

use irlab_ir::*;

rule! {
    /// Locations share their parts, and print as aliases that keep the sharing. With `--mlir-print-local-scope` there
    /// are no aliases, so a few lines of locations that each use the one before twice would print without end.
    LOCATION_SIZE = "limit.location-size", "Locations that are printed without aliases have at most 64 million parts",
}

const MOST_PRINTED_PARTS: u64 = 64_000_000;

/// How many types, attributes and locations are written for each location that has been asked about.
#[derive(Default)]
pub struct PartCounts(HashMap<Entity, u64>);

impl PartCounts {
    /// Keeps its own stack, because a chain of locations can be very long.
    pub fn of(&mut self, cx: &Context, location: Attr) -> u64 {
        let mut pending = vec![(Entity::Attr(location), false)];
        while let Some((entity, parts_are_done)) = pending.pop() {
            if parts_are_done {
                let count = cx.parts(entity).iter().map(|part| self.0[part]).fold(1, u64::saturating_add);
                self.0.insert(entity, count);
            } else if !self.0.contains_key(&entity) {
                pending.push((entity, true));
                pending.extend(cx.parts(entity).into_iter().map(|part| (part, false)));
            }
        }
        self.0[&Entity::Attr(location)]
    }
}

/// Checks that the locations in `module` can be printed without aliases.
pub fn check_printable(ir: &Ir, module: Op) -> Result {
    let (mut counts, mut total) = (PartCounts::default(), 0u64);
    for op in ir.pre_order(module) {
        let blocks = ir.regions(op).iter().flat_map(|&region| ir.blocks(region));
        let locs = blocks.flat_map(|block| ir.argument_locs(block).iter().copied()).chain([ir.loc(op)]);
        total = locs.filter_map(|loc| loc.attr).map(|attr| counts.of(ir, attr)).fold(total, u64::saturating_add);
        if total > MOST_PRINTED_PARTS {
            let message = "without aliases, the locations have more than the limit of 64 million parts";
            return Err(Diagnostic::error(&LOCATION_SIZE, ir.loc(op).span, message));
        }
    }
    Ok(())
}
