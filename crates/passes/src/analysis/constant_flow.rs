//! Which code can run and which values are constant, found together and optimistically.

use std::collections::VecDeque;

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_verify::{RegionBranch, SymbolTables, Target, forwarded_operands};

use crate::hooks::{Call, ChooseSuccessor, ChooseTarget};
use crate::*;

#[derive(Clone, Copy, Default, PartialEq)]
enum Fact {
    /// No path has given it a value yet.
    #[default]
    Unreached,
    /// With the dialect that can write it as an op.
    Constant(Attr, DialectId),
    Varies,
}

/// The tables of the analysis, which serve one run after another.
#[derive(Default)]
pub struct ConstantFlow {
    facts: SideTable<Value, Fact>,
    reached: Set<Value>,
    live: Set<Block>,
    queued: SideTable<Op, bool>,
}

impl ConstantFlow {
    pub fn solve(&mut self, ir: &Ir, symbols: SymbolTables, root: Op) {
        self.reached.clear();
        self.live.clear();
        let mut solver = Solver {
            ir,
            root,
            flow: self,
            symbols,
            queue: VecDeque::new(),
            functions: HashMap::new(),
            dependents: HashMap::new(),
            has_unknown_uses: false,
        };
        solver.find_closed_functions();
        solver.enter_blindly(root);
        while let Some(op) = solver.queue.pop_front() {
            solver.flow.queued[op] = false;
            solver.visit(op);
        }
    }

    fn fact(&self, value: Value) -> Fact {
        if self.reached.contains(value) { self.facts[value] } else { Fact::Unreached }
    }

    pub fn constant(&self, value: Value) -> Option<(Attr, DialectId)> {
        if let Fact::Constant(attr, dialect) = self.fact(value) { Some((attr, dialect)) } else { None }
    }
}

#[derive(Default)]
struct Function {
    /// It runs only through calls that are in sight.
    is_closed: bool,
    /// The calls that have been reached.
    calls: Vec<Op>,
    /// What it returns, once it does.
    returns: Option<Vec<Fact>>,
}

struct Solver<'a, 'c> {
    ir: &'a Ir<'c>,
    root: Op,
    flow: &'a mut ConstantFlow,
    symbols: SymbolTables,
    queue: VecDeque<Op>,
    functions: HashMap<Op, Function>,
    /// The ops that fold to a value which is not among their operands.
    dependents: HashMap<Value, Vec<Op>>,
    has_unknown_uses: bool,
}

fn meet(old: Fact, new: Fact) -> Fact {
    match (old, new) {
        (Fact::Unreached, fact) | (fact, Fact::Unreached) => fact,
        (Fact::Constant(left, _), Fact::Constant(right, _)) if left == right => old,
        _ => Fact::Varies,
    }
}

impl Solver<'_, '_> {
    fn find_closed_functions(&mut self) {
        let (ir, mut escaping) = (self.ir, Vec::new());
        for (table, is_hidden) in symbol_tables_in(ir, self.root) {
            for op in ir.child_ops(table) {
                if callable_region(ir, op).is_some() {
                    self.functions.entry(op).or_default().is_closed = has_only_visible_uses(ir, op, is_hidden);
                }
                self.has_unknown_uses |= !for_each_reference_within(ir, op, &mut |user, reference| {
                    if ir.info(user).hooks.get::<Call>().is_none_or(|call| call.0(ir, user).callee != Some(reference)) {
                        escaping.extend(self.symbols.lookup_in(ir, table, reference));
                    }
                });
            }
        }
        escaping.into_iter().for_each(|function| self.functions.entry(function).or_default().is_closed = false);
    }

    fn enqueue(&mut self, op: Op) {
        let is_live = self.ir.parent_block(op).is_some_and(|block| self.flow.live.contains(block));
        if is_live && !std::mem::replace(&mut self.flow.queued[op], true) {
            self.queue.push_back(op);
        }
    }

    fn reach(&mut self, block: Block) {
        if self.flow.live.insert(block) {
            self.ir.ops(block).for_each(|op| self.enqueue(op));
        }
    }

