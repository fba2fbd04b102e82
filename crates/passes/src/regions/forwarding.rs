//! Patterns for any op that implements [`RegionBranch`], on the values that it hands to and from its regions.

use irlab_ir::*;
use irlab_verify::{RegionBranch, Target, forwarded_operands};

use crate::{Pattern, Patterns, Rewriter, ensure};

/// For an op without operand segments, in whose terminators there are none either.
pub static FORWARDING_PATTERNS: Patterns = Patterns(&[
    Pattern::new(
        "MakeRegionBranchOpSuccessorInputsDead",
        "a value that is the same on every path is used directly",
        bypass_invariant_inputs,
    ),
    Pattern::new(
        "RemoveDuplicateSuccessorInputUses",
        "two values that are equal on every path become one",
        merge_equal_inputs,
    ),
    Pattern::new(
        "RemoveDeadRegionBranchOpSuccessorInputs",
        "a value that nothing uses is no longer handed on",
        drop_unused_inputs,
    ),
]);

/// Each result or block argument that receives values, with an operand that it may get, sorted by the former.
struct Edges(SmallVec<[(Value, Operand); 8]>);

impl Edges {
    fn of(ir: &Ir, op: Op) -> Option<Self> {
        let branch = ir.info(op).hooks.get::<RegionBranch>()?;
        let mut edges = SmallVec::<[(Value, Operand); 8]>::new();
        let mut add = |from: Op, operands: std::ops::Range<usize>, target| {
            let inputs = (branch.inputs)(ir, op, target).iter().copied();
            edges.extend(inputs.zip(operands.map(|index| Operand { op: from, index })));
        };
        for target in (branch.targets)(ir, op, Target::Parent) {
            add(op, (branch.entry_operands)(ir, op, target), target);
        }
        for (index, &region) in ir.regions(op).iter().enumerate() {
            for terminator in ir.blocks(region).filter_map(|block| ir.last_op(block)) {
                let Some(operands) = forwarded_operands(ir, terminator) else { continue };
                for target in (branch.targets)(ir, op, Target::Region(index)) {
                    add(terminator, operands.clone(), target);
                }
            }
        }
        edges.order_by_key(|edge| edge.0);
        (!edges.is_empty()).then_some(Self(edges))
    }

    /// The edges into each input.
    fn groups(&self) -> impl Iterator<Item = &[(Value, Operand)]> {
        self.0.chunk_by(|left, right| left.0 == right.0)
    }

    fn leading_to(&self, input: Value) -> &[(Value, Operand)] {
        &self.0[self.0.partition_point(|edge| edge.0 < input)..self.0.partition_point(|edge| edge.0 <= input)]
    }

    /// The one value from which `input` comes, through any number of other inputs.
    fn only_origin(&self, ir: &Ir, input: Value) -> Option<Value> {
        let (mut seen, mut origin, mut next): (Values, _, _) = (smallvec![input], None, 0);
        while let Some(&input) = seen.get(next) {
            next += 1;
            for value in self.leading_to(input).iter().map(|(_, from)| ir.operand(from.op, from.index)) {
                if self.leading_to(value).is_empty() {
                    ensure(*origin.get_or_insert(value) == value)?;
                } else if !seen.contains(&value) {
                    seen.push(value);
                }
            }
        }
        origin
    }
}

/// The results, and the arguments of each region. Every input is among them.
fn input_lists<'a>(ir: &'a Ir, op: Op) -> impl Iterator<Item = &'a [Value]> {
    ir.regions(op).iter().map(|&region| ir.region_arguments(region)).chain([ir.results(op)])
}

fn bypass_invariant_inputs(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (edges, before) = (Edges::of(rw, op)?, rw.version);
    for input in edges.groups().map(|group| group[0].0) {
        let is_outside = |&value: &Value| rw.value_block(value).and_then(|block| rw.block_owner(block)) != Some(op);
        if let Some(origin) = ensure(rw.is_used(input)).and_then(|()| edges.only_origin(rw, input)).filter(is_outside) {
            rw.replace_all_uses(input, origin);
        }
    }
    ensure(rw.version != before)
}

fn merge_equal_inputs(rw: &mut Rewriter, op: Op) -> Option<()> {
    ensure(input_lists(rw, op).any(|inputs| inputs.len() > 1))?;
    let (edges, before) = (Edges::of(rw, op)?, rw.version);
    let mut firsts = HashMap::new();
    for group in edges.groups() {
        let sources = group.iter().map(|(_, from)| (from.op, rw.operand(from.op, from.index)));
        let input = group[0].0;
        let key = (rw.value_block(input), rw.type_of(input), sources.collect::<SmallVec<[_; 2]>>());
        let first = *firsts.entry(key).or_insert(input);
        if rw.is_used(input) {
            rw.replace_all_uses(input, first);
        }
    }
    ensure(rw.version != before)
}

/// Inputs that share an operand can only go together.
fn drop_unused_inputs(rw: &mut Rewriter, op: Op) -> Option<()> {
    ensure(input_lists(rw, op).flatten().any(|&input| !rw.is_used(input)))?;
    let Edges(mut doomed) = Edges::of(rw, op)?;
    ensure(doomed.iter().any(|edge| !rw.is_used(edge.0)))?;
    let mut kept_inputs: HashSet<Value> = doomed.iter().map(|edge| edge.0).filter(|&input| rw.is_used(input)).collect();
    let mut kept_operands = HashSet::new();
    loop {
        let count = doomed.len();
        doomed.retain(|&mut (input, from)| {
            let is_kept = kept_inputs.contains(&input) || kept_operands.contains(&from);
            if is_kept {
                kept_inputs.insert(input);
                kept_operands.insert(from);
            }
            !is_kept
        });
        if doomed.len() == count {
            break;
        }
    }
    ensure(!doomed.is_empty())?;
    let (inputs, operands): (HashSet<Value>, HashSet<Operand>) = doomed.iter().copied().unzip();
    let mut seen = HashSet::new();
    for from in doomed.iter().map(|edge| edge.1.op).filter(|&from| seen.insert(from)) {
        let kept = (0..rw.operands(from).len()).filter(|&index| !operands.contains(&Operand { op: from, index }));
        let kept: Values = kept.map(|index| rw.operand(from, index)).collect();
        rw.modify(from, |ir| ir.set_operands(from, &kept));
    }
    let gone = |values: &[Value]| values.iter().map(|value| inputs.contains(value)).collect::<Vec<bool>>();
    for entry in rw.regions(op).iter().filter_map(|&region| rw.entry_block(region)).collect::<Vec<_>>() {
        let gone = gone(rw.arguments(entry));
        if gone.contains(&true) {
            rw.modify(op, |ir| ir.erase_arguments(entry, |index| gone[index]));
        }
    }
    let gone = gone(rw.results(op));
    if gone.contains(&true) {
        rw.erase_results(op, |index| gone[index]);
    }
    Some(())
}
