//! Blocks and branches. A block is cut after each op with regions, so that a loop or an `if` shows as one.

use irlab_ir::*;
use irlab_navigate::{Chunk, clip, count};
use irlab_passes::hooks::Runs;
use irlab_verify::{Dominance, RegionBranch, Target};

use crate::graph::{Edge, Graph, Look, Node};
use crate::{end_of, is_after_regions, is_opened, symbol_title};

const MOST_OPS_LISTED: usize = 7;
const LINE_CHARS: usize = 44;

/// Ops that run one after the other.
struct Run {
    block: Block,
    /// The op with regions that it follows.
    after: Option<Op>,
    ops: Vec<Op>,
}

struct Flow<'a, 'c> {
    chunk: &'a Chunk<'c>,
    function: Op,
    runs: Vec<Run>,
    /// The first and the last run of each block.
    ends: HashMap<Block, (usize, usize)>,
    run_of: HashMap<Op, usize>,
    /// The ops whose regions are drawn, and the run that follows each.
    opened: Vec<(Op, usize)>,
}

pub fn graph(chunk: &Chunk, function: Op, at: u32) -> Graph {
    let (runs, ends, run_of, opened) = Default::default();
    let mut flow = Flow { chunk, function, runs, ends, run_of, opened };
    flow.cut(function);
    let mut dominance = Dominance::default();
    Graph::choose(flow.runs.len(), flow.edges(), flow.run_at(at), 0, &mut |index| Node {
        dominator: flow.dominator(index, &mut dominance),
        ..flow.describe(index)
    })
}

impl Flow<'_, '_> {
    fn cut(&mut self, owner: Op) {
        let ir = &self.chunk.ir;
        for block in ir.regions(owner).iter().flat_map(|&region| ir.blocks(region)) {
            let first = self.runs.len();
            self.runs.push(Run { block, after: None, ops: Vec::new() });
            for op in ir.ops(block) {
                let current = self.runs.len() - 1;
                self.run_of.insert(op, current);
                self.runs[current].ops.extend(self.chunk.extent(op).map(|_| op));
                if is_opened(self.chunk, op) {
                    self.cut(op);
                    self.opened.push((op, self.runs.len()));
                    self.runs.push(Run { block, after: Some(op), ops: Vec::new() });
                }
            }
            self.ends.insert(block, (first, self.runs.len() - 1));
        }
    }

    fn edges(&self) -> Vec<Edge> {
        let (ir, mut edges) = (&self.chunk.ir, Vec::new());
        for (index, run) in self.runs.iter().enumerate().filter(|&(index, run)| self.ends[&run.block].1 == index) {
            let Some(last) = ir.last_op(run.block) else { continue };
            let targets = ir.successors(last).iter().enumerate();
            for (number, &(to, _)) in targets.filter_map(|(number, block)| Some((number, self.ends.get(block)?))) {
                edges.push(Edge { label: branch_label(ir, last, number), ..Edge::new(index, to) });
            }
        }
        self.opened.iter().for_each(|&(op, after)| self.region_edges(op, after, &mut edges));
        edges
    }

    fn region_edges(&self, op: Op, after: usize, edges: &mut Vec<Edge>) {
        let (chunk, ir, regions) = (self.chunk, &self.chunk.ir, self.chunk.ir.regions(op));
        // A hook may rely on its op being valid.
        let is_sound = !ir.ancestors(op).any(|each| chunk.is_faulty(each));
        let known = ir.info(op).hooks.get::<RegionBranch>().filter(|_| is_sound);
        let is_while = is_while_loop(ir, op);
        let is_counted_loop = ir.info(op).hooks.get() == Some(&Runs::Repeatedly);
        let targets = |from: Target| match (known, from) {
            (Some(flow), _) => (flow.targets)(ir, op, from),
            (None, Target::Region(0)) if is_while => smallvec![Target::Region(1), Target::Parent],
            (None, _) if is_while => smallvec![Target::Region(0)],
            (None, Target::Region(0)) if is_counted_loop => smallvec![Target::Region(0), Target::Parent],
            (None, Target::Parent) => (0..regions.len()).map(Target::Region).collect(),
            (None, Target::Region(_)) => smallvec![Target::Parent],
        };
        let mut link = |from: usize, source: Target| {
            for target in targets(source) {
                let entry = if let Target::Region(index) = target {
                    regions.get(index).and_then(|&each| ir.entry_block(each))
                } else {
                    None
                };
                edges.push(Edge {
                    is_loose: known.is_none() && !(is_while && ir.info(op).schema.is_some()),
                    ..Edge::new(from, entry.map_or(after, |entry| self.ends[&entry].0))
                });
            }
        };
        link(self.run_of[&op], Target::Parent);
        for (index, &region) in regions.iter().enumerate() {
            let exits = ir.blocks(region).filter(|&block| ir.block_successors(block).is_empty());
            exits.for_each(|block| link(self.ends[&block].1, Target::Region(index)));
        }
    }

