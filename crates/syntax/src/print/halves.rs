//! Prints the second half of a large region on another core.

use irlab_ir::*;

use super::Printer;
use super::aliases::Collector;
use super::ops::{Place, RegionStyle};

/// Less work than this does not pay for a thread.
const LEAST_OPS: usize = 5_000;
/// Fewer ops than this are unlikely to divide evenly, so one of the regions in them is divided instead.
const LEAST_CHILDREN: usize = 16;

impl Printer<'_, '_> {
    #[cold]
    pub(super) fn blocks_on_two_cores(&mut self, region: Region, style: RegionStyle) {
        let (ir, start) = (self.ir, self.ir.entry_block(region).map(Place::Start));
        let is_large = has_many_ops(ir, region);
        let Some((block, middle)) = middle_of(ir, region).filter(|_| is_large) else {
            self.may_share = is_large;
            self.blocks(start, None, style);
            self.may_share = true;
            return;
        };
        let (options, names, indent, default_dialect) = (self.options, self.names, self.indent, self.default_dialect);
        let (attrs, collector) = (self.attrs.with_same_settings(), self.aliases.as_ref().map(|_| Collector::default()));
        let late = Some(Place::At(block, middle));
        self.may_share = false;
        let ((), (attrs, collector)) = side_by_side(
            || self.blocks(start, Some(middle), style),
            move || {
                let plain = Printer::new(ir, options, names);
                let mut other =
                    Printer { attrs, aliases: collector, indent, default_dialect, may_share: false, ..plain };
                other.blocks(late, None, style);
                other.collect_aliases(None);
                (other.attrs, other.aliases)
            },
        );
        if attrs.has_numbered_distinct_attrs() {
            // Their numbers depend on those of the first half.
            self.blocks(late, None, style);
        } else {
            self.go_on_with(attrs, collector);
        }
        self.may_share = true;
    }

    fn go_on_with(&mut self, other: AttrPrinter, collector: Option<Collector>) {
        self.collect_aliases(None);
        if let (Some(own), Some(other)) = (&mut self.aliases, collector) {
            own.append(self.ir, other);
        }
        self.attrs.used_resources.extend(other.used_resources);
        self.flush();
        match &mut self.sink {
            Some(sink) => sink(&other.out),
            None => self.attrs.text(&other.out),
        }
    }
}

fn has_many_ops(ir: &Ir, region: Region) -> bool {
    let (mut pending, mut count) = (vec![region], 0);
    while let Some(region) = pending.pop() {
        for op in ir.region_ops(region) {
            count += 1;
            if count > LEAST_OPS {
                return true;
            }
            pending.extend(ir.regions(op));
        }
    }
    false
}

fn middle_of(ir: &Ir, region: Region) -> Option<(Block, Op)> {
    let ops: Vec<_> = ir.region_ops(region).collect();
    let middle = *ops.get(ops.len() / 2).filter(|_| ops.len() >= LEAST_CHILDREN)?;
    Some((ir.parent_block(middle)?, middle))
}
