use std::hash::{Hash, Hasher};

use crate::{Id, Ir, Op};

const MOST_IDS: usize = 8;

/// An op without its values and its place: its name, how many parts it has, its types and its inherent attributes.
/// A program has few of these, so what depends on nothing else need be worked out only once for each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct OpKey {
    info: usize,
    counts: [u8; 4],
    mixed: u32,
    ids: [u32; MOST_IDS],
}

impl Hash for OpKey {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64((u64::from(self.mixed) << 32) ^ self.info as u64);
    }
}

impl Ir<'_> {
    /// Nothing for an op with many parts.
    #[inline]
    pub fn op_key(&self, op: Op) -> Option<OpKey> {
        let (rare, operands, results, slots) =
            (self.rare(op), self.operands(op), self.result_types(op), self.slots(op));
        if operands.len() + results.len() + slots.len() > MOST_IDS || (rare.regions.len | rare.successors.len) > 255 {
            return None;
        }
        let counts = [operands.len() as u8, results.len() as u8, rare.regions.len as u8, rare.successors.len as u8];
        let mut key = OpKey { info: std::ptr::from_ref(self.info(op)).addr(), counts, mixed: 0, ids: [0; MOST_IDS] };
        let mut next = 0;
        let mut add = |id: usize| {
            key.ids[next % MOST_IDS] = id as u32;
            key.mixed = key.mixed.wrapping_mul(0x9E37_79B9).wrapping_add(id as u32);
            next += 1;
        };
        operands.iter().for_each(|&value| add(self.type_of(value).index()));
        results.iter().for_each(|ty| add(ty.index()));
        slots.iter().for_each(|attr| add(attr.map_or(0, |attr| attr.index() + 1)));
        Some(key)
    }
}
