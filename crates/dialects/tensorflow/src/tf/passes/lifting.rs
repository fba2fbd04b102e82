//! Moves the reads and writes of variables out of the functions that branches, loops and calls name. The caller
//! reads before the op and writes after it, and the functions take and return plain values.

use irlab_dialects_core::func;
use irlab_ir::*;
use irlab_passes::{Rewriter, for_each_reference_within};

use super::clusters::assume_initialized;
use super::functions::{Interface, Library, only_block};
use super::hoisting::hoist_accesses;
use super::variables::*;
use crate::tf;
use crate::tf::build::Build;
use crate::tf_type::variable_type;

/// Functions are followed by recursion, so a longer chain of calls is left as it is.
const DEEPEST_CALL: usize = 100;

pub struct Lifter {
    pub library: Library,
    pub assumes_initialized: bool,
    /// The functions that a `func.call` names, whose types must stay equal to its own.
    has_fixed_type: HashSet<Op>,
    /// How often each function is named.
    references: HashMap<Attr, usize>,
    /// The functions that have been simplified, or are being.
    visited: HashSet<Op>,
    active: Vec<Op>,
    /// The lifted copy of each function that is called, and what became of its arguments.
    lifted_calls: HashMap<Op, (Attr, Vec<Variable>)>,
}

/// An argument that is a handle.
#[derive(Clone, Copy, PartialEq)]
struct Variable {
    index: usize,
    ty: Type,
    is_used: bool,
    is_written: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Branch,
    Loop,
    Call,
}

/// The attributes that name an op's functions.
fn kind_of(ir: &Ir, op: Op) -> Option<(Kind, &'static [&'static str])> {
    Some(match ir.op_name(op) {
        tf::IF_OP => (Kind::Branch, &["then_branch", "else_branch"]),
        tf::CASE_OP => (Kind::Branch, &["branches"]),
        tf::WHILE_OP => (Kind::Loop, &["cond", "body"]),
        tf::PARTITIONED_CALL_OP | tf::STATEFUL_PARTITIONED_CALL_OP => (Kind::Call, &["f"]),
        _ => return None,
    })
}

impl Lifter {
    pub fn new(ir: &Ir, module: Op) -> Self {
        let mut references = HashMap::new();
        for op in ir.child_ops(module) {
            for_each_reference_within(ir, op, &mut |_, reference| *references.entry(reference).or_default() += 1);
        }
        let library = Library::new(ir, module);
        let calls = library.ops(ir).into_iter().filter(|&op| ir.is(op, func::CALL_OP));
        let has_fixed_type = calls.filter_map(|call| library.function(ir, ir.attr(call, "callee")?)).collect();
        Self {
            library,
            assumes_initialized: false,
            has_fixed_type,
            references,
            visited: HashSet::new(),
            active: Vec::new(),
            lifted_calls: HashMap::new(),
        }
    }

    /// Leaves only reads and writes as the users of handles in `function`, as far as it can.
    pub fn simplify(&mut self, rw: &mut Rewriter, function: Op) {
        let is_due = |_: &Block| self.active.len() < DEEPEST_CALL && self.visited.insert(function);
        let Some(block) = rw.only_block(rw.regions(function)[0]).filter(is_due) else { return };
        self.active.push(function);
        self.simplify_block(rw, block);
        self.active.pop();
    }

    pub fn simplify_block(&mut self, rw: &mut Rewriter, block: Block) {
        remove_identities(rw, block);
        remove_handle_casts(rw, block, |function| self.has_fixed_type.contains(&function));
        if self.assumes_initialized {
            assume_initialized(rw, block);
        }
        for op in rw.ops(block).collect::<Vec<_>>() {
            if matches!(rw.op_name(op), tf::IF_REGION_OP | tf::CASE_REGION_OP | tf::WHILE_REGION_OP) {
                hoist_accesses(rw, op, &mut |rw, inner| self.simplify_block(rw, inner));
            } else {
                self.lift(rw, op);
            }
        }
        forward_writes(rw, block);
        remove_unread_locals(rw, block);
    }

