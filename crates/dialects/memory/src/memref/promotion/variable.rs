//! Where each load of a stack variable gets its value from.

use irlab_ir::*;
use irlab_passes::ensure;
use irlab_verify::has_ssa_dominance;

use super::block_tree::BlockTree;
use crate::memref;
use crate::memref::access::is_plain_access;
use crate::shared::result_type;

#[derive(Clone, Copy)]
pub enum Source {
    Unset,
    Store(Op),
    /// A new argument of the block.
    Merge(Block),
}

pub struct Variable {
    pub alloca: Op,
    pub loads: Vec<(Op, Source)>,
    /// The blocks where different stores meet, and whose value on entry is read.
    pub merges: Vec<Block>,
    /// The branches to those.
    pub edges: Vec<(Operand, Source)>,
}

impl Variable {
    /// Nothing if the variable cannot be promoted.
    pub fn new(ir: &Ir, tree: &BlockTree, alloca: Op) -> Option<Self> {
        let (home, accesses) = (ir.parent_block(alloca)?, accesses(ir, alloca)?);
        let (mut last_stores, mut stores_before) = (HashMap::new(), Vec::new());
        for (block, op) in accesses {
            if ir.is(op, memref::STORE_OP) {
                last_stores.insert(block, op);
            } else {
                stores_before.push((op, block, last_stores.get(&block).copied()));
            }
        }
        let crosses_blocks = stores_before.iter().any(|(_, _, store)| store.is_none());
        let changing = last_stores.keys().copied().filter(|_| crosses_blocks).collect();
        let meeting_points = tree.meeting_points(changing, home);
        let others = meeting_points.iter().filter(|block| !last_stores.contains_key(block));
        let setters = tree.nearest_among(last_stores.keys().chain(others).copied());
        let at_end = |block| match setters.at_or_above(block) {
            Some(setter) if let Some(&store) = last_stores.get(&setter) => Source::Store(store),
            Some(setter) if meeting_points.contains(&setter) => Source::Merge(setter),
            _ => Source::Unset,
        };
        let at_start = |block| match meeting_points.contains(&block) {
            true => Source::Merge(block),
            false => tree.parent(block).map_or(Source::Unset, at_end),
        };
        let source =
            |(load, block, store): (_, _, Option<Op>)| (load, store.map_or_else(|| at_start(block), Source::Store));
        let loads = stores_before.into_iter().map(source).collect();
        let mut variable = Self { alloca, loads, merges: Vec::new(), edges: Vec::new() };
        variable.find_merges(ir, &at_end)?;
        Some(variable)
    }

    /// Follows the loads' sources back through the blocks where values meet. Each branch there must say what it passes.
    fn find_merges(&mut self, ir: &Ir, at_end: &dyn Fn(Block) -> Source) -> Option<()> {
        let mut pending: Vec<Source> = self.loads.iter().map(|&(_, source)| source).collect();
        let mut seen = HashSet::new();
        while let Some(source) = pending.pop() {
            let Source::Merge(block) = source else { continue };
            if !seen.insert(block) {
                continue;
            }
            self.merges.push(block);
            for edge in ir.block_uses(block) {
                ir.successor_operands(edge.op, edge.index)?;
                let source = at_end(ir.parent_block(edge.op)?);
                self.edges.push((edge, source));
                pending.push(source);
            }
        }
        Some(())
    }
}

/// The loads and stores with their blocks, in order within each. Nothing unless they are all that uses one element.
fn accesses(ir: &Ir, alloca: Op) -> Option<Vec<(Block, Op)>> {
    let (region, memref) = (ir.parent_region(alloca)?, ir.result(alloca));
    ensure(
        ir.element_count(result_type(ir, alloca)) == Some(1) && has_ssa_dominance(ir, region) && ir.is_used(memref),
    )?;
    ensure(ir.uses(memref).all(|each| is_plain_access(ir, each) && ir.parent_region(each.op) == Some(region)))?;
    let mut users: Vec<_> = ir.users(memref).filter_map(|op| Some((ir.parent_block(op)?, op))).collect();
    users.order_by(|a, b| a.0.cmp(&b.0).then_with(|| ir.is_before(b.1, a.1).cmp(&ir.is_before(a.1, b.1))));
    Some(users)
}
