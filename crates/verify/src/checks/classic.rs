//! The rules that only the classic edition has, and its wording of a function's rules.

use irlab_ir::*;

use super::functions::{DIALECT_ATTRIBUTES, ENTRY_BLOCK};
use crate::function_signature;

rule! {
    /// Early MLIR printed the names of functions and attributes without quotes, so each had to be a plain
    /// identifier: a letter or `_`, then letters, digits, `_`, `.` or `$`. Any other name could not have
    /// been read back. Today such a name is simply quoted.
    NAME = "classic.identifier", "Functions and attributes are named by identifiers",
    bad: "func @\"mean value\"(f32)",
    good: "func @mean_value(f32)",
}

rule! {
    /// In early MLIR a function was not an op, and had no attributes of its own. Whatever stood on it had to
    /// name a dialect, which was then asked to check it. Today only its arguments and results need that.
    FUNCTION_ATTRIBUTES = "classic.function-attributes", "A function has only dialect attributes",
    bad: "func @f() attributes {inline}",
    good: "func @f() attributes {demo.inline}",
}

pub fn check(ir: &Ir, op: Op) -> Result {
    let signature = function_signature(ir, op);
    if let Some(name) = ir.symbol_name(op).filter(|&name| signature.is_some() && !is_identifier(ir, name)) {
        return Err(ir.error(op, &NAME, format!("invalid function name '{}'", ir.name_str(name))));
    }
    for attr in ir.discardable_attrs(op) {
        check_name(ir, op, attr.name, "")?;
        if signature.is_some() && !ir.name_str(attr.name).contains('.') {
            return Err(ir.error(op, &FUNCTION_ATTRIBUTES, "functions may only have dialect attributes"));
        }
    }
    signature.map_or(Ok(()), |signature| check_arguments(ir, op, &signature.inputs))
}

fn is_identifier(ir: &Ir, name: Name) -> bool {
    is_bare_identifier(ir.name_text(name).bytes())
}

fn check_name(ir: &Ir, op: Op, name: Name, place: &str) -> Result {
    if is_identifier(ir, name) {
        Ok(())
    } else {
        Err(ir.error(op, &NAME, format!("invalid attribute name '{}'{place}", ir.name_str(name))))
    }
}

fn check_arguments(ir: &Ir, op: Op, inputs: &[Type]) -> Result {
    for index in 0..inputs.len() {
        for attr in irlab_syntax::forms::function::attrs_at(ir, op, "arg_attrs", index) {
            check_name(ir, op, attr.name, &format!(" on argument {index}"))?;
            if !ir.name_str(attr.name).contains('.') {
                return Err(ir.error(op, &DIALECT_ATTRIBUTES, "function arguments may only have dialect attributes"));
            }
        }
    }
    let Some(entry) = ir.regions(op).first().and_then(|&body| ir.entry_block(body)) else { return Ok(()) };
    let arguments = ir.types_of(ir.arguments(entry));
    let message = match arguments.iter().zip(inputs).position(|(argument, input)| argument != input) {
        _ if arguments.len() != inputs.len() => {
            format!("first block of function must have {} arguments to match function signature", inputs.len())
        }
        Some(index) => format!("type of argument #{index} must match corresponding argument in function signature"),
        None => return Ok(()),
    };
    Err(ir.error(op, &ENTRY_BLOCK, message))
}
