//! `affine-loop-fusion`: a copy of one nest, the *source*, goes into a loop of another, the *target*. There it runs only
//! a *slice* of its iterations each time.
//!
//! `producers` and `siblings` choose what to fuse as MLIR does, since that shows in the result. MLIR's reasoning has
//! gaps, so nothing relies on it: `safety` proves of each plan that the program computes the same.

mod cost;
mod graph;
mod memory;
mod nest;
mod order;
mod plan;
mod private;
mod producers;
mod safety;
mod siblings;
mod sink;
mod slice;
mod views;

use irlab_dialects_memory::{affine, memref};
use irlab_ir::*;
use irlab_passes::{Options, Rewrite, Rewriter, Runner};

use self::graph::Graph;
use self::memory::Memory;
use crate::dependence::Aliases;
use crate::steps::{Obstacle, place};

rule! {
    /// Fusion may compute an element of a producer several times. `compute-tolerance` says how much more work that
    /// may be, as a share of the work of both nests: 0.3 allows 30% more.
    TOLERANCE = "loop.compute-tolerance", "The tolerance of loop fusion is a number",
}

/// After so many nests in a row that cannot be fused into a target, no more are tried.
const MOST_FAILURES: usize = 32;

struct Settings {
    tolerance: f64,
    is_maximal: bool,
    fast_space: Option<i64>,
    most_fast_bytes: u64,
}

/// The fusion of the nests of one block.
struct Fusion<'f, 'a, 'c> {
    rw: &'f mut Rewriter<'a, 'c>,
    settings: &'f Settings,
    memory: Memory<'f>,
    graph: Graph,
    /// Why a source is not in a target, by their ids. A later round may fuse them after all, so this is said last.
    refusals: Vec<([usize; 2], Obstacle)>,
}

pub fn run(runner: &mut Runner, root: Op, options: &Options) -> Result {
    let text = options.text("compute-tolerance");
    let Ok(tolerance) = text.parse::<f64>() else {
        let message =
            format!("for the --compute-tolerance option: '{text}' value invalid for floating point argument!");
        return Err(runner.rw.error(root, &TOLERANCE, message));
    };
    let settings = Settings {
        tolerance,
        is_maximal: options.bool("maximal"),
        fast_space: options.text("fast-mem-space").parse().ok(),
        most_fast_bytes: options.int("local-buf-threshold") as u64 * 1024,
    };
    for block in blocks_with_nests(&runner.rw, root) {
        let owner = runner.rw.block_owner(block).expect("the block is in an op");
        let is_function = |&op: &Op| runner.rw.has_trait(op, schema::Trait::Function);
        let function = runner.rw.ancestors(owner).find(is_function).unwrap_or(owner);
        Aliases::with(runner, function, |Runner { rw, .. }, aliases| {
            let memory = Memory::new(aliases);
            match Graph::new(rw, &memory, block) {
                Ok(graph) => {
                    Fusion { rw, settings: &settings, memory, graph, refusals: Vec::new() }.run(options.text("mode"));
                }
                Err(op) => Obstacle::Effect(op).report(rw, op, "no loops of this block are fused"),
            }
        });
    }
    Ok(())
}

/// Inner blocks come first.
fn blocks_with_nests(ir: &Ir, root: Op) -> Vec<Block> {
    let regions = ir.post_order(root).into_iter().flat_map(|op| ir.regions(op));
    let has_nests = |&block: &Block| ir.ops(block).filter(|&op| ir.is(op, affine::FOR_OP)).nth(1).is_some();
    regions.flat_map(|&region| ir.blocks(region)).filter(has_nests).collect()
}

impl Fusion<'_, '_, '_> {
    fn run(mut self, mode: &str) {
        // A producer with one consumer goes first, as fusing that one leaves no copy behind.
        if mode == "greedy" {
            self.fuse_producers(1);
        }
        if mode != "producer" {
            self.fuse_siblings();
        }
        if mode != "sibling" {
            self.fuse_producers(usize::MAX);
        }
        for buffer in self.graph.buffers_without_edges() {
            if let Some(alloc) = self.rw.defined_by(buffer, memref::ALLOC_OP).filter(|_| !self.rw.is_used(buffer)) {
                self.rw.erase(alloc);
                self.rw.report(alloc, "dead", "the fused loops no longer need the buffer");
            }
        }
        self.report_refusals();
    }

    fn report_refusals(&mut self) {
        let mut told = HashSet::new();
        for &([source, target], obstacle) in &self.refusals {
            if self.graph.has(source) && self.graph.has(target) && told.insert((source.min(target), source.max(target)))
            {
                let outcome = format!("the nest is not fused into {}", place(self.rw, self.graph[target].op));
                obstacle.report(self.rw, self.graph[source].op, &outcome);
            }
        }
    }

    fn report_fusion(&mut self, ids: [usize; 2], [source, target]: [Op; 2], how: &str) {
        self.refusals.retain(|&(refused, _)| refused != ids);
        self.rw.report_as(|ir| {
            let says = format!("the nest goes into {}, {how}", place(ir, target));
            Rewrite { name: "fuse".into(), says: says.into(), root: source, causes: vec![target] }
        });
    }
}
