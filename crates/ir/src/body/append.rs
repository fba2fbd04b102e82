//! Joins two programs that were built side by side.

use super::*;
use crate::{Id, side_by_side};

/// How far the ids of an appended program have moved.
#[derive(Clone, Copy)]
pub struct Shift {
    ops: usize,
    blocks: usize,
    regions: usize,
    values: usize,
}

impl Shift {
    pub fn value(self, value: Value) -> Value {
        value.shifted(self.values)
    }

    pub fn block(self, block: Block) -> Block {
        block.shifted(self.blocks)
    }
}

impl<'c> Ir<'c> {
    /// Takes over all of `other`, as the parser has made it. The ops of its block `from` go on where `to` ends, and
    /// the blocks after `from` follow `to`. `from` is the first block of a region, and `to` the last of one.
    pub fn append(&mut self, mut other: Self, from: Block, to: Block) -> Shift {
        let shift = Shift {
            ops: self.ops.0.len(),
            blocks: self.blocks.0.len(),
            regions: self.regions.0.len(),
            values: self.values.len(),
        };
        let op = |op: Option<Op>| op.map(|op| op.shifted(shift.ops));
        let block = |block: Option<Block>| block.map(|block| shift.block(block));
        let (operands, successors) = (self.operands.size(), self.successors.size());
        let (slots, rare) = (self.slot_pool.len() as u32, self.rare.len() as u32);
        let last_order = self.last_op(to).map_or(0, |last| self.ops[last].order);

        let (ops, other_ops) = (&mut self.ops.0, std::mem::take(&mut other.ops.0));
        let copy_ops = move || {
            ops.extend(other_ops.into_iter().map(|data| {
                let joins = data.block == Some(from);
                OpData {
                    order: data.order + if joins { last_order } else { 0 },
                    block: if joins { Some(to) } else { block(data.block) },
                    previous: op(data.previous),
                    next: op(data.next),
                    operands: data.operands.shifted(operands),
                    results: data.results.shifted(shift.values),
                    slots: data.slots + slots,
                    rare: if data.rare == 0 { 0 } else { data.rare + rare },
                    ..data
                }
            }));
        };
        let copy_the_rest = || {
            let pooled_regions = self.region_pool.len();
            self.rare.extend(other.rare.iter().map(|parts| RareParts {
                successors: parts.successors.shifted(successors),
                regions: parts.regions.shifted(pooled_regions),
                ..*parts
            }));
            self.region_pool.extend(other.region_pool.iter().map(|region| region.shifted(shift.regions)));
            self.slot_pool.extend(other.slot_pool);
            self.regions.0.extend(other.regions.0.iter().map(|data| RegionData {
                owner: op(data.owner),
                first: block(data.first),
                last: block(data.last),
            }));
            self.blocks.0.extend(other.blocks.0.into_iter().map(|data| BlockData {
                region: data.region.map(|region| region.shifted(shift.regions)),
                previous: block(data.previous),
                next: block(data.next),
                first: op(data.first),
                last: op(data.last),
                arguments: data.arguments.iter().map(|&argument| shift.value(argument)).collect(),
                argument_locs: data.argument_locs,
            }));
            self.values.extend(other.values.iter().map(|&value| shift.value(value)));
            self.value_types.0.extend(other.value_types.0);
            self.value_defs.0.extend(other.value_defs.0.iter().map(|definition| match *definition {
                ValueDef::Result(op) => ValueDef::Result(op.shifted(shift.ops)),
                ValueDef::Argument(block) => ValueDef::Argument(shift.block(block)),
                ValueDef::Missing => ValueDef::Missing,
            }));
            self.operands.append(other.operands, shift.ops, shift.values);
            self.successors.append(other.successors, shift.ops, shift.blocks);
            self.written.value_names.append(shift.values, other.written.value_names, |name| name);
            self.written.block_labels.append(shift.blocks, other.written.block_labels, |label| label);
            self.written.is_near_nesting_limit |= other.written.is_near_nesting_limit;
        };
        side_by_side(copy_the_rest, copy_ops);
        self.operands.splice(shift.value(Value::NULL), Value::NULL);
        self.join_blocks(shift.block(from), to);
        shift
    }

    /// The ops of `from` already name `to` as their block.
    fn join_blocks(&mut self, from: Block, to: Block) {
        if let (Some(first), Some(last)) = (self.blocks[from].first.take(), self.blocks[from].last.take()) {
            let previous = self.blocks[to].last.replace(last);
            self.ops[first].previous = previous;
            match previous {
                Some(previous) => self.ops[previous].next = Some(first),
                None => self.blocks[to].first = Some(first),
            }
        }
        if let (Some(source), Some(target)) = (self.block_region(from), self.block_region(to)) {
            self.detach_block(from);
            self.move_blocks(source, target, None);
        }
    }

    /// As [`replace_all_uses`](Self::replace_all_uses), as if the uses had been of `to` when they were made.
    pub fn take_over_uses(&mut self, from: Value, to: Value) {
        self.operands.splice(from, to);
    }

    pub fn take_over_block_uses(&mut self, from: Block, to: Block) {
        self.successors.splice(from, to);
    }
}
