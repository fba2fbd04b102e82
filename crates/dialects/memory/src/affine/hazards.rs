//! What keeps an affine op in its place, and what becomes of one whose indices a pass has changed too much.

use irlab_ir::*;
use irlab_passes::*;

use super::compose::Applied;
use super::for_loop::trip_count;
use super::lowering::{applications, lower};
use super::maps::{any_part, evaluate};
use super::parallel::groups;
use super::rewrites::basis::digits;
use super::roles::{is_only_dim, verify_roles};
use crate::affine;

/// Whether a divisor in one of the op's maps is not known to be positive.
pub fn may_divide_badly(ir: &Ir, op: Op) -> bool {
    applications(ir, op).iter().any(|Applied { map, operands }| {
        let is_positive = |expr| evaluate(ir, expr, map.dims, &|at| constant_i64(ir, operands[at])) > Some(0);
        let is_bad = |part: AffineBinary| !matches!(part.op, AffineOp::Add | AffineOp::Mul) && !is_positive(part.right);
        map.results.iter().any(|&result| any_part(ir, result, &is_bad))
    })
}

/// For a loop or a conditional.
pub fn may_branch_on_poison(ir: &Ir, op: Op) -> bool {
    applications(ir, op).iter().flat_map(|applied| &applied.operands).any(|&operand| may_be_poison(ir, operand))
}

/// `delinearize_index` divides by each size but the first.
pub fn basis_may_be_zero(ir: &Ir, op: Op) -> bool {
    digits(ir, op).iter().skip(1).any(|&(_, size)| size.and_then(|size| size.known(ir)) <= Some(0))
}

pub fn for_always_enters(ir: &Ir, op: Op, _: usize) -> bool {
    trip_count(ir, op) > Some(0)
}

pub fn parallel_always_enters(ir: &Ir, op: Op, _: usize) -> bool {
    let number = |group: &[AffineExpr]| if let [only] = *group { ir.as_affine_constant(only) } else { None };
    let mut ranges = groups(ir, op, 0).into_iter().zip(groups(ir, op, 1));
    ranges.all(|(lower, upper)| number(lower).zip(number(upper)).is_some_and(|(lower, upper)| lower < upper))
}

pub fn roles_hold(ir: &Ir, op: Op) -> bool {
    applications(ir, op).iter().all(|applied| verify_roles(ir, op, &applied.operands, applied.map.dims).is_ok())
}

/// A prefetch and a transfer take a dimension in any place.
pub fn are_all_dims(ir: &Ir, op: Op) -> bool {
    applications(ir, op).iter().all(|applied| verify_roles(ir, op, &applied.operands, u32::MAX).is_ok())
}

/// Gives an op whose operands do not fit its counterpart in `scf` or `memref`, which takes any index.
pub fn lower_if_unfit(rw: &mut Rewriter, op: Op) -> Option<()> {
    ensure(!operands_fit(rw, op))?;
    let last_ops = rw.regions(op).iter().filter_map(|&region| rw.last_op(rw.entry_block(region)?));
    let yields: Vec<Op> = last_ops.collect();
    replace_by_counterpart(rw, op)?;
    for last in yields {
        if !rw.is_erased(last) {
            replace_by_counterpart(rw, last)?;
        }
    }
    Some(())
}

fn replace_by_counterpart(rw: &mut Rewriter, op: Op) -> Option<()> {
    rw.insert_before(op);
    let values = lower(rw, op).ok()?;
    rw.replace(op, &values);
    Some(())
}

/// Whether `affine.apply` would refuse the map, for a loop's counter in the place of a symbol.
pub fn has_dim_as_symbol(ir: &Ir, at: Op, applied: &Applied) -> bool {
    applied.operands[applied.map.dims as usize..].iter().any(|&operand| is_only_dim(ir, at, operand))
}

/// Makes dimensions of such symbols, or if the map would then not be affine, plain arithmetic of the op.
pub fn repair_apply(rw: &mut Rewriter, op: Op) -> Option<()> {
    let old = Some(Applied::of(rw, op)).filter(|old| has_dim_as_symbol(rw, op, old))?;
    let new = old.canonical(rw);
    if has_dim_as_symbol(rw, op, &new) {
        return replace_by_counterpart(rw, op);
    }
    rw.replace_with(op, new.new_op(rw, affine::APPLY_OP, rw.loc(op)));
    Some(())
}
