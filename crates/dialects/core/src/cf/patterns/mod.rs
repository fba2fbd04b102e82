//! Simplifies branches, and says which way one goes.

pub mod branch;
pub mod switch;

use irlab_ir::*;
use irlab_passes::*;

use crate::cf;

const JUMP: &str = cf::BR_OP;

pub fn new_jump<'c>(ir: &Ir<'c>, loc: Loc, to: Block, values: &[Value]) -> NewOp<'c> {
    ir.new_op(JUMP, loc).operands(values).successors(&[to])
}

/// A block, and what a branch passes to it.
#[derive(Clone, PartialEq)]
pub struct Edge {
    pub to: Block,
    pub values: Values,
}

impl Edge {
    pub fn bare(to: Block) -> Self {
        Self { to, values: Values::new() }
    }

    fn of(ir: &Ir, branch: Op, successor: usize) -> Self {
        let values = ir.successor_operands(branch, successor).expect("a branch of this dialect").into();
        Self { to: ir.successors(branch)[successor], values }
    }

    /// Goes past the block, if it only jumps on. Returns whether it did.
    fn skip_empty_block(&mut self, ir: &Ir) -> bool {
        let Some(jump) = only_jump(ir, self.to) else { return false };
        let arguments = ir.arguments(self.to);
        if arguments.iter().any(|&argument| ir.users(argument).any(|user| user != jump)) || leads_to_ring(ir, self.to) {
            return false;
        }
        let passed = |&value: &Value| match ir.value_def(value) {
            ValueDef::Argument(block) if block == self.to => self.values[ir.value_position(value)],
            _ => value,
        };
        *self = Self { to: ir.successors(jump)[0], values: ir.operands(jump).iter().map(passed).collect() };
        true
    }
}

fn only_jump(ir: &Ir, block: Block) -> Option<Op> {
    ir.first_op(block).filter(|&op| ir.is(op, JUMP))
}

/// How far a chain of jumps is followed, so that the work for each branch is bounded.
const LONGEST_CHAIN: usize = 128;

/// Whether the jumps from here on go round for ever, or might do so through empty blocks alone.
/// Skipping those would never end.
fn leads_to_ring(ir: &Ir, start: Block) -> bool {
    let next = |&block: &Block| Some(ir.successors(ir.last_op(block).filter(|&op| ir.is(op, JUMP))?)[0]);
    let chain = || std::iter::successors(Some(start), next).take(LONGEST_CHAIN);
    chain().zip(chain().skip(1).step_by(2)).any(|(slow, fast)| slow == fast)
        || chain().map_while(|block| only_jump(ir, block)).count() == LONGEST_CHAIN
}

pub fn new_conditional<'c>(ir: &Ir<'c>, loc: Loc, condition: Value, [yes, no]: [&Edge; 2]) -> NewOp<'c> {
    ir.new_op(cf::COND_BR_OP, loc).operand_groups(&[&[condition], &yes.values, &no.values]).successors(&[yes.to, no.to])
}

/// Replaces a branch by a jump to one of its successors.
fn always_take(rw: &mut Rewriter, branch: Op, successor: usize) -> Option<()> {
    let Edge { to, values } = Edge::of(rw, branch, successor);
    rw.replace_with(branch, new_jump(rw, rw.loc(branch), to, &values));
    Some(())
}

/// The branch to `block`, if it has exactly one.
fn only_way_in(ir: &Ir, block: Block) -> Option<Operand> {
    let mut ways = ir.block_uses(block);
    ways.next().filter(|_| ways.next().is_none())
}

/// The only branch to the block of `op`, if it is of the same kind and on the same value.
fn same_test_before(ir: &Ir, op: Op) -> Option<Operand> {
    let way = only_way_in(ir, ir.parent_block(op)?)?;
    (ir.is(way.op, ir.op_name(op)) && ir.operand(way.op, 0) == ir.operand(op, 0)).then_some(way)
}

pub static ASSERT: Patterns = Patterns(&[Pattern::new("AssertTrue", "this assertion always holds", |rw, op| {
    constant_bool(rw, rw.operand(op, 0))?.then(|| rw.erase(op))
})]);
