//! Makes the variables of a function its arguments, so that it can be compiled as a pure function.

use std::collections::BTreeSet;

use irlab_dialects_core::builtin;
use irlab_dialects_core::func;
use irlab_ir::*;
use irlab_passes::*;
use irlab_verify::{Visibility, is_declaration, visibility};

use super::functions::{Interface, Library, only_block, set_entry};
use super::guidance::{explain_missing_subtype, explain_region, explain_users, warn_of_no_function};
use super::lifting::Lifter;
use super::variables::*;
use crate::tf;
use crate::tf::operands::Tensors;
use crate::tf_saved_model::exports;
use crate::tf_type::variable_type;

macro_rules! with_variable {
    ($($line:literal),*) => {
        function!("", "%v = \"tf.VarHandleOp\"() {shared_name = \"v\"} : () -> tensor<!tf_type.resource<tensor<f32>>>" $(, $line)*)
    };
}

rule! {
    /// Promotion replaces the handle of a variable by its value: a read becomes an argument, and a write a result.
    /// Any other op needs the handle itself, which will no longer exist. Decompose such ops into reads and writes
    /// first, with `tf-device-decompose-resource-ops`.
    USERS = "tf.promote-users", "A promoted variable is only read and written",
    bad: with_variable!("%ready = \"tf.VarIsInitializedOp\"(%v) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<i1>"),
    good: with_variable!("%value = \"tf.ReadVariableOp\"(%v) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>"),
    args: ["--tf-promote-resources-to-args"],
}

rule! {
    /// The pass follows the value of each variable down one list of ops, from the function's arguments to its
    /// `return`. With several blocks, or with reads and writes inside regions, that value would depend on the path.
    STRAIGHT_LINE = "tf.promote-one-block", "Variables are promoted in straight-line code",
    bad: "func.func @main() {\n  cf.br ^next\n^next:\n  return\n}",
    good: "func.func @main() {\n  return\n}",
    args: ["--tf-promote-resources-to-args"],
}

rule! {
    /// A promoted variable becomes an argument of the variable's own type. So every handle that is read or written
    /// is an argument or a `tf.VarHandleOp`, and states that type as its one subtype.
    KNOWN_VARIABLE = "tf.promote-known-variable", "A promoted variable has a known origin and type",
    bad: function!("%v: tensor<!tf_type.resource>"),
    good: function!("%v: tensor<!tf_type.resource<tensor<f32>>>"),
    args: ["--tf-promote-resources-to-args"],
}

pub const RESOURCE_NAME: &str = "tf.resource_name";

pub static RESOURCES: Pass = Pass {
    name: "tf-promote-resources-to-args",
    class: "PromoteResourcesToArgsPass",
    description: "Turns the reads of variables into arguments, and their writes into results",
    anchor: Anchor::Op(builtin::MODULE_OP),
    options: &[PassOption {
        name: "functions",
        description: "The functions to change, or *",
        kind: OptionKind::List,
        default: "main",
    }],
    run: |runner, module, options| {
        if runner.declines_any_text(&RESOURCES, module) {
            return Ok(());
        }
        let rw = &mut runner.rw;
        let mut lifter = Lifter::new(rw, module);
        let names = options.list("functions");
        let functions = match names[..] {
            ["*"] => entry_functions(rw, &lifter.library),
            _ => names.iter().filter_map(|name| lifter.library.function(rw, rw.symbol_ref(rw.name(name)))).collect(),
        };
        for &function in &functions {
            require_one_block(rw, function)?;
            lifter.simplify(rw, function);
            promote_resources(rw, &lifter.library, function)?;
        }
        if functions.is_empty() && names != ["*"] {
            warn_of_no_function(runner, module, &names);
        }
        Ok(())
    },
};

