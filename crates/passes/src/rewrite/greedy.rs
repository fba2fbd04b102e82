//! Applies folds and patterns until nothing changes, in the order of MLIR's greedy driver.

use irlab_ir::schema::Trait;
use irlab_ir::*;

use crate::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RegionSimplification {
    Disabled,
    /// Erases unreachable blocks, dead ops and dead block arguments.
    Normal,
    /// Also merges blocks that do the same.
    Aggressive,
}

/// The settings of the driver.
pub struct Greedy<'p> {
    /// Rewrites an op by one of the patterns, if any matches. See [`Pattern::apply_first`].
    pub patterns: &'p dyn Fn(&mut Rewriter, Op) -> bool,
    pub top_down: bool,
    pub regions: RegionSimplification,
    pub max_iterations: Option<u64>,
    /// How many patterns may match in one iteration.
    pub max_rewrites: Option<u64>,
}

/// An iteration that takes this many rewrites for each op that it began with is going round in circles.
const REWRITES_PER_OP: u64 = 64;

/// What "no limit" on iterations comes to.
const MOST_ITERATIONS: u64 = 10_000;

#[derive(PartialEq, Eq)]
enum Progress {
    None,
    Some,
    Endless,
}

impl Pattern {
    /// Rewrites `op` by the first pattern that matches.
    #[inline]
    pub fn apply_first<'p>(rw: &mut Rewriter, op: Op, patterns: impl IntoIterator<Item = &'p Self>) -> bool {
        patterns.into_iter().any(|pattern| {
            rw.insert_before(op);
            (pattern.rewrite)(rw, op).map(|()| rw.report(op, pattern.name, pattern.says)).is_some()
        })
    }
}

impl<'p> Greedy<'p> {
    /// With the defaults of MLIR's `applyPatternsGreedily`, which are not those of `canonicalize`.
    pub fn new(patterns: &'p dyn Fn(&mut Rewriter, Op) -> bool) -> Self {
        let regions = RegionSimplification::Aggressive;
        Self { patterns, top_down: false, regions, max_iterations: Some(10), max_rewrites: None }
    }

    /// Simplifies the regions of `root`, which is isolated from above. Returns whether it got to the end.
    pub fn run(&self, runner: &mut Runner, root: Op) -> bool {
        self.run_side_by_side(runner, &[root])
    }

    /// Gives the result of one run over all of `roots`, which nothing connects, at less cost: each goes
    /// through its iterations while it is in the cache, and takes no part in those that only others need.
    pub fn run_side_by_side(&self, runner: &mut Runner, roots: &[Op]) -> bool {
        let Runner { rw, marks, .. } = runner;
        let (outer, limit) = (rw.worklist.scope, self.max_iterations.unwrap_or(MOST_ITERATIONS));
        let mut open: Vec<(Region, u64)> = roots.iter().flat_map(|&root| rw.regions(root)).map(|&it| (it, 0)).collect();
        // How many iterations the one run would make, as far as is known.
        let (mut wanted, mut pool) = (1, ConstantPool::default());
        while open.iter().any(|&(_, done)| done < wanted.min(limit)) {
            open.retain_mut(|(region, done)| {
                rw.worklist.scope = rw.region_owner(*region);
                while *done < wanted.min(limit) {
                    let before = rw.version;
                    *done += 1;
                    match self.iterate(rw, marks, &mut pool, *region) {
                        Progress::None if rw.version == before => return false,
                        Progress::None => {}
                        Progress::Some => wanted = wanted.max(*done + 1),
                        Progress::Endless => {
                            rw.ledger.is_endless = true;
                            wanted = u64::MAX;
                            return false;
                        }
                    }
                }
                true
            });
        }
        rw.worklist.clear();
        rw.worklist.scope = outer;
        wanted <= limit
    }

    /// Moving constants and erasing block arguments do not count as progress.
    fn iterate(&self, rw: &mut Rewriter, marks: &mut Marks, pool: &mut ConstantPool, region: Region) -> Progress {
        if rw.ledger.fault.is_some() {
            return Progress::Endless;
        }
        rw.worklist.clear();
        pool.clear();
        let mut seeding = Seeding { top_down: self.top_down, pool, has_branches: false, has_graphs: false };
        seeding.region(rw, region, region);
        if self.top_down {
            rw.worklist.reverse();
        }
        let branches_before = rw.branches_made;
        let mut changed = seeding.has_branches && erase_unreachable_blocks(rw, marks, region);
        let progress = self.drain(rw, marks, region, seeding.has_graphs);
        if rw.ledger.fault.is_some() {
            return Progress::Endless;
        }
        let has_branches = seeding.has_branches || rw.branches_made != branches_before;
        if self.regions != RegionSimplification::Disabled {
            changed |= rw.unqueued(|rw| {
                if !has_branches && !seeding.has_graphs && rw.worklist.len() == 0 {
                    return erase_neglected(rw);
                }
                let erased =
                    (has_branches && erase_unreachable_blocks(rw, marks, region)) | erase_dead_code(rw, marks, region);
                erased | (has_branches && self.regions == RegionSimplification::Aggressive && merge_blocks(rw, region))
            });
        }
        if changed && progress == Progress::None { Progress::Some } else { progress }
    }

