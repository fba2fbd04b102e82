//! Joins two programs that were built side by side.

use super::*;

impl Ir<'_> {
    /// Takes over all of `other`, as the parser has made it. The ops of its block `from` go on where `to` ends, and
    /// the blocks after `from` follow `to`. `from` is the first block of a region, and `to` the last of one.
    pub fn append(&mut self, other: Self, from: Block, to: Block) -> Shift {
        let shift = Shift::new(Sizes::of_unrelated_programs(), self.sizes());
        let (from, last_order) = (shift.block(from), self.last_op(to).map_or(0, |last| self.ops[last].order));
        self.append_rows(&other, &shift, |data| {
            if data.block == Some(from) {
                (data.block, data.order) = (Some(to), data.order + last_order);
            }
        });
        self.operands.splice(shift.value(Value::NULL), Value::NULL);
        self.join_blocks(from, to);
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
