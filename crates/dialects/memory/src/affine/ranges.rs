//! Simplifies expressions by what is known of the loop counters in them.

use irlab_ir::AffineOp::*;
use irlab_ir::*;

use super::compose::Applied;
use super::for_loop::{BOUNDS, constant_bounds, step};
use super::maps::{as_dim, map_of};
use super::roles::loop_of;
use super::simplify::{Flattener, Term, gcd};
use crate::affine;

/// The least value and the greatest, each if it is known.
type Range = [Option<i64>; 2];

impl Applied {
    fn counted_loop(&self, ir: &Ir, position: usize) -> Option<Op> {
        loop_of(ir, self.operands[position]).filter(|&op| ir.is(op, affine::FOR_OP) && step(ir, op) > 0)
    }

    fn operand_range(&self, ir: &Ir, position: usize) -> Range {
        let Some(op) = self.counted_loop(ir, position) else { return [None; 2] };
        let [lower, upper] = constant_bounds(ir, op);
        let last =
            |last: i64| lower.map_or(Some(last), |lower| last.checked_sub(last.checked_sub(lower)? % step(ir, op)));
        [lower, upper.and_then(|upper| last(upper.checked_sub(1)?))]
    }

    fn range(&self, ir: &Ir, expr: AffineExpr) -> Range {
        if let AffineExprKind::Binary(AffineBinary { op: op @ (FloorDiv | CeilDiv | Mod), left, right, .. }) =
            ir.affine_kind(expr)
        {
            let Some(divisor @ 1..) = ir.as_affine_constant(right) else { return [None; 2] };
            let inner = self.range(ir, left);
            let applied = |op: AffineOp| inner.map(|end| op.evaluate(end?, divisor));
            let wraps = !matches!(applied(FloorDiv), [Some(first), Some(last)] if first == last);
            return if op == Mod && wraps { [Some(0), Some(divisor - 1)] } else { applied(op) };
        }
        let sum = Flattener::new(ir).flatten(expr);
        [0, 1].map(|end| {
            sum.as_ref()?.iter().try_fold(0i64, |total, (&term, &factor)| {
                let end = if factor < 0 { 1 - end } else { end };
                let value = match term {
                    Term::Dim(dim) => self.operand_range(ir, dim as usize)[end]?,
                    Term::Symbol(symbol) => self.operand_range(ir, (self.map.dims + symbol) as usize)[end]?,
                    Term::Local(_) => return None,
                    Term::One => 1,
                };
                total.checked_add(value.checked_mul(factor)?)
            })
        })
    }

    fn divisor(&self, ir: &Ir, expr: AffineExpr) -> u64 {
        let Some(op) = as_dim(ir, expr).and_then(|dim| self.counted_loop(ir, dim)) else {
            return ir.affine_divisor(expr);
        };
        map_of(ir, op, BOUNDS[0].map)
            .results
            .iter()
            .fold(step(ir, op) as u64, |common, &lower| gcd(common, ir.affine_divisor(lower)))
    }

    /// Whether `expr` is a constant or a counter from 0 up to less than `limit`.
    fn is_below(&self, ir: &Ir, expr: AffineExpr, limit: u64) -> bool {
        let of_counter = || {
            as_dim(ir, expr).and_then(|dim| self.counted_loop(ir, dim)).map_or([None; 2], |op| constant_bounds(ir, op))
        };
        let bounds = ir.as_affine_constant(expr).map_or_else(of_counter, |value| [Some(value), value.checked_add(1)]);
        matches!(bounds, [Some(0..), Some(end)] if i128::from(end) <= limit.into())
    }

    fn narrowed_expr(&self, ir: &Ir, expr: AffineExpr) -> AffineExpr {
        let AffineExprKind::Binary(binary) = ir.affine_kind(expr) else { return expr };
        let expr = ir.affine(binary.op, self.narrowed_expr(ir, binary.left), self.narrowed_expr(ir, binary.right));
        let AffineExprKind::Binary(AffineBinary { op: op @ (FloorDiv | CeilDiv | Mod), left, right, .. }) =
            ir.affine_kind(expr)
        else {
            return expr;
        };
        let Some(by @ 1..) = ir.as_affine_constant(right) else { return expr };
        if let [Some(first), Some(last)] = self.range(ir, left) {
            match op.evaluate(first, by) {
                _ if op == Mod && (0..by).contains(&first) && last < by => return left,
                Some(quotient) if op != Mod && op.evaluate(last, by) == Some(quotient) => {
                    return ir.affine_constant(quotient);
                }
                _ => {}
            }
        }
        let mut splits = ir.as_affine_binary(left, Add).into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
        let by = by as u64;
        match (op, splits.find(|&(multiple, rest)| self.is_below(ir, rest, self.divisor(ir, multiple)))) {
            (FloorDiv, Some((multiple, _))) if by.is_multiple_of(self.divisor(ir, multiple)) => {
                ir.affine(op, multiple, right)
            }
            (Mod, Some((multiple, rest))) if self.divisor(ir, multiple).is_multiple_of(by) => {
                ir.affine(op, rest, right)
            }
            (FloorDiv, None) if self.is_below(ir, left, by) => ir.affine_constant(0),
            (Mod, None) if self.divisor(ir, left).is_multiple_of(by) => ir.affine_constant(0),
            _ => expr,
        }
    }

    /// Works out each division and remainder that the counters' ranges and steps decide.
    pub fn narrowed(&self, ir: &Ir) -> Self {
        self.or_simpler(ir, self.with_results(self.map.results.iter().map(|&result| self.narrowed_expr(ir, result))))
    }

    /// Drops the results that can never be the greatest, or else the least.
    pub fn without_losers(&self, ir: &Ir, is_max: bool) -> Self {
        if self.operands.is_empty() {
            return self.clone();
        }
        let ranges: Vec<_> = self.map.results.iter().map(|&result| self.range(ir, result)).collect();
        let exact = |[least, most]: Range| least.filter(|_| least == most);
        let beats = |winner: usize, loser: usize| {
            let (high, low) = if is_max { (winner, loser) } else { (loser, winner) };
            let tie_goes_to_loser = exact(ranges[winner]).and(exact(ranges[loser])).is_some() && loser < winner;
            matches!((ranges[high][0], ranges[low][1]), (Some(high), Some(low)) if high > low || high == low && !tie_goes_to_loser)
        };
        let kept: Vec<_> =
            (0..ranges.len()).filter(|&at| !(0..ranges.len()).any(|other| other != at && beats(other, at))).collect();
        // The range of a counter whose loop never runs is empty, and then each could beat the other.
        if kept.is_empty() {
            return self.clone();
        }
        self.with_results(
            kept.into_iter()
                .map(|at| exact(ranges[at]).map_or(self.map.results[at], |value| ir.affine_constant(value))),
        )
    }
}