    /// As MLIR has it: the nearest run whose values this one may use.
    fn dominator(&self, index: usize, dominance: &mut Dominance) -> Option<usize> {
        let (ir, Run { block, after, .. }) = (&self.chunk.ir, &self.runs[index]);
        let is_entry = ir.previous_block(*block).is_none();
        match after.or(ir.block_owner(*block).filter(|_| is_entry)) {
            Some(op) => self.run_of.get(&op).copied(),
            None => self.ends.get(&dominance.immediate_dominator(ir, *block)?).map(|&(_, last)| last),
        }
    }

    fn run_at(&self, at: u32) -> Option<usize> {
        let (chunk, ir) = (self.chunk, &self.chunk.ir);
        let line = chunk.line(at);
        let is_labelled = |run: &Run| {
            run.after.is_none()
                && ir.written.block_labels[run.block].is_some_and(|label| (line.start..=at).contains(&label.start))
        };
        let op = chunk.op_at(at)?;
        let is_own_text = op == self.function || self.opened.iter().any(|&(opened, _)| opened == op);
        (self.runs.iter().rposition(is_labelled).filter(|_| is_own_text))
            .or_else(|| {
                self.opened
                    .iter()
                    .find(|&&(each, _)| each == op && is_after_regions(chunk, op, at))
                    .map(|&(_, after)| after)
            })
            .or_else(|| ir.ancestors(op).find_map(|outer| self.run_of.get(&outer).copied()))
    }

    fn describe(&self, index: usize) -> Node {
        let (chunk, ir, Run { block, after, ops }) = (self.chunk, &self.chunk.ir, &self.runs[index]);
        let owner = ir.block_owner(*block).unwrap_or(self.function);
        let label = ir.written.block_labels[*block].filter(|_| after.is_none());
        let first = ops.first().and_then(|&op| chunk.extent(op)).map(|extent| chunk.first_line(extent));
        let heading = match (after, label) {
            (Some(op), _) => format!("after {}", chunk.op_name(*op)),
            (_, Some(label)) => chunk.text(label).into(),
            _ if owner == self.function => format!("entry of {}", symbol_title(chunk, owner)),
            _ => format!("{} {}", chunk.op_name(owner), region_name(ir, owner, *block)),
        };
        let quote = |&op: &Op| {
            clip(chunk.text(chunk.extent(op).unwrap_or(Span::NOWHERE)), LINE_CHARS).trim_end_matches([' ', '{']).into()
        };
        let mut lines = vec![clip(&heading, LINE_CHARS)];
        if ops.len() > MOST_OPS_LISTED {
            let (head, tail) = (&ops[..MOST_OPS_LISTED - 3], &ops[ops.len() - 2..]);
            let gap = format!("⋮ {}", count(ops.len() - head.len() - tail.len(), "op"));
            lines.extend(head.iter().map(quote).chain([gap]).chain(tail.iter().map(quote)));
        } else {
            lines.extend(ops.iter().map(quote));
        }
        let fallback = || after.map_or_else(|| chunk.name_span(owner), |op| end_of(chunk, op));
        let look = if ops.iter().any(|&op| chunk.is_faulty(op)) { Look::Faulty } else { Look::Plain };
        Node::new(lines, label.or(first).unwrap_or_else(fallback), look)
    }
}

/// Whether its first region decides if its second runs, which goes back to the first.
fn is_while_loop(ir: &Ir, op: Op) -> bool {
    match &ir.info(op).schema {
        _ if ir.regions(op).len() != 2 => false,
        Some(schema) => schema.regions.first().is_some_and(|region| region.name.starts_with("cond")),
        // Its name is all that is known of it.
        None => ir.op_name(op).ends_with(".while"),
    }
}

/// Its name in the op's definition, or else its number.
fn region_name(ir: &Ir, owner: Op, block: Block) -> String {
    let index = ir.regions(owner).iter().position(|&region| Some(region) == ir.block_region(block)).unwrap_or(0);
    let declared = ir.info(owner).schema.as_ref().and_then(|schema| schema.regions.get(index));
    match declared.filter(|region| !region.variadic).map(|region| region.name.trim_end_matches("Region")) {
        _ if ir.regions(owner).len() == 1 => "body".into(),
        Some(name) => name.into(),
        None => format!("region {index}"),
    }
}

/// Such as `true`, for the successor `trueDest`.
fn branch_label(ir: &Ir, branch: Op, number: usize) -> String {
    let declared = ir.info(branch).schema.as_ref().and_then(|schema| schema.successors.get(number));
    match declared.filter(|successor| !successor.variadic) {
        _ if ir.successors(branch).len() == 1 => String::new(),
        Some(successor) => successor.name.split("Dest").next().unwrap_or_default().into(),
        None => format!("#{number}"),
    }
}
