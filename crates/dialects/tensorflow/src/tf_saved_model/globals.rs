//! Finds the global tensors that never change, and makes constants of them.

use irlab_dialects_core::{builtin, func};
use irlab_ir::*;
use irlab_passes::*;
use irlab_syntax::forms::function::attrs_at;

use super::{BOUND_INPUT, EXPORTED_NAMES, GLOBAL_TENSOR_OP};
use crate::tf;
use crate::tf::build::Build;
use crate::tf::operands::Tensors;
use crate::tf::passes::functions::{Interface, Library, only_block};
use crate::tf::passes::journey::{Journey, callee_attrs, is_yield};
use crate::tf::passes::variables::{READ, replace_read};

rule! {
    /// Freezing replaces each read of a global tensor by its value, and removes its handle. So the tensor has to be
    /// immutable, and the handle may only be read or handed on. `tf-saved-model-optimize-global-tensors` marks the
    /// tensors that nothing writes as immutable.
    FROZEN = "tf_saved_model.freeze", "A frozen global tensor is immutable and only read",
    bad: model!("\"tf_saved_model.global_tensor\"() {is_mutable, sym_name = \"v\", type = tensor<f32>, value = dense<1.0> : tensor<f32>} : () -> ()"),
    good: model!("\"tf_saved_model.global_tensor\"() {sym_name = \"v\", type = tensor<f32>, value = dense<1.0> : tensor<f32>} : () -> ()"),
    args: ["--tf-saved-model-freeze-global-tensors"],
}

pub static OPTIMIZE: Pass = Pass {
    name: "tf-saved-model-optimize-global-tensors",
    class: "OptimizeGlobalTensorsPass",
    description: "Marks unwritten globals immutable",
    anchor: Anchor::Op(builtin::MODULE_OP),
    options: &[],
    run: |runner, module, _| {
        if !runner.declines_any_text(&OPTIMIZE, module) {
            optimize(&mut runner.rw, module);
        }
        Ok(())
    },
};

pub static FREEZE: Pass = Pass {
    name: "tf-saved-model-freeze-global-tensors",
    class: "FreezeGlobalTensorsPass",
    description: "Turns immutable globals into constants",
    anchor: Anchor::Op(builtin::MODULE_OP),
    options: &[PassOption {
        name: "allow-mutable-tensors",
        description: "Skips mutable ones",
        kind: OptionKind::Bool,
        default: "false",
    }],
    run: |runner, module, options| {
        if runner.declines_any_text(&FREEZE, module) {
            return Ok(());
        }
        freeze(&mut runner.rw, module, options.bool("allow-mutable-tensors"))
    },
};

/// Each global tensor, with the arguments that are bound to it.
fn globals(ir: &Ir, module: Op) -> Vec<(Op, Vec<Value>)> {
    let mut bound = HashMap::<Name, Vec<Value>>::new();
    for function in ir.child_ops(module).filter(|&op| ir.is(op, func::FUNC_OP)) {
        let Some(entry) = ir.blocks(ir.regions(function)[0]).next() else { continue };
        for (index, &argument) in ir.arguments(entry).iter().enumerate() {
            let binding =
                attrs_at(ir, function, "arg_attrs", index).iter().find(|each| ir.name_str(each.name) == BOUND_INPUT);
            if let Some(name) = binding.and_then(|binding| ir.as_flat_symbol(binding.value)) {
                bound.entry(name).or_default().push(argument);
            }
        }
    }
    let with_arguments = |global: Op| {
        let name = ir.attr_str(global, "sym_name").unwrap_or_default();
        (global, bound.remove(&ir.name(name)).unwrap_or_default())
    };
    ir.child_ops(module).filter(|&op| ir.is(op, GLOBAL_TENSOR_OP)).map(with_arguments).collect()
}

fn is_exported(ir: &Ir, op: Op) -> bool {
    ir.array_len(op, EXPORTED_NAMES) > 0
}

fn optimize(rw: &mut Rewriter, module: Op) {
    let (library, mut unused) = (Library::new(rw, module), HashSet::new());
    for (global, arguments) in globals(rw, module) {
        let is_droppable = |&argument: &Value| {
            let function = rw.value_block(argument).and_then(|block| rw.block_owner(block));
            rw.uses(argument).next().is_none() && function.is_some_and(|function| only_block(rw, function).is_some())
        };
        let (droppable, used): (Vec<Value>, Vec<Value>) = arguments.into_iter().partition(is_droppable);
        unused.extend(droppable);
        if is_exported(rw, global) {
            continue;
        }
        let is_only_read = |&argument: &Value| {
            Journey::of(rw, &library, argument).ends.iter().all(|end| is_plain_read(rw, end.operand.op))
        };
        if used.is_empty() {
            rw.erase(global);
            rw.report(global, "unused-global", "no function uses the tensor, and it is not exported");
        } else if rw.has_attr(global, "is_mutable") && has_static_type(rw, global) && used.iter().all(is_only_read) {
            rw.modify(global, |ir| ir.set_attr(global, "is_mutable", None));
            rw.report(global, "immutable-global", "the tensor is only read, and it is not exported");
        }
    }
    drop_values(rw, &library, &|value| unused.contains(&value));
}

/// An unknown op may do anything with a handle that its regions use.
fn is_plain_read(ir: &Ir, op: Op) -> bool {
    ir.is(op, READ) && std::iter::successors(Some(op), |&op| ir.parent_op(op)).all(|op| ir.info(op).schema.is_some())
}

fn has_static_type(ir: &Ir, global: Op) -> bool {
    ir.attr(global, "type").and_then(|ty| ir.as_type(ty)).is_some_and(|ty| ir.has_static_shape(ty))
}

