//! Moves the rows of one program's tables to the ends of another's.

use super::*;
use crate::side_by_side;
use crate::store::moved::Moved;
use crate::store::uses::MovedUses;

/// How many rows each table has.
#[derive(Clone, Copy, Default)]
pub struct Sizes {
    ops: usize,
    rare: usize,
    blocks: usize,
    regions: usize,
    values: usize,
    operands: usize,
    successors: usize,
    pooled_regions: usize,
    slots: usize,
}

impl Sizes {
    /// What any two programs have in common: the row for ops that have no rare parts.
    pub(super) fn of_unrelated_programs() -> Self {
        Self { rare: 1, ..Self::default() }
    }
}

/// How far the ids of another program move.
#[derive(Clone, Copy)]
pub struct Shift {
    ops: Moved,
    rare: Moved,
    blocks: Moved,
    pub(super) regions: Moved,
    values: Moved,
    pub(super) operands: MovedUses,
    pub(super) successors: MovedUses,
    pooled_regions: Moved,
    slots: Moved,
}

impl Shift {
    /// The `shared` rows stay, and the others go after `own`.
    pub(super) fn new(shared: Sizes, own: Sizes) -> Self {
        let ops = Moved::to_end(shared.ops, own.ops);
        let (blocks, values) = (Moved::to_end(shared.blocks, own.blocks), Moved::to_end(shared.values, own.values));
        Self {
            ops,
            rare: Moved::to_end(shared.rare, own.rare),
            blocks,
            regions: Moved::to_end(shared.regions, own.regions),
            values,
            operands: MovedUses { slots: Moved::to_end(shared.operands, own.operands), ops, targets: values },
            successors: MovedUses { slots: Moved::to_end(shared.successors, own.successors), ops, targets: blocks },
            pooled_regions: Moved::to_end(shared.pooled_regions, own.pooled_regions),
            slots: Moved::to_end(shared.slots, own.slots),
        }
    }

    pub fn value(&self, value: Value) -> Value {
        self.values.id(value)
    }

    pub fn block(&self, block: Block) -> Block {
        self.blocks.id(block)
    }

    #[inline]
    pub(super) fn op_data<'c>(&self, data: &OpData<'c>) -> OpData<'c> {
        OpData {
            block: self.blocks.optional(data.block),
            previous: self.ops.optional(data.previous),
            next: self.ops.optional(data.next),
            operands: self.operands.slots.list(data.operands),
            results: self.values.list(data.results),
            slots: self.slots.index(data.slots),
            rare: self.rare.index(data.rare),
            ..*data
        }
    }

    pub(super) fn rare_parts(&self, parts: &RareParts) -> RareParts {
        RareParts {
            successors: self.successors.slots.list(parts.successors),
            regions: self.pooled_regions.list(parts.regions),
            ..*parts
        }
    }

    pub(super) fn region_data(&self, data: &RegionData) -> RegionData {
        RegionData {
            owner: self.ops.optional(data.owner),
            first: self.blocks.optional(data.first),
            last: self.blocks.optional(data.last),
        }
    }

    pub(super) fn block_data(&self, data: &BlockData) -> BlockData {
        BlockData {
            region: self.regions.optional(data.region),
            previous: self.blocks.optional(data.previous),
            next: self.blocks.optional(data.next),
            first: self.ops.optional(data.first),
            last: self.ops.optional(data.last),
            arguments: data.arguments.iter().map(|&argument| self.value(argument)).collect(),
            argument_locs: data.argument_locs.clone(),
        }
    }

    #[inline]
    pub(super) fn value_def(&self, definition: ValueDef) -> ValueDef {
        match definition {
            ValueDef::Result(op) => ValueDef::Result(self.ops.id(op)),
            ValueDef::Argument(block) => ValueDef::Argument(self.block(block)),
            ValueDef::Missing => ValueDef::Missing,
        }
    }
}

impl<'c> Ir<'c> {
    pub fn sizes(&self) -> Sizes {
        Sizes {
            ops: self.ops.0.len(),
            rare: self.rare.len(),
            blocks: self.blocks.0.len(),
            regions: self.regions.0.len(),
            values: self.values.len(),
            operands: self.operands.size(),
            successors: self.successors.size(),
            pooled_regions: self.region_pool.len(),
            slots: self.slot_pool.len(),
        }
    }

    /// Takes over the rows of `other` that move. `adjust` has the last word on each op.
    pub(super) fn append_rows(&mut self, other: &Self, shift: &Shift, adjust: impl Fn(&mut OpData) + Send) {
        let ops = &mut self.ops.0;
        let copy_ops = move || {
            ops.extend(other.ops.0[shift.ops.first..].iter().map(|data| {
                let mut data = shift.op_data(data);
                adjust(&mut data);
                data
            }));
        };
        let copy_the_rest = || {
            self.rare.extend(other.rare[shift.rare.first..].iter().map(|parts| shift.rare_parts(parts)));
            let pooled_regions = &other.region_pool[shift.pooled_regions.first..];
            self.region_pool.extend(pooled_regions.iter().map(|&region| shift.regions.id(region)));
            self.slot_pool.extend(&other.slot_pool[shift.slots.first..]);
            self.regions.0.extend(other.regions.0[shift.regions.first..].iter().map(|data| shift.region_data(data)));
            self.blocks.0.extend(other.blocks.0[shift.blocks.first..].iter().map(|data| shift.block_data(data)));
            let first_value = shift.values.first;
            self.values.extend(other.values[first_value..].iter().map(|&value| shift.value(value)));
            self.value_types.0.extend(&other.value_types.0[first_value..]);
            self.value_defs.0.extend(other.value_defs.0[first_value..].iter().map(|&def| shift.value_def(def)));
            self.operands.append(&other.operands, shift.operands);
            self.successors.append(&other.successors, shift.successors);
            self.written.value_names.append(&other.written.value_names, shift.values, |name| name);
            self.written.block_labels.append(&other.written.block_labels, shift.blocks, |label| label);
            self.written.is_near_nesting_limit |= other.written.is_near_nesting_limit;
        };
        side_by_side(copy_the_rest, copy_ops);
    }
}
