use irlab_ir::{Block, Region};

use super::branching_regions;
use crate::{Marks, Rewriter};

/// Erases the blocks, in `region` and below, that no path from their entry reaches.
pub fn erase_unreachable_blocks(rw: &mut Rewriter, marks: &mut Marks, region: Region) -> bool {
    let (before, reached) = (rw.version, &mut marks.blocks);
    reached.clear();
    for region in branching_regions(rw, region) {
        let mut pending = Vec::from_iter(rw.entry_block(region));
        while let Some(block) = pending.pop() {
            if reached.insert(block) {
                pending.extend(rw.block_successors(block));
            }
        }
        let lost: Vec<Block> = rw.blocks(region).filter(|&block| !reached.contains(block)).collect();
        lost.iter().for_each(|&block| rw.erase_block(block));
        if let Some(owner) = rw.region_owner(region).filter(|_| !lost.is_empty()) {
            rw.report(owner, "unreachable", "no path leads to these blocks");
        }
    }
    rw.version != before
}
