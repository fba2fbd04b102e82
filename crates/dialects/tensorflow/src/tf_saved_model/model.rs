//! The rules of a module that has `tf_saved_model.semantics`.

use irlab_dialects_core::func;
use irlab_ir::*;
use irlab_passes::for_each_reference_within;
use irlab_verify::{Visibility, function_signature, visibility};

use super::attributes::{argument_attr, on_op};
use super::*;
use crate::tf_saved_model;
use crate::tf_type::{STRING_TYPE, handle_type};

macro_rules! bound {
    ($type:literal) => {
        model!(
            "\"tf_saved_model.global_tensor\"() {sym_name = \"v\", type = tensor<f32>, value = dense<1.0> : tensor<f32>} : () -> ()",
            concat!("func.func @f(%v: ", $type, " {tf_saved_model.bound_input = @v})"),
            "    attributes {tf_saved_model.exported_names = [\"f\"]} {", "  return", "}"
        )
    };
}

rule! {
    /// The exported names are all that the outside can see of a model. So each is given once, and the exported
    /// functions are exactly the public ones. Nothing inside the model calls them, which leaves passes free to
    /// change their arguments.
    EXPORTS = "tf_saved_model.exports", "The exported functions are the model's only way in",
    bad: model!("func.func @helper() {", "  return", "}"),
    good: model!("func.func private @helper() {", "  return", "}"),
}

rule! {
    /// A bound input is filled in by the model, and not by the caller. It names a global tensor and gets a handle
    /// to it, or it names an asset and gets the path of that file.
    BINDING = "tf_saved_model.bound-input", "A bound input names a global and has its handle's type",
    bad: bound!("tensor<f32>"),
    good: bound!("tensor<!tf_type.resource<tensor<f32>>>"),
}

fn is_exported(ir: &Ir, op: Op) -> bool {
    ir.array_len(op, EXPORTED_NAMES) > 0
}

fn argument_count(ir: &Ir, function: Op) -> usize {
    function_signature(ir, function).map_or(0, |signature| signature.inputs.len())
}

pub fn check(ir: &Ir, module: Op) -> Result {
    let symbols: HashMap<_, _> = ir.child_ops(module).filter_map(|op| Some((ir.symbol_name(op)?, op))).collect();
    let find = |reference| symbols.get(&ir.as_flat_symbol(reference)?).copied();
    let functions = || ir.child_ops(module).filter(|&op| ir.is(op, func::FUNC_OP));
    check_names(ir, module)?;
    functions().try_for_each(|function| check_visibility(ir, function))?;
    check_initializers(ir, module, &find)?;
    let mut internal_use = None;
    let is_analyzable = ir.child_ops(module).all(|op| {
        for_each_reference_within(ir, op, &mut |user, reference| {
            let exported = find(reference).filter(|&found| ir.is(found, func::FUNC_OP) && is_exported(ir, found));
            internal_use = internal_use
                .or(exported.filter(|_| !ir.is(user, tf_saved_model::SESSION_INITIALIZER_OP)).zip(Some(user)));
        })
    });
    if !is_analyzable {
        return Err(ir.error(module, &EXPORTS, format!("modules with '{SEMANTICS}' must have analyzable symbol uses")));
    }
    if let Some((function, user)) = internal_use {
        let error = ir.error(user, &EXPORTS, "exported function cannot be internally referenced");
        return Err(error.note(ir.loc(function), "references this exported function"));
    }
    for function in functions() {
        for index in 0..argument_count(ir, function) {
            if let Some(name) = argument_attr(ir, function, index, BOUND_INPUT).and_then(|name| ir.as_flat_symbol(name))
            {
                check_binding(ir, function, index, name, symbols.get(&name).copied())?;
            }
        }
    }
    Ok(())
}

fn check_names(ir: &Ir, module: Op) -> Result {
    let mut seen = HashMap::new();
    for (op, names) in ir.child_ops(module).filter_map(|op| Some((op, ir.attr(op, EXPORTED_NAMES)?))) {
        on_op(ir, op, ir.named_attr(EXPORTED_NAMES, names))?;
        for name in ir.as_array(names).unwrap_or_default().iter().filter_map(|&name| ir.as_str(name)) {
            if let Some(earlier) = seen.insert(name, op) {
                return Err(ir
                    .error(op, &EXPORTS, format!("duplicate exported name '{name}'"))
                    .note(ir.loc(earlier), "previously seen here"));
            }
        }
    }
    Ok(())
}

fn check_visibility(ir: &Ir, function: Op) -> Result {
    let name = ir.attr_str(function, "sym_name").unwrap_or_default();
    let is_described =
        |index| [INDEX_PATH, BOUND_INPUT].iter().any(|name| argument_attr(ir, function, index, name).is_some());
    let message = match (is_exported(ir, function), visibility(ir, function) == Visibility::Public) {
        (true, false) => format!("exported function @{name} should be public"),
        (false, true) => format!("non-exported function @{name} should be private"),
        (false, _) if (0..argument_count(ir, function)).any(is_described) => {
            "can only apply 'tf_saved_model' argument attributes to exported functions".into()
        }
        _ => return Ok(()),
    };
    Err(ir.error(function, &EXPORTS, message))
}

fn check_initializers(ir: &Ir, module: Op, find: &dyn Fn(Attr) -> Option<Op>) -> Result {
    let mut lists = ir.child_ops(module).filter(|&op| ir.is(op, tf_saved_model::SESSION_INITIALIZER_OP));
    let Some(list) = lists.next() else { return Ok(()) };
    if let Some(second) = lists.next() {
        return Err(ir.error(second, &INITIALIZERS, "there must be no more than one session_initializer op"));
    }
    let (names, mut seen) = (ir.attr(list, "initializers").and_then(|names| ir.as_array(names)), HashSet::new());
    let mut kinds = names
        .unwrap_or_default()
        .iter()
        .filter_map(|&name| find(name).and_then(|op| Some((op, ir.attr(op, INITIALIZER_TYPE)?))));
    kinds.find(|&(_, kind)| !seen.insert(kind)).map_or(Ok(()), |(function, kind)| {
        let message = format!(
            "Attribute {INITIALIZER_TYPE} should not have duplicate values. Found duplicate: {}",
            ir.show(kind)
        );
        Err(ir.error(function, &INITIALIZERS, message))
    })
}

pub fn check_binding(ir: &Ir, function: Op, index: usize, name: Name, global: Option<Op>) -> Result {
    let wanted = global.and_then(|global| match ir.op_name(global) {
        tf_saved_model::GLOBAL_TENSOR_OP => Some(handle_type(ir, ir.as_type(ir.attr(global, "type")?)?)),
        tf_saved_model::ASSET_OP => Some(ir.tensor_type(&[], ir.custom_type(STRING_TYPE, &[]))),
        _ => None,
    });
    let message = match (wanted, function_signature(ir, function).map(|signature| signature.inputs[index])) {
        (None, _) => format!(
            "'{BOUND_INPUT}' attribute must reference a valid symbol, got invalid symbol '{}'",
            ir.name_str(name)
        ),
        (Some(wanted), Some(ty)) if ty != wanted => {
            format!("bound input with type '{}' expected to have type '{}'", ir.show(ty), ir.show(wanted))
        }
        _ => return Ok(()),
    };
    Err(ir.error(function, &BINDING, message))
}
