//! Simplifies structured control flow, and says which way it goes.

pub mod conditional;
pub mod for_loop;
pub mod forall;
pub mod merge_ifs;
pub mod parallel;
pub mod while_loop;

use irlab_ir::*;
use irlab_passes::hooks::Runs;
use irlab_passes::*;

use crate::cf::patterns::new_jump;
use crate::scf;

pub static ONCE: Runs = Runs::AtMostOnce;
pub static LOOP: Runs = Runs::Repeatedly;

/// The last op of one of the op's regions, which must have a block.
pub fn terminator(ir: &Ir, op: Op, region: usize) -> Op {
    ir.last_block(ir.regions(op)[region]).and_then(|block| ir.last_op(block)).expect("a terminator")
}

/// The operands of that terminator. Nothing for a region without a block.
pub fn yielded(ir: &Ir, op: Op, region: usize) -> Values {
    let has_block = ir.entry_block(ir.regions(op)[region]).is_some();
    if has_block { ir.operands(terminator(ir, op, region)).into() } else { Values::new() }
}

/// Whether the region holds no more than a terminator.
fn is_bare(ir: &Ir, op: Op, region: usize) -> bool {
    ir.region_ops(ir.regions(op)[region]).nth(1).is_none()
}

pub fn new_yield<'c>(ir: &Ir<'c>, loc: Loc, values: &[Value]) -> NewOp<'c> {
    ir.new_op(scf::YIELD_OP, loc).operands(values)
}

fn replace_yield(rw: &mut Rewriter, old: Op, values: &[Value]) {
    rw.insert_before(old);
    rw.replace_with(old, new_yield(rw, rw.loc(old), values));
}

/// Gives the uses of `from` that are in `region`, however deep, to `to`.
fn replace_uses_in(rw: &mut Rewriter, region: Region, from: Value, to: Value) -> bool {
    rw.replace_uses_if(from, to, |ir, each| ir.ancestor_in(each.op, region).is_some())
}

/// Makes each yield in `region` a jump to `next`, and moves its blocks before that one. Returns the first.
pub fn splice_region(rw: &mut Rewriter, region: Region, next: Block) -> Option<Block> {
    let (entry, outer) = (rw.entry_block(region)?, rw.block_region(next)?);
    for last in rw.blocks(region).filter_map(|block| rw.last_op(block)).collect::<Vec<_>>() {
        if rw.is(last, scf::YIELD_OP) {
            rw.insert_before(last);
            rw.replace_with(last, new_jump(rw, rw.loc(last), next, rw.operands(last)));
        }
    }
    rw.move_blocks(region, outer, Some(next));
    Some(entry)
}

/// Replaces `op` by new arguments of `block`.
pub fn replace_by_arguments(rw: &mut Rewriter, op: Op, block: Block) {
    let (types, loc) = (Types::from(rw.result_types(op)), rw.loc(op));
    let arguments: Values = types.iter().map(|&ty| rw.add_argument(block, ty, loc)).collect();
    rw.replace(op, &arguments);
}

/// Replaces an `scf.execute_region` by its blocks.
pub fn flatten_execute_region(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (before, after) = rw.split_block_cheaply(op);
    rw.insert_at_end(before);
    rw.create(new_jump(rw, rw.loc(op), rw.body(op, 0), &[]));
    splice_region(rw, rw.regions(op)[0], after);
    replace_by_arguments(rw, op, after);
    Some(())
}

pub static EXECUTE_REGION: Patterns = Patterns(&[
    Pattern::new("SingleBlockExecuteInliner", "a region of one block can stand where its op does", |rw, op| {
        let block = rw.only_block(rw.regions(op)[0])?;
        ensure(!rw.has_attr(op, "no_inline") && rw.is(terminator(rw, op, 0), scf::YIELD_OP))?;
        rw.replace_with_block(op, block, &[]);
        Some(())
    }),
    Pattern::new("MultiBlockExecuteInliner", "the blocks can join those around the op", |rw, op| {
        let parent = rw.parent_op(op).filter(|_| !rw.has_attr(op, "no_inline"))?;
        ensure(rw.has_trait(parent, schema::Trait::Function) || rw.is(parent, rw.op_name(op)))?;
        flatten_execute_region(rw, op)
    }),
]);
