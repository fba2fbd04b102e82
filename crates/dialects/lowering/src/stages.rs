//! Which pass takes which ops a step down, in the order in which to run them.

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_protocol::Destination::{self, *};

pub struct Stage {
    /// The nearest destination that needs it.
    pub destination: Destination,
    takes: Takes,
    /// As a pipeline spells it.
    pub pass: &'static str,
}

enum Takes {
    /// The ops whose names have one of these starts.
    Names(&'static [&'static str]),
    ElementwiseOnTensors,
    Tensors,
}

const fn stage(destination: Destination, starts: &'static [&'static str], pass: &'static str) -> Stage {
    Stage { destination, takes: Takes::Names(starts), pass }
}

/// A pass comes before those that take the ops which it makes.
pub static STAGES: &[Stage] = &[
    stage(Buffers, &["stablehlo."], "stablehlo-legalize-to-linalg"),
    stage(Buffers, &["tosa.cond_if", "tosa.while_loop", "tosa.scatter"], "tosa-to-scf"),
    stage(Buffers, &["tosa."], "tosa-to-linalg-named"),
    stage(Buffers, &["tosa."], "tosa-to-linalg"),
    stage(Buffers, &["tosa."], "tosa-to-tensor"),
    stage(Buffers, &["tosa."], "tosa-to-arith{include-apply-rescale=true}"),
    stage(Buffers, &["tosa.const_shape"], "cse"),
    Stage { destination: Buffers, takes: Takes::ElementwiseOnTensors, pass: "convert-elementwise-to-linalg" },
    Stage {
        destination: Buffers,
        takes: Takes::Tensors,
        pass: "one-shot-bufferize{bufferize-function-boundaries=true function-boundary-type-conversion=identity-layout-map}",
    },
    stage(Llvm, &["bufferization."], "convert-bufferization-to-memref"),
    stage(Loops, &["linalg."], "convert-linalg-to-loops"),
    stage(Llvm, &["vector.transfer_", "vector.print"], "convert-vector-to-scf"),
    stage(Llvm, &["memref.subview", "memref.expand_shape", "memref.collapse_shape"], "expand-strided-metadata"),
    stage(Branches, &["affine."], "lower-affine"),
    stage(Branches, &["scf."], "convert-scf-to-cf"),
    stage(Llvm, &["vector."], "convert-vector-to-llvm"),
    stage(Llvm, &["math."], "convert-math-to-llvm"),
    stage(Llvm, &["math.ipowi"], "convert-math-to-funcs"),
    stage(Llvm, &["math."], "convert-math-to-libm"),
    stage(Llvm, &["complex."], "convert-complex-to-llvm"),
    stage(Llvm, &["arith.scaling"], "arith-expand"),
    stage(Llvm, &["arith."], "convert-arith-to-llvm"),
    stage(Llvm, &["index."], "convert-index-to-llvm"),
    stage(Llvm, &["ub."], "convert-ub-to-llvm"),
    stage(Llvm, &["memref."], "finalize-memref-to-llvm"),
    stage(Llvm, &["func."], "convert-func-to-llvm"),
    stage(Llvm, &["cf."], "convert-cf-to-llvm"),
    stage(Llvm, &[irlab_conversion::CAST], "reconcile-unrealized-casts"),
];

impl Stage {
    pub fn takes(&self, ir: &Ir, op: Op) -> bool {
        match self.takes {
            Takes::Names(starts) => starts.iter().any(|start| ir.op_name(op).starts_with(start)),
            Takes::ElementwiseOnTensors => {
                let is_scalar_math = matches!(ir.info(op).dialect_name(), "arith" | "math" | "complex");
                is_scalar_math && ir.has_trait(op, Trait::Elementwise) && tensor_of(ir, op).is_some()
            }
            Takes::Tensors => tensor_of(ir, op).is_some(),
        }
    }

    pub fn pass_name(&self) -> &'static str {
        self.pass.split_once('{').map_or(self.pass, |(name, _)| name)
    }
}

/// The types of the op's operands and results, and those of its signature if it is a function.
pub(crate) fn types_of(ir: &Ir, op: Op) -> Types {
    let mut types = ir.operand_types(op);
    types.extend_from_slice(ir.result_types(op));
    if let Some(signature) = irlab_verify::function_signature(ir, op) {
        types.extend(signature.inputs.iter().chain(&signature.results).copied());
    }
    types
}

pub(crate) fn tensor_of(ir: &Ir, op: Op) -> Option<Type> {
    types_of(ir, op).into_iter().find(|&ty| ir.is_tensor(ty))
}
