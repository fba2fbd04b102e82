//! Decides for each tensor operand whether the op may use its buffer in place.

use irlab_ir::*;
use irlab_verify::Dominance;

use super::conflicts::{Read, races, spoils};
use super::reach::{BoundedList, Numbering, Reach, Stretch};
use super::*;

rule! {
    /// Most conflicts between a write and a later read are solved by a copy. But some ops promise to use a certain
    /// buffer, as `materialize_in_destination` does, and then no copy can help.
    UNAVOIDABLE = "bufferization.unavoidable-conflict", "An op that must work in place spoils no later read",
}

/// What happens to the buffer of one set of aliases. No write in it spoils a read in it.
#[derive(Default)]
struct Accesses {
    reads: BoundedList<Read, Reach>,
    /// Only those that are in place.
    writes: BoundedList<Operand, Stretch>,
    read_only: Option<Value>,
    racing: Option<Operand>,
}

pub struct Analysis<'a, 'c> {
    ir: &'a Ir<'c>,
    settings: &'a Settings,
    pub facts: Facts,
    /// By the leader of each set.
    accesses: HashMap<Value, Accesses>,
    numbering: Numbering,
}

impl<'a, 'c> Analysis<'a, 'c> {
    pub fn new(ir: &'a Ir<'c>, settings: &'a Settings, root: Op) -> Self {
        Self { ir, settings, facts: Facts::default(), accesses: HashMap::new(), numbering: Numbering::of(ir, root) }
    }

    fn query(&self) -> Query<'_, 'c> {
        Query { ir: self.ir, settings: self.settings, facts: &self.facts }
    }

    pub fn run(&mut self, root: Op) -> Result {
        let (ir, settings, dominance) = (self.ir, self.settings, &mut Dominance::default());
        let ops: Vec<Op> = ir.post_order(root).into_iter().filter(|&op| involves_tensors(ir, op)).collect();
        let modelled = || ops.iter().filter_map(|&op| Some((op, settings.model(ir, op)?)));
        for (op, model) in modelled() {
            (model.check_before)(&self.query(), op)?;
        }
        for (op, _) in modelled().filter(|(_, model)| model.must_be_in_place) {
            for operand in tensor_operands(ir, op) {
                if let Some(reason) = self.obstacle(dominance, operand) {
                    return Err(unavoidable(ir, operand, reason));
                }
                self.use_in_place(operand);
            }
        }
        let mut ordered = ops.clone();
        if !settings.is_top_down {
            ordered.reverse();
        }
        for operand in ordered.into_iter().flat_map(|op| tensor_operands(ir, op)) {
            if self.facts.in_place.contains(&operand) {
                continue;
            }
            match self.obstacle(dominance, operand) {
                Some(reason) => _ = self.facts.copied.insert(operand, reason),
                None => self.use_in_place(operand),
            }
        }
        for (op, _) in modelled() {
            for &result in ir.results(op).iter().filter(|&&result| holds_tensor(ir, result)) {
                if let Some(same) = self.equivalent_source(result) {
                    self.facts.equivalents.join(result, same);
                }
            }
        }
        modelled().try_for_each(|(op, model)| (model.check_after)(&self.query(), op))
    }

    /// The leader of the value's set, whose accesses are known from now on.
    fn set_of(&mut self, value: Value) -> Value {
        let (leader, query) =
            (self.facts.aliases.leader(value), Query { ir: self.ir, settings: self.settings, facts: &self.facts });
        self.accesses.entry(leader).or_insert_with(|| {
            let is_read = |&it: &Operand| query.reads(it) || !query.writes(it) && query.feeds_a_read(it);
            let definitions = query.definitions(value).found;
            let mut reads = BoundedList::default();
            for operand in query.uses(value).filter(is_read) {
                let reach = self.numbering.reach(self.ir, operand.op, &definitions);
                reads.push(Read { operand, definitions: definitions.clone() }, reach);
            }
            let read_only = (!query.is_writable(value)).then_some(value);
            Accesses { reads, read_only, ..Accesses::default() }
        });
        leader
    }

    /// The sets that become one if the operand is used in place.
    fn sets_of(&mut self, operand: Operand) -> Values {
        let mut sets: Values = smallvec![self.set_of(value_of(self.ir, operand))];
        for alias in self.query().aliases(operand) {
            let set = self.set_of(alias.of);
            if !sets.contains(&set) {
                sets.push(set);
            }
        }
        sets
    }

