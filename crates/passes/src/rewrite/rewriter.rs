use irlab_ir::*;

use super::worklist::Worklist;
use super::{Change, Listener, Rewrite};
use crate::stated::Ledger;

/// The only way in which a pass changes the IR. It dereferences to the IR for reading.
///
/// Its methods queue ops for the greedy driver in the order that MLIR's do, which shows in the output.
pub struct Rewriter<'a, 'c> {
    pub(crate) ir: &'a mut Ir<'c>,
    pub(crate) listeners: Vec<&'a mut dyn Listener>,
    pub(super) worklist: Worklist,
    /// New ops go into this block, before this op or at the end.
    point: Option<(Block, Option<Op>)>,
    /// Rises with each change.
    pub(crate) version: u64,
    /// How many ops with successors have been made.
    pub(super) branches_made: u64,
    pub(crate) ledger: Ledger,
}

impl<'c> std::ops::Deref for Rewriter<'_, 'c> {
    type Target = Ir<'c>;

    #[inline]
    fn deref(&self) -> &Ir<'c> {
        self.ir
    }
}

impl<'a, 'c> Rewriter<'a, 'c> {
    pub fn new(ir: &'a mut Ir<'c>, listeners: Vec<&'a mut dyn Listener>) -> Self {
        Self {
            ir,
            listeners,
            worklist: Worklist::default(),
            point: None,
            version: 0,
            branches_made: 0,
            ledger: Ledger::default(),
        }
    }

    #[inline]
    fn tell(&mut self, change: Change) {
        self.version += 1;
        self.listeners.iter_mut().for_each(|listener| listener.changed(self.ir, change));
    }

    #[inline]
    fn tell_and_queue(&mut self, op: Op, change: Change) {
        self.tell(change);
        self.worklist.add(self.ir, op);
    }

    /// Ends one step of a pass, and says what it was. The drivers do this for folds and patterns.
    #[inline]
    pub fn report(&mut self, root: Op, name: &'static str, says: &'static str) {
        self.report_as(|_| Rewrite { name: name.into(), says: says.into(), root, causes: Vec::new() });
    }

    /// A number that grows with each change.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// The same, with words that are made only if someone listens.
    #[inline]
    pub fn report_as(&mut self, describe: impl Fn(&Ir) -> Rewrite) {
        for listener in &mut self.listeners {
            listener.rewritten(self.ir, describe(self.ir));
        }
    }

    #[inline]
    pub fn insert_before(&mut self, op: Op) {
        self.point = self.parent_block(op).map(|block| (block, Some(op)));
    }

    pub fn insert_after(&mut self, op: Op) {
        self.point = self.parent_block(op).map(|block| (block, self.next_op(op)));
    }

    pub fn insert_at_start(&mut self, block: Block) {
        self.point = Some((block, self.first_op(block)));
    }

    pub fn insert_at_end(&mut self, block: Block) {
        self.point = Some((block, None));
    }

    fn place(&mut self, op: Op) {
        let (block, before) = self.point.expect("an insertion point");
        self.ir.place_op(op, block, before);
    }

    /// Makes an op at the insertion point.
    pub fn create(&mut self, new: NewOp<'c>) -> Op {
        let op = self.ir.create_op(&new);
        self.branches_made += u64::from(!new.successors.is_empty());
        self.place(op);
        self.tell_and_queue(op, Change::Created(op));
        op
    }

    /// Makes an op, and returns its first result.
    pub fn create_value(&mut self, new: NewOp<'c>) -> Value {
        let op = self.create(new);
        self.result(op)
    }

    /// Makes an op that has one result and no attributes.
    pub fn build(&mut self, name: &str, loc: Loc, operands: &[Value], ty: Type) -> Value {
        self.create_value(self.new_op(name, loc).operands(operands).results(&[ty]))
    }

    /// Puts a deep copy of `op` at the insertion point.
    pub fn copy(&mut self, op: Op, mapping: &mut Mapping) -> Op {
        let copy = self.ir.clone_op(op, mapping);
        self.place(copy);
        self.tell_copied(op, copy);
        copy
    }

    /// As [`Ir::clone_blocks`].
    pub fn copy_blocks(&mut self, from: Region, to: Region, before: Option<Block>, mapping: &mut Mapping) {
        self.ir.clone_blocks(from, to, before, mapping);
        let pairs = self.blocks(from).flat_map(|block| self.ops(block).zip(self.ops(mapping.block(block))));
        for (original, copy) in pairs.collect::<Vec<_>>() {
            self.tell_copied(original, copy);
        }
    }

    fn tell_copied(&mut self, original: Op, copy: Op) {
        self.branches_made += u64::from(!self.successors(copy).is_empty());
        self.tell_and_queue(copy, Change::Copied { original, copy });
        for (original, copy) in self.child_ops(original).zip(self.child_ops(copy)).collect::<Vec<_>>() {
            self.tell_copied(original, copy);
        }
    }

