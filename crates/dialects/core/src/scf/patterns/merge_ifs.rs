//! Several `scf.if`s that can be one.

use irlab_ir::*;
use irlab_passes::*;

use super::conditional::new_if;
use super::*;
use crate::arith;
use crate::arith::fold::{build_int, negated};
use crate::scf;

/// MLIR merges a row of ifs pair by pair, which takes quadratic time. A row this long is merged at once.
const LONG_ROW: usize = 64;

pub fn merge_neighbours(rw: &mut Rewriter, second: Op) -> Option<()> {
    let first = rw.previous_op(second).filter(|&first| rw.is(first, scf::IF_OP))?;
    let condition = rw.operand(first, 0);
    is_opposite(rw, condition, second)?;
    ensure(!symbol_users(rw, first).any(|user| rw.ancestors(user).any(|around| around == second)))?;
    let joins = |&op: &Op| is_opposite(rw, condition, op).is_some() && symbol_users(rw, op).next().is_none();
    let mut row: Vec<Op> = std::iter::successors(Some(first), |&op| rw.previous_op(op)).take_while(joins).collect();
    row.reverse();
    if !row.is_empty() {
        row.extend(std::iter::successors(Some(second), |&op| rw.next_op(op)).take_while(joins));
    }
    if row.len() < LONG_ROW || !row.contains(&second) {
        row = vec![first, second];
    }
    merge_row(rw, &row, condition)
}

/// Whether `op` tests the negation of `condition` rather than `condition`. Nothing if it is no if on either.
fn is_opposite(ir: &Ir, condition: Value, op: Op) -> Option<bool> {
    ensure(ir.is(op, scf::IF_OP))?;
    let other = ir.operand(op, 0);
    let is_opposite = negated(ir, other) == Some(condition) || negated(ir, condition) == Some(other);
    (is_opposite || other == condition).then_some(is_opposite)
}

/// The affine ops for which a result of the if is a symbol, while the value that a branch yields may not be.
fn symbol_users<'a>(ir: &'a Ir, op: Op) -> impl Iterator<Item = Op> + 'a {
    let is_made_inside = move |&result: &Value| {
        let yields = |side| ir.operand(terminator(ir, op, side), ir.value_position(result));
        (0..2).any(|side| ir.value_region(yields(side)) == Some(ir.regions(op)[side]))
    };
    ir.results(op).iter().copied().filter(is_made_inside).flat_map(|result| particular_users(ir, result))
}

/// Each if of the row tests `shared` or its negation. The merged one tests what the first does.
fn merge_row(rw: &mut Rewriter, row: &[Op], shared: Value) -> Option<()> {
    let (first, last, block) = (row[0], *row.last()?, rw.parent_block(row[0]));
    // For each if, the region that runs when the first one's condition holds, and the one that runs otherwise.
    let mut branches = HashMap::new();
    for &op in row {
        let flip = usize::from(is_opposite(rw, shared, op)? != is_opposite(rw, shared, first)?);
        branches.insert(op, [0, 1].map(|side| rw.regions(op)[side ^ flip]));
    }
    let is_on_side = |ir: &Ir, user: Op, side: usize| {
        let child = ir.ancestors(user).find(|&it| ir.parent_op(it).is_some_and(|up| ir.parent_block(up) == block));
        let regions = child.and_then(|child| branches.get(&ir.parent_op(child)?));
        regions.is_some_and(|regions| child.and_then(|child| ir.parent_region(child)) == Some(regions[side]))
    };
    for &op in row {
        for (index, result) in Values::from(rw.results(op)).into_iter().enumerate() {
            for (side, region) in branches[&op].into_iter().enumerate() {
                let value = rw.operand(rw.last_op(rw.entry_block(region)?)?, index);
                rw.replace_uses_if(result, value, |ir, each| is_on_side(ir, each.op, side));
            }
        }
    }
    let types: Vec<Type> = row.iter().flat_map(|&op| rw.result_types(op)).copied().collect();
    let regions = [0, 1].map(|side| rw.take_blocks(rw.regions(first)[side]));
    let merged = rw.create(new_if(rw, rw.loc(last), rw.operand(first, 0), &types, regions));
    for (side, region) in regions.into_iter().enumerate() {
        append_branches(rw, region, &row[1..].iter().map(|op| branches[op][side]).collect::<Vec<_>>());
    }
    let mut results = Values::from(rw.results(merged)).into_iter();
    for &op in row {
        let own: Values = results.by_ref().take(rw.results(op).len()).collect();
        rw.replace(op, &own);
    }
    Some(())
}

