//! Simplifying regions as wholes: their blocks, and the values that pass in and out of them.

mod dead_code;
mod forwarding;
mod merge;
mod unreachable;

pub use dead_code::erase_dead_code;
pub use forwarding::FORWARDING_PATTERNS;
use irlab_ir::{Block, Ir, Region};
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

/// Erases arguments that have no uses but in branches, along with what each branch passes for them.
fn erase_passed_arguments(rw: &mut Rewriter, block: Block, erase: &[bool]) {
    for branch in rw.block_uses(block).collect::<Vec<_>>() {
        let passed = rw.successor_operands(branch.op, branch.index).expect("a known branch");
        let kept: Vec<_> = passed.iter().zip(erase).filter(|(_, erase)| !**erase).map(|(&value, _)| value).collect();
        rw.modify(branch.op, |ir| ir.set_successor_operands(branch.op, branch.index, &kept));
    }
    rw.erase_arguments(block, |index| erase[index]);
}