pub static VAR_HANDLES: Pass = Pass {
    name: "tf-promote-var-handles-to-args",
    class: "PromoteVarHandlesToArgsPass",
    description: "Turns the handles of named variables into arguments",
    anchor: Anchor::Op(builtin::MODULE_OP),
    options: &[],
    run: |runner, module, _| {
        let rw = &mut runner.rw;
        for function in rw.child_ops(module).filter(|&op| rw.is(op, func::FUNC_OP)).collect::<Vec<_>>() {
            require_one_block(rw, function)?;
            promote_handles(rw, function);
        }
        Ok(())
    },
};

/// The public functions that have a body, and that nothing in the module names.
fn entry_functions(ir: &Ir, library: &Library) -> Vec<Op> {
    let mut named = HashSet::new();
    for op in ir.child_ops(library.module) {
        for_each_reference(ir, op, &mut |reference| named.extend(library.function(ir, reference)));
        for_each_reference_within(ir, op, &mut |_, reference| named.extend(library.function(ir, reference)));
    }
    let is_entry = |&op: &Op| {
        ir.is(op, func::FUNC_OP)
            && visibility(ir, op) == Visibility::Public
            && !is_declaration(ir, op)
            && !named.contains(&op)
    };
    ir.child_ops(library.module).filter(is_entry).collect()
}

pub(super) fn name_of<'c>(ir: &Ir<'c>, function: Op) -> &'c str {
    ir.attr_str(function, "sym_name").unwrap_or_default()
}

fn require_one_block(ir: &Ir, function: Op) -> Result {
    match ir.blocks(ir.regions(function)[0]).count() {
        1 => Ok(()),
        count => Err(ir.error(
            function,
            &STRAIGHT_LINE,
            format!("expects function '{}' to have 1 block, got {count}", name_of(ir, function)),
        )),
    }
}

fn handle_ops(ir: &Ir, function: Op) -> Vec<Op> {
    ir.child_ops(function).filter(|&op| ir.is(op, tf::VAR_HANDLE_OP_OP)).collect()
}

/// Appends an argument for each named variable. Returns their names.
fn promote_handles(rw: &mut Rewriter, function: Op) -> Vec<Attr> {
    let (cx, block, mut names, mut arguments) = (rw.cx, rw.body(function, 0), Vec::new(), HashMap::new());
    for op in handle_ops(rw, function) {
        if rw.attr(op, "_is_initialized") == Some(Attr::FALSE) {
            continue;
        }
        let name = cx.string_attr(rw.str_or_default(op, "shared_name"));
        let argument = *arguments.entry((rw.attr(op, "container"), name)).or_insert_with(|| {
            names.push(name);
            rw.add_argument(block, rw.result_type(op), rw.loc(op))
        });
        rw.replace(op, &[argument]);
        rw.report(op, "promote-handle", "the variable is passed in as an argument");
    }
    if !names.is_empty() {
        let mut interface = Interface::of(rw, function);
        interface
            .arguments
            .iter_mut()
            .rev()
            .zip(names.iter().rev())
            .for_each(|(attrs, &name)| set_entry(cx, attrs, RESOURCE_NAME, name));
        interface.apply(rw, |_| false);
        rw.report(function, "update-signature", "the signature lists the new arguments");
    }
    names
}

/// `error` gets the kinds of the users that are in the way, each once and sorted. Each of those users is marked.
fn require_only_accesses(ir: &Ir, handle: Value, error: impl FnOnce(String) -> Error) -> Result {
    let mut users = other_users(ir, handle);
    if users.is_empty() {
        return Ok(());
    }
    users.reverse();
    users.dedup();
    let kinds: BTreeSet<_> = users.iter().map(|&user| ir.op_name(user)).collect();
    let error = error(Vec::from_iter(kinds).join(", "));
    Err(users.into_iter().fold(error, |error, user| {
        error.label(ir.loc(user), format!("`{}` needs the handle itself", ir.op_name(user)))
    }))
}

