//! Two `scf.if`s that can be one.

use irlab_ir::*;
use irlab_passes::*;

use super::conditional::new_if;
use super::*;
use crate::arith::fold::negated;

pub fn merge_neighbours(rw: &mut Rewriter, second: Op) -> Option<()> {
    let first = rw.previous_op(second).filter(|&first| rw.is(first, "scf.if"))?;
    let (condition, other) = (rw.operand(first, 0), rw.operand(second, 0));
    let is_opposite = negated(rw, other) == Some(condition) || negated(rw, condition) == Some(other);
    ensure(condition == other || is_opposite)?;
    let sequels = [0, 1].map(|side| rw.regions(second)[side ^ usize::from(is_opposite)]);
    for (index, (yes, no)) in yielded(rw, first, 0).into_iter().zip(yielded(rw, first, 1)).enumerate() {
        replace_uses_in(rw, sequels[0], rw.results(first)[index], yes);
        replace_uses_in(rw, sequels[1], rw.results(first)[index], no);
    }
    let types = [rw.result_types(first), rw.result_types(second)].concat();
    let regions = [0, 1].map(|side| rw.take_blocks(rw.regions(first)[side]));
    let merged = rw.create(new_if(rw, rw.loc(second), condition, &types, regions));
    for (region, sequel) in regions.into_iter().zip(sequels) {
        match (rw.entry_block(region), rw.entry_block(sequel)) {
            (Some(block), Some(sequel)) => append_branch(rw, block, sequel),
            _ => rw.move_blocks(sequel, region, None),
        }
    }
    let (results, count) = (Values::from(rw.results(merged)), rw.results(first).len());
    rw.replace(first, &results[..count]);
    rw.replace(second, &results[count..]);
    Some(())
}

fn append_branch(rw: &mut Rewriter, block: Block, sequel: Block) {
    let yields = [block, sequel].map(|block| rw.last_op(block).expect("a yield"));
    rw.inline_block(sequel, block, None, &[]);
    rw.insert_at_end(block);
    rw.create(new_yield(rw, rw.loc(yields[1]), &yields.map(|each| rw.operands(each)).concat()));
    yields.into_iter().for_each(|each| rw.erase(each));
}

pub fn merge_nested(rw: &mut Rewriter, outer: Op) -> Option<()> {
    let inner = rw.first_op(rw.body(outer, 0)).filter(|&inner| rw.is(inner, "scf.if"))?;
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
    let both = rw.build("arith.andi", loc, &[condition, rw.operand(inner, 0)], Type::I1);
    let regions = [rw.create_region(), rw.create_region()];
    let merged = rw.create(new_if(rw, loc, both, rw.result_types(outer), regions));
    let mut results = Values::from(rw.results(merged));
    rw.insert_before(merged);
    for index in selected {
        results[index] = rw.build("arith.select", loc, &[condition, yes[index], no[index]], rw.type_of(no[index]));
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
