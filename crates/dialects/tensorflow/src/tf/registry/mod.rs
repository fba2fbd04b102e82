//! The ops that TensorFlow's runtime has and its dialect lacks.
//!
//! To the parser, the printer and the passes they stay unknown ops, as they are in TensorFlow. So they have no schema,
//! and are compared with the registry's own kind of definition instead.

mod attributes;
mod definition;
mod signature;

use irlab_ir::*;

pub use definition::find;

rule! {
    /// TensorFlow's runtime has many ops that its `tf` dialect does not define. Its verifier accepts any use of them,
    /// and a wrong one fails only when the graph is loaded. irlab compares each with the runtime's registry of ops,
    /// and warns if the operands, results or attributes do not fit.
    REGISTRY = "tf.registry", "An op fits its definition in TensorFlow's registry",
    bad: one_op!("StringLower"(x: "tensor<2xf32>") -> "tensor<2x!tf_type.string>"),
    good: one_op!("StringLower"(x: "tensor<2x!tf_type.string>") -> "tensor<2x!tf_type.string>"),
    args: ["--keep-going"],
}

/// What does not fit, as words to follow the op's name.
type Fit<T = ()> = std::result::Result<T, String>;

pub fn check(ir: &Ir, op: Op) -> Option<Result> {
    let definition = find(ir.op_name(op))?;
    let fit = if ir.regions(op).is_empty() && ir.successors(op).is_empty() {
        attributes::check(ir, op, definition).and_then(|()| signature::check(ir, op, definition))
    } else {
        Err("takes no regions or successors".into())
    };
    match fit {
        Ok(is_certain) => is_certain.then_some(Ok(())),
        Err(why) => {
            let help = "TensorFlow's verifier accepts this op unchecked, but its runtime defines it otherwise.";
            Some(Err(op_error!(ir, op, REGISTRY, "{why}").help(help)))
        }
    }
}
