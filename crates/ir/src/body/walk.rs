use super::*;

impl Ir<'_> {
    /// The ops directly in the regions of `op`.
    pub fn child_ops(&self, op: Op) -> impl Iterator<Item = Op> + '_ {
        self.regions(op).iter().flat_map(|&region| self.region_ops(region))
    }

    /// The ops directly in the region's blocks.
    pub fn region_ops(&self, region: Region) -> impl Iterator<Item = Op> + '_ {
        self.blocks(region).flat_map(|block| self.ops(block))
    }

    /// Visits `root`, and then the ops inside each op for which `enter` returns true.
    pub fn walk(&self, root: Op, enter: &mut impl FnMut(Op) -> bool) {
        if enter(root) && self.rare(root).regions.len > 0 {
            self.child_ops(root).for_each(|child| self.walk(child, enter));
        }
    }

    /// Visits everything in an op before the op, and `root` last.
    pub fn walk_post_order(&self, root: Op, visit: &mut impl FnMut(Op)) {
        if self.rare(root).regions.len > 0 {
            self.child_ops(root).for_each(|child| self.walk_post_order(child, visit));
        }
        visit(root);
    }

    /// `root` and everything in it, in the order of the text.
    pub fn pre_order(&self, root: Op) -> Vec<Op> {
        let mut ops = Vec::new();
        self.walk(root, &mut |op| {
            ops.push(op);
            true
        });
        ops
    }

    pub fn post_order(&self, root: Op) -> Vec<Op> {
        let mut ops = Vec::new();
        self.walk_post_order(root, &mut |op| ops.push(op));
        ops
    }
}
