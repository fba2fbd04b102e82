//! Sharing a long list of ops between two cores. The findings are those of one core, in its order.

use irlab_ir::{Block, Id, Op, side_by_side};

use super::{Flow, OnError, Verifier};
use crate::Dominance;

/// Less work than this does not pay for a thread.
const LEAST_OPS: usize = 5_000;

/// What one core does with its half. It adds to the list of isolated ops that are to be checked later.
type Check<'f> = &'f (dyn Fn(&mut Verifier, &[Op], &mut Vec<Op>) -> Flow + Sync);

impl Verifier<'_, '_> {
    /// Ops are numbered as they are made, so the distance of two hints at how many lie between them.
    #[inline]
    fn is_worth_sharing(&self, first: Option<Op>, last: Option<Op>) -> bool {
        let is_long = first.zip(last).is_some_and(|(first, last)| first.index().abs_diff(last.index()) > LEAST_OPS);
        is_long && !self.is_shared && self.on_error == OnError::Stop && self.ir.has_second_core()
    }

    #[inline]
    pub(super) fn share_block(&mut self, block: Block, apart: &mut Vec<Op>) -> Option<Flow> {
        let ir = self.ir;
        let is_worth_it = self.is_worth_sharing(ir.first_op(block), ir.last_op(block));
        let ops = is_worth_it.then(|| ir.ops(block).collect::<Vec<_>>()).filter(|ops| ops.len() > LEAST_OPS)?;
        let check: Check = &|half, ops, apart| ops.iter().try_for_each(|&op| half.op_in_block(op, block, true, apart));
        let (early, late, errors) = self.in_halves(&ops, apart, check);
        if early.is_err() {
            self.errors.truncate(errors);
        }
        Some(early.and(late))
    }

    pub(super) fn share_isolated_ops(&mut self, ops: &[Op]) -> Option<Flow> {
        (ops.len() > 16 && self.is_worth_sharing(ops.first().copied(), ops.last().copied())).then(|| {
            let (early, late, _) = self.in_halves(ops, &mut Vec::new(), &|half, ops, _| half.isolated_ops(ops));
            early.and(late)
        })
    }

    /// Also gives the number of errors before the late half's.
    fn in_halves(&mut self, ops: &[Op], apart: &mut Vec<Op>, check: Check) -> (Flow, Flow, usize) {
        let ((early, late), ir, wall) = (ops.split_at(ops.len() / 2), self.ir, self.wall);
        self.is_shared = true;
        let (early, (late, errors, users, doubts, late_apart)) = side_by_side(
            || check(self, early, apart),
            || {
                let (mut dominance, mut apart) = (Dominance::default(), Vec::new());
                let mut other = Verifier { wall, is_shared: true, ..Verifier::new(ir, OnError::Stop, &mut dominance) };
                (check(&mut other, late, &mut apart), other.errors, other.symbol_users, other.doubts, apart)
            },
        );
        let early_errors = self.errors.len();
        self.is_shared = false;
        self.errors.extend(errors);
        self.symbol_users.extend(users);
        self.doubts += doubts;
        apart.extend(late_apart);
        (early, late, early_errors)
    }
}
