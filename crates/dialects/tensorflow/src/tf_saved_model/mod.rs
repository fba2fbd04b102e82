//! What a SavedModel offers to those who load it: its exported functions, variables and files.

/// A module with these lines, under the rules of a SavedModel.
macro_rules! model {
    ($($line:expr),*) => {
        concat!("module attributes {tf_saved_model.semantics} {\n", $("  ", $line, "\n",)* "}")
    };
}

mod attributes;
pub(crate) mod exports;
mod globals;
mod model;
mod patterns;

use irlab_ir::*;
use irlab_verify::SymbolTables;

use crate::tf::checks::calls::find_function;
use crate::tf::operands::Tensors;

include!(concat!(env!("OUT_DIR"), "/tf_saved_model.rs"));

const EXPORTED_NAMES: &str = "tf_saved_model.exported_names";
const INDEX_PATH: &str = "tf_saved_model.index_path";
const BOUND_INPUT: &str = "tf_saved_model.bound_input";
const INITIALIZER_TYPE: &str = "tf_saved_model.initializer_type";
const SEMANTICS: &str = "tf_saved_model.semantics";
const UNDER_CONSTRUCTION: &str = "tf_saved_model.under_construction";

rule! {
    /// The type of a global tensor covers every value that it can have, and so its first one. Only a mutable
    /// tensor can change its shape, so only its type may leave the shape open.
    GLOBAL_TENSOR = "tf_saved_model.global-tensor", "A global tensor's type fits its value",
    bad: model!("\"tf_saved_model.global_tensor\"() {sym_name = \"v\", type = tensor<?xf32>, value = dense<1.0> : tensor<2xf32>} : () -> ()"),
    good: model!("\"tf_saved_model.global_tensor\"() {sym_name = \"v\", type = tensor<2xf32>, value = dense<1.0> : tensor<2xf32>} : () -> ()"),
}

rule! {
    /// The loader runs a model's initializers by their one exported name, and has no use for results. One op
    /// lists them all. At most one restores the variables, as `restore_op`, and one does the rest, as `init_op`.
    INITIALIZERS = "tf_saved_model.initializers", "An initializer is exported once and returns nothing",
    bad: model!("\"tf_saved_model.session_initializer\"() {initializers = [@init]} : () -> ()", "func.func private @init() {", "  return", "}"),
    good: model!("\"tf_saved_model.session_initializer\"() {initializers = [@init]} : () -> ()", "func.func @init() attributes {tf_saved_model.exported_names = [\"init\"]} {", "  return", "}"),
}

fn global_tensor(ir: &Ir, op: Op) -> Result {
    let ty = ir.attr(op, "type").and_then(|ty| ir.as_type(ty)).expect("the schema requires it");
    if ir
        .attr(op, "value")
        .and_then(|value| ir.attr_type(value))
        .is_some_and(|first| !ir.compatible_shapes(first, ty) || ir.element_type(first) != ir.element_type(ty))
    {
        return Err(ir.error(op, &GLOBAL_TENSOR, "'type' and 'value' attributes should have compatible tensor types"));
    }
    if !ir.has_attr(op, "is_mutable") && !ir.has_static_shape(ty) {
        return Err(ir.error(
            op,
            &GLOBAL_TENSOR,
            "'type' attribute for immutable 'tf_saved_model.global_tensor' should have a static shape",
        ));
    }
    Ok(())
}

fn initializers(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    for &name in ir.attr(op, "initializers").and_then(|list| ir.as_array(list)).unwrap_or_default() {
        let function = find_function(ir, symbols, op, name);
        let complaint =
            match function.map(|found| (found.signature.results.len(), ir.array_len(found.op, EXPORTED_NAMES))) {
                None => "does not exist",
                Some((1.., _)) => "should have no output",
                Some((_, 0)) => "should be exported",
                Some((_, 1)) => continue,
                Some(_) => "should have only one exported names",
            };
        return Err(op_error!(ir, op, INITIALIZERS, "the initializer function {complaint}"));
    }
    Ok(())
}
