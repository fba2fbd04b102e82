//! The iterations of the source that one iteration of a loop of the target needs.

use irlab_dialects_memory::affine::compose::Applied;
use irlab_dialects_memory::affine::for_loop;
use irlab_dialects_memory::affine::maps::any_part;
use irlab_dialects_memory::affine::roles::loop_of;
use irlab_ir::*;
use irlab_passes::{Rewriter, ensure};

use super::order::{Loops, common_loops, end_of, loops_around};
use crate::affine::bounds::*;
use crate::dependence::{Facts, Form, Moment, Solver};
use crate::making::{is_inside, known_number};
use crate::steps::Touch;

/// The bounds that a loop of the source has in the copy. They are of counters of the target, and of symbols.
#[derive(Clone)]
pub struct Cut {
    pub the_loop: Op,
    pub bounds: [Applied; 2],
}

pub struct Slice {
    pub source: Op,
    /// The loop of the target that gets the copy.
    pub host: Op,
    /// Outer loops come first. A loop that is missing keeps its bounds.
    pub cuts: Vec<Cut>,
}

/// An access of the source, and one of the target that may touch the same element.
pub type Pair = (Touch, Touch);

/// A loop's counter, and its variable.
pub type Counter = (Value, Form);

fn constant_gap(ir: &Ir, from: &Applied, to: &Applied) -> Option<i64> {
    known_number(ir, &difference(ir, to, from))
}

pub fn counters_at(ir: &Ir, facts: &mut Facts, loops: &[Op], moment: Moment) -> Vec<Counter> {
    loops.iter().map(|&it| (counter(ir, it), facts.value(counter(ir, it), moment))).collect()
}

pub fn forms(counters: &[Counter]) -> Vec<Form> {
    counters.iter().map(|(_, form)| form.clone()).collect()
}

impl Cut {
    pub fn length(&self, ir: &Ir) -> Option<i64> {
        constant_gap(ir, &self.bounds[LOWER], &self.bounds[UPPER])
    }

    pub fn is_whole(&self, ir: &Ir) -> bool {
        let own = loop_bounds(ir, self.the_loop);
        own.iter().zip(&self.bounds).all(|(own, new)| own == new || constant_gap(ir, own, new) == Some(0))
    }

    /// The loop of the target whose counter is the one iteration that is left.
    fn partner(&self, ir: &Ir) -> Option<Op> {
        let [lower, _] = &self.bounds;
        ensure(self.length(ir) == Some(1))?;
        loop_of(ir, lower.operand_for(ir, lower.map.results[0])?)
    }
}

fn whole(ir: &Ir, the_loop: Op) -> Cut {
    Cut { the_loop, bounds: loop_bounds(ir, the_loop) }
}

fn has_division(ir: &Ir, bound: &Applied) -> bool {
    let divides = |binary: AffineBinary| !matches!(binary.op, AffineOp::Add | AffineOp::Mul);
    bound.map.results.iter().any(|&result| any_part(ir, result, &divides))
}

fn cuts_for_pair(ir: &Ir, source: Op, (own, other): Pair, depth: usize) -> Option<Vec<Cut>> {
    let (mut facts, shared) = (Facts::new(ir, source), loops_around(ir, source).len());
    facts.reach(own.op, Moment::Earlier);
    facts.reach(other.op, Moment::Later);
    let written = facts.results(&Applied::of(ir, own.op), Moment::Earlier);
    for (written, read) in written.iter().zip(facts.results(&Applied::of(ir, other.op), Moment::Later)) {
        facts.system.equal(written, &read);
    }
    let loops = &loops_around(ir, own.op)[shared..];
    let unknown = counters_at(ir, &mut facts, loops, Moment::Earlier);
    let given = counters_at(ir, &mut facts, &loops_around(ir, other.op), Moment::Later);
    let solver = Solver::new(&facts, &given[..depth], &forms(&given[depth..]))?;
    let bounds = solver.bounds(&forms(&unknown))?;
    Some(loops.iter().zip(bounds).map(|(&the_loop, bounds)| Cut { the_loop, bounds }).collect())
}

