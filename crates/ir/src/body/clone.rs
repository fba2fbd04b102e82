use super::*;
use crate::HashMap;

/// What the values and blocks of the original become in a copy. Whatever is not listed stays itself.
#[derive(Clone, Default)]
pub struct Mapping {
    pub values: HashMap<Value, Value>,
    pub blocks: HashMap<Block, Block>,
}

impl Mapping {
    pub fn value(&self, value: Value) -> Value {
        self.values.get(&value).copied().unwrap_or(value)
    }

    pub fn block(&self, block: Block) -> Block {
        self.blocks.get(&block).copied().unwrap_or(block)
    }
}

impl Ir<'_> {
    /// A deep copy, which is in no block yet. Its results are added to `mapping`.
    pub fn clone_op(&mut self, op: Op, mapping: &mut Mapping) -> Op {
        let mut pairs = Vec::new();
        let copy = self.copy_without_operands(op, mapping, &mut pairs);
        self.copy_operands(&pairs, mapping);
        copy
    }

    /// Copies the blocks of `from` into `to`, before `before` or to the end. An argument that is
    /// already in `mapping` is left out of the copy.
    pub fn clone_blocks(&mut self, from: Region, to: Region, before: Option<Block>, mapping: &mut Mapping) {
        let mut pairs = Vec::new();
        self.copy_blocks(from, to, before, mapping, &mut pairs);
        self.copy_operands(&pairs, mapping);
    }

    /// Operands come last, because a use may come before its definition.
    fn copy_operands(&mut self, pairs: &[(Op, Op)], mapping: &Mapping) {
        for &(original, copy) in pairs {
            let operands: Values = self.operands(original).iter().map(|&value| mapping.value(value)).collect();
            self.set_operands(copy, &operands);
        }
    }

    fn copy_without_operands(&mut self, op: Op, mapping: &mut Mapping, pairs: &mut Vec<(Op, Op)>) -> Op {
        let mut new = self.describe(op);
        new.operands.clear();
        new.successors.iter_mut().for_each(|block| *block = mapping.block(*block));
        let originals = new.regions.clone();
        new.regions.iter_mut().for_each(|region| *region = self.create_region());
        let copy = self.create_op(&new);
        mapping.values.extend(self.results(op).iter().copied().zip(self.results(copy).iter().copied()));
        pairs.push((op, copy));
        for (&from, &to) in originals.iter().zip(&new.regions) {
            self.copy_blocks(from, to, None, mapping, pairs);
        }
        copy
    }

    fn copy_blocks(
        &mut self,
        from: Region,
        to: Region,
        before: Option<Block>,
        mapping: &mut Mapping,
        pairs: &mut Vec<(Op, Op)>,
    ) {
        let blocks: Vec<_> = self.blocks(from).map(|block| (block, self.ops(block).collect::<Vec<_>>())).collect();
        for &(block, _) in &blocks {
            let copy = self.create_block();
            self.place_block(copy, to, before);
            mapping.blocks.insert(block, copy);
            for index in 0..self.arguments(block).len() {
                let (argument, loc) = (self.arguments(block)[index], self.argument_locs(block)[index]);
                mapping.values.entry(argument).or_insert_with(|| self.add_argument(copy, self.type_of(argument), loc));
            }
        }
        for (block, ops) in blocks {
            for op in ops {
                let copy = self.copy_without_operands(op, mapping, pairs);
                self.append_op(mapping.block(block), copy);
            }
        }
    }
}
