//! Carries types forward through ops, regions and the functions that ops name, until nothing more is learnt.

use std::collections::VecDeque;

use irlab_dialects_core::{builtin, func};
use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_passes::*;
use irlab_verify::function_signature;

use super::known::{Constants, Known, constant_of};
use super::lost::lost_shapes;
use super::result_types;
use crate::tf::build::Build;
use crate::tf::operands::Tensors;
use crate::tf::passes::functions::Library;
use crate::tf::passes::journey::{callee_attrs, is_yield};
use crate::tf::passes::variables::{ASSIGN, READ, other_users};
use crate::tf_type::{common_type, handle_type, narrowed, subtypes};
use crate::{tf, tf_device, tf_executor};

rule! {
    /// What an op means can depend on the version of TensorFlow that made the graph. So, as in TensorFlow, shapes
    /// are inferred only in a module that has `tf.versions = {producer = 2474 : i32}`, or another number.
    NO_VERSION = "tf.shape-version", "Shapes are inferred in a module that states its version",
}

pub static PASS: Pass = Pass {
    name: "tf-shape-inference",
    class: "TensorFlowShapeInferencePass",
    description: "Works out the shapes of tensors",
    anchor: Anchor::Op(builtin::MODULE_OP),
    options: &[],
    run: |runner, module, _| {
        if runner.declines_any_text(&PASS, module) {
            return Ok(());
        }
        if !runner.rw.has_attr(module, "tf.versions") {
            let help = "Write `module attributes {tf.versions = {producer = 2474 : i32}}` around the functions.";
            let message = "no shapes were inferred, because the module has no 'tf.versions'";
            runner.warn(runner.rw.error(module, &NO_VERSION, message).help(help));
            return Ok(());
        }
        Inference::new(&runner.rw, module).run(&mut runner.rw);
        for remark in lost_shapes(&runner.rw, module) {
            runner.remark(remark);
        }
        Ok(())
    },
};

/// A function that is deeper in a chain of calls waits for its turn in the queue.
const DEEPEST_CALL: usize = 32;

struct Inference {
    library: Library,
    /// The ops that name each function.
    users: HashMap<Op, Vec<Op>>,
    constants: Constants,
    queue: VecDeque<Op>,
    queued: HashSet<Op>,
    /// The functions that are being visited, or have been since their arguments last changed.
    visited: HashSet<Op>,
    depth: usize,
}

impl Inference {
    fn new(ir: &Ir, module: Op) -> Self {
        let (library, mut users) = (Library::new(ir, module), HashMap::<Op, Vec<Op>>::new());
        let mut functions = Vec::new();
        for op in ir.child_ops(module) {
            let mut note = |user: Op, reference: Attr| {
                if let Some(function) = library.function(ir, reference) {
                    users.entry(function).or_default().push(user);
                }
            };
            for_each_reference(ir, op, &mut |reference| note(op, reference));
            for_each_reference_within(ir, op, &mut note);
            functions.extend(ir.is(op, func::FUNC_OP).then_some(op));
        }
        for ops in users.values_mut() {
            ops.dedup();
        }
        let queued = functions.iter().copied().collect();
        Self {
            library,
            users,
            constants: Constants::new(),
            queue: functions.into(),
            queued,
            visited: HashSet::new(),
            depth: 0,
        }
    }

    /// Types only ever get narrower, so this ends.
    fn run(&mut self, rw: &mut Rewriter) {
        while let Some(function) = self.queue.pop_front() {
            self.queued.remove(&function);
            self.visit_function(rw, function);
        }
    }

    fn enqueue(&mut self, function: Op) {
        if self.queued.insert(function) {
            self.queue.push_back(function);
        }
    }

    fn visit_function(&mut self, rw: &mut Rewriter, function: Op) {
        self.visited.insert(function);
        self.depth += 1;
        loop {
            let before = rw.version();
            self.visit_regions(rw, function);
            if rw.version() == before {
                break;
            }
        }
        self.depth -= 1;
        self.update_results(rw, function);
    }