    /// Changes an op in place: its operands, attributes, result types, or the arguments of its blocks.
    #[inline]
    pub fn modify(&mut self, op: Op, edit: impl FnOnce(&mut Ir<'c>)) {
        (0..self.operands(op).len()).for_each(|index| self.may_lose_use(self.operand(op, index)));
        edit(self.ir);
        self.tell_and_queue(op, Change::Modified(op));
    }

    /// Runs `edit` without queueing what it touches, where MLIR goes behind its driver's back.
    #[inline]
    pub fn unqueued<T>(&mut self, edit: impl FnOnce(&mut Self) -> T) -> T {
        let scope = self.worklist.scope.take();
        let result = edit(self);
        self.worklist.scope = scope;
        result
    }

    pub fn set_operand(&mut self, op: Op, index: usize, value: Value) {
        self.may_lose_use(self.operand(op, index));
        self.ir.set_operand(op, index, value);
        self.tell_and_queue(op, Change::Modified(op));
    }

    #[inline]
    fn may_lose_use(&mut self, value: Value) {
        let definition = self.defining_op(value).filter(|op| self.worklist.neglected.last() != Some(op));
        self.worklist.neglected.extend(definition);
    }

    pub fn replace_all_uses(&mut self, from: Value, to: Value) {
        if from == to {
            return;
        }
        self.tell(Change::Replaced(from, to));
        loop {
            let Some(Operand { op, index }) = self.uses(from).next() else { break };
            self.set_operand(op, index, to);
        }
    }

    /// Returns whether there was such a use.
    pub fn replace_uses_if(&mut self, from: Value, to: Value, wanted: impl Fn(&Ir, Operand) -> bool) -> bool {
        let uses: SmallVec<[Operand; 8]> = self.uses(from).filter(|&each| wanted(self, each)).collect();
        uses.iter().for_each(|each| self.set_operand(each.op, each.index, to));
        !uses.is_empty()
    }

    /// Gives the uses of the op's results to `values`, and leaves the op.
    pub fn replace_results(&mut self, op: Op, values: &[Value]) {
        debug_assert_eq!(self.results(op).len(), values.len());
        self.tell(Change::Superseded(op, values));
        for (index, &value) in values.iter().enumerate() {
            self.replace_all_uses(self.results(op)[index], value);
        }
    }

    pub fn replace(&mut self, op: Op, values: &[Value]) {
        self.replace_results(op, values);
        self.erase(op);
    }

    /// Makes an op at the insertion point, and replaces `op` by it.
    pub fn replace_with(&mut self, op: Op, new: NewOp<'c>) -> Op {
        let new = self.create(new);
        self.replace(op, &Values::from(self.results(new)));
        new
    }

    /// Replaces `op` by an op like it that lacks some results, which must be unused.
    pub fn erase_results(&mut self, op: Op, erase: impl Fn(usize) -> bool) -> Op {
        let kept: Values =
            (0..self.results(op).len()).filter(|&at| !erase(at)).map(|at| self.results(op)[at]).collect();
        let mut new = self.describe(op);
        new.result_types = self.types_of(&kept);
        new.regions.iter_mut().for_each(|region| *region = self.take_blocks(*region));
        self.insert_before(op);
        let new = self.create(new);
        for (index, &old) in kept.iter().enumerate() {
            self.replace_all_uses(old, self.results(new)[index]);
        }
        self.erase(op);
        new
    }

    pub fn erase(&mut self, op: Op) {
        for index in (0..self.regions(op).len()).rev() {
            while let Some(block) = self.last_block(self.regions(op)[index]) {
                self.erase_block(block);
            }
        }
        self.tell(Change::Erased(op));
        self.worklist.add_definitions(self.ir, op);
        if self.point.is_some_and(|(_, before)| before == Some(op)) {
            self.insert_after(op);
        }
        self.ir.erase_op(op);
    }

    pub fn erase_block(&mut self, block: Block) {
        while let Some(op) = self.last_op(block) {
            self.erase(op);
        }
        self.version += 1;
        self.ir.detach_block(block);
    }

    /// Moves `op` into `block`, before `before` or to the end.
    pub fn move_op(&mut self, op: Op, block: Block, before: Option<Op>) {
        self.ir.place_op(op, block, before);
        self.tell_and_queue(op, Change::Moved(op));
    }

    pub fn move_before(&mut self, op: Op, anchor: Op) {
        self.move_op(op, self.parent_block(anchor).expect("the anchor is in a block"), Some(anchor));
    }

    /// Moves the ops of `source` into `block`, with `arguments` for its own, and erases it.
    pub fn inline_block(&mut self, source: Block, block: Block, before: Option<Op>, arguments: &[Value]) {
        for (index, &value) in arguments.iter().enumerate() {
            self.replace_all_uses(self.arguments(source)[index], value);
        }
        while let Some(op) = self.first_op(source) {
            self.move_op(op, block, before);
        }
        self.erase_block(source);
    }

    /// Appends the ops of `next`, to which nothing branches, to `block`. Either may be the one that is left:
    /// a long block stays where it is, so that joining a chain from its end does not take quadratic time.
    pub fn join_blocks(&mut self, block: Block, next: Block, arguments: &[Value]) {
        const LONG: usize = 256;
        if self.ops(next).nth(LONG).is_none()
            || self.ops(next).zip(self.ops(block)).any(|(op, _)| self.next_op(op).is_none())
        {
            return self.inline_block(next, block, None, arguments);
        }
        for (index, &value) in arguments.iter().enumerate() {
            self.replace_all_uses(self.arguments(next)[index], value);
        }
        self.erase_arguments(next, |_| true);
        self.ir.move_arguments(block, next);
        self.ir.replace_all_block_uses(block, next);
        self.move_block(next, self.block_region(block).expect("a region"), Some(block));
        self.inline_block(block, next, self.first_op(next), &[]);
        self.last_op(next).into_iter().for_each(|last| self.worklist.add(self.ir, last));
    }

    /// Replaces `op` by the ops of one of its blocks, whose terminator gives the results.
    pub fn replace_with_block(&mut self, op: Op, block: Block, arguments: &[Value]) {
        let terminator = self.last_op(block).expect("a terminator");
        self.inline_block(block, self.parent_block(op).expect("the op is in a block"), Some(op), arguments);
        self.replace(op, &Values::from(self.operands(terminator)));
        self.erase(terminator);
    }

    /// Moves `first` and the ops after it to a new block, which follows theirs.
    pub fn split_block(&mut self, first: Op) -> Block {
        let block = self.parent_block(first).expect("the op is in a block");
        let rest = self.create_block(self.block_region(block).expect("a region"), self.next_block(block), &[]);
        while self.parent_block(first) == Some(block) {
            self.move_op(self.last_op(block).expect("`first` at least"), rest, self.first_op(rest));
        }
        rest
    }

    /// Splits a block before `first`, and returns both halves. Whichever has fewer ops is the new block, so
    /// that splitting one block in many places does not take quadratic time.
    pub fn split_block_cheaply(&mut self, first: Op) -> (Block, Block) {
        let block = self.parent_block(first).expect("the op is in a block");
        let tail = std::iter::successors(Some(first), |&op| self.next_op(op));
        if !self.ops(block).zip(tail).any(|(early, _)| early == first) {
            return (block, self.split_block(first));
        }
        let head = self.create_block(self.block_region(block).expect("a region"), Some(block), &[]);
        self.ir.move_arguments(block, head);
        self.ir.replace_all_block_uses(block, head);
        while let Some(op) = self.first_op(block).filter(|&op| op != first) {
            self.move_op(op, head, None);
        }
        (head, block)
    }

    /// An empty region, for an op that is about to be made.
    pub fn create_region(&mut self) -> Region {
        self.ir.create_region()
    }

    /// A region for an op that is about to be made, with the blocks that `from` had.
    pub fn take_blocks(&mut self, from: Region) -> Region {
        let region = self.create_region();
        self.move_blocks(from, region, None);
        region
    }

    pub fn create_block(&mut self, region: Region, before: Option<Block>, arguments: &[(Type, Loc)]) -> Block {
        let block = self.ir.create_block();
        self.move_block(block, region, before);
        for &(ty, loc) in arguments {
            self.add_argument(block, ty, loc);
        }
        block
    }

    pub fn add_argument(&mut self, block: Block, ty: Type, loc: Loc) -> Value {
        self.version += 1;
        self.ir.add_argument(block, ty, loc)
    }

    /// As [`Ir::erase_arguments`].
    pub fn erase_arguments(&mut self, block: Block, erase: impl Fn(usize) -> bool) {
        self.version += 1;
        self.ir.erase_arguments(block, erase);
    }

    pub fn move_block(&mut self, block: Block, region: Region, before: Option<Block>) {
        self.version += 1;
        self.ir.place_block(block, region, before);
    }

    pub fn move_blocks(&mut self, from: Region, to: Region, before: Option<Block>) {
        self.version += 1;
        self.ir.move_blocks(from, to, before);
    }

    /// Gives the op another MLIR location. Its span stays, so that errors still point at its text.
    pub fn set_location(&mut self, op: Op, location: Attr) {
        let loc = self.loc(op);
        self.version += u64::from(loc.attr != Some(location));
        self.ir.set_loc(op, Loc { attr: Some(location), ..loc });
    }

    pub fn set_argument_location(&mut self, block: Block, index: usize, location: Attr) {
        let loc = self.argument_locs(block)[index];
        self.version += u64::from(loc.attr != Some(location));
        self.ir.set_argument_loc(block, index, Loc { attr: Some(location), ..loc });
    }
}