    /// Where a rewrite cuts a loop off, an op can come to use its own result, and patterns can then go on
    /// for ever. So unreachable blocks are swept at intervals that keep the cost linear.
    fn drain(&self, rw: &mut Rewriter, marks: &mut Marks, region: Region, has_graphs: bool) -> Progress {
        let interval = 2 * rw.worklist.len() as u64 + 256;
        let (mut rewrites, mut matches) = (0, 0);
        while self.max_rewrites.is_none_or(|most| matches < most) {
            let Some(op) = rw.worklist.pop() else { break };
            if rw.is_erased(op) || has_graphs && uses_itself(rw, op) {
                continue;
            } else if is_trivially_dead(rw, op) {
                rw.erase(op);
                rw.report(op, "dead", UNUSED);
            } else if rw.has_trait(op, Trait::ConstantLike) || !apply_fold(rw, op) {
                if !(self.patterns)(rw, op) {
                    continue;
                }
                if rw.ledger.fault.is_some() {
                    return Progress::Endless;
                }
                matches += 1;
            }
            rewrites += 1;
            if rewrites % interval == 0 {
                erase_unreachable_blocks(rw, marks, region);
                if rewrites / interval * 2 >= REWRITES_PER_OP {
                    return Progress::Endless;
                }
            }
        }
        if rewrites == 0 { Progress::None } else { Progress::Some }
    }
}

/// Without cycles, all dead code hangs on an op that has lost a use, so no search of the region is needed.
fn erase_neglected(rw: &mut Rewriter) -> bool {
    let before = rw.version;
    while let Some(op) = rw.worklist.neglected.pop() {
        if !rw.is_erased(op) && is_trivially_dead(rw, op) {
            let Rewriter { ir, worklist, .. } = rw;
            ir.walk_post_order(op, &mut |inner| {
                worklist.neglected.extend(ir.operands(inner).iter().filter_map(|&value| ir.defining_op(value)));
            });
            rw.erase(op);
            rw.report(op, "dead", UNUSED);
        }
    }
    rw.version != before
}

/// In a graph region an op can, and then a pattern might replace it by itself.
fn uses_itself(ir: &Ir, op: Op) -> bool {
    let is_within = |user| ir.ancestors(user).any(|around| around == op);
    let own = |&value: &Value| ir.defining_op(value) == Some(op);
    ir.operands(op).iter().any(own)
        || !ir.regions(op).is_empty() && ir.results(op).iter().any(|&result| ir.users(result).any(is_within))
}

/// The walk that fills the worklist, and gathers constants on the way.
struct Seeding<'p> {
    top_down: bool,
    pool: &'p mut ConstantPool,
    has_branches: bool,
    has_graphs: bool,
}

impl Seeding<'_> {
    /// Constants go to the start of `home`.
    fn region(&mut self, rw: &mut Rewriter, region: Region, home: Region) {
        let mut next_block = rw.entry_block(region);
        self.has_branches |= next_block != rw.last_block(region);
        self.has_graphs |= !irlab_verify::has_ssa_dominance(rw, region);
        while let Some(block) = next_block {
            next_block = rw.next_block(block);
            let mut next = rw.first_op(block);
            while let Some(op) = next {
                next = rw.next_op(op);
                self.op(rw, op, home);
            }
        }
    }

    #[inline]
    fn op(&mut self, rw: &mut Rewriter, op: Op, home: Region) {
        if rw.has_trait(op, Trait::ConstantLike) && !self.pool.adopt(rw, op, home) {
            return;
        }
        if self.top_down {
            rw.worklist.push(op);
        }
        for index in 0..rw.regions(op).len() {
            let region = rw.regions(op)[index];
            self.region(rw, region, if keeps_constants(rw, region) { region } else { home });
        }
        if !self.top_down {
            rw.worklist.add(rw.ir, op);
        }
    }
}
