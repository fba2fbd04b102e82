//! Simplifying regions as wholes: their blocks, and the values that pass in and out of them.

mod dead_code;
mod forwarding;
mod merge;
mod unreachable;

pub use dead_code::erase_dead_code;
pub use forwarding::FORWARDING_PATTERNS;
pub(crate) use forwarding::forwarded_to;
use irlab_ir::*;
pub use merge::merge_blocks;
pub use unreachable::erase_unreachable_blocks;

use crate::Rewriter;

/// `region`, and every region nested in it, that has several blocks.
fn branching_regions(ir: &Ir, region: Region) -> Vec<Region> {
    let (mut pending, mut found) = (vec![region], Vec::new());
    while let Some(region) = pending.pop() {
        found.extend((ir.entry_block(region) != ir.last_block(region)).then_some(region));
        ir.region_ops(region).for_each(|op| pending.extend_from_slice(ir.regions(op)));
    }
    found
}

/// Whether the definition of each branch to the block says what it passes.
fn has_known_branches(ir: &Ir, block: Block) -> bool {
    ir.block_uses(block).all(|branch| ir.successor_operand_range(branch.op, branch.index).is_some())
}

/// Changes what each branch to one of `blocks` passes. `edit` is told where the values go.
fn edit_branches(rw: &mut Rewriter, blocks: &[Block], edit: impl Fn(&Ir, Block, &mut Values)) {
    let (mut seen, branches) = (HashSet::new(), blocks.iter().flat_map(|&block| rw.block_uses(block)));
    for branch in branches.map(|each| each.op).filter(|&branch| seen.insert(branch)).collect::<Vec<_>>() {
        let edited = |(successor, &to)| {
            let mut values = rw.successor_operands(branch, successor).expect("a known branch").into();
            edit(rw, to, &mut values);
            values
        };
        let lists: Vec<Values> = rw.successors(branch).iter().enumerate().map(edited).collect();
        rw.modify(branch, |ir| ir.set_successor_operands(branch, &lists));
    }
}

/// Erases arguments that have no uses but in branches, along with what each branch passes for them.
fn erase_passed_arguments(rw: &mut Rewriter, doomed: &[Value]) {
    let mut blocks: Vec<Block> = doomed.iter().filter_map(|&argument| rw.value_block(argument)).collect();
    blocks.dedup();
    let doomed: HashSet<Value> = doomed.iter().copied().collect();
    edit_branches(rw, &blocks, |ir, to, values| {
        let mut arguments = ir.arguments(to).iter();
        values.retain(|_| arguments.next().is_none_or(|argument| !doomed.contains(argument)));
    });
    for block in blocks {
        let arguments = Values::from(rw.arguments(block));
        rw.erase_arguments(block, |index| doomed.contains(&arguments[index]));
    }
}
