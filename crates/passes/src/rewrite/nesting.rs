//! What a region can take in. Everything that walks regions recurses, so none may nest deeper than in a text.

use irlab_ir::schema::{BlockCount, Trait};
use irlab_ir::*;

/// The parser's limit of 256, less some levels for the types and attributes of the innermost ops.
const MOST_LEVELS: usize = 250;

/// Whether `op` may be replaced by ops that hold this many levels of regions.
pub fn can_nest(ir: &Ir, op: Op, levels: usize) -> bool {
    levels == 0 || ir.ancestors(op).count() + levels <= MOST_LEVELS
}

/// How many levels of regions the op holds.
pub fn height(ir: &Ir, op: Op) -> usize {
    ir.child_ops(op).map(|child| height(ir, child) + 1).max().unwrap_or(0)
}

/// Whether the definition of the region's op allows branches in it.
pub fn takes_several_blocks(ir: &Ir, region: Region) -> bool {
    let Some(owner) = ir.region_owner(region) else { return false };
    let is_free = |declared: &schema::RegionSchema| matches!(declared.blocks, BlockCount::Any | BlockCount::AtLeastOne);
    !ir.info(owner).might_have(Trait::SingleBlock)
        && !ir.has_trait(owner, Trait::ImplicitTerminator)
        && irlab_verify::has_ssa_dominance(ir, region)
        && ir.schema(owner).regions.iter().all(is_free)
}
