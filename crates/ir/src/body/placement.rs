//! The linked lists: ops in a block, and blocks in a region.

use super::*;

/// The gap between the order numbers of ops that are appended.
const ORDER_STEP: u64 = 1 << 32;

impl Ir<'_> {
    #[inline]
    pub fn append_op(&mut self, block: Block, op: Op) {
        let last = self.blocks[block].last;
        let order =
            last.map_or(0, |last| self.ops[last].order).checked_add(ORDER_STEP).filter(|&order| order != ERASED);
        let data = &mut self.ops[op];
        let (None, Some(order), Some(last)) = (data.block, order, last) else { return self.place_op(op, block, None) };
        (data.block, data.previous, data.order) = (Some(block), Some(last), order);
        (self.ops[last].next, self.blocks[block].last) = (Some(op), Some(op));
    }

    /// Puts `op` into `block` before `before`, or at the end. It leaves the block that it was in.
    #[inline]
    pub fn place_op(&mut self, op: Op, block: Block, before: Option<Op>) {
        if before == Some(op) {
            return;
        }
        self.detach_op(op);
        let previous = match before {
            Some(next) => self.ops[next].previous.replace(op),
            None => self.blocks[block].last.replace(op),
        };
        match previous {
            Some(previous) => self.ops[previous].next = Some(op),
            None => self.blocks[block].first = Some(op),
        }
        let data = &mut self.ops[op];
        (data.block, data.previous, data.next) = (Some(block), previous, before);
        self.number_from(op, previous.map_or(0, |previous| self.ops[previous].order));
    }

    /// Gives `op` a number above `floor`. Where there is no gap, it spreads out the fewest following ops
    /// that leave a roomy one, which takes amortized logarithmic time (Dietz and Sleator).
    #[inline]
    fn number_from(&mut self, op: Op, floor: u64) {
        let (mut count, mut limit) = (1, self.next_op(op));
        while let Some(next) = limit.filter(|&next| self.ops[next].order - floor <= count * count) {
            (count, limit) = (count + 1, self.next_op(next));
        }
        let room = limit.map_or(u64::MAX, |limit| self.ops[limit].order) - floor;
        let step = ORDER_STEP.min(room / (count + 1));
        let mut current = Some(op);
        for position in 1..=count {
            let data = &mut self.ops[current.expect("it was counted")];
            data.order = floor + position * step;
            current = data.next;
        }
    }

    #[inline]
    pub fn detach_op(&mut self, op: Op) {
        let data = &mut self.ops[op];
        let Some(block) = data.block.take() else { return };
        let (previous, next) = (data.previous.take(), data.next.take());
        match previous {
            Some(previous) => self.ops[previous].next = next,
            None => self.blocks[block].first = next,
        }
        match next {
            Some(next) => self.ops[next].previous = previous,
            None => self.blocks[block].last = previous,
        }
    }

    pub fn append_block(&mut self, region: Region, block: Block) {
        self.place_block(block, region, None);
    }

    /// Puts `block` into `region` before `before`, or at the end. It leaves the region that it was in.
    pub fn place_block(&mut self, block: Block, region: Region, before: Option<Block>) {
        if before == Some(block) {
            return;
        }
        self.detach_block(block);
        let previous = match before {
            Some(next) => self.blocks[next].previous.replace(block),
            None => self.regions[region].last.replace(block),
        };
        match previous {
            Some(previous) => self.blocks[previous].next = Some(block),
            None => self.regions[region].first = Some(block),
        }
        let data = &mut self.blocks[block];
        (data.region, data.previous, data.next) = (Some(region), previous, before);
    }

    pub fn detach_block(&mut self, block: Block) {
        let data = &mut self.blocks[block];
        let Some(region) = data.region.take() else { return };
        let (previous, next) = (data.previous.take(), data.next.take());
        match previous {
            Some(previous) => self.blocks[previous].next = next,
            None => self.regions[region].first = next,
        }
        match next {
            Some(next) => self.blocks[next].previous = previous,
            None => self.regions[region].last = previous,
        }
    }

    /// Moves all blocks of `from` into another region, before `before` or to the end.
    pub fn move_blocks(&mut self, from: Region, to: Region, before: Option<Block>) {
        while let Some(block) = self.entry_block(from) {
            self.place_block(block, to, before);
        }
    }
}
