//! The dominator tree of a region, in a form whose questions cost the same however deep it is.

use std::ops::Range;

use irlab_ir::*;
use irlab_verify::Dominance;

/// It has only the blocks that can be reached.
#[derive(Default)]
pub struct BlockTree {
    /// The places, in a preorder of the tree, of each block and of those that it dominates.
    spans: HashMap<Block, Range<usize>>,
    parents: HashMap<Block, Block>,
    /// For each block, those just beyond the part of the graph that it dominates.
    frontiers: HashMap<Block, Vec<Block>>,
}

impl BlockTree {
    pub fn new(ir: &Ir, dominance: &mut Dominance, region: Region) -> Self {
        let mut tree = Self::default();
        let order = dominance.tree_order(ir, region);
        tree.spans.extend(order.iter().enumerate().map(|(place, &block)| (block, place..place + 1)));
        for &block in order.iter().rev() {
            if let Some(parent) = dominance.immediate_dominator(ir, block) {
                let end = tree.spans[&block].end;
                tree.spans.entry(parent).and_modify(|span| span.end = span.end.max(end));
                tree.parents.insert(block, parent);
            }
        }
        for block in order {
            for predecessor in ir.predecessors(block) {
                tree.add_to_frontiers(predecessor, block);
            }
        }
        tree
    }

    fn add_to_frontiers(&mut self, predecessor: Block, block: Block) {
        let above = self.parent(block);
        let mut runner = Some(predecessor).filter(|from| self.spans.contains_key(from));
        while let Some(from) = runner.filter(|&from| Some(from) != above) {
            let frontier = self.frontiers.entry(from).or_default();
            if frontier.last() == Some(&block) {
                return;
            }
            frontier.push(block);
            runner = self.parent(from);
        }
    }

    pub fn parent(&self, block: Block) -> Option<Block> {
        self.parents.get(&block).copied()
    }

    /// The blocks below `home` in which what one of `blocks` sets meets another value.
    pub fn meeting_points(&self, mut blocks: Vec<Block>, home: Block) -> HashSet<Block> {
        let mut found = HashSet::new();
        let Some(below) = self.spans.get(&home).map(|span| span.start + 1..span.end) else { return found };
        while let Some(block) = blocks.pop() {
            for &merge in self.frontiers.get(&block).into_iter().flatten() {
                if below.contains(&self.spans[&merge].start) && found.insert(merge) {
                    blocks.push(merge);
                }
            }
        }
        found
    }

    pub fn nearest_among(&self, blocks: impl Iterator<Item = Block>) -> Nearest<'_> {
        let mut spans: Vec<_> = blocks.filter_map(|block| Some((self.spans.get(&block)?.clone(), block))).collect();
        spans.order_by_key(|(span, _)| span.start);
        let (mut stretches, mut open) = (vec![(0, None)], Vec::<(usize, Block)>::new());
        for next in spans.into_iter().map(Some).chain([None]) {
            let place = next.as_ref().map_or(usize::MAX, |(span, _)| span.start);
            while let Some((end, _)) = open.pop_if(|(end, _)| *end <= place) {
                stretches.push((end, open.last().map(|&(_, block)| block)));
            }
            if let Some((span, block)) = next {
                stretches.push((span.start, Some(block)));
                open.push((span.end, block));
            }
        }
        Nearest { tree: self, stretches }
    }
}

/// Says which of some blocks is the nearest that dominates a given one.
pub struct Nearest<'t> {
    tree: &'t BlockTree,
    /// Each place in the preorder from which the answer changes, with that answer.
    stretches: Vec<(usize, Option<Block>)>,
}

impl Nearest<'_> {
    /// A block that cannot be reached has only itself.
    pub fn at_or_above(&self, block: Block) -> Option<Block> {
        let Some(span) = self.tree.spans.get(&block) else { return Some(block) };
        self.stretches[self.stretches.partition_point(|&(place, _)| place <= span.start) - 1].1
    }
}
