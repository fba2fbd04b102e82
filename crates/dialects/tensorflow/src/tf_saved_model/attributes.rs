//! The dialect's attributes on ops, arguments and results.

use irlab_dialects_core::builtin;
use irlab_dialects_core::func;
use irlab_ir::*;
use irlab_syntax::forms::function::attrs_at;
use irlab_verify::function_signature;

use super::*;
use crate::tf_saved_model;

macro_rules! exported {
    ($signature:literal) => {
        model!(
            concat!("func.func @f", $signature, " attributes {tf_saved_model.exported_names = [\"f\"]} {"),
            "  return",
            "}"
        )
    };
}

rule! {
    /// An attribute with a dialect's prefix is checked by that dialect, wherever it stands. `tf_saved_model`
    /// knows each of its own, what it holds and where it belongs, so a slip in a name cannot pass as a hint that
    /// nobody reads.
    ATTRIBUTE = "tf_saved_model.attribute", "A SavedModel attribute is known, well formed and in its place",
    bad: exported!("(%x: tensor<f32> {tf_saved_model.index_path = 0})"),
    good: exported!("(%x: tensor<f32> {tf_saved_model.index_path = [0]})"),
}

rule! {
    /// Python calls an exported function with nested lists and dictionaries. An `index_path` says where in them
    /// an argument or a result is. After those arguments come the ones that the model binds to its own globals,
    /// each global once.
    SIGNATURE = "tf_saved_model.signature", "Each argument and result of an exported function is accounted for",
    bad: exported!("(%x: tensor<f32>)"),
    good: exported!("(%x: tensor<f32> {tf_saved_model.index_path = [\"x\"]})"),
}

pub fn on_op(ir: &Ir, op: Op, attr: NamedAttr) -> Result {
    let fail = |message: String| Err(ir.error(op, &ATTRIBUTE, message));
    let is_function = ir.is(op, func::FUNC_OP);
    match ir.name_str(attr.name) {
        EXPORTED_NAMES if !is_function && !ir.is(op, tf_saved_model::GLOBAL_TENSOR_OP) => {
            fail(format!("'{EXPORTED_NAMES}' must be on a 'func' or 'tf_saved_model.global_tensor' op"))
        }
        EXPORTED_NAMES
            if !ir.as_array(attr.value).is_some_and(|names| names.iter().all(|&name| ir.as_str(name).is_some())) =>
        {
            fail(format!("'{EXPORTED_NAMES}' must be an array of strings"))
        }
        EXPORTED_NAMES if !parent_has(ir, op, SEMANTICS) => {
            fail(format!("'{EXPORTED_NAMES}' must be on an op whose immediate parent has attribute '{SEMANTICS}'"))
        }
        EXPORTED_NAMES => check_signature(ir, op),
        SEMANTICS if ir.is(op, builtin::MODULE_OP) => model::check(ir, op),
        SEMANTICS => fail(format!("'{SEMANTICS}' must be on a module op")),
        UNDER_CONSTRUCTION => Ok(()),
        INITIALIZER_TYPE if !is_function => fail(format!("Attribute {INITIALIZER_TYPE} should be on a func::FuncOp.")),
        INITIALIZER_TYPE => match ir.as_str(attr.value) {
            Some("restore_op" | "init_op") => Ok(()),
            Some(other) => fail(format!("{INITIALIZER_TYPE} should be one of 'restore_op' or 'init_op'. Got: {other}")),
            None => fail(format!("Attribute {INITIALIZER_TYPE} should be a StringAttr.")),
        },
        other => fail(format!("unknown tf_saved_model dialect attribute '{other}'")),
    }
}

fn parent_has(ir: &Ir, op: Op, name: &str) -> bool {
    ir.parent_op(op).is_some_and(|parent| ir.has_attr(parent, name))
}

pub fn argument_attr(ir: &Ir, function: Op, index: usize, name: &str) -> Option<Attr> {
    ir.find_entry(attrs_at(ir, function, "arg_attrs", index), name)
}

fn check_signature(ir: &Ir, function: Op) -> Result {
    let Some(Signature { inputs, results }) = function_signature(ir, function) else { return Ok(()) };
    let fail = |message: String| Err(ir.error(function, &SIGNATURE, message));
    let mut bound = Vec::new();
    for index in 0..inputs.len() {
        match [BOUND_INPUT, INDEX_PATH, "tf.resource_name"].map(|name| argument_attr(ir, function, index, name)) {
            [Some(global), ..] => bound.push(global),
            [_, Some(_), _] if bound.is_empty() => {}
            [_, Some(_), _] => {
                return fail(format!(
                    "all '{INDEX_PATH}' arg attributes should precede all '{BOUND_INPUT}' arg attributes"
                ));
            }
            [.., Some(_)] if parent_has(ir, function, UNDER_CONSTRUCTION) => {}
            [.., Some(_)] => {
                return fail(
                    "'tf.resource_name' attribute is not allowed unless it is being under construction".into(),
                );
            }
            _ => {
                return fail(format!(
                    "all arguments should have '{INDEX_PATH}', '{BOUND_INPUT}' or 'tf.resource_name' attributes"
                ));
            }
        }
    }
    if bound.iter().collect::<HashSet<_>>().len() < bound.len() && !parent_has(ir, function, UNDER_CONSTRUCTION) {
        return fail(format!("duplicate '{BOUND_INPUT}' binding"));
    }
    if (0..results.len()).any(|index| ir.find_entry(attrs_at(ir, function, "res_attrs", index), INDEX_PATH).is_none()) {
        return fail(format!("all results should have '{INDEX_PATH}' attributes"));
    }
    Ok(())
}

fn check_index_path(ir: &Ir, function: Op, path: Attr) -> Result {
    let is_step =
        |&step: &Attr| ir.as_str(step).is_some() || ir.as_ap_int(step).is_some_and(|index| index.width() == 64);
    let complaint = match ir.as_array(path) {
        Some(steps) if steps.iter().all(is_step) => return Ok(()),
        Some(_) => "elements should be strings or 64-bit integers",
        None => "attribute should be an ArrayAttr",
    };
    Err(ir.error(function, &ATTRIBUTE, format!("'{INDEX_PATH}' {complaint}")))
}

pub fn on_argument(ir: &Ir, function: Op, index: usize, attr: NamedAttr) -> Result {
    let fail = |message: String| Err(ir.error(function, &ATTRIBUTE, message));
    match (ir.name_str(attr.name), ir.as_flat_symbol(attr.value)) {
        (INDEX_PATH, _) => check_index_path(ir, function, attr.value),
        (BOUND_INPUT, None) => fail(format!("'{BOUND_INPUT}' attribute should be a FlatSymbolRefAttr")),
        // A model checks all its bindings at once, against one table.
        (BOUND_INPUT, _) if parent_has(ir, function, SEMANTICS) => Ok(()),
        (BOUND_INPUT, Some(name)) => {
            let global = ir
                .parent_op(function)
                .and_then(|module| ir.child_ops(module).find(|&op| ir.symbol_name(op) == Some(name)));
            model::check_binding(ir, function, index, name, global)
        }
        (other, _) => fail(format!("unknown tf_saved_model dialect arg attribute '{other}'")),
    }
}

pub fn on_result(ir: &Ir, function: Op, _: usize, attr: NamedAttr) -> Result {
    match ir.name_str(attr.name) {
        INDEX_PATH => check_index_path(ir, function, attr.value),
        other => {
            Err(ir.error(function, &ATTRIBUTE, format!("unknown tf_saved_model dialect result attribute '{other}'")))
        }
    }
}