/// The least box that holds both. Bounds that do not differ by a constant give way to constants.
fn joined(ir: &Ir, host: Op, left: &Cut, right: &Cut) -> Option<Cut> {
    left.length(ir).and(right.length(ir))?;
    let side = |side: usize| {
        let bounds = [&left.bounds[side], &right.bounds[side]];
        if let Some(gap) = constant_gap(ir, bounds[0], bounds[1]) {
            return Some(bounds[usize::from((gap < 0) == (side == LOWER))].clone());
        }
        let [first, second] = bounds.map(|bound| {
            let mut facts = Facts::at(ir, end_of(ir, host));
            let form = facts.results(bound, Moment::Earlier).remove(0);
            facts.system.range(&form)[side]
        });
        Some(number(ir, if side == LOWER { first?.min(second?) } else { first?.max(second?) }))
    };
    Some(Cut { the_loop: left.the_loop, bounds: [side(LOWER)?, side(UPPER)?] })
}

impl Slice {
    /// `depth` counts the loops around the copy, from the outermost of the function. A loop of which `stays_whole`
    /// holds is not cut, and nor are those in it.
    pub fn new(ir: &Ir, source: Op, pairs: &[Pair], depth: usize, stays_whole: &dyn Fn(Op) -> bool) -> Option<Self> {
        let host = *common_loops(ir, pairs.iter().map(|(_, other)| other.op)).get(depth - 1)?;
        let mut slice = Self { source, host, cuts: Vec::new() };
        for &pair in pairs {
            let mut cuts = cuts_for_pair(ir, source, pair, depth)?;
            // MLIR cannot join slices in which anything is divided.
            let divides = cuts.iter().any(|cut| has_division(ir, &cut.bounds[LOWER]));
            ensure(pairs.len() == 1 || !divides && slice.hosts(ir).iter().all(|&it| for_loop::step(ir, it) == 1))?;
            for cut in cuts.iter_mut().skip_while(|cut| !stays_whole(cut.the_loop)) {
                *cut = whole(ir, cut.the_loop);
            }
            slice.cuts = if slice.cuts.is_empty() { cuts } else { slice.joined_with(ir, &cuts)? };
        }
        (slice.is_simple(ir) && (slice.matches_host(ir) == Some(true) || slice.is_within_source(ir))).then_some(slice)
    }

    fn joined_with(&self, ir: &Ir, others: &[Cut]) -> Option<Vec<Cut>> {
        let find = |cuts: &[Cut], the_loop| cuts.iter().find(|cut| cut.the_loop == the_loop).cloned();
        let mut cuts = Vec::new();
        for cut in &self.cuts {
            cuts.push(match find(others, cut.the_loop) {
                Some(other) => joined(ir, self.host, cut, &other)?,
                None => whole(ir, cut.the_loop),
            });
        }
        let added = others.iter().filter(|other| find(&self.cuts, other.the_loop).is_none());
        Some(cuts.into_iter().chain(added.map(|other| whole(ir, other.the_loop))).collect())
    }

    /// The loops around the copy.
    pub fn hosts(&self, ir: &Ir) -> Loops {
        loops_around(ir, end_of(ir, self.host))
    }

    /// If each loop is cut down to a counter of the target, and all bounds are constants: whether they are the same.
    fn matches_host(&self, ir: &Ir) -> Option<bool> {
        let range = |the_loop| {
            let [start, end] = for_loop::constant_bounds(ir, the_loop);
            Some((start?, end?, for_loop::step(ir, the_loop)))
        };
        for shared in loops_around(ir, self.source) {
            range(shared).filter(|_| trip_count(ir, shared) != Some(1))?;
        }
        for cut in &self.cuts {
            if range(cut.partner(ir)?)? != range(cut.the_loop)? {
                return Some(false);
            }
        }
        Some(true)
    }

    /// MLIR cuts a source only if its loops, and those around it, have no symbols, steps or divisions.
    fn is_simple(&self, ir: &Ir) -> bool {
        let is_plain = |bound: &Applied| {
            let bound = bound.composed(ir);
            bound.map.symbols == 0 && !has_division(ir, &bound)
        };
        let mut loops = loops_around(ir, self.source).into_iter().chain(self.cuts.iter().map(|cut| cut.the_loop));
        loops.all(|it| for_loop::step(ir, it) == 1 && loop_bounds(ir, it).iter().all(is_plain))
    }

