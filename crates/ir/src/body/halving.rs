//! Where to divide a region's work between two cores.

use super::*;
use crate::Id;

/// Less work than this does not pay for a thread.
const LEAST_OPS: usize = 5_000;
const SAMPLES: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Halving {
    TooSmall,
    /// Most of the work is inside one of its ops.
    Uneven,
    /// This op of the region has about as much work before it as after it.
    At(Op),
}

impl Ir<'_> {
    /// Judges by a sample of all ops, since walking a long list is what the cores are to share. Ops are numbered as they
    /// are made, which is mostly in their order.
    pub fn halving(&self, region: Region) -> Halving {
        let step = self.ops.0.len() / SAMPLES;
        if step * SAMPLES < LEAST_OPS {
            return Halving::TooSmall;
        }
        let samples = (0..SAMPLES).map(|index| Op::from_index(index * step + step / 2));
        let holders: SmallVec<[Op; SAMPLES]> = samples.filter_map(|op| self.ancestor_in(op, region)).collect();
        // One sample may have met a small region by chance.
        if holders.len().saturating_sub(1) * step < LEAST_OPS {
            return Halving::TooSmall;
        }
        let middle = holders[holders.len() / 2];
        let in_middle = holders.iter().filter(|&&holder| holder == middle).count();
        if 2 * in_middle > holders.len() { Halving::Uneven } else { Halving::At(middle) }
    }
}