/// Checks that each handle can be replaced by a value.
fn check_handles(ir: &Ir, library: &Library, function: Op) -> Result {
    const ACCESSES: &str = "to be 'tf.ReadVariableOp' or 'tf.AssignVariableOp'";
    for op in handle_ops(ir, function) {
        require_only_accesses(ir, ir.result(op), |kinds| match ir.is_classic() {
            true => op_error!(ir, op, USERS, "expects no uses but used by operations: {kinds}"),
            false => op_error!(ir, op, USERS, "expects users {ACCESSES}, got [{kinds}]"),
        })
        .map_err(|error| explain_users(ir, library, function, ir.result(op), error))?;
        if variable_type(ir, ir.result_type(op)).is_none() {
            let ty = ir.show(ir.result_type(op));
            let error = op_error!(ir, op, KNOWN_VARIABLE, "expects resource type to have one subtype, got '{ty}'");
            return Err(explain_missing_subtype(ir, library, ir.result(op), error));
        }
    }
    for (index, &argument) in
        ir.arguments(ir.body(function, 0)).iter().enumerate().filter(|&(_, &each)| is_handle(ir, each))
    {
        let ty = ir.type_of(argument);
        if variable_type(ir, ty).is_none() {
            let message = format!(
                "expects resource type of argument {index} to have one subtype, got '{}'",
                ir.show(ir.element_type(ty))
            );
            return Err(explain_missing_subtype(ir, library, argument, ir.error(function, &KNOWN_VARIABLE, message)));
        }
        require_only_accesses(ir, argument, |kinds| {
            ir.error(function, &USERS, format!("expects users of resource argument {index} {ACCESSES}, got [{kinds}]"))
        })
        .map_err(|error| explain_users(ir, library, function, argument, error))?;
    }
    Ok(())
}

fn promote_resources(rw: &mut Rewriter, library: &Library, function: Op) -> Result {
    check_handles(rw, library, function)?;
    let no_return = || {
        rw.error(
            function,
            &STRAIGHT_LINE,
            format!("expects function '{}' to have a MLIR ReturnOp", name_of(rw, function)),
        )
    };
    let (cx, (block, _)) = (rw.cx, only_block(rw, function).ok_or_else(no_return)?);
    let (first_named, names) = (rw.arguments(block).len(), promote_handles(rw, function));
    let variable = |&argument: &Value| Some((argument, variable_type(cx, rw.type_of(argument))?));
    let variables: Vec<_> = rw.arguments(block).iter().filter_map(variable).collect();
    if variables.is_empty() {
        return Ok(());
    }
    for access in rw.pre_order(function).into_iter().filter(|&op| rw.is(op, READ) || rw.is(op, ASSIGN)) {
        let is_argument =
            rw.defining_op(rw.operand(access, 0)).is_none() && rw.value_block(rw.operand(access, 0)) == Some(block);
        let is_direct = rw.parent_block(access) == Some(block);
        require!(
            is_argument || !is_direct,
            rw,
            access,
            KNOWN_VARIABLE,
            "expects resource to be a VarHandleOp or function argument"
        );
        if is_argument && !is_direct {
            let error = op_error!(rw, access, STRAIGHT_LINE, "expects function level resource argument");
            return Err(explain_region(rw, library, error));
        }
    }
    let usages = pass_by_value(rw, function, &variables);
    let (mut interface, mut unread) = (Interface::of(rw, function), HashSet::new());
    for (&(argument, _), usage) in variables.iter().zip(usages) {
        let index = rw.value_position(argument);
        let name = index.checked_sub(first_named).map(|named| names[named]).filter(|_| !usage.is_read);
        unread.extend(name.map(|_| index));
        let Some(written) = usage.last_written else { continue };
        if name.is_none() {
            let result = cx.int_attr(Type::I64, interface.results.len() as i64);
            set_entry(cx, &mut interface.arguments[index], "tf.aliasing_output", result);
        }
        interface.results.push((written, Vec::from_iter(name.map(|name| cx.named_attr(RESOURCE_NAME, name)))));
    }
    exports::pass_variables_by_name(rw, function, &mut interface);
    interface.apply(rw, |index| unread.contains(&index));
    rw.report(
        function,
        "promote-variables",
        "variables that are read are arguments, and those that are written are results",
    );
    Ok(())
}
