//! Sharing a long list of ops between two cores. The findings are those of one core, in its order.

use irlab_ir::{Block, Halving, Id, Op, Region, side_by_side};

use super::{Flow, OnError, Verifier};
use crate::Dominance;

/// Ops are numbered as they are made, so fewer than this between two hints at little work.
const LEAST_DISTANCE: usize = 5_000;

/// What one core does with the early or the late half. It adds to the list of isolated ops that are to be checked later.
type Check<'f> = &'f (dyn Fn(&mut Verifier, Half, &mut Vec<Op>) -> Flow + Sync);

#[derive(Clone, Copy)]
enum Half {
    Early,
    Late,
}

impl Verifier<'_, '_> {
    #[inline]
    fn is_worth_sharing(&self, first: Option<Op>, last: Option<Op>) -> bool {
        let is_long =
            first.zip(last).is_some_and(|(first, last)| first.index().abs_diff(last.index()) > LEAST_DISTANCE);
        is_long && !self.is_shared && self.on_error == OnError::Stop && self.ir.has_second_core()
    }

    #[inline]
    pub(super) fn share_block(&mut self, block: Block, apart: &mut Vec<Op>) -> Option<Flow> {
        let ir = self.ir;
        let region = ir.block_region(block).filter(|_| self.is_worth_sharing(ir.first_op(block), ir.last_op(block)))?;
        // Its other blocks would each ask again.
        let Halving::At(middle) = ir.only_block(region).map(|_| ir.halving(region))? else { return None };
        let check: Check = &|verifier, half, apart| {
            let (start, end) = match half {
                Half::Early => (ir.first_op(block), Some(middle)),
                Half::Late => (Some(middle), None),
            };
            let mut ops = std::iter::successors(start, |&op| ir.next_op(op)).take_while(|&op| Some(op) != end);
            ops.try_for_each(|op| verifier.op_in_block(op, block, true, apart))
        };
        Some(self.up_to_first_error(apart, check))
    }

    /// The same for a region of many blocks. Each core works out their dominators for itself.
    #[inline]
    pub(super) fn share_blocks(&mut self, region: Region, apart: &mut Vec<Op>) -> Option<Flow> {
        let ir = self.ir;
        let (first, last) = (ir.entry_block(region)?, ir.last_block(region)?);
        if first == last || !self.is_worth_sharing(ir.first_op(first), ir.last_op(last)) {
            return None;
        }
        let Halving::At(middle) = ir.halving(region) else { return None };
        let check: Check = &|verifier, half, apart| {
            let (start, end) = match half {
                Half::Early => (Some(first), ir.parent_block(middle)),
                Half::Late => (ir.parent_block(middle), None),
            };
            let blocks = std::iter::successors(start, |&block| ir.next_block(block));
            blocks.take_while(|&block| Some(block) != end).try_for_each(|block| verifier.block(block, apart).map(drop))
        };
        Some(self.up_to_first_error(apart, check))
    }

    fn up_to_first_error(&mut self, apart: &mut Vec<Op>, check: Check) -> Flow {
        let (early, late, errors) = self.in_halves(apart, check);
        if early.is_err() {
            self.errors.truncate(errors);
        }
        early.and(late)
    }

    pub(super) fn share_isolated_ops(&mut self, ops: &[Op]) -> Option<Flow> {
        (ops.len() > 16 && self.is_worth_sharing(ops.first().copied(), ops.last().copied())).then(|| {
            let halves: [&[Op]; 2] = ops.split_at(ops.len() / 2).into();
            let check: Check = &|verifier, half, _| verifier.isolated_ops(halves[half as usize]);
            let (early, late, _) = self.in_halves(&mut Vec::new(), check);
            early.and(late)
        })
    }

    /// Also gives the number of errors before the late half's.
    fn in_halves(&mut self, apart: &mut Vec<Op>, check: Check) -> (Flow, Flow, usize) {
        let (ir, wall) = (self.ir, self.wall);
        self.is_shared = true;
        let (early, (late, errors, users, doubts, late_apart)) = side_by_side(
            || check(self, Half::Early, apart),
            || {
                let (mut dominance, mut apart) = (Dominance::default(), Vec::new());
                let mut other = Verifier { wall, is_shared: true, ..Verifier::new(ir, OnError::Stop, &mut dominance) };
                (check(&mut other, Half::Late, &mut apart), other.errors, other.symbol_users, other.doubts, apart)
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
