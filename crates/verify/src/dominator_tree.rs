use irlab_ir::Order;
use irlab_ir::schema::Trait;
use irlab_ir::{Block, Ir, Op, Region, SideTable, Value, ValueDef};

/// False for a graph region, where a use may come before its definition.
/// The single block of an unregistered op might be one.
pub fn has_ssa_dominance(ir: &Ir, region: Region) -> bool {
    ir.only_block(region).is_none()
        || ir.region_owner(region).is_none_or(|op| !ir.info(op).might_have(Trait::GraphRegions))
}

#[derive(Clone, Copy, Default)]
struct Node {
    parent: Option<Block>,
    /// The block dominates exactly those whose `first` is in its `first..end`. It is 0 if unreachable.
    first: u32,
    end: u32,
}

/// The dominator tree of each region, built when it is first needed. Queries take constant time.
/// Make one for a whole program.
#[derive(Default)]
pub struct Dominance {
    nodes: SideTable<Block, Node>,
    /// A region's tree is up to date if it has a number above `outdated`.
    built: SideTable<Region, u32>,
    outdated: u32,
}

impl Dominance {
    /// Call this after changing the region's blocks or branches.
    pub fn invalidate(&mut self, region: Region) {
        self.built[region] = 0;
    }

    pub fn invalidate_all(&mut self) {
        self.outdated += 1;
    }

    fn node(&mut self, ir: &Ir, block: Block) -> Node {
        if let Some(region) = ir.block_region(block).filter(|&region| self.built[region] <= self.outdated) {
            self.build(ir, region);
        }
        self.nodes[block]
    }

    pub fn is_reachable(&mut self, ir: &Ir, block: Block) -> bool {
        ir.previous_block(block).is_none() || self.node(ir, block).first != 0
    }

    pub fn immediate_dominator(&mut self, ir: &Ir, block: Block) -> Option<Block> {
        self.node(ir, block).parent
    }

    /// The reachable blocks, each followed at once by all those that it dominates.
    pub fn tree_order(&mut self, ir: &Ir, region: Region) -> Vec<Block> {
        let mut blocks: Vec<Block> = ir.blocks(region).filter(|&block| self.node(ir, block).first != 0).collect();
        blocks.order_by_key(|&block| self.nodes[block].first);
        blocks
    }

    /// A block dominates itself, and what is nested in the blocks that it dominates.
    pub fn block_dominates(&mut self, ir: &Ir, above: Block, mut below: Block) -> bool {
        while ir.block_region(below) != ir.block_region(above) {
            let Some(outer) = ir.block_owner(below).and_then(|op| ir.parent_block(op)) else { return false };
            below = outer;
        }
        if above == below {
            return true;
        }
        let (above, below) = (self.node(ir, above), self.node(ir, below));
        below.first == 0 || (above.first..above.end).contains(&below.first)
    }

    /// Whether `above` has finished by the time `below` runs, so that `below` may use its results.
    #[inline]
    pub fn op_dominates(&mut self, ir: &Ir, above: Op, below: Op) -> bool {
        let Some(block) = ir.parent_block(above) else { return false };
        if ir.parent_block(below) == Some(block) && ir.is_before(above, below) {
            return true;
        }
        let Some(region) = ir.block_region(block) else { return false };
        let Some(below) = ir.ancestor_in(below, region) else { return false };
        match ir.parent_block(below) {
            Some(other) if other != block => self.block_dominates(ir, block, other),
            _ => ir.is_before(above, below) || !has_ssa_dominance(ir, region),
        }
    }

    /// Whether `op` may use `value`.
    #[inline]
    pub fn value_dominates(&mut self, ir: &Ir, value: Value, op: Op) -> bool {
        match ir.value_def(value) {
            ValueDef::Result(definition) => self.op_dominates(ir, definition, op),
            ValueDef::Argument(block) => {
                ir.parent_block(op).is_some_and(|below| self.block_dominates(ir, block, below))
            }
            ValueDef::Missing => false,
        }
    }

    fn build(&mut self, ir: &Ir, region: Region) {
        self.built[region] = self.outdated + 1;
        ir.blocks(region).for_each(|block| self.nodes[block] = Node::default());
        // Number the blocks depth first, keeping each number plus one in `first` for now.
        let (mut blocks, mut parents) = (Vec::new(), Vec::new());
        let mut pending: Vec<_> = ir.entry_block(region).map(|entry| (entry, 0)).into_iter().collect();
        while let Some((block, parent)) = pending.pop() {
            if ir.block_region(block) == Some(region) && self.nodes[block].first == 0 {
                pending.extend(ir.block_successors(block).iter().rev().map(|&next| (next, blocks.len())));
                blocks.push(block);
                parents.push(parent);
                self.nodes[block].first = blocks.len() as u32;
            }
        }
        let nodes = &self.nodes;
        let dominators = immediate_dominators(parents, |number| {
            let within = ir.predecessors(blocks[number]).filter(|&block| ir.block_region(block) == Some(region));
            within.filter_map(|block| (nodes[block].first as usize).checked_sub(1))
        });
        let mut sizes = vec![1; blocks.len()];
        (1..blocks.len()).rev().for_each(|number| sizes[dominators[number]] += sizes[number]);
        let mut next_free = vec![1; blocks.len()];
        for (number, &block) in blocks.iter().enumerate() {
            let first = next_free[dominators[number]];
            next_free[dominators[number]] += sizes[number];
            next_free[number] = first + 1;
            let parent = (number > 0).then(|| blocks[dominators[number]]);
            self.nodes[block] = Node { parent, first, end: first + sizes[number] };
        }
    }
}

/// The Semi-NCA algorithm, on nodes that are numbered depth first and have these parents in that search.
fn immediate_dominators<P: Iterator<Item = usize>>(
    parents: Vec<usize>,
    predecessors: impl Fn(usize) -> P,
) -> Vec<usize> {
    let count = parents.len();
    let mut ancestors = parents.clone();
    let mut semi: Vec<usize> = (0..count).collect();
    let mut least = semi.clone();
    let mut path = Vec::new();
    for node in (1..count).rev() {
        for predecessor in predecessors(node) {
            let mut top = predecessor;
            while ancestors[top] > node {
                path.push(top);
                top = ancestors[top];
            }
            while let Some(below) = path.pop() {
                (least[below], ancestors[below]) = (least[below].min(least[top]), ancestors[top]);
                top = below;
            }
            semi[node] = semi[node].min(least[predecessor]);
        }
        least[node] = semi[node];
    }
    let mut dominators = parents;
    for node in 1..count {
        while dominators[node] > semi[node] {
            dominators[node] = dominators[dominators[node]];
        }
    }
    dominators
}
