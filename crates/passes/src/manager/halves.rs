//! Runs a nested pipeline on the later half of a large module's functions on another core.
//!
//! That core works on a copy of the program. Its work counts only if it has nothing to report, and otherwise the first
//! core does it again. So every error and every warning is the first core's, in the usual order.

use irlab_ir::*;

use crate::{Pipeline, Runner};

/// Fewer functions than this are seldom of like size.
const LEAST_OPS: usize = 8;

impl Runner<'_, '_> {
    /// How many of `ops`, which are in `parent`, are the first core's. Nothing if they are not to be shared.
    pub(super) fn early_half(&self, pipeline: &Pipeline, parent: Op, ops: &[Op]) -> Option<usize> {
        let ir = &*self.rw;
        // The copy is of the whole program, so it pays only for the outermost op.
        let is_worth_a_copy = ops.len() >= LEAST_OPS && ir.parent_op(parent).is_none();
        if !is_worth_a_copy || self.is_in_pass || !self.rw.listeners.is_empty() || !pipeline.is_local() {
            return None;
        }
        let Halving::At(middle) = ir.halving(*ir.regions(parent).first()?) else { return None };
        let early = ops.partition_point(|&op| ir.is_before(op, middle));
        (1..ops.len()).contains(&early).then_some(early)
    }

    pub(super) fn run_in_halves(&mut self, pipeline: &Pipeline, early: &[Op], late: &[Op]) -> Vec<Error> {
        let (mut copy, shared) = (self.rw.ir.clone(), self.rw.sizes());
        let (verify_each, first, only_step) = (self.verify_each, self.step, self.only_step);
        copy.warnings.clear();
        let run_late_half = || {
            let held: Vec<Op> = late.iter().flat_map(|&op| copy.pre_order(op)).collect();
            let mut other = Runner::new(&mut copy, Vec::new(), verify_each, only_step);
            other.step = first;
            let is_quiet = other.run_on_each(pipeline, late).is_empty() && other.rw.warnings.is_empty();
            is_quiet.then_some((held, other.rw.version))
        };
        let (mut failures, done) = side_by_side(|| self.run_on_each(pipeline, early), run_late_half);
        match done {
            Some((held, changes)) => {
                self.rw.ir.graft(&copy, shared, &held);
                self.rw.version += changes;
            }
            None => failures.extend(self.run_on_each(pipeline, late)),
        }
        failures
    }
}