    fn visit_regions(&mut self, rw: &mut Rewriter, parent: Op) {
        for op in rw.child_ops(parent).collect::<Vec<_>>() {
            if rw.has_trait(op, Trait::SymbolTable) {
                continue;
            }
            if rw.is(op, tf::WHILE_REGION_OP) {
                let types = carried_types(rw, op);
                for region in 0..rw.regions(op).len() {
                    narrow_arguments(rw, op, rw.body(op, region), &types);
                }
            }
            self.visit_regions(rw, op);
            for (result, ty) in Values::from(rw.results(op)).into_iter().zip(self.infer(rw, op)) {
                narrow(rw, op, result, ty);
            }
        }
    }

    /// Types for the first results of `op`.
    fn infer(&mut self, rw: &mut Rewriter, op: Op) -> Types {
        if let Some((attrs, first)) = callee_attrs(rw, op) {
            return self.infer_call(rw, op, attrs, first).unwrap_or_default();
        }
        let yielded = |region| {
            let last = rw.last_op(rw.only_block(rw.regions(op)[region])?).filter(|&last| is_yield(rw, last))?;
            Some(rw.types_of(rw.operands(last)))
        };
        match rw.op_name(op) {
            tf::WHILE_REGION_OP => loop_results(rw, op, yielded(1).unwrap_or_default()),
            tf::IF_REGION_OP
            | tf::CASE_REGION_OP
            | tf_device::CLUSTER_OP
            | tf_device::LAUNCH_OP
            | tf_executor::ISLAND_OP
            | tf_executor::GRAPH_OP => {
                let each: Option<Vec<_>> = (0..rw.regions(op).len()).map(yielded).collect();
                common_results(rw, op, &each.unwrap_or_default())
            }
            "tf_executor.Enter" | "tf_executor.Exit" | "tf_executor.LoopCond" => smallvec![rw.operand_type(op, 0)],
            "tf_executor.NextIteration.Source" => {
                let sink = rw.uses(rw.results(op)[1]).next().map(|token| token.op);
                sink.and_then(|sink| rw.operands(sink).get(1)).map(|&fed| rw.type_of(fed)).into_iter().collect()
            }
            "tf_executor.Switch" => smallvec![rw.operand_type(op, 0); 2],
            tf::VAR_HANDLE_OP_OP => accessed_type(rw, rw.result(op)).into_iter().collect(),
            _ if is_tensorflow(rw, op) => {
                if rw.info(op).schema.is_some() {
                    self.fold(rw, op);
                }
                result_types(&Known { ir: rw, op, constants: &self.constants })
            }
            _ => Types::new(),
        }
    }

    /// Notes the results that are constants. The op stays.
    fn fold(&mut self, rw: &mut Rewriter, op: Op) {
        if rw.results(op).first().is_none_or(|first| self.constants.contains_key(first)) {
            return;
        }
        let constants: Vec<_> = rw.operands(op).iter().map(|&each| constant_of(rw, &self.constants, each)).collect();
        if let [Some(_), None] = constants[..]
            && rw.has_trait(op, Trait::Commutative)
        {
            rw.modify(op, |ir| ir.set_operands(op, &[ir.operand(op, 1), ir.operand(op, 0)]));
            rw.report(op, "fold", "a constant goes last");
            return;
        }
        let results = match (rw.op_name(op), &constants[..]) {
            (tf::IDENTITY_OP, &[Some(constant)]) => vec![FoldResult::Constant(constant)],
            _ => match (Folding { ir: rw, op, constants: &constants }).fold() {
                Some(Folded { outcome: Outcome::Results(results), .. }) => results.into_iter().collect(),
                _ => return,
            },
        };
        for (result, folded) in Values::from(rw.results(op)).into_iter().zip(results) {
            let (constant, ty) = match folded {
                FoldResult::Constant(constant) => (Some(constant), rw.attr_type(constant)),
                FoldResult::Value(value) => (constant_of(rw, &self.constants, value), Some(rw.type_of(value))),
            };
            self.constants.extend(constant.map(|constant| (result, constant)));
            if let Some(ty) = ty {
                narrow(rw, op, result, ty);
            }
        }
    }

