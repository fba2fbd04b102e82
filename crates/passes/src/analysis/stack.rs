//! Stack memory lasts until its scope ends. So an op that takes some must not come to run again within one scope.

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_verify::{RegionBranch, Target};

use super::components::strong_components;
use crate::own_effects;

/// Whether the op itself takes stack memory, if that is known.
pub fn takes_stack(ir: &Ir, op: Op) -> Option<bool> {
    own_effects(ir, op).map(|effects| effects.iter().any(|effect| effect.resource == "stack"))
}

pub fn is_allocation_scope(ir: &Ir, op: Op) -> bool {
    ir.has_trait(op, Trait::AutomaticAllocationScope)
}

/// The ops whose stack memory is freed when a region of `scope` ends.
pub fn stack_allocations(ir: &Ir, scope: Op) -> Vec<Op> {
    let mut found = Vec::new();
    ir.walk(scope, &mut |op| {
        if op != scope && takes_stack(ir, op) == Some(true) {
            found.push(op);
        }
        op == scope || !is_allocation_scope(ir, op)
    });
    found
}

/// Whether the ops in `scope` can take its place, with no stack memory piling up round a loop.
pub fn can_dissolve_scope(ir: &Ir, scope: Op) -> bool {
    stack_allocations(ir, scope).is_empty() || !Cycles::default().repeats_within_scope(ir, scope)
}

/// The blocks that can branch back to themselves, found once for each region. A change to the blocks outdates it.
#[derive(Default)]
pub struct Cycles {
    searched: HashSet<Region>,
    blocks: HashSet<Block>,
}

impl Cycles {
    /// Whether the op may run again before the nearest allocation scope around it ends.
    pub fn repeats_within_scope(&mut self, ir: &Ir, op: Op) -> bool {
        for inner in ir.ancestors(op) {
            let (Some(block), Some(parent)) = (ir.parent_block(inner), ir.parent_op(inner)) else { break };
            if self.contains(ir, block) {
                return true;
            } else if is_allocation_scope(ir, parent) {
                return false;
            } else if may_repeat_regions(ir, parent) {
                return true;
            }
        }
        false
    }

    fn contains(&mut self, ir: &Ir, block: Block) -> bool {
        if ir.block_uses(block).next().is_none() {
            return false;
        }
        if let Some(region) = ir.block_region(block).filter(|&region| self.searched.insert(region)) {
            self.search(ir, region);
        }
        self.blocks.contains(&block)
    }

    fn search(&mut self, ir: &Ir, region: Region) {
        let blocks: Vec<Block> = ir.blocks(region).collect();
        let numbers: HashMap<Block, usize> = blocks.iter().copied().zip(0..).collect();
        let successors = |&block: &Block| ir.block_successors(block).iter().map(|next| numbers[next]).collect();
        let edges: Vec<Vec<usize>> = blocks.iter().map(successors).collect();
        for component in strong_components(blocks.len(), &|number| &edges[number]) {
            if component.len() > 1 || edges[component[0]].contains(&component[0]) {
                self.blocks.extend(component.into_iter().map(|number| blocks[number]));
            }
        }
    }
}

/// An op that does not say where control goes, such as `linalg.generic`, may. For an unknown op nothing shows it.
fn may_repeat_regions(ir: &Ir, op: Op) -> bool {
    let Some(branch) = ir.info(op).hooks.get::<RegionBranch>() else { return ir.info(op).schema.is_some() };
    let mut targets = (0..ir.regions(op).len()).flat_map(|index| (branch.targets)(ir, op, Target::Region(index)));
    targets.any(|target| target != Target::Parent)
}
