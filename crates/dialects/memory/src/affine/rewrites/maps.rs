//! Ops with one map.

use irlab_ir::*;
use irlab_passes::*;

use crate::affine;
use crate::affine::compose::{Applied, Inputs};
use crate::affine::hazards::has_dim_as_symbol;
use crate::affine::maps::{evaluate, input_count, substitute};
use crate::affine::simplify::{Flattener, Term, is_pure};
use crate::memref;
use crate::memref::rewrites::casts::fold_operands;
use crate::shared::build::*;
use crate::shared::shape_of;

const SIMPLIFY: Pattern =
    Pattern::new("SimplifyAffineOp", "constants and `affine.apply`s go into the map, which is simplified", |rw, op| {
        let old = Applied::of(rw, op);
        let new = old.composed(rw).canonical(rw).narrowed(rw);
        ensure(new != old)?;
        let operands = [&rw.operands(op)[..rw.operands(op).len() - old.operands.len()], &new.operands].concat().into();
        let described = NewOp { operands, discardable: SmallVec::new(), ..rw.describe(op) };
        replace_by_new(rw, op, described.with("map", rw.affine_map_attr(new.map)))
    });

pub static MAPPED: Patterns = Patterns(&[SIMPLIFY]);

pub static EXTREME: Patterns = Patterns(&[
    Pattern::new("CanonicalizeSingleResultAffineMinMaxOp", "there is only one expression to choose", |rw, op| {
        let applied = Some(Applied::of(rw, op)).filter(|applied| applied.map.results.len() == 1)?;
        let applied = Some(applied.canonical(rw)).filter(|applied| !has_dim_as_symbol(rw, op, applied))?;
        replace_by_new(rw, op, applied.new_op(rw, affine::APPLY_OP, rw.loc(op)))
    }),
    Pattern::new("DeduplicateAffineMinMaxExpressions", "an expression is repeated", |rw, op| {
        replace_if_changed(rw, op, &Applied::of(rw, op).without_repeats())
    }),
    Pattern::new("MergeAffineMinMaxOp", "a choice among choices is one choice", |rw, op| {
        let (old, mut inputs) = (Applied::of(rw, op), Inputs::default());
        let inner = |expr| rw.defined_by(old.operand_for(rw, expr)?, rw.op_name(op));
        let own = inputs.absorb(rw, &old);
        let mut results: Vec<_> = own.iter().copied().filter(|&expr| inner(expr).is_none()).collect();
        for producer in own.iter().filter_map(|&expr| inner(expr)) {
            results.extend(inputs.absorb(rw, &Applied::of(rw, producer)));
        }
        replace_if_changed(rw, op, &inputs.finish(results))
    }),
    SIMPLIFY,
    Pattern::new(
        "CanonicalizeAffineMinMaxOpExprAndTermOrder",
        "the order does not matter, so the expressions are sorted",
        |rw, op| {
            let old = Applied::of(rw, op);
            let factors = |&expr: &AffineExpr| {
                let mut factors = vec![0; input_count(&old.map) + 1];
                for (term, factor) in Flattener::new(rw).flatten(expr).filter(|_| is_pure(rw, expr))? {
                    factors[match term {
                        Term::Dim(dim) => dim as usize,
                        Term::Symbol(symbol) => (old.map.dims + symbol) as usize,
                        Term::One => input_count(&old.map),
                        Term::Local(_) => return None,
                    }] = factor;
                }
                Some((factors, expr))
            };
            let mut keyed: Vec<_> = old.map.results.iter().map(factors).collect::<Option<_>>()?;
            ensure(!keyed.is_sorted_by(|a, b| a.0 <= b.0))?;
            keyed.order_by(|a, b| a.0.cmp(&b.0));
            replace_if_changed(rw, op, &old.with_results(keyed.into_iter().map(|(_, expr)| expr)))
        },
    ),
]);

fn replace_if_changed(rw: &mut Rewriter, op: Op, new: &Applied) -> Option<()> {
    ensure(*new != Applied::of(rw, op))?;
    replace_by_new(rw, op, new.new_op(rw, rw.op_name(op), rw.loc(op)))
}

/// Each result of the op's map, if the constants among the operands decide it.
fn known_results(f: &Folding, applied: &Applied) -> Vec<Option<i64>> {
    let constants = &f.constants[f.constants.len() - applied.operands.len()..];
    applied
        .map
        .results
        .iter()
        .map(|&expr| evaluate(f, expr, applied.map.dims, &|at| f.as_int(constants[at]?)))
        .collect()
}

pub fn fold_apply(f: &Folding) -> Option<Folded> {
    let applied = Applied::of(f, f.op);
    match applied.operand_for(f, applied.map.results[0]) {
        Some(operand) => Folded::to(operand, "the map gives its operand"),
        None if divides_by_zero(f, &applied) => Folded::to(poison(f)?, "a division by zero is poison"),
        None => f.to_int(known_results(f, &applied)[0]?, COMPUTED),
    }
}

fn divides_by_zero(f: &Folding, applied: &Applied) -> bool {
    let (mut found, value) = (false, |expr| evaluate(f, expr, applied.map.dims, &|at| f.as_int(f.constants[at]?)));
    substitute(f, applied.map.results[0], &mut |part| {
        let AffineExprKind::Binary(AffineBinary { op, left, right, .. }) = f.affine_kind(part) else { return None };
        found |= !matches!(op, AffineOp::Add | AffineOp::Mul) && value(right) == Some(0) && value(left).is_some();
        None
    });
    found
}

pub fn fold_extreme(f: &Folding) -> Option<Folded> {
    let (op, applied) = (f.op, Applied::of(f, f.op));
    let known = known_results(f, &applied);
    if let Some(all) = known.iter().copied().collect::<Option<Vec<_>>>() {
        return f.to_int(all.into_iter().reduce(if f.is(op, affine::MIN_OP) { i64::min } else { i64::max })?, COMPUTED);
    } else if applied.operands.len() == 1 && *applied.map.results == [f.affine_symbol(0)] {
        return Folded::to(f.input(0), "the map gives its operand");
    }
    let results = applied
        .map
        .results
        .iter()
        .zip(known)
        .map(|(&expr, known)| known.map_or(expr, |value| f.affine_constant(value)));
    let map = f.affine_map_attr(
        Some(applied.or_simpler(f, applied.with_results(results)).map).filter(|map| *map != applied.map)?,
    );
    Folded::in_place("some of the expressions are constants", move |ir| ir.set_attr(op, "map", map))
}

pub fn fold_load(f: &Folding) -> Option<Folded> {
    fold_operands(f).or_else(|| {
        let name = f.as_flat_symbol(f.attr(f.defined_by(f.input(0), memref::GET_GLOBAL_OP)?, "name")?);
        let table = irlab_verify::nearest_symbol_table(f, f.op)?;
        let global = f.find_symbol(table, name?).filter(|&op| f.is(op, memref::GLOBAL_OP))?;
        let indices = Applied::of(f, f.op).map.results.into_iter().map(|index| f.as_affine_constant(index));
        let data = f.attr(global, "initial_value").filter(|_| f.has_attr(global, "constant"))?;
        Folded::to(dense_element(f, data, flat_index(shape_of(f, f.input(0)), indices))?, "the global is constant")
    })
}