    fn obstacle(&mut self, dominance: &mut Dominance, operand: Operand) -> Option<Reason> {
        let sets = self.sets_of(operand);
        let (query, sets) = (self.query(), sets.iter().map(|set| &self.accesses[set]).collect::<Vec<_>>());
        let own = query.writes(operand).then_some(operand);
        if let Some(write) = own.or_else(|| sets.iter().find_map(|set| set.writes.last().copied()))
            && let Some(value) = sets.iter().find_map(|set| set.read_only)
        {
            return Some(Reason::ReadOnly { write, value });
        }
        if self.settings.checks_parallel_regions
            && sets.iter().any(|set| !set.reads.is_empty())
            && let Some(write) =
                own.filter(|&own| races(&query, own)).or_else(|| sets.iter().find_map(|set| set.racing))
        {
            return Some(Reason::Races { write });
        }
        for (index, set) in sets.iter().enumerate() {
            let others = sets.iter().enumerate().filter(|&(other, _)| other != index);
            let is_in_reach = |writes| set.reads.whole.may_include(writes);
            let other_writes = others.flat_map(|(_, other)| other.writes.matching(is_in_reach)).copied();
            for (write, place) in own.map(|own| (own, self.numbering.stretch(own.op))).into_iter().chain(other_writes) {
                let mut reads = set.reads.matching(|reach| reach.may_include(place));
                if let Some((read, _)) = reads.find(|(read, _)| spoils(&query, dominance, write, read)) {
                    return Some(Reason::Overwrites { write, read: read.operand });
                }
            }
        }
        None
    }

    fn use_in_place(&mut self, operand: Operand) {
        let sets = self.sets_of(operand);
        if self.query().writes(operand) {
            let racing = races(&self.query(), operand).then_some(operand);
            let accesses = self.accesses.entry(sets[0]).or_default();
            accesses.writes.push(operand, self.numbering.stretch(operand.op));
            accesses.racing = accesses.racing.or(racing);
        }
        for &set in &sets[1..] {
            if let Some((stays, goes)) = self.facts.aliases.join(sets[0], set) {
                let gone = self.accesses.remove(&goes).unwrap_or_default();
                let kept = self.accesses.entry(stays).or_default();
                kept.reads.append(gone.reads);
                kept.writes.append(gone.writes);
                kept.read_only = kept.read_only.or(gone.read_only);
                kept.racing = kept.racing.or(gone.racing);
            }
        }
        self.facts.in_place.insert(operand);
    }

    fn equivalent_source(&self, result: Value) -> Option<Value> {
        let query = self.query();
        let sources = query.sources(result);
        let is_same = |source: &Alias<Operand>| source.is_whole && self.facts.in_place.contains(&source.of);
        if let Some(source) = sources.iter().find(|source| source.is_certain && is_same(source)) {
            return Some(value_of(self.ir, source.of));
        }
        let first = value_of(self.ir, sources.first()?.of);
        sources.iter().all(|it| is_same(it) && query.are_equivalent(first, value_of(self.ir, it.of))).then_some(first)
    }

    /// Notes what an analysed function does with its arguments, for the sake of its callers.
    pub fn summarize(&mut self, function: Op) {
        let ir = self.ir;
        let returns = functions::returns(ir, function);
        let mut summary = Vec::new();
        for (index, &argument) in ir.region_arguments(ir.regions(function)[0]).iter().enumerate() {
            let mut usage = ArgumentUse::default();
            if holds_tensor(ir, argument) {
                let set = self.set_of(argument);
                let query = self.query();
                (usage.is_read, usage.is_written) = functions::declared_access(ir, function, index)
                    .unwrap_or_else(|| (query.is_read(argument), !self.accesses[&set].writes.is_empty()));
                for position in 0..returns.first().map_or(0, |&op| ir.operands(op).len()) {
                    let returned = || returns.iter().map(|&op| ir.operand(op, position));
                    if returned().all(|value| query.are_equivalent(value, argument)) {
                        usage.results.push(Alias::same(position));
                    } else if returned().any(|value| self.facts.aliases.leader(value) == set) {
                        usage.results.push(Alias::perhaps(position));
                    }
                }
            }
            summary.push(usage);
        }
        self.facts.functions.insert(function, summary);
    }
}

fn unavoidable(ir: &Ir, operand: Operand, reason: Reason) -> Error {
    let what = match reason {
        Reason::ReadOnly { .. } => "would write to read-only buffer",
        _ => "cannot avoid RaW conflict",
    };
    let error = op_error!(ir, operand.op, UNAVOIDABLE, "not bufferizable under the given constraints: {what}");
    error.help(format!("The op must work in place, but {}.", copies::explain(ir, reason)))
}
