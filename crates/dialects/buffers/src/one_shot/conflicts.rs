//! Whether a write would spoil a read, if the two shared a buffer.

use irlab_ir::*;
use irlab_passes::hooks::Runs;
use irlab_verify::Dominance;

use super::*;

/// A use that reads a tensor, and the values that gave it the contents which it expects.
pub struct Read {
    pub operand: Operand,
    pub definitions: Values,
}

/// [`Reach`](super::reach::Reach) relies on this being false for a write before all definitions or after the read.
pub fn spoils(query: &Query, dominance: &mut Dominance, write: Operand, read: &Read) -> bool {
    let reader = read.operand.op;
    if !read.definitions.iter().any(|&definition| follows_definition(query, dominance, write, definition)) {
        return false;
    }
    let is_harmless_in_order = happens_before(query, dominance, reader, write.op)
        || read.operand == write
        || exclude_each_other(query, reader, write.op)
        || is_elementwise_update(query, read.operand, write);
    let repeats = |&definition: &Value| repeat_without(query, reader, write.op, definition);
    if is_harmless_in_order && !read.definitions.iter().any(repeats) {
        return false;
    }
    !touch_different_parts(query, read.operand, write)
}

fn follows_definition(query: &Query, dominance: &mut Dominance, write: Operand, definition: Value) -> bool {
    let follows = match query.defining_op(definition) {
        Some(op) => {
            !happens_before(query, dominance, write.op, op) && (op == write.op || !is_within(query, write.op, op))
        }
        None => {
            let blocks = query.value_block(definition).zip(query.parent_block(write.op));
            blocks.is_some_and(|(above, below)| dominance.block_dominates(query, above, below))
        }
    };
    follows && !matches!(query.aliases(write)[..], [only] if only.of == definition)
}

fn happens_before(ir: &Ir, dominance: &mut Dominance, first: Op, second: Op) -> bool {
    if ir.parent_block(first) == ir.parent_block(second) {
        return first != second && ir.is_before(first, second);
    }
    let mut around =
        std::iter::successors(Some(first), |&op| ir.parent_op(op)).take_while(|&op| !is_within(ir, second, op));
    around.any(|op| dominance.op_dominates(ir, op, second))
}

/// Whether the ops are in different branches of one conditional.
fn exclude_each_other(ir: &Ir, left: Op, right: Op) -> bool {
    regions_around(ir, ir.parent_region(left)).any(|region| {
        let op = ir.region_owner(region).expect("the region is in an op");
        ir.info(op).hooks.get::<Runs>() == Some(&Runs::AtMostOnce)
            && ir.regions(op).iter().any(|&other| other != region && ir.ancestor_in(right, other).is_some())
    })
}

fn regions_around<'a>(ir: &'a Ir, innermost: Option<Region>) -> impl Iterator<Item = Region> + 'a {
    std::iter::successors(innermost, |&region| ir.parent_region(ir.region_owner(region)?))
}

/// Whether the two ops can run again and again while the definition runs once, so that their order says nothing.
fn repeat_without(query: &Query, reader: Op, writer: Op, definition: Value) -> bool {
    let home = query.value_region(definition);
    for region in regions_around(query, query.parent_region(reader)) {
        if query.only_block(region).is_none() {
            let block_of = |op| query.parent_block(query.ancestor_in(op, region)?);
            let avoided = query.value_block(definition);
            if let Some((first, second)) = block_of(reader).zip(block_of(writer))
                && is_on_cycle(query, first)
                && reaches(query, first, second, avoided)
                && reaches(query, second, first, avoided)
            {
                return true;
            }
        }
        if regions_around(query, home).any(|around| around == region) {
            break;
        }
        let op = query.region_owner(region).expect("the region is in an op");
        let is_loop = query.info(op).hooks.get::<Runs>() == Some(&Runs::Repeatedly);
        if query.model(op).map_or(is_loop, |model| (model.repeats)(query, op)) && is_within(query, writer, op) {
            return true;
        }
    }
    false
}

/// Most blocks are not, and remembering that saves a search for each pair of ops.
fn is_on_cycle(query: &Query, block: Block) -> bool {
    *query.facts.cycles.borrow_mut().entry(block).or_insert_with(|| reaches(query, block, block, None))
}

pub fn reaches(ir: &Ir, from: Block, to: Block, avoided: Option<Block>) -> bool {
    let (mut pending, mut seen) = (ir.block_successors(from).to_vec(), HashSet::new());
    while let Some(block) = pending.pop() {
        if Some(block) != avoided && seen.insert(block) {
            if block == to {
                return true;
            }
            pending.extend(ir.block_successors(block));
        }
    }
    false
}

fn is_elementwise_update(query: &Query, read: Operand, write: Operand) -> bool {
    let keeps_places = |value: Value, source: Alias<Operand>| {
        let is_cast = query.model(source.of.op).is_some_and(|model| model.is_cast);
        source.is_whole && (is_cast || query.type_of(value) == query.type_of(value_of(query, source.of)))
    };
    let comes_from = |later: Operand, earlier: Operand| {
        let is_earlier = |value| value == value_of(query, earlier);
        !query.origins(value_of(query, later), &is_earlier, &keeps_places).found.is_empty()
    };
    read.op == write.op
        && query.model(read.op).is_some_and(|model| (model.is_elementwise)(query, read, write))
        && (comes_from(read, write) || comes_from(write, read))
}

/// A slice may be taken out, changed in place and put back: putting it back reads only the rest of the whole.
fn touch_different_parts(query: &Query, read: Operand, write: Operand) -> bool {
    let insertion_of = |op| query.model(op)?.insertion.as_ref();
    let lies_in_target = |op: Op, insertion: &Insertion, value: Value| {
        let is_target = |candidate| (insertion.is_target)(query, op, candidate);
        query.origins(value, &is_target, &|_, _| true).dead_ends.is_empty()
    };
    if let Some(insertion) = insertion_of(read.op)
        && read.index == insertion.dest
        && lies_in_target(read.op, insertion, value_of(query, write))
    {
        return true;
    }
    insertion_of(write.op).is_some_and(|insertion| {
        let source = query.operand(write.op, insertion.source);
        write.index == insertion.dest
            && query.are_equivalent(value_of(query, read), source)
            && lies_in_target(write.op, insertion, source)
    })
}

/// Whether the threads of a parallel loop would all write to one buffer from outside it.
pub fn races(query: &Query, write: Operand) -> bool {
    let parallel_region = |innermost| {
        regions_around(query, innermost).find(|&region| {
            let op = query.region_owner(region).expect("the region is in an op");
            query.model(op).is_some_and(|model| model.is_parallel && (model.repeats)(query, op))
        })
    };
    let (own, origins) = (parallel_region(query.parent_region(write.op)), query.definitions(value_of(query, write)));
    origins.found.iter().chain(&origins.dead_ends).any(|&origin| parallel_region(query.value_region(origin)) != own)
}
