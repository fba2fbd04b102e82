//! The passes that TensorFlow runs on every graph that it imports.

use irlab_dialects_core::{builtin, func};
use irlab_passes::*;

pub static PASS: Pass = Pass {
    name: "tf-standard-pipeline",
    class: "StandardPipeline",
    description: "Dissolves graphs, infers shapes and tidies up",
    anchor: Anchor::Op(builtin::MODULE_OP),
    options: &[PassOption {
        name: "enable-inliner",
        description: "Inlines calls",
        kind: OptionKind::Bool,
        default: "false",
    }],
    run: |runner, module, options| {
        let inline = if options.bool("enable-inliner") { "inline," } else { "" };
        let passes = format!(
            "func.func(tf-executor-graph-pruning,tf-executor-island-coarsening,canonicalize),tf-shape-inference,{inline}symbol-dce"
        );
        runner.run(&Pipeline::parse_leniently(runner.rw.cx, &passes)?.steps, module)?;
        // The new shapes allow more folds.
        for function in runner.rw.child_ops(module).filter(|&op| runner.rw.is(op, func::FUNC_OP)).collect::<Vec<_>>() {
            Greedy::new(&|_, _| false).run(runner, function);
        }
        runner.run(&Pipeline::parse_leniently(runner.rw.cx, "func.func(cse)")?.steps, module)
    },
};
