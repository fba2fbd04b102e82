//! Why a pass changed nothing, as far as that can be told from the IR that it saw.

use irlab_ir::{Ir, Op};
use irlab_verify::is_symbol;

use crate::Pass;
use crate::hooks::Runs;

/// What a pass works on.
struct Need {
    /// The start of the pass's name.
    pass: &'static str,
    is_met_by: fn(&Ir, Op) -> bool,
    /// What to say if the IR has no such op.
    without: &'static str,
    /// What to say if it has one, or nothing.
    with: &'static str,
}

fn is_of(ir: &Ir, op: Op, prefix: &str) -> bool {
    ir.op_name(op).starts_with(prefix)
}

const NEEDS: &[Need] = &[
    Need {
        pass: "loop-invariant-code-motion",
        is_met_by: |ir, op| ir.info(op).hooks.get() == Some(&Runs::Repeatedly),
        without: "There is no loop.",
        with: "Each op in a loop depends on the iteration, has an effect, or is not safe to run earlier.",
    },
    Need {
        pass: "symbol-dce",
        is_met_by: |ir, op| is_symbol(ir, op) && irlab_verify::visibility(ir, op) != irlab_verify::Visibility::Public,
        without: "No symbol is private, and a public one may be used from outside.",
        with: "Each private symbol is in use.",
    },
    Need {
        pass: "mem2reg",
        is_met_by: |ir, op| is_of(ir, op, "memref.alloca"),
        without: "There is no `memref.alloca`.",
        with: "",
    },
    Need {
        pass: "reconcile-unrealized-casts",
        is_met_by: |ir, op| is_of(ir, op, "builtin.unrealized_conversion_cast"),
        without: "There is no `unrealized_conversion_cast`.",
        with: "No casts cancel out.",
    },
    Need {
        pass: "convert-scf-",
        is_met_by: |ir, op| is_of(ir, op, "scf."),
        without: "There is no `scf` op.",
        with: "",
    },
    Need {
        pass: "lower-affine",
        is_met_by: |ir, op| is_of(ir, op, "affine."),
        without: "There is no `affine` op.",
        with: "",
    },
    Need {
        pass: "convert-linalg-",
        is_met_by: |ir, op| is_of(ir, op, "linalg."),
        without: "There is no `linalg` op.",
        with: "It lowers only ops on memrefs. Those on tensors have to be bufferized first.",
    },
    Need {
        pass: "linalg-",
        is_met_by: |ir, op| is_of(ir, op, "linalg."),
        without: "There is no `linalg` op.",
        with: "",
    },
    Need {
        pass: "tf-executor-",
        is_met_by: |ir, op| is_of(ir, op, "tf_executor.graph"),
        without: "There is no `tf_executor.graph`.",
        with: "",
    },
    Need {
        pass: "tf-functional-control-flow-",
        is_met_by: |ir, op| matches!(ir.op_name(op), "tf.If" | "tf.While" | "tf.Case"),
        without: "There is no `tf.If`, `tf.While` or `tf.Case`.",
        with: "",
    },
    Need {
        pass: "tf-region-control-flow-",
        is_met_by: |ir, op| matches!(ir.op_name(op), "tf.IfRegion" | "tf.WhileRegion" | "tf.CaseRegion"),
        without: "There is no `tf.IfRegion`, `tf.WhileRegion` or `tf.CaseRegion`.",
        with: "",
    },
    Need {
        pass: "tf-promote-var-handles-",
        is_met_by: |ir, op| is_of(ir, op, "tf.VarHandleOp"),
        without: "There is no `tf.VarHandleOp`.",
        with: "",
    },
    Need { pass: "tf-", is_met_by: |ir, op| is_of(ir, op, "tf"), without: "There is no TensorFlow op.", with: "" },
];

/// `pass` has run in `root`, and left it as it was. Code is in backticks.
pub fn why_idle(ir: &Ir, root: Op, pass: &Pass) -> Option<String> {
    let ops = ir.pre_order(root);
    let need = NEEDS.iter().find(|need| pass.name.starts_with(need.pass));
    if let Some(need) = need
        && !ops.iter().any(|&op| (need.is_met_by)(ir, op))
    {
        return Some(need.without.into());
    }
    if let Some(&unknown) = ops.iter().find(|&&op| ir.info(op).schema.is_none()) {
        let name = ir.op_name(unknown);
        return Some(format!("irlab has no definition for `{name}`, so no pass folds, merges or moves it."));
    }
    let known = match pass.name {
        "canonicalize" => "None of irlab's folds and patterns applies, and no op is dead.",
        "cse" => "No op that is safe to merge repeats an earlier one, and no op is dead.",
        "sccp" => "No further value is known to be a constant.",
        "inline" => "There is no call that can be inlined.",
        _ => need.map_or("", |need| need.with),
    };
    (!known.is_empty()).then(|| known.into())
}
