//! Which pass is missing, for an op or a type that is in the way of LLVM.

use irlab_conversion::TypeConverter;
use irlab_ir::*;

use crate::to_llvm::LlvmTypes;

/// The starts of op names, the more exact first, with the passes that take those ops a step down.
const PASSES: &[(&str, &str)] = &[
    ("memref.subview", "expand-strided-metadata"),
    ("memref.expand_shape", "expand-strided-metadata"),
    ("memref.collapse_shape", "expand-strided-metadata"),
    ("memref.", "finalize-memref-to-llvm"),
    ("math.erf", "convert-math-to-libm"),
    ("math.cbrt", "convert-math-to-libm"),
    ("math.acosh", "convert-math-to-libm"),
    ("math.asinh", "convert-math-to-libm"),
    ("math.atanh", "convert-math-to-libm"),
    ("math.", "convert-math-to-llvm"),
    ("arith.scaling", "arith-expand"),
    ("arith.ceildiv", "arith-expand"),
    ("arith.floordiv", "arith-expand"),
    ("arith.", "convert-arith-to-llvm"),
    ("affine.", "lower-affine"),
    ("scf.", "convert-scf-to-cf"),
    ("cf.", "convert-cf-to-llvm"),
    ("func.", "convert-func-to-llvm"),
    ("index.", "convert-index-to-llvm"),
    ("ub.", "convert-ub-to-llvm"),
    ("complex.", "convert-complex-to-llvm"),
    ("vector.", "convert-to-llvm"),
    ("linalg.", "convert-linalg-to-loops"),
    ("bufferization.", "convert-bufferization-to-memref"),
];

/// Says what keeps `op` from being lowered, and which pass would help.
pub fn for_op(ir: &Ir, op: Op) -> String {
    let name = ir.op_name(op);
    let mut types = ir.operand_types(op);
    types.extend_from_slice(ir.result_types(op));
    if let Some(&tensor) = types.iter().find(|&&ty| ir.is_tensor(ty)) {
        let tensor = ir.show(tensor);
        return format!("`{name}` has the type `{tensor}`, and LLVM has no tensors. Run `one-shot-bufferize` first.");
    }
    let types_of_llvm = LlvmTypes { index: Type::I64 };
    if let Some(&ty) = types.iter().find(|&&ty| types_of_llvm.convert(ir, ty).is_none()) {
        return format!("`{name}` has the type `{}`, for which LLVM has none.", ir.show(ty));
    }
    let on_type = types.first().map_or(String::new(), |&ty| format!(" on `{}`", ir.show(ty)));
    match PASSES.iter().find(|(start, _)| name.starts_with(start)) {
        Some((_, pass)) => format!("`{name}`{on_type} has not been lowered. The pass for such ops is `{pass}`."),
        None => format!("irlab has no pass that lowers `{name}`{on_type} to the llvm dialect."),
    }
}