    fn infer_call(&mut self, rw: &mut Rewriter, op: Op, attrs: &[&str], first: usize) -> Option<Types> {
        let is_loop = rw.is(op, tf::WHILE_OP);
        let passed = if is_loop { carried_types(rw, op) } else { rw.types_of(&rw.operands(op)[first..]) };
        let mut returned = Vec::new();
        for (_, function) in self.library.named_by(rw, op, attrs)? {
            if self.users.get(&function).is_some_and(|users| users[..] == [op]) {
                self.enter(rw, function, &passed);
            }
            returned.push(Types::from(&function_signature(rw, function)?.results[..]));
        }
        Some(if is_loop { loop_results(rw, op, returned.pop()?) } else { common_results(rw, op, &returned) })
    }

    /// Gives a function that only one op names the types of what it is passed.
    fn enter(&mut self, rw: &mut Rewriter, function: Op, passed: &[Type]) {
        let Some(entry) = rw.blocks(rw.regions(function)[0]).next() else { return };
        if narrow_arguments(rw, function, entry, passed) {
            let results = function_signature(rw, function).map(|signature| Types::from(&signature.results[..]));
            set_signature(rw, function, &results.unwrap_or_default());
            self.visited.remove(&function);
        }
        if self.visited.contains(&function) {
            return;
        }
        if self.depth < DEEPEST_CALL {
            self.visit_function(rw, function);
        } else {
            self.enqueue(function);
        }
    }

    /// Gives the function the result types of what it returns, where that says more.
    fn update_results(&mut self, rw: &mut Rewriter, function: Op) {
        let returns: Vec<_> = rw.child_ops(function).filter(|&op| rw.is(op, func::RETURN_OP)).collect();
        let Some(declared) = function_signature(rw, function).map(|each| Types::from(&each.results[..])) else {
            return;
        };
        let users = self.users.get(&function).cloned().unwrap_or_default();
        let can_change =
            returns.len() == 1 && users.iter().all(|&user| callee_attrs(rw, user).is_some() || is_tensorflow(rw, user));
        if !can_change {
            for last in returns {
                skip_widening_casts(rw, last);
                rw.insert_before(last);
                for (index, &ty) in declared.iter().enumerate() {
                    if rw.operand_type(last, index) != ty {
                        let widened = rw.cast(rw.loc(last), rw.operand(last, index), ty);
                        rw.set_operand(last, index, widened);
                    }
                }
            }
            return;
        }
        skip_widening_casts(rw, returns[0]);
        let types = rw.types_of(rw.operands(returns[0]));
        if types == declared {
            return;
        }
        set_signature(rw, function, &types);
        for user in users {
            if rw.is(user, func::CALL_OP) {
                for (result, &ty) in Values::from(rw.results(user)).into_iter().zip(&types) {
                    narrow(rw, user, result, ty);
                }
            }
            let mut around = std::iter::successors(Some(user), |&op| rw.parent_op(op));
            if let Some(caller) = around.find(|&op| rw.is(op, func::FUNC_OP)) {
                self.enqueue(caller);
            }
        }
    }
}

pub fn is_tensorflow(ir: &Ir, op: Op) -> bool {
    ir.op_name(op).starts_with("tf.")
}

/// Whether the op stays valid if more becomes known about an operand.
fn takes_narrower(ir: &Ir, op: Op) -> bool {
    let name = ir.op_name(op);
    match name {
        tf_device::RETURN_OP => ir
            .parent_op(op)
            .is_some_and(|parent| matches!(ir.op_name(parent), tf_device::CLUSTER_OP | tf_device::LAUNCH_OP)),
        _ => {
            name == func::RETURN_OP
                || name == "tensor.cast"
                || name.starts_with("tf_executor.")
                || is_tensorflow(ir, op)
        }
    }
}

/// Adds what `ty` says to the type of a result or an argument of `owner`. Says whether that was news.
fn narrow(rw: &mut Rewriter, owner: Op, value: Value, ty: Type) -> bool {
    let old = rw.type_of(value);
    let Some(new) = narrowed(rw, old, ty).filter(|&new| new != old) else { return false };
    let strict: Vec<_> = rw.uses(value).filter(|each| !takes_narrower(rw, each.op)).collect();
    // Such a cast already does what a new one would, and the new one would be narrowed in its turn.
    if !strict.is_empty() && rw.is(owner, tf::CAST_OP) {
        return false;
    }
    // A graph holds only nodes, so it has no place for a cast.
    if strict.iter().any(|each| rw.parent_op(each.op).is_some_and(|op| rw.is(op, tf_executor::GRAPH_OP))) {
        return false;
    }
    rw.modify(owner, |ir| ir.set_type(value, new));
    if !strict.is_empty() {
        match (rw.defining_op(value), rw.value_block(value)) {
            (None, Some(block)) => rw.insert_at_start(block),
            _ => rw.insert_after(owner),
        }
        let widened = rw.cast(rw.loc(owner), value, old);
        for each in strict {
            rw.set_operand(each.op, each.index, widened);
        }
    }
    rw.report(owner, "infer-shape", "the operands say more about this type");
    true
}