    /// Whether the copy runs only iterations that the source has.
    fn is_within_source(&self, ir: &Ir) -> bool {
        let mut facts = Facts::new(ir, self.source);
        facts.reach(end_of(ir, self.host), Moment::Earlier);
        for cut in &self.cuts {
            facts.count(counter(ir, cut.the_loop), &cut.bounds, 1, Moment::Earlier);
        }
        facts.proves(|facts| {
            for cut in &self.cuts {
                facts.count(counter(ir, cut.the_loop), &loop_bounds(ir, cut.the_loop), 1, Moment::Earlier);
            }
        })
    }

    /// Whether MLIR takes the copies to run all iterations of the source. It pairs the loops of the two nests by
    /// their depth, so the answer may be wrong either way.
    pub fn seems_complete(&self, ir: &Ir) -> bool {
        if let Some(answer) = self.matches_host(ir) {
            return answer;
        }
        let hosts = &self.hosts(ir)[loops_around(ir, self.source).len()..];
        let is_computed = |cut: &Cut| {
            cut.length(ir) == Some(1) && cut.partner(ir).is_none() && known_number(ir, &cut.bounds[LOWER]).is_none()
        };
        if hosts.len() > self.cuts.len() || self.cuts.iter().any(is_computed) {
            return false;
        }
        let (mut facts, now) = (Facts::at(ir, self.source), Moment::Earlier);
        for cut in &self.cuts {
            facts.count(counter(ir, cut.the_loop), &loop_bounds(ir, cut.the_loop), 1, now);
        }
        for (cut, &host) in self.cuts.iter().zip(hosts) {
            let [own, paired] = [cut.the_loop, host].map(|it| facts.value(counter(ir, it), now));
            facts.system.equal(&own, &paired);
        }
        facts.proves(|facts| {
            for cut in &self.cuts {
                match cut.partner(ir) {
                    Some(it) => facts.count(counter(ir, it), &loop_bounds(ir, it), for_loop::step(ir, it), now),
                    None => facts.count(counter(ir, cut.the_loop), &cut.bounds, 1, now),
                }
            }
        })
    }

    /// Adds that the iteration of `op` at one moment is in the slice for the target's iteration at another.
    pub fn confine(&self, ir: &Ir, facts: &mut Facts, op: Op, [own, of_host]: [Moment; 2]) {
        for cut in self.cuts.iter().filter(|cut| is_inside(ir, op, cut.the_loop) && !cut.is_whole(ir)) {
            let index = facts.value(counter(ir, cut.the_loop), own);
            let [start, end] = cut.bounds.each_ref().map(|bound| facts.results(bound, of_host).remove(0));
            if cut.length(ir) == Some(1) {
                facts.system.equal(&start, &index);
            } else {
                facts.system.at_most(&start, &index);
                facts.system.less(&index, &end);
            }
        }
    }

    /// Adds that the copy of `op` is what runs at this moment.
    pub fn place(&self, ir: &Ir, facts: &mut Facts, op: Op, moment: Moment) {
        facts.reach(end_of(ir, self.host), moment);
        self.confine(ir, facts, op, [moment; 2]);
    }

    /// Puts the copy before `next`, an op of the host's body. Its loops that run once give way to their bodies.
    /// Gives the new ops of that body.
    pub fn insert_before(&self, rw: &mut Rewriter, next: Op) -> Vec<Op> {
        let (mut mapping, previous) = (Mapping::default(), rw.previous_op(next));
        rw.insert_before(next);
        rw.copy(self.source, &mut mapping);
        let copy_of = |cut: &Cut| loop_of(rw, mapping.value(counter(rw, cut.the_loop))).expect("a copied loop");
        let copies: Vec<Op> = self.cuts.iter().map(copy_of).collect();
        for (cut, &copy) in self.cuts.iter().zip(&copies) {
            if !cut.is_whole(rw) {
                set_bound(rw, copy, LOWER, &cut.bounds[LOWER]);
                set_bound(rw, copy, UPPER, &cut.bounds[UPPER]);
            }
        }
        for copy in copies {
            promote(rw, copy);
        }
        let first = previous.map_or(rw.first_op(rw.body(self.host, 0)), |previous| rw.next_op(previous));
        std::iter::successors(first, |&op| rw.next_op(op)).take_while(|&op| op != next).collect()
    }
}
