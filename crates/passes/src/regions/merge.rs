//! Merges blocks that differ only in the outside values that they use.

use irlab_ir::*;

use super::{branching_regions, edit_branches, erase_passed_arguments, has_known_branches};
use crate::{Rewriter, has_particular_users, have_same_shape};

/// Merges blocks in `region` and below, then drops the arguments that always get the same value.
pub fn merge_blocks(rw: &mut Rewriter, region: Region) -> bool {
    let before = rw.version;
    for region in branching_regions(rw, region) {
        while merge_once(rw, region) {}
        drop_redundant_arguments(rw, region);
    }
    rw.version != before
}

/// An operand, by the place of its op in the block and its own place in the op.
type Place = (usize, usize);

/// What two blocks must share, at the least, to be merged.
fn outline(ir: &Ir, block: Block) -> impl std::hash::Hash + Eq + use<> {
    let ops = ir.ops(block).map(|op| (std::ptr::from_ref(ir.info(op)), ir.slots(op).to_vec()));
    (ir.block_successors(block).to_vec(), ir.types_of(ir.arguments(block)), ops.collect::<Vec<_>>())
}

fn is_self_contained(ir: &Ir, block: Block) -> bool {
    let stays_inside = |&value: &Value| ir.users(value).all(|user| ir.parent_block(user) == Some(block));
    let is_flat = |op| ir.regions(op).iter().all(|&region| ir.entry_block(region).is_none());
    ir.arguments(block).iter().all(stays_inside)
        && ir.ops(block).all(|op| is_flat(op) && ir.results(op).iter().all(stays_inside))
}

/// The operands in which the blocks differ, if nothing else does.
fn differences(ir: &Ir, leader: Block, other: Block) -> Option<Vec<Place>> {
    let mut same: HashMap<Value, Value> =
        ir.arguments(leader).iter().copied().zip(ir.arguments(other).to_vec()).collect();
    // Below the top level of a function, a block's argument is no affine symbol.
    let is_top_level = ir.block_owner(leader).is_some_and(|owner| ir.has_trait(owner, schema::Trait::AffineScope));
    let mut places = Vec::new();
    for (position, (ours, theirs)) in ir.ops(leader).zip(ir.ops(other)).enumerate() {
        if !have_same_shape(ir, ours, theirs) || ir.operand_types(ours) != ir.operand_types(theirs) {
            return None;
        }
        for (index, (&left, &right)) in ir.operands(ours).iter().zip(ir.operands(theirs)).enumerate() {
            let is_from_branch = |value| ir.defining_op(value).is_some_and(|op| !ir.successors(op).is_empty());
            match same.get(&left) {
                Some(&counterpart) if counterpart == right => {}
                None if left == right => {}
                None if irlab_syntax::forms::text_op::is_text_op(ir, ours) => return None,
                None if !is_top_level && has_particular_users(ir, left) => return None,
                None if ir.value_block(right) != Some(other) && !is_from_branch(left) && !is_from_branch(right) => {
                    places.push((position, index));
                }
                _ => return None,
            }
        }
        same.extend(ir.results(ours).iter().copied().zip(ir.results(theirs).iter().copied()));
    }
    Some(places)
}

fn merge_once(rw: &mut Rewriter, region: Region) -> bool {
    let (mut groups, mut numbers) = (Vec::<Vec<Block>>::new(), HashMap::new());
    for block in rw.blocks(region).skip(1).filter(|&block| is_self_contained(rw, block)) {
        let number = *numbers.entry(outline(rw, block)).or_insert(groups.len());
        groups.resize_with(groups.len().max(number + 1), Vec::new);
        groups[number].push(block);
    }
    let before = rw.version;
    for mut blocks in groups {
        while let [leader, _, ..] = blocks[..] {
            let mut places = Vec::new();
            let joins = |block: &mut Block| differences(rw, leader, *block).map(|more| places.extend(more)).is_some();
            let cluster: Vec<Block> = std::iter::once(blocks.remove(0)).chain(blocks.extract_if(.., joins)).collect();
            places.order();
            places.dedup();
            if cluster.len() > 1 && (places.is_empty() || cluster.iter().all(|&block| has_known_branches(rw, block))) {
                merge(rw, &cluster, &places);
            }
        }
    }
    rw.version != before
}

/// The first block takes the differing operands as arguments, and the branches to the others.
fn merge(rw: &mut Rewriter, cluster: &[Block], places: &[Place]) {
    let leader = cluster[0];
    let ops: Vec<Vec<Op>> = cluster.iter().map(|&block| rw.ops(block).collect()).collect();
    let mut columns: Vec<(Vec<Value>, Value)> = Vec::new();
    for &(position, index) in places {
        let column: Vec<Value> = ops.iter().map(|ops| rw.operand(ops[position], index)).collect();
        let known = columns.iter().find(|(other, _)| *other == column).map(|&(_, argument)| argument);
        let argument = known.unwrap_or_else(|| rw.add_argument(leader, rw.type_of(column[0]), rw.value_loc(column[0])));
        columns.extend(known.is_none().then_some((column, argument)));
        rw.set_operand(ops[0][position], index, argument);
    }
    if !columns.is_empty() {
        let members: HashMap<Block, usize> = cluster.iter().copied().zip(0..).collect();
        edit_branches(rw, cluster, |_, to, values| {
            values.extend(members.get(&to).into_iter().flat_map(|&member| columns.iter().map(move |it| it.0[member])));
        });
    }
    for &block in &cluster[1..] {
        for Operand { op, index } in rw.block_uses(block).collect::<Vec<_>>() {
            rw.modify(op, |ir| ir.set_successor(op, index, leader));
        }
        rw.erase_block(block);
    }
    rw.report(ops[0][0], "merge", "blocks that do the same become one");
}

/// The value that every branch passes for an argument.
fn common_value(ir: &Ir, block: Block, position: usize) -> Option<Value> {
    let mut passed = ir.block_uses(block).map(|each| Some(ir.successor_operands(each.op, each.index)?[position]));
    let first = passed.next()??;
    (first != ir.arguments(block)[position] && passed.all(|value| value == Some(first))).then_some(first)
}

fn drop_redundant_arguments(rw: &mut Rewriter, region: Region) {
    let mut redundant = Vec::new();
    for block in rw.blocks(region).skip(1).collect::<Vec<_>>() {
        for (position, argument) in Values::from(rw.arguments(block)).into_iter().enumerate() {
            if let Some(value) = common_value(rw, block, position) {
                rw.replace_all_uses(argument, value);
                redundant.push(argument);
            }
        }
    }
    if let Some(owner) = rw.region_owner(region).filter(|_| !redundant.is_empty()) {
        erase_passed_arguments(rw, &redundant);
        rw.report(owner, "merge", "every branch passes the same value, so the block uses it directly");
    }
}