fn freeze(rw: &mut Rewriter, module: Op, allows_mutable: bool) -> Result {
    let library = Library::new(rw, module);
    let (mut frozen, mut global_of, mut reads) = (Vec::new(), HashMap::new(), Vec::new());
    for (global, arguments) in globals(rw, module) {
        if rw.has_attr(global, "is_mutable") && !allows_mutable {
            let error = rw.error(
                global,
                &FROZEN,
                "is not immutable, try removing mutable variables in your model since mutable variables are currently \
                 not supported through this converter",
            );
            let remedy = Remedy::RunFirst { pass: FREEZE.name, passes: OPTIMIZE.name };
            return Err(error.remedy("Find the tensors that are never written first", remedy));
        }
        let Some(value) = rw.attr(global, "value").filter(|_| !rw.has_attr(global, "is_mutable")) else { continue };
        for argument in arguments {
            let journey = Journey::of(rw, &library, argument);
            for stop in journey.stops {
                if *global_of.entry(stop.value).or_insert(global) != global {
                    return Err(cannot_rewrite(rw, global, "One handle stands for this tensor and for another."));
                }
            }
            for Operand { op, .. } in journey.ends.into_iter().map(|end| end.operand) {
                if !rw.is(op, READ) {
                    return Err(cannot_rewrite(rw, op, "This op needs the handle itself."));
                }
                reads.push((op, value));
            }
        }
        frozen.push(global);
    }
    let is_frozen = |value: Value| global_of.contains_key(&value);
    if let Some(op) = library.ops(rw).into_iter().find(|&op| mixes_handles(rw, &library, op, &is_frozen)) {
        return Err(cannot_rewrite(rw, op, "A frozen tensor's handle and another handle meet here."));
    }
    for (read, value) in reads {
        if !rw.is_erased(read) {
            rw.insert_before(read);
            let constant = rw.constant(rw.loc(read), value);
            replace_read(rw, read, constant);
        }
    }
    drop_values(rw, &library, &is_frozen);
    for global in frozen {
        rw.erase(global);
        rw.report(global, "freeze", "each read of the tensor is now a constant");
    }
    Ok(())
}

fn cannot_rewrite(ir: &Ir, op: Op, why: &str) -> Error {
    ir.error(op, &FROZEN, "could not rewrite use of immutable bound input").help(why)
}

/// Whether `op` hands values on in a way that would no longer line up without the frozen ones.
fn mixes_handles(ir: &Ir, library: &Library, op: Op, is_frozen: &dyn Fn(Value) -> bool) -> bool {
    let differ =
        |from: &[Value], to: &[Value]| from.iter().zip(to).any(|(&from, &to)| is_frozen(from) != is_frozen(to));
    let is_loop = matches!(ir.op_name(op), tf::WHILE_OP | tf::WHILE_REGION_OP);
    if is_loop && differ(ir.operands(op), ir.results(op)) {
        return true;
    }
    if is_yield(ir, op) {
        let Some(parent) = ir.parent_op(op) else { return false };
        let is_condition = ir.is(parent, tf::WHILE_REGION_OP) && ir.parent_block(op) == Some(ir.body(parent, 0));
        return differ(&ir.operands(op)[usize::from(is_condition)..], ir.results(parent));
    }
    let Some((attrs, first)) = callee_attrs(ir, op) else { return false };
    let functions = library.named_by(ir, op, attrs).unwrap_or_default();
    functions.into_iter().enumerate().any(|(position, (_, function))| match only_block(ir, function) {
        Some((block, last)) => {
            let is_condition = is_loop && position == 0;
            differ(&ir.operands(op)[first..], ir.arguments(block))
                || !is_condition && differ(ir.operands(last), ir.results(op))
        }
        None => ir.operands(op).iter().copied().any(is_frozen),
    })
}

/// Removes handles that are only handed on, from every list of operands, results and arguments.
fn drop_values(rw: &mut Rewriter, library: &Library, is_dropped: &dyn Fn(Value) -> bool) {
    let ops = library.ops(rw);
    let mut interfaces = Vec::new();
    for &function in ops.iter().filter(|&&op| rw.is(op, func::FUNC_OP)) {
        let Some(entry) = rw.blocks(rw.regions(function)[0]).next() else { continue };
        let dropped: Vec<_> = rw.arguments(entry).iter().map(|&argument| is_dropped(argument)).collect();
        if dropped.contains(&true) {
            let mut interface = Interface::of(rw, function);
            interface.results.retain(|&(value, _)| !is_dropped(value));
            interfaces.push((function, interface, dropped));
        }
    }
    for &op in &ops {
        if rw.operands(op).iter().copied().any(is_dropped) {
            let kept: Values = rw.operands(op).iter().copied().filter(|&operand| !is_dropped(operand)).collect();
            rw.modify(op, |ir| ir.set_operands(op, &kept));
        }
    }
    for (function, interface, dropped) in interfaces {
        interface.apply(rw, |index| dropped[index]);
        rw.report(function, "drop-handles", "the function no longer needs these handles");
    }
    for op in ops {
        let dropped: Vec<_> = rw.results(op).iter().map(|&result| is_dropped(result)).collect();
        if !dropped.contains(&true) {
            continue;
        }
        if rw.is(op, tf::WHILE_REGION_OP) {
            for region in 0..2 {
                rw.erase_arguments(rw.body(op, region), |index| dropped[index]);
            }
        }
        if !dropped.contains(&false) && matches!(rw.op_name(op), tf::IDENTITY_OP | tf::IDENTITY_N_OP | tf::CAST_OP) {
            rw.erase(op);
        } else {
            rw.erase_results(op, |index| dropped[index]);
        }
        rw.report(op, "drop-handles", "the handle is no longer handed on");
    }
}