    fn lift(&mut self, rw: &mut Rewriter, op: Op) -> Option<()> {
        let ((kind, attrs), cx) = (kind_of(rw, op)?, rw.cx);
        let (names, functions): (Vec<Attr>, Vec<Op>) = self.library.named_by(rw, op, attrs)?.into_iter().unzip();
        functions.iter().for_each(|&function| self.simplify(rw, function));
        if functions.iter().any(|function| self.active.contains(function)) {
            return None;
        }
        let passed = Values::from(&rw.operands(op)[usize::from(kind == Kind::Branch)..]);
        let variables = plan(rw, kind, &functions, &passed)?;
        let mut aliases = returned_handles(rw, kind, &functions)?;
        // A handle that stays is returned like any other value.
        let lifted: HashSet<_> = variables.iter().map(|variable| variable.index).collect();
        for alias in &mut aliases {
            alias.take_if(|index| !lifted.contains(index));
        }
        let cached = self.lifted_calls.get(&functions[0]).filter(|_| kind == Kind::Call);
        let names = match cached.filter(|(_, known)| *known == variables) {
            Some(&(name, _)) => vec![name],
            None => (names.into_iter().zip(&functions).enumerate())
                .map(|(position, (name, &function))| {
                    let (name, own) = self.own_copy(rw, kind, name, function);
                    rewrite_function(rw, own, &variables, kind == Kind::Loop, kind != Kind::Loop || position == 1);
                    name
                })
                .collect(),
        };
        if kind == Kind::Call {
            self.lifted_calls.insert(functions[0], (names[0], variables.clone()));
        }
        let mut new = rw.describe(op);
        match attrs {
            ["branches"] => new.set_attr("branches", cx.array_attr(&names)),
            _ => attrs.iter().zip(names).for_each(|(attr, name)| new.set_attr(attr, name)),
        }
        rewrite_caller(rw, op, new, kind, &variables, &aliases);
        Some(())
    }

    /// A function that only this op names, and so may be changed.
    fn own_copy(&mut self, rw: &mut Rewriter, kind: Kind, name: Attr, function: Op) -> (Attr, Op) {
        if kind != Kind::Call && self.references.get(&name) == Some(&1) {
            return (name, function);
        }
        rw.insert_at_end(rw.body(self.library.module, 0));
        let copy = rw.copy(function, &mut Mapping::default());
        for_each_reference_within(rw, copy, &mut |_, reference| *self.references.entry(reference).or_default() += 1);
        let wanted = format!("{}_resource_lifted", rw.attr_str(function, "sym_name").unwrap_or_default());
        (self.library.adopt(rw, copy, &wanted), copy)
    }
}

/// What the functions do with each handle that they only read and write. Nothing if there is none.
fn plan(ir: &Ir, kind: Kind, functions: &[Op], passed: &[Value]) -> Option<Vec<Variable>> {
    let (mut variables, mut seen) = (Vec::new(), HashSet::new());
    for (index, &handle) in passed.iter().enumerate().filter(|&(_, &value)| is_handle(ir, value)) {
        // Two arguments that are one variable would come apart.
        seen.insert(handle).then_some(())?;
        variables.extend(plan_variable(ir, kind, functions, index, handle));
    }
    (!variables.is_empty()).then_some(variables)
}

fn plan_variable(ir: &Ir, kind: Kind, functions: &[Op], index: usize, handle: Value) -> Option<Variable> {
    let (mut ty, mut is_used, mut is_written) = (variable_type(ir, ir.type_of(handle)), false, false);
    for (position, &function) in functions.iter().enumerate() {
        let (block, last) = only_block(ir, function)?;
        for each in ir.uses(*ir.arguments(block).get(index)?).filter(|each| each.op != last) {
            let writes = ir.is(each.op, ASSIGN) && !(kind == Kind::Loop && position == 0);
            (each.index == 0 && ir.parent_block(each.op) == Some(block) && (writes || ir.is(each.op, READ)))
                .then_some(())?;
            ty = ty.or(Some(ir.type_of(if writes { ir.operand(each.op, 1) } else { ir.result(each.op) })));
            (is_used, is_written) = (true, is_written || writes);
        }
    }
    Some(Variable { index, ty: ty.unwrap_or(Type::NONE), is_used, is_written })
}

