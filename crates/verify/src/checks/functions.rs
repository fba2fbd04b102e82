//! The rules of any op that has the trait `Function`, apart from those of its body's blocks.

use irlab_ir::*;

use super::dialects::owner;
use super::op_schema::ATTRIBUTE_KIND;
use crate::function_signature;
use crate::hooks::{VerifyArgumentAttr, VerifyEntry, VerifyResultAttr};

rule! {
    /// Modules, and the arguments and results of functions, are shared by every dialect. An attribute on
    /// one of them names its dialect, as in `llvm.noalias`, so that there is someone to say what it means
    /// and to check it, and so that two dialects cannot clash over a name.
    pub DIALECT_ATTRIBUTES = "attribute.dialect-prefix", "An attribute in a shared place names its dialect",
    bad: "func.func private @f(i32 {noalias})",
    good: "func.func private @f(i32 {demo.noalias})",
}

rule! {
    /// The attributes of a function's arguments and results are stored as two lists of dictionaries, and
    /// are matched to the signature by position. Each list needs exactly one dictionary for each.
    ATTRIBUTE_LISTS = "function.attribute-lists", "There is a dictionary for each argument and result",
    bad: "\"func.func\"() <{sym_name = \"f\", sym_visibility = \"private\", function_type = (i32, i32) -> (), arg_attrs = [{}]}> ({\n}) : () -> ()",
    good: "\"func.func\"() <{sym_name = \"f\", sym_visibility = \"private\", function_type = (i32, i32) -> (), arg_attrs = [{}, {}]}> ({\n}) : () -> ()",
}

rule! {
    /// A function states its parameters twice: its type is what callers see, and the arguments of its
    /// entry block are what its body sees. Calls are checked against the first only, so the two must be
    /// the same.
    pub ENTRY_BLOCK = "function.entry-block", "The entry block matches the signature",
    bad: "func.func @f(i32) {\n^entry(%x: i64):\n  return\n}",
    good: "func.func @f(i32) {\n^entry(%x: i32):\n  return\n}",
}

type AttrHook = fn(&Ir, Op, usize, NamedAttr) -> Result;

pub fn check(ir: &Ir, op: Op) -> Result {
    let Some(signature) = function_signature(ir, op) else { return Ok(()) };
    check_attribute_list(ir, op, "arg_attrs", "argument", signature.inputs.len(), |hooks| {
        Some(hooks.get::<VerifyArgumentAttr>()?.0)
    })?;
    check_attribute_list(ir, op, "res_attrs", "result", signature.results.len(), |hooks| {
        Some(hooks.get::<VerifyResultAttr>()?.0)
    })?;
    if let Some(VerifyEntry(verify)) = ir.info(op).hooks.get() {
        return verify(ir, op, signature);
    }
    let Some(entry) = ir.regions(op).first().and_then(|&body| ir.entry_block(body)) else { return Ok(()) };
    let (arguments, count) = (ir.arguments(entry), signature.inputs.len());
    require!(
        arguments.len() == count,
        ir,
        op,
        ENTRY_BLOCK,
        "entry block must have {count} arguments to match function signature"
    );
    for (index, (&argument, &declared)) in arguments.iter().zip(&signature.inputs).enumerate() {
        require!(
            ir.type_of(argument) == declared,
            ir,
            op,
            ENTRY_BLOCK,
            "type of entry block argument #{index}('{}') must match the type of the corresponding argument in function signature('{}')",
            ir.show(ir.type_of(argument)),
            ir.show(declared)
        );
    }
    Ok(())
}

fn check_attribute_list(
    ir: &Ir,
    op: Op,
    name: &str,
    noun: &str,
    count: usize,
    hook: fn(&Hooks) -> Option<AttrHook>,
) -> Result {
    let Some(list) = ir.attr(op, name).and_then(|list| ir.as_array(list)) else { return Ok(()) };
    require!(
        list.len() == count,
        ir,
        op,
        ATTRIBUTE_LISTS,
        "expects {noun} attribute array to have the same number of elements as the number of function {noun}s, got {}, but expected {count}",
        list.len()
    );
    for (index, &dictionary) in list.iter().enumerate() {
        let Some(attrs) = ir.as_dictionary(dictionary) else {
            let shown = ir.show(dictionary);
            return Err(op_error!(
                ir,
                op,
                ATTRIBUTE_KIND,
                "expects {noun} attribute dictionary to be a DictionaryAttr, but got `{shown}`"
            ));
        };
        for &attr in attrs {
            require!(
                ir.name_str(attr.name).contains('.'),
                ir,
                op,
                DIALECT_ATTRIBUTES,
                "{noun}s may only have dialect attributes"
            );
            if let Some(hook) = owner(ir, attr).and_then(|dialect| hook(dialect.hooks())) {
                hook(ir, op, index, attr)?;
            }
        }
    }
    Ok(())
}
