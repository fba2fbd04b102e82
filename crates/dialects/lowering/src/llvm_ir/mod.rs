//! Writes a module of the llvm dialect as LLVM IR text.
//!
//! Hints that do not change what a program computes, such as debug information, are left out.

mod constants;
mod functions;
mod instructions;

use irlab_dialects_llvm::{dlti, llvm};
use irlab_ir::*;

use crate::advice;

rule! {
    /// LLVM IR can be written only for a module that is wholly in the llvm dialect. A leftover
    /// `unrealized_conversion_cast` shows where a converted op meets one that was not converted. Once both sides
    /// are converted, `reconcile-unrealized-casts` erases the casts.
    pub NOT_LOWERED = "llvm.not-lowered", "Only the llvm dialect translates to LLVM IR",
    bad: "func.func @f() {\n  return\n}",
    good: "llvm.func @f() {\n  llvm.return\n}",
    args: ["--mlir-to-llvmir"],
}

/// The text for `module`, which is valid.
pub fn write_llvm_ir(ir: &Ir, module: Op) -> Result<String> {
    require_lowered(ir, module)?;
    require_written_target(ir, module)?;
    let mut text = String::from("source_filename = \"LLVMDialectModule\"\n");
    for (attribute, keyword) in [("llvm.data_layout", "datalayout"), ("llvm.target_triple", "triple")] {
        if let Some(value) = ir.attr_str(module, attribute) {
            text += &format!("target {keyword} = {}\n", constants::quoted(value.as_bytes()));
        }
    }
    for op in ir.child_ops(module) {
        text.push('\n');
        text += &match ir.op_name(op) {
            "llvm.func" => functions::function(ir, op)?,
            "llvm.mlir.global" => global(ir, op).ok_or_else(|| unsupported(ir, op))?,
            _ => return Err(unsupported(ir, op)),
        };
    }
    text.pop();
    Ok(text)
}

fn unsupported(ir: &Ir, op: Op) -> Error {
    let message = format!("LLVM Translation failed for operation: {}", ir.op_name(op));
    let help = "irlab cannot write this op, or one of its types or attributes, as LLVM IR. `mlir-translate` may.";
    ir.error(op, &NOT_LOWERED, message).help(help)
}

fn require_lowered(ir: &Ir, module: Op) -> Result {
    let Some(op) = advice::first_left_over(ir, module) else { return Ok(()) };
    let help = advice::for_op(ir, op, None);
    Err(ir.error(op, &NOT_LOWERED, format!("LLVM Translation failed for operation: {}", ir.op_name(op))).help(help))
}

/// A `dlti.dl_spec` is not translated, so LLVM would compile the text for the wrong kind of target.
fn require_written_target(ir: &Ir, module: Op) -> Result {
    let inside = ir.child_ops(module).next().filter(|_| !ir.has_attr(module, "llvm.data_layout"));
    let Some(difference) = inside.and_then(|op| dlti::unusual_target(ir, op)) else { return Ok(()) };
    let help =
        format!("Its target {difference}, and irlab does not translate a `dlti.dl_spec`. Add an `llvm.data_layout`.");
    Err(unsupported(ir, module).help(help))
}

/// With a space after it, unless it is the default.
fn linkage(ir: &Ir, op: Op) -> String {
    match llvm::linkage(ir, op) {
        "external" => String::new(),
        other => format!("{other} "),
    }
}

fn alignment(ir: &Ir, op: Op) -> String {
    ir.attr_int(op, "alignment").filter(|&bytes| bytes > 0).map_or(String::new(), |bytes| format!(", align {bytes}"))
}

fn global(ir: &Ir, op: Op) -> Option<String> {
    let ty = ir.as_type(ir.attr(op, "global_type")?)?;
    let value = match (ir.attr(op, "value"), ir.entry_block(ir.regions(op)[0])) {
        (Some(value), _) => Some(constants::constant(ir, value, ty)?),
        (None, Some(block)) => Some(constants::inline(ir, *ir.operands(ir.last_op(block)?).first()?)?),
        (None, None) => None,
    };
    let (linkage, value) = match (llvm::linkage(ir, op), value) {
        (declared @ ("external" | "extern_weak"), None) => (format!("{declared} "), String::new()),
        (_, value) => (linkage(ir, op), format!(" {}", value.as_deref().unwrap_or("undef"))),
    };
    let local = if ir.has_attr(op, "thread_local_") { "thread_local " } else { "" };
    let space = ir.attr_int(op, "addr_space").filter(|&space| space != 0);
    let space = space.map_or(String::new(), |space| format!("addrspace({space}) "));
    let kind = if ir.has_attr(op, "constant") { "constant" } else { "global" };
    let (name, ty) = (constants::symbol(ir, ir.symbol_name(op)?), constants::type_text(ir, ty)?);
    Some(format!("{name} = {linkage}{local}{space}{kind} {ty}{value}{}\n", alignment(ir, op)))
}