/// For each result that is a handle, the argument that it is. Nothing if one is anything else.
fn returned_handles(ir: &Ir, kind: Kind, functions: &[Op]) -> Option<Vec<Option<usize>>> {
    let of = |function| {
        let (block, last) = only_block(ir, function)?;
        let source = |(index, &value): (usize, &Value)| match is_handle(ir, value) {
            true => ir
                .arguments(block)
                .iter()
                .position(|&each| each == value)
                .filter(|&found| kind != Kind::Loop || found == index)
                .map(Some),
            false => Some(None),
        };
        ir.operands(last).iter().enumerate().map(source).collect::<Option<Vec<_>>>()
    };
    let (&first, others) = functions[usize::from(kind == Kind::Loop)..].split_first()?;
    of(first).filter(|aliases| others.iter().all(|&other| of(other).as_ref() == Some(aliases)))
}

/// The body of a loop returns each variable in its place. Other functions add the written ones to their results.
fn rewrite_function(rw: &mut Rewriter, function: Op, variables: &[Variable], is_loop: bool, gives_results: bool) {
    let (block, last) = only_block(rw, function).expect("the plan has checked it");
    let arguments = Values::from(rw.arguments(block));
    let lifted: HashSet<_> = variables.iter().map(|variable| arguments[variable.index]).collect();
    let mut kept = Interface::of(rw, function);
    kept.results.retain(|(value, _)| !lifted.contains(value));
    kept.apply(rw, |_| false);
    let mut added = Vec::new();
    let used = variables.iter().filter(|variable| variable.is_used);
    let typed: Vec<_> = used.clone().map(|variable| (arguments[variable.index], variable.ty)).collect();
    for (variable, usage) in used.zip(pass_by_value(rw, function, &typed)) {
        let value = usage.last_written.unwrap_or(arguments[variable.index]);
        if gives_results && (is_loop || variable.is_written) {
            rw.insert_before(last);
            added.push((variable.index, rw.cast(rw.loc(last), value, variable.ty)));
        }
    }
    let is_dropped = |index| variables.iter().any(|variable| variable.index == index && !variable.is_used);
    let mut interface = Interface::of(rw, function);
    for (index, value) in added {
        let place =
            if is_loop { (0..index).filter(|&earlier| !is_dropped(earlier)).count() } else { interface.results.len() };
        interface.results.insert(place, (value, Vec::new()));
    }
    interface.apply(rw, is_dropped);
}

fn rewrite_caller<'c>(
    rw: &mut Rewriter<'_, 'c>,
    op: Op,
    mut new: NewOp<'c>,
    kind: Kind,
    variables: &[Variable],
    aliases: &[Option<usize>],
) {
    let (loc, first) = (new.loc, usize::from(kind == Kind::Branch));
    let passed = Values::from(&new.operands[first..]);
    let variable_at = |index| variables.iter().find(|variable| variable.index == index);
    rw.insert_before(op);
    new.operands.truncate(first);
    for (index, &value) in passed.iter().enumerate() {
        match variable_at(index) {
            None => new.operands.push(value),
            Some(variable) if variable.is_used => new.operands.push(rw.build(READ, loc, &[value], variable.ty)),
            Some(_) => {}
        }
    }
    // Each new result is an old one, or the value of a variable.
    let mut sources: Vec<Result<usize, &Variable>> = Vec::new();
    for (index, alias) in aliases.iter().enumerate() {
        match alias {
            None => sources.push(Ok(index)),
            Some(_) => {
                sources.extend(variable_at(index).filter(|variable| kind == Kind::Loop && variable.is_used).map(Err))
            }
        }
    }
    sources.extend(variables.iter().filter(|variable| kind != Kind::Loop && variable.is_written).map(Err));
    new.result_types = sources
        .iter()
        .map(|source| source.map_or_else(|variable| variable.ty, |index| rw.result_types(op)[index]))
        .collect();
    let lifted = rw.create(new);
    let mut replacements: Values =
        aliases.iter().map(|alias| alias.map_or(Value::NULL, |index| passed[index])).collect();
    for (source, result) in sources.into_iter().zip(Values::from(rw.results(lifted))) {
        match source {
            Ok(index) => replacements[index] = result,
            Err(variable) if variable.is_written => {
                _ = rw.create(rw.new_op(ASSIGN, loc).operands(&[passed[variable.index], result]))
            }
            Err(_) => {}
        }
    }
    rw.replace(op, &replacements);
    rw.report(
        op,
        "lift-variables",
        "its functions take and return the values of variables, which are read and written here",
    );
}
