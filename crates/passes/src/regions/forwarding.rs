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

    /// The place of the first edge into `input`, if it is one.
    fn position(&self, input: Value) -> Option<usize> {
        Some(self.0.partition_point(|edge| edge.0 < input)).filter(|&at| self.0.get(at).is_some_and(|it| it.0 == input))
    }

    /// Where each input comes from, through any number of other inputs. They are listed by [`Self::position`].
    fn origins(&self, ir: &Ir) -> SmallVec<[Origin; 8]> {
        let mut handed_on = SmallVec::<[(Value, Value); 8]>::new();
        let mut pending = SmallVec::<[(Value, Origin); 8]>::new();
        for &(input, from) in &self.0 {
            let source = ir.operand(from.op, from.index);
            match self.position(source) {
                Some(_) => handed_on.push((source, input)),
                None => pending.push((input, Origin::One(source))),
            }
        }
        handed_on.order_by_key(|pair| pair.0);
        let mut origins = smallvec![Origin::Nowhere; self.0.len()];
        while let Some((input, arriving)) = pending.pop() {
            let origin: &mut Origin = &mut origins[self.position(input).expect("it is an input")];
            if *origin == arriving || *origin == Origin::Several {
                continue;
            }
            *origin = if *origin == Origin::Nowhere { arriving } else { Origin::Several };
            let onward = &handed_on[handed_on.partition_point(|pair| pair.0 < input)..];
            pending.extend(onward.iter().take_while(|pair| pair.0 == input).map(|pair| (pair.1, *origin)));
        }
        origins
    }

    /// Inputs that share an operand can only go together. Returns those sets, and the number of each input's set.
    fn bundles(&self) -> (Vec<Values>, HashMap<Value, usize>) {
        let mut receivers = HashMap::<Operand, Values>::new();
        for &(input, from) in &self.0 {
            receivers.entry(from).or_default().push(input);
        }
        let (mut bundles, mut numbers) = (Vec::new(), HashMap::new());
        for group in self.groups() {
            let (mut bundle, mut pending) = (Values::new(), vec![group[0].0]);
            while let Some(input) = pending.pop() {
                if numbers.contains_key(&input) {
                    continue;
                }
                numbers.insert(input, bundles.len());
                bundle.push(input);
                pending.extend(self.leading_to(input).iter().flat_map(|edge| &receivers[&edge.1]));
            }
            bundles.extend((!bundle.is_empty()).then_some(bundle));
        }
        (bundles, numbers)
    }

    /// The inputs that nothing uses, or only operands that go with those, and the operands that lead to them.
    fn unused(&self, ir: &Ir) -> (HashSet<Value>, HashSet<Operand>) {
        let (bundles, numbers) = self.bundles();
        let mut uses: Vec<usize> = bundles.iter().map(|all| all.iter().flat_map(|&it| ir.uses(it)).count()).collect();
        let mut pending: Vec<usize> = (0..bundles.len()).filter(|&number| uses[number] == 0).collect();
        let (mut inputs, mut operands) = (HashSet::new(), HashSet::new());
        while let Some(number) = pending.pop() {
            for &(input, from) in bundles[number].iter().flat_map(|&input| self.leading_to(input)) {
                inputs.insert(input);
                if let Some(&source) =
                    numbers.get(&ir.operand(from.op, from.index)).filter(|_| !operands.contains(&from))
                {
                    uses[source] -= 1;
                    pending.extend((uses[source] == 0).then_some(source));
                }
                operands.insert(from);
            }
        }
        (inputs, operands)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Nowhere,
    One(Value),
    Several,
}

/// The values that a result or a region's argument may get, if `op` says how it hands them on.
pub fn forwarded_to(ir: &Ir, op: Op, input: Value) -> Option<Values> {
    ir.info(op).hooks.get::<RegionBranch>()?;
    let Some(edges) = Edges::of(ir, op) else { return Some(Values::new()) };
    Some(edges.leading_to(input).iter().map(|(_, from)| ir.operand(from.op, from.index)).collect())
}

/// The results, and the arguments of each region. Every input is among them.
fn input_lists<'a>(ir: &'a Ir, op: Op) -> impl Iterator<Item = &'a [Value]> {
    ir.regions(op).iter().map(|&region| ir.region_arguments(region)).chain([ir.results(op)])
}

fn bypass_invariant_inputs(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (edges, before) = (Edges::of(rw, op)?, rw.version);
    for (&(input, _), origin) in edges.0.iter().zip(edges.origins(rw)) {
        let Origin::One(origin) = origin else { continue };
        let is_outside = rw.value_block(origin).and_then(|block| rw.block_owner(block)) != Some(op);
        if is_outside && rw.is_used(input) {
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

fn drop_unused_inputs(rw: &mut Rewriter, op: Op) -> Option<()> {
    ensure(input_lists(rw, op).flatten().any(|&input| !rw.is_used(input)))?;
    let edges = Edges::of(rw, op)?;
    ensure(edges.0.iter().any(|edge| !rw.is_used(edge.0)))?;
    let (inputs, operands) = edges.unused(rw);
    ensure(!inputs.is_empty())?;
    let doomed = edges.0.iter().filter(|edge| inputs.contains(&edge.0));
    let mut seen = HashSet::new();
    for from in doomed.map(|edge| edge.1.op).filter(|&from| seen.insert(from)) {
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
