//! Questions about the structure. All take constant time, unless they say otherwise.

use std::iter::successors;

use super::*;
use crate::schema::Trait;
use crate::{Id, Types};

/// A use, as the op that has it and its place among that op's operands or successors.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Operand {
    pub op: Op,
    pub index: usize,
}

impl<'c> Ir<'c> {
    #[inline]
    pub fn info(&self, op: Op) -> &'c OpInfo {
        self.ops[op].info
    }

    #[inline]
    pub fn op_name(&self, op: Op) -> &'c str {
        &self.info(op).name
    }

    #[inline]
    pub fn is(&self, op: Op, name: &str) -> bool {
        self.op_name(op) == name
    }

    #[inline]
    pub fn has_trait(&self, op: Op, wanted: Trait) -> bool {
        self.info(op).has(wanted)
    }

    #[inline]
    pub fn loc(&self, op: Op) -> Loc {
        self.ops[op].loc
    }

    #[inline]
    pub fn is_erased(&self, op: Op) -> bool {
        self.ops[op].order == ERASED
    }

    #[inline]
    pub fn operands(&self, op: Op) -> &[Value] {
        self.operands.targets(self.ops[op].operands)
    }

    #[inline]
    pub fn operand(&self, op: Op, index: usize) -> Value {
        self.operands(op)[index]
    }

    #[inline]
    pub fn operand_types(&self, op: Op) -> Types {
        self.types_of(self.operands(op))
    }

    #[inline]
    pub fn results(&self, op: Op) -> &[Value] {
        &self.values[self.ops[op].results.range()]
    }

    /// The first result.
    #[inline]
    pub fn result(&self, op: Op) -> Value {
        self.results(op)[0]
    }

    #[inline]
    pub fn result_types(&self, op: Op) -> &[Type] {
        &self.value_types.0[self.ops[op].results.range()]
    }

    #[inline]
    pub fn successors(&self, op: Op) -> &[Block] {
        self.successors.targets(self.rare(op).successors)
    }

    #[inline]
    pub fn regions(&self, op: Op) -> &[Region] {
        &self.region_pool[self.rare(op).regions.range()]
    }

    /// The entry block of one of the op's regions, which must have one.
    pub fn body(&self, op: Op, region: usize) -> Block {
        self.entry_block(self.regions(op)[region]).expect("the region has a block")
    }

    #[inline]
    pub fn parent_block(&self, op: Op) -> Option<Block> {
        self.ops[op].block
    }

    #[inline]
    pub fn parent_region(&self, op: Op) -> Option<Region> {
        self.block_region(self.parent_block(op)?)
    }

    #[inline]
    pub fn parent_op(&self, op: Op) -> Option<Op> {
        self.region_owner(self.parent_region(op)?)
    }

    /// The op itself, then each op around it.
    pub fn ancestors(&self, op: Op) -> impl Iterator<Item = Op> + '_ {
        successors(Some(op), |&op| self.parent_op(op))
    }

    /// `op`, or the op around it, that is directly in `region`.
    pub fn ancestor_in(&self, op: Op, region: Region) -> Option<Op> {
        self.ancestors(op).find(|&each| self.parent_region(each) == Some(region))
    }

    /// Whether `inner` is `outer` or is nested in it.
    pub fn region_contains(&self, outer: Region, inner: Region) -> bool {
        successors(Some(inner), |&region| self.parent_region(self.region_owner(region)?)).any(|region| region == outer)
    }

    #[inline]
    pub fn next_op(&self, op: Op) -> Option<Op> {
        self.ops[op].next
    }

    #[inline]
    pub fn previous_op(&self, op: Op) -> Option<Op> {
        self.ops[op].previous
    }

    /// Both must be in the same block.
    #[inline]
    pub fn is_before(&self, first: Op, second: Op) -> bool {
        self.ops[first].order < self.ops[second].order
    }

    #[inline]
    pub fn first_op(&self, block: Block) -> Option<Op> {
        self.blocks[block].first
    }

    /// In valid IR this is the terminator, where the block needs one.
    #[inline]
    pub fn last_op(&self, block: Block) -> Option<Op> {
        self.blocks[block].last
    }

    #[inline]
    pub fn ops(&self, block: Block) -> impl Iterator<Item = Op> + Clone + '_ {
        successors(self.first_op(block), |&op| self.next_op(op))
    }

    #[inline]
    pub fn arguments(&self, block: Block) -> &[Value] {
        &self.blocks[block].arguments
    }

    pub fn argument_locs(&self, block: Block) -> &[Loc] {
        &self.blocks[block].argument_locs
    }

    #[inline]
    pub fn block_region(&self, block: Block) -> Option<Region> {
        self.blocks[block].region
    }

    #[inline]
    pub fn block_owner(&self, block: Block) -> Option<Op> {
        self.region_owner(self.block_region(block)?)
    }

    #[inline]
    pub fn next_block(&self, block: Block) -> Option<Block> {
        self.blocks[block].next
    }

    pub fn previous_block(&self, block: Block) -> Option<Block> {
        self.blocks[block].previous
    }

    /// The successors of the block's last op.
    #[inline]
    pub fn block_successors(&self, block: Block) -> &[Block] {
        self.last_op(block).map_or(&[], |last| self.successors(last))
    }

    /// Each branch to the block, the latest first.
    pub fn block_uses(&self, block: Block) -> impl Iterator<Item = Operand> + Clone + '_ {
        self.successors.uses(block).map(|slot| {
            let op = self.successors.owner(slot);
            Operand { op, index: slot.index() - self.rare(op).successors.start as usize }
        })
    }

    /// A block comes once for each of its branches here.
    pub fn predecessors(&self, block: Block) -> impl Iterator<Item = Block> + Clone + '_ {
        self.successors.uses(block).filter_map(|slot| self.parent_block(self.successors.owner(slot)))
    }

    #[inline]
    pub fn region_owner(&self, region: Region) -> Option<Op> {
        self.regions[region].owner
    }

    #[inline]
    pub fn entry_block(&self, region: Region) -> Option<Block> {
        self.regions[region].first
    }

    #[inline]
    pub fn last_block(&self, region: Region) -> Option<Block> {
        self.regions[region].last
    }

    /// The region's block, if it has exactly one.
    #[inline]
    pub fn only_block(&self, region: Region) -> Option<Block> {
        self.entry_block(region).filter(|&entry| Some(entry) == self.last_block(region))
    }

    #[inline]
    pub fn blocks(&self, region: Region) -> impl Iterator<Item = Block> + Clone + '_ {
        successors(self.entry_block(region), |&block| self.next_block(block))
    }

    /// The arguments of the entry block, if there is one.
    pub fn region_arguments(&self, region: Region) -> &[Value] {
        self.entry_block(region).map_or(&[], |entry| self.arguments(entry))
    }

    /// Every value that has been made, erased ones too.
    pub fn all_values(&self) -> &[Value] {
        &self.values
    }

    #[inline]
    pub fn type_of(&self, value: Value) -> Type {
        self.value_types[value]
    }

    #[inline]
    pub fn types_of(&self, values: &[Value]) -> Types {
        let mut types = Types::new();
        values.iter().for_each(|&value| types.push(self.type_of(value)));
        types
    }

    #[inline]
    pub fn value_def(&self, value: Value) -> ValueDef {
        self.value_defs[value]
    }

    #[inline]
    pub fn defining_op(&self, value: Value) -> Option<Op> {
        match self.value_def(value) {
            ValueDef::Result(op) => Some(op),
            _ => None,
        }
    }

    /// The op that defines `value`, if it has this name.
    #[inline]
    pub fn defined_by(&self, value: Value, name: &str) -> Option<Op> {
        self.defining_op(value).filter(|&op| self.is(op, name))
    }

    #[inline]
    pub fn value_block(&self, value: Value) -> Option<Block> {
        match self.value_def(value) {
            ValueDef::Result(op) => self.parent_block(op),
            ValueDef::Argument(block) => Some(block),
            ValueDef::Missing => None,
        }
    }

    #[inline]
    pub fn value_region(&self, value: Value) -> Option<Region> {
        self.block_region(self.value_block(value)?)
    }

    /// The value's place among its op's results or its block's arguments.
    #[inline]
    pub fn value_position(&self, value: Value) -> usize {
        match self.value_def(value) {
            ValueDef::Result(op) => value.index() - self.ops[op].results.start as usize,
            ValueDef::Argument(block) => {
                // Arguments are in the order of their ids, unless one was inserted later.
                let arguments = self.arguments(block);
                let scan = || arguments.iter().position(|&each| each == value).unwrap_or(0);
                arguments.binary_search(&value).unwrap_or_else(|_| scan())
            }
            ValueDef::Missing => 0,
        }
    }

    pub fn value_loc(&self, value: Value) -> Loc {
        match self.value_def(value) {
            ValueDef::Result(op) => self.loc(op),
            ValueDef::Argument(block) => self.argument_locs(block)[self.value_position(value)],
            ValueDef::Missing => Loc::NOWHERE,
        }
    }

    /// The latest first.
    #[inline]
    pub fn uses(&self, value: Value) -> impl Iterator<Item = Operand> + Clone + '_ {
        self.operands.uses(value).map(|slot| {
            let op = self.operands.owner(slot);
            Operand { op, index: slot.index() - self.ops[op].operands.start as usize }
        })
    }

    /// An op comes once for each of its uses.
    #[inline]
    pub fn users(&self, value: Value) -> impl Iterator<Item = Op> + Clone + '_ {
        self.operands.uses(value).map(|slot| self.operands.owner(slot))
    }

    #[inline]
    pub fn is_used(&self, value: Value) -> bool {
        self.operands.uses(value).next().is_some()
    }

    #[inline]
    pub fn has_one_use(&self, value: Value) -> bool {
        self.operands.uses(value).take(2).count() == 1
    }
}
