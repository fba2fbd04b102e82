//! Making, changing and erasing. A pass calls these through its rewriter, which tells a listener.

use std::ops::Range;

use super::*;

impl Ir<'_> {
    #[inline]
    pub(super) fn create_value(&mut self, ty: Type, def: ValueDef) -> Value {
        let value = self.value_types.push(ty);
        self.value_defs.push(def);
        self.values.push(value);
        value
    }

    /// A value with no definition, to stand in for one that comes later.
    pub fn create_placeholder(&mut self, ty: Type) -> Value {
        self.create_value(ty, ValueDef::Missing)
    }

    pub fn create_region(&mut self) -> Region {
        self.regions.push(RegionData::default())
    }

    /// A block that is in no region yet.
    pub fn create_block(&mut self) -> Block {
        self.blocks.push(BlockData::default())
    }

    pub fn add_argument(&mut self, block: Block, ty: Type, loc: Loc) -> Value {
        self.insert_argument(block, self.arguments(block).len(), ty, loc)
    }

    pub fn insert_argument(&mut self, block: Block, index: usize, ty: Type, loc: Loc) -> Value {
        let value = self.create_value(ty, ValueDef::Argument(block));
        self.attach_argument(block, index, value, loc);
        value
    }

    /// Lists `value` among the block's arguments. The verifier rejects one that another block defines.
    pub fn attach_argument(&mut self, block: Block, index: usize, value: Value, loc: Loc) {
        self.blocks[block].arguments.insert(index, value);
        self.blocks[block].argument_locs.insert(index, loc);
    }

    /// Erases the arguments at the positions that `erase` picks. They must have no uses.
    pub fn erase_arguments(&mut self, block: Block, erase: impl Fn(usize) -> bool) {
        let data = &mut self.blocks[block];
        let old = std::mem::take(&mut data.arguments).into_iter().zip(std::mem::take(&mut data.argument_locs));
        for (index, (value, loc)) in old.enumerate() {
            if erase(index) {
                self.value_defs[value] = ValueDef::Missing;
            } else {
                data.arguments.push(value);
                data.argument_locs.push(loc);
            }
        }
    }

    /// Gives all arguments of `from` to a block that has none.
    pub fn move_arguments(&mut self, from: Block, to: Block) {
        self.blocks[to].arguments = std::mem::take(&mut self.blocks[from].arguments);
        self.blocks[to].argument_locs = std::mem::take(&mut self.blocks[from].argument_locs);
        self.blocks[to].arguments.iter().for_each(|&value| self.value_defs[value] = ValueDef::Argument(to));
    }

    pub fn set_argument_loc(&mut self, block: Block, index: usize, loc: Loc) {
        self.blocks[block].argument_locs[index] = loc;
    }

    pub fn set_loc(&mut self, op: Op, loc: Loc) {
        self.ops[op].loc = loc;
    }

    pub fn set_type(&mut self, value: Value, ty: Type) {
        self.value_types[value] = ty;
    }

    pub fn set_operand(&mut self, op: Op, index: usize, value: Value) {
        self.operands.set(slot(self.ops[op].operands, index), value);
    }

    pub fn set_operands(&mut self, op: Op, values: &[Value]) {
        self.ops[op].operands = self.operands.replace(op, self.ops[op].operands, values);
    }

    /// Replaces a run of operands. It leaves segment sizes alone: see [`set_operand_group`](Self::set_operand_group).
    pub fn splice_operands(&mut self, op: Op, old: Range<usize>, values: &[Value]) {
        if old.len() == values.len() {
            return old.zip(values).for_each(|(index, &value)| self.set_operand(op, index, value));
        }
        let operands = self.operands(op);
        let spliced = [&operands[..old.start], values, &operands[old.end..]].concat();
        self.set_operands(op, &spliced);
    }

    pub fn set_successor(&mut self, op: Op, index: usize, block: Block) {
        self.successors.set(slot(self.rare(op).successors, index), block);
    }

    pub fn replace_all_uses(&mut self, from: Value, to: Value) {
        self.operands.redirect(from, to);
    }

    pub fn replace_all_block_uses(&mut self, from: Block, to: Block) {
        self.successors.redirect(from, to);
    }

    /// Erases the op and all that is in it. Whoever still uses its results keeps values that nothing defines.
    pub fn erase_op(&mut self, op: Op) {
        self.detach_op(op);
        self.operands.remove(std::mem::take(&mut self.ops[op].operands));
        if self.rare(op).successors.len > 0 {
            let successors = std::mem::take(&mut self.rare_mut(op).successors);
            self.successors.remove(successors);
        }
        self.ops[op].order = ERASED;
        for index in 0..self.regions(op).len() {
            while let Some(block) = self.last_block(self.regions(op)[index]) {
                self.erase_block(block);
            }
        }
    }

    pub fn erase_block(&mut self, block: Block) {
        while let Some(op) = self.last_op(block) {
            self.erase_op(op);
        }
        self.detach_block(block);
    }
}

fn slot(list: List, index: usize) -> Use {
    Use::at(list.range().nth(index).expect("the index is in range"))
}