/// Moves the ops of the `sequels` to the end of `region`, which then yields what they all did.
fn append_branches(rw: &mut Rewriter, region: Region, sequels: &[Region]) {
    let mut yields = Vec::from_iter(rw.entry_block(region).and_then(|block| rw.last_op(block)));
    for &sequel in sequels {
        let Some(source) = rw.entry_block(sequel) else { continue };
        yields.extend(rw.last_op(source));
        match rw.entry_block(region) {
            Some(block) => rw.inline_block(source, block, None, &[]),
            None => rw.move_blocks(sequel, region, None),
        }
    }
    if let (Some(block), &[_, .., last]) = (rw.entry_block(region), &yields[..]) {
        let values: Values = yields.iter().flat_map(|&each| rw.operands(each)).copied().collect();
        rw.insert_at_end(block);
        rw.create(new_yield(rw, rw.loc(last), &values));
        for each in yields {
            rw.erase(each);
        }
    }
}

/// `false and poison` is poison, while a select that does not choose poison is not.
fn build_both(rw: &mut Rewriter, loc: Loc, outer: Value, inner: Value) -> Value {
    if !may_be_poison(rw, inner) {
        return rw.build(arith::ANDI_OP, loc, &[outer, inner], Type::I1);
    }
    let no = build_int(rw, loc, Type::I1, 0);
    rw.build(arith::SELECT_OP, loc, &[outer, inner, no], Type::I1)
}

pub fn merge_nested(rw: &mut Rewriter, outer: Op) -> Option<()> {
    let inner = rw.first_op(rw.body(outer, 0)).filter(|&inner| rw.is(inner, scf::IF_OP))?;
    ensure(rw.next_op(inner) == Some(terminator(rw, outer, 0)) && is_bare(rw, outer, 1) && is_bare(rw, inner, 1))?;
    let [mut yes, no] = [0, 1].map(|side| yielded(rw, outer, side));
    let (inner_yields, mut selected) = ([0, 1].map(|side| yielded(rw, inner, side)), Vec::new());
    for (index, value) in yes.iter_mut().enumerate() {
        if rw.defining_op(*value) == Some(inner) {
            let position = rw.value_position(*value);
            ensure(inner_yields[1][position] == no[index])?;
            *value = inner_yields[0][position];
        } else {
            selected.push(index);
        }
    }
    let (condition, loc) = (rw.operand(outer, 0), rw.loc(outer));
    let both = build_both(rw, loc, condition, rw.operand(inner, 0));
    let regions = [rw.create_region(), rw.create_region()];
    let merged = rw.create(new_if(rw, loc, both, rw.result_types(outer), regions));
    let mut results = Values::from(rw.results(merged));
    rw.insert_before(merged);
    for index in selected {
        results[index] = rw.build(arith::SELECT_OP, loc, &[condition, yes[index], no[index]], rw.type_of(no[index]));
    }
    let block = rw.create_block(regions[0], None, &[]);
    rw.inline_block(rw.body(inner, 0), block, None, &[]);
    replace_yield(rw, terminator(rw, merged, 0), &yes);
    if !no.is_empty() {
        let block = rw.create_block(regions[1], None, &[]);
        rw.insert_at_end(block);
        rw.create(new_yield(rw, loc, &no));
    }
    rw.replace(outer, &results);
    Some(())
}