    fn learn(&mut self, value: Value, fact: Fact) {
        let old = self.flow.fact(value);
        let new = meet(old, fact);
        if new != old {
            self.flow.reached.insert(value);
            self.flow.facts[value] = new;
            self.ir.users(value).for_each(|user| self.enqueue(user));
            self.dependents.remove(&value).into_iter().flatten().for_each(|op| self.enqueue(op));
        }
    }

    fn give_up(&mut self, values: &[Value]) {
        values.iter().for_each(|&value| self.learn(value, Fact::Varies));
    }

    fn pass(&mut self, from: &[Value], to: &[Value]) {
        if from.len() != to.len() {
            return self.give_up(to);
        }
        for (&from, &to) in from.iter().zip(to) {
            let is_same_type = self.ir.type_of(from) == self.ir.type_of(to);
            self.learn(to, if is_same_type { self.flow.fact(from) } else { Fact::Varies });
        }
    }

    /// Runs each region of `op`, with any arguments.
    fn enter_blindly(&mut self, op: Op) {
        for entry in self.ir.regions(op).iter().filter_map(|&region| self.ir.entry_block(region)) {
            self.give_up(self.ir.arguments(entry));
            self.reach(entry);
        }
    }

    /// Nothing until every operand has been reached.
    fn constants(&self, op: Op) -> Option<SmallVec<[Option<Attr>; 4]>> {
        let facts = self.ir.operands(op).iter().map(|&value| match self.flow.fact(value) {
            Fact::Unreached => None,
            Fact::Constant(attr, _) => Some(Some(attr)),
            Fact::Varies => Some(None),
        });
        facts.collect()
    }

    fn visit(&mut self, op: Op) {
        let (ir, info) = (self.ir, self.ir.info(op));
        if !ir.regions(op).is_empty() {
            self.visit_regions(op);
        } else if info.hooks.get::<Call>().is_some() {
            self.visit_call(op);
        } else if !ir.results(op).is_empty() {
            self.visit_fold(op);
        }
        if !ir.successors(op).is_empty() {
            self.visit_branch(op);
        } else if ir.next_op(op).is_none() {
            self.visit_exit(op);
        }
    }

    fn visit_fold(&mut self, op: Op) -> Option<()> {
        let (ir, results) = (self.ir, self.ir.results(op));
        let folded: SmallVec<[FoldResult; 2]> = match constant_value(ir, op) {
            Some(value) => smallvec![value.into()],
            None => match (Folding { ir, op, constants: &self.constants(op)? }).fold() {
                Some(Folded { outcome: Outcome::Results(folded), .. }) => folded,
                _ => {
                    self.give_up(results);
                    return None;
                }
            },
        };
        for (&result, folded) in results.iter().zip(folded) {
            let fact = match folded {
                FoldResult::Constant(value) => Fact::Constant(value, ir.info(op).dialect?),
                FoldResult::Value(value) if ir.defining_op(value) == Some(op) => Fact::Varies,
                FoldResult::Value(value) => {
                    if !ir.operands(op).contains(&value) {
                        self.dependents.entry(value).or_default().push(op);
                    }
                    self.flow.fact(value)
                }
            };
            self.learn(result, fact);
        }
        Some(())
    }

    fn visit_branch(&mut self, op: Op) -> Option<()> {
        let ir = self.ir;
        let chosen = match ir.info(op).hooks.get::<ChooseSuccessor>() {
            Some(hook) => hook.0(ir, op, &self.constants(op)?),
            None => None,
        };
        // As in MLIR, two edges to one block are taken together.
        let is_taken = |&(_, &block): &(usize, &Block)| chosen.is_none_or(|chosen| ir.successors(op)[chosen] == block);
        for (successor, &block) in ir.successors(op).iter().enumerate().filter(is_taken) {
            self.pass(ir.successor_operands(op, successor).unwrap_or_default(), ir.arguments(block));
            self.reach(block);
        }
        Some(())
    }

