//! Everything that walks regions recurses, so a pass must not nest them deeper than a text can.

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