fn narrow_arguments(rw: &mut Rewriter, owner: Op, block: Block, types: &[Type]) -> bool {
    let mut has_changed = false;
    for (argument, &ty) in Values::from(rw.arguments(block)).into_iter().zip(types) {
        has_changed |= narrow(rw, owner, argument, ty);
    }
    has_changed
}

fn set_signature(rw: &mut Rewriter, function: Op, results: &[Type]) {
    let Some(entry) = rw.blocks(rw.regions(function)[0]).next() else { return };
    let ty = rw.type_attr(rw.function_type(&rw.types_of(rw.arguments(entry)), results));
    rw.modify(function, |ir| ir.set_attr(function, "function_type", ty));
    rw.report(function, "update-signature", "the signature has the inferred types");
}

fn skip_widening_casts(rw: &mut Rewriter, last: Op) {
    for index in 0..rw.operands(last).len() {
        let returned = rw.operand(last, index);
        let Some(cast) = rw.defining_op(returned).filter(|&op| rw.is(op, tf::CAST_OP)) else { continue };
        let input = rw.operand(cast, 0);
        if narrowed(rw, rw.type_of(returned), rw.type_of(input)) == Some(rw.type_of(input)) {
            rw.set_operand(last, index, input);
            if rw.uses(returned).next().is_none() {
                rw.erase(cast);
            }
            rw.report(last, "skip-cast", "the cast only hid the type");
        }
    }
}

/// For each result, what holds whichever list of types it comes from.
fn common_results(ir: &Ir, op: Op, sources: &[Types]) -> Types {
    let common = |index: usize| {
        let (first, rest) = sources.split_first()?;
        rest.iter().try_fold(*first.get(index)?, |ty, other| common_type(ir, ty, *other.get(index)?))
    };
    ir.result_types(op).iter().enumerate().map(|(index, &old)| common(index).unwrap_or(old)).collect()
}

/// What holds of a loop's values in every iteration. With `shape_invariant` a shape may change within its result's type.
fn carried_types(ir: &Ir, op: Op) -> Types {
    let initial = ir.types_of(ir.operands(op));
    if !ir.has_attr(op, "shape_invariant") {
        return initial;
    }
    let within = |(&initial, &result): (&Type, &Type)| {
        common_type(ir, initial, ir.with_element_type(result, ir.element_type(initial))).unwrap_or(result)
    };
    initial.iter().zip(ir.result_types(op).iter()).map(within).collect()
}

/// The loop may not run, so a result is its initial value or what the body gives.
fn loop_results(ir: &Ir, op: Op, mut from_body: Types) -> Types {
    let initial = ir.types_of(ir.operands(op));
    if !ir.has_attr(op, "shape_invariant") {
        return initial;
    }
    for (ty, &initial) in from_body.iter_mut().zip(&initial) {
        if subtypes(ir, *ty).is_some() {
            *ty = ir.with_element_type(*ty, ir.element_type(initial));
        }
    }
    common_results(ir, op, &[initial, from_body])
}

/// The type of a handle that is only read and written, if all those values can have one type.
fn accessed_type(ir: &Ir, handle: Value) -> Option<Type> {
    ensure(other_users(ir, handle).is_empty())?;
    let mut types = ir.uses(handle).map(|each| match ir.op_name(each.op) {
        READ => ir.result_type(each.op),
        name => ir.operand_type(each.op, usize::from(name == ASSIGN)),
    });
    let first = types.next()?;
    let held = types.try_fold(first, |known, ty| narrowed(ir, known, ty))?;
    Some(ir.unranked_tensor_type(ir.element_type(handle_type(ir, held))))
}
