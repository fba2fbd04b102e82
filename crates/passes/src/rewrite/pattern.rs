use irlab_ir::Op;

use crate::Rewriter;

/// A rewrite that may make new ops.
pub struct Pattern {
    /// MLIR's label for it, which `disable-patterns` and `enable-patterns` take.
    pub name: &'static str,
    /// What it does, for the trace.
    pub says: &'static str,
    /// Starts with the insertion point before the op. It must change nothing if it returns `None`.
    pub rewrite: fn(&mut Rewriter, Op) -> Option<()>,
}

impl Pattern {
    pub const fn new(name: &'static str, says: &'static str, rewrite: fn(&mut Rewriter, Op) -> Option<()>) -> Self {
        Self { name, says, rewrite }
    }
}

/// An op's canonicalization patterns. The first that matches wins, so MLIR's benefits become their order.
pub struct Patterns(pub &'static [Pattern]);

/// `ensure(condition)?` gives up a pattern or a fold.
#[inline]
pub fn ensure(condition: bool) -> Option<()> {
    condition.then_some(())
}