    fn visit_regions(&mut self, op: Op) {
        let ir = self.ir;
        if let Some(branch) = ir.info(op).hooks.get::<RegionBranch>() {
            for target in self.targets(branch, op, op, Target::Parent) {
                self.follow(branch, op, target, &ir.operands(op)[(branch.entry_operands)(ir, op, target)]);
            }
        } else if self.has_unknown_uses || !self.functions.get(&op).is_some_and(|function| function.is_closed) {
            self.give_up(ir.results(op));
            self.enter_blindly(op);
        }
    }

    /// Where `chooser`, which is `op` or a terminator in it, may send control.
    fn targets(&self, branch: &RegionBranch, op: Op, chooser: Op, from: Target) -> SmallVec<[Target; 2]> {
        let Some(constants) = self.constants(chooser) else { return SmallVec::new() };
        match self.ir.info(chooser).hooks.get::<ChooseTarget>().and_then(|hook| hook.0(self.ir, chooser, &constants)) {
            Some(target) => smallvec![target],
            None => (branch.targets)(self.ir, op, from),
        }
    }

    fn follow(&mut self, branch: &RegionBranch, op: Op, target: Target, values: &[Value]) {
        let ir = self.ir;
        let inputs = (branch.inputs)(ir, op, target);
        self.pass(values, inputs);
        let entry = if let Target::Region(index) = target { ir.entry_block(ir.regions(op)[index]) } else { None };
        let all = entry.map_or(ir.results(op), |entry| ir.arguments(entry));
        let start = all.iter().position(|value| Some(value) == inputs.first()).unwrap_or(0);
        self.give_up(&all[..start]);
        self.give_up(all.get(start + inputs.len()..).unwrap_or_default());
        entry.into_iter().for_each(|entry| self.reach(entry));
    }

    fn visit_exit(&mut self, terminator: Op) -> Option<()> {
        let ir = self.ir;
        let parent = ir.parent_op(terminator)?;
        let values = forwarded_operands(ir, terminator).map_or(&[][..], |range| &ir.operands(terminator)[range]);
        if let Some(branch) = ir.info(parent).hooks.get::<RegionBranch>().filter(|_| parent != self.root) {
            let from = ir.regions(parent).iter().position(|&region| Some(region) == ir.parent_region(terminator))?;
            for target in self.targets(branch, parent, terminator, Target::Region(from)) {
                self.follow(branch, parent, target, values);
            }
            return Some(());
        }
        let function = self.functions.get_mut(&parent)?;
        let count = irlab_verify::function_signature(ir, parent)?.results.len();
        let is_return = ir.has_trait(terminator, Trait::ReturnLike) && values.len() == count;
        let returns = function.returns.get_or_insert_with(|| vec![Fact::Unreached; count]);
        let mut changed = false;
        for (index, old) in returns.iter_mut().enumerate() {
            let new = meet(*old, if is_return { self.flow.fact(values[index]) } else { Fact::Varies });
            changed |= std::mem::replace(old, new) != new;
        }
        if changed {
            std::mem::take(&mut function.calls).into_iter().for_each(|call| self.enqueue(call));
        }
        Some(())
    }

    fn visit_call(&mut self, call: Op) {
        let ir = self.ir;
        let callee = if self.functions.is_empty() { None } else { resolve_call(ir, &mut self.symbols, call) };
        let Some((callee, function)) = callee.and_then(|callee| Some((callee, self.functions.get_mut(&callee)?)))
        else {
            return self.give_up(ir.results(call));
        };
        function.calls.push(call);
        let (entry, returns) = (ir.body(callee, 0), function.returns.clone());
        let signature = irlab_verify::function_signature(ir, callee);
        match returns {
            _ if signature.is_none_or(|it| *it.results != *ir.result_types(call)) => self.give_up(ir.results(call)),
            Some(facts) => ir.results(call).iter().zip(facts).for_each(|(&result, fact)| self.learn(result, fact)),
            None => {}
        }
        self.pass(call_arguments(ir, call), ir.arguments(entry));
        self.reach(entry);
    }
}
