//! Prints the second half of a large region on another core.

use irlab_ir::*;

use super::Printer;
use super::aliases::Collector;
use super::ops::{Place, RegionStyle};

impl Printer<'_, '_> {
    #[cold]
    pub(super) fn blocks_on_two_cores(&mut self, region: Region, style: RegionStyle) {
        let (ir, start) = (self.ir, self.ir.entry_block(region).map(Place::Start));
        let halving = ir.halving(region);
        let Halving::At(middle) = halving else {
            self.may_share = halving == Halving::Uneven;
            self.blocks(start, None, style);
            self.may_share = true;
            return;
        };
        let (options, names, indent, default_dialect) = (self.options, self.names, self.indent, self.default_dialect);
        let (attrs, collector) = (self.attrs.with_same_settings(), self.aliases.as_ref().map(|_| Collector::default()));
        let late = ir.parent_block(middle).map(|block| Place::At(block, middle));
        self.may_share = false;
        let print_late_half = move || {
            // In parts, the text needs no room to grow in.
            let mut parts = Vec::new();
            let mut keep = |part: &str| parts.push(part.to_owned());
            let (sink, plain) = (Some(&mut keep as _), Printer::new(ir, options, names));
            let mut other =
                Printer { attrs, aliases: collector, indent, default_dialect, may_share: false, sink, ..plain };
            other.blocks(late, None, style);
            other.collect_aliases(None);
            other.flush();
            let Printer { attrs, aliases, .. } = other;
            (attrs, aliases, parts)
        };
        let ((), (attrs, collector, parts)) = side_by_side(|| self.blocks(start, Some(middle), style), print_late_half);
        if attrs.has_numbered_distinct_attrs() {
            // Their numbers depend on those of the first half.
            self.blocks(late, None, style);
        } else {
            self.go_on_with(attrs.used_resources, collector, parts);
        }
        self.may_share = true;
    }

    fn go_on_with(&mut self, resources: Vec<Name>, collector: Option<Collector>, parts: Vec<String>) {
        self.collect_aliases(None);
        if let (Some(own), Some(other)) = (&mut self.aliases, collector) {
            own.append(self.ir, other);
        }
        self.attrs.used_resources.extend(resources);
        for part in parts {
            self.text(&part);
            self.flush();
        }
    }
}
