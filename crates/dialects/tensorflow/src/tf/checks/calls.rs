//! Ops that call a function by its name.

use irlab_dialects_core::func;
use irlab_ir::*;
use irlab_verify::{SymbolTables, function_signature};

use crate::tf;

rule! {
    /// TensorFlow's calls, branches and loops name their functions in attributes. When the graph is exported,
    /// those functions go into its library, so each must be a `func.func` of the module.
    pub UNDEFINED = "tf.undefined-function", "A function that an op names is in the module",
    bad: one_op!("LegacyCall"(x: "tensor<f32>") "f = @log" -> "()"),
    good: concat!("func.func private @log(tensor<f32>)\n", one_op!("LegacyCall"(x: "tensor<f32>") "f = @log" -> "()")),
}

rule! {
    /// A call passes one operand for each argument of its function. The types may still differ, because
    /// TensorFlow refines them later, from the caller to the callee.
    ARGUMENT_COUNT = "tf.call-arguments", "A call passes one operand for each argument",
    bad: concat!("func.func private @log()\n", one_op!("LegacyCall"(x: "tensor<f32>") "f = @log" -> "()")),
    good: concat!("func.func private @log(tensor<f32>)\n", one_op!("LegacyCall"(x: "tensor<f32>") "f = @log" -> "()")),
}

pub struct Callee<'c> {
    pub op: Op,
    pub signature: &'c Signature,
}

pub fn find_function<'c>(ir: &Ir<'c>, symbols: &mut SymbolTables, user: Op, name: Attr) -> Option<Callee<'c>> {
    let op = symbols.lookup(ir, user, name).filter(|&found| ir.is(found, func::FUNC_OP))?;
    Some(Callee { op, signature: function_signature(ir, op)? })
}

/// A reference as messages have it: only those of partitioned calls keep the `@`.
pub fn shown_reference(ir: &Ir, op: Op, attr: &str) -> String {
    let reference = ir.attr(op, attr).expect("the schema requires it");
    let is_flat = !ir.op_name(op).ends_with("PartitionedCall");
    ir.as_flat_symbol(reference)
        .filter(|_| is_flat)
        .map_or_else(|| ir.show(reference).to_string(), |name| ir.name_str(name).into())
}

/// The function that a required attribute names.
pub fn named_function<'c>(ir: &Ir<'c>, symbols: &mut SymbolTables, op: Op, attr: &str) -> Option<Callee<'c>> {
    find_function(ir, symbols, op, ir.attr(op, attr)?)
}

pub fn required_function<'c>(ir: &Ir<'c>, symbols: &mut SymbolTables, op: Op, attr: &str) -> Result<Callee<'c>> {
    named_function(ir, symbols, op, attr).ok_or_else(|| {
        ir.error(
            op,
            &UNDEFINED,
            format!("'{attr}' attribute refers to an undefined function: {}", shown_reference(ir, op, attr)),
        )
    })
}

pub fn call(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    let callee = required_function(ir, symbols, op, "f")?;
    let (passed, wanted) = (ir.operand_group(op, "args").len(), callee.signature.inputs.len());
    if passed == wanted {
        return Ok(());
    }
    let (plural, name) = (if ir.is(op, tf::LEGACY_CALL_OP) { "(s)" } else { "s" }, shown_reference(ir, op, "f"));
    let message =
        format!("argument count mismatch: 'args' has {passed} argument{plural}, but '{name}' expects {wanted}");
    Err(ir.error(op, &ARGUMENT_COUNT, message).label(ir.loc(callee.op), "the function that is called"))
}

pub fn batch_function(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    required_function(ir, symbols, op, "f").map(drop)
}

pub fn function_list(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    for &name in ir.attr(op, "function_list").and_then(|list| ir.as_array(list)).unwrap_or_default() {
        require!(
            find_function(ir, symbols, op, name).is_some(),
            ir,
            op,
            UNDEFINED,
            "refers to an undefined function: {}",
            ir.show(name)
        );
    }
    Ok(())
}
