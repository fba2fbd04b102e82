//! Which pass is missing, for an op or a type that is in the way of LLVM.

use irlab_conversion::{CAST, TypeConverter};
use irlab_ir::*;

use crate::stages::{STAGES, Stage, tensor_of, types_of};
use crate::to_llvm::LlvmTypes;

/// Says what keeps `op` from being lowered, and which pass would help, other than the one that has `failed`.
pub fn for_op(ir: &Ir, op: Op, failed: Option<&str>) -> String {
    let (name, types) = (ir.op_name(op), types_of(ir, op));
    if ir.is(op, CAST) {
        let (from, to) = (ir.quoted_types(&ir.operand_types(op)), ir.quoted_types(ir.result_types(op)));
        return format!("A cast from {from} to {to} is left over. Run `reconcile-unrealized-casts` last.");
    }
    let pass = stages_for(ir, op).next().map(Stage::pass_name);
    if let (Some(tensor), Some(pass)) = (tensor_of(ir, op), pass) {
        return format!("`{name}` has the type `{}`, and LLVM has no tensors. Run `{pass}` first.", ir.show(tensor));
    }
    if let Some(&ty) = types.iter().find(|&&ty| LlvmTypes::USUAL.convert(ir, ty).is_none()) {
        return format!("`{name}` has the type `{}`, for which LLVM has none.", ir.show(ty));
    }
    let on_type = types.first().map_or(String::new(), |&ty| format!(" on `{}`", ir.show(ty)));
    let others = stages_for(ir, op).map(Stage::pass_name).filter(|&pass| Some(pass) != failed);
    let passes: Vec<_> = others.map(|pass| format!("`{pass}`")).collect();
    if passes.is_empty() {
        return format!("irlab has no pass that lowers `{name}`{on_type} to the llvm dialect.");
    }
    format!("`{name}`{on_type} has not been lowered. The pass for such ops is {}.", passes.join(", or else "))
}

/// Offers to run, before the pass that failed, each other pass that takes the op in its way.
pub fn with_remedies(ir: &Ir, mut error: Error, pass: &'static str) -> Error {
    let Some(op) = error.op else { return error };
    for stage in stages_for(ir, op).filter(|stage| stage.pass_name() != pass) {
        error =
            error.remedy(format!("Run `{}` first", stage.pass_name()), Remedy::RunFirst { pass, passes: stage.pass });
    }
    error
}

fn stages_for(ir: &Ir, op: Op) -> impl Iterator<Item = &'static Stage> {
    STAGES.iter().filter(move |stage| stage.takes(ir, op))
}

/// The first op that is not in the llvm dialect. A cast is only a symptom, so any other op is named first.
pub fn first_left_over(ir: &Ir, module: Op) -> Option<Op> {
    let mut left = ir.pre_order(module);
    left.retain(|&op| op != module && ir.info(op).dialect_name() != "llvm");
    left.iter().find(|&&op| !ir.is(op, CAST)).or(left.first()).copied()
}
