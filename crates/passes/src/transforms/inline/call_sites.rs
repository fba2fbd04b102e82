use irlab_ir::*;

use crate::Rewriter;

/// A location stops growing at this many call sites, since printing one takes stack for each.
const DEEPEST: u32 = 32;

/// Gives inlined ops a `callsite` location.
#[derive(Default)]
pub struct CallSites {
    depths: HashMap<Attr, u32>,
}

impl CallSites {
    pub fn record(&mut self, rw: &mut Rewriter, region: Region, caller: Attr) {
        for block in rw.blocks(region).collect::<Vec<_>>() {
            for index in 0..rw.arguments(block).len() {
                let location = self.called(rw, rw.argument_locs(block)[index], caller);
                rw.set_argument_location(block, index, location);
            }
            for op in rw.ops(block).collect::<Vec<_>>() {
                let location = self.called(rw, rw.loc(op), caller);
                rw.set_location(op, location);
                (0..rw.regions(op).len()).for_each(|index| self.record(rw, rw.regions(op)[index], caller));
            }
        }
    }

    fn called(&mut self, ir: &Ir, loc: Loc, caller: Attr) -> Attr {
        let callee = ir.location_of(loc);
        let depth = 1 + [callee, caller].iter().filter_map(|part| self.depths.get(part)).max().unwrap_or(&0);
        if depth > DEEPEST {
            return callee;
        }
        let location = ir.location_attr(Location::CallSite { callee, caller });
        self.depths.insert(location, depth);
        location
    }
}
