//! The ways in which a script can fail.

use irlab_ir::*;

/// A program with a script that matches the ops of one name as `%op`, and goes on with these lines.
macro_rules! script {
    ($matched:literal, $($line:literal),*) => {
        concat!(
            r#"func.func @f(%x: f32, %t: tensor<8xf32>) -> tensor<8xf32> {
  %r = linalg.fill ins(%x : f32) outs(%t : tensor<8xf32>) -> tensor<8xf32>
  return %r : tensor<8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{[""#,
            $matched,
            "\"]} in %root : (!transform.any_op) -> !transform.any_op\n",
            $("    ", $line, "\n",)*
            "    transform.yield\n  }\n}"
        )
    };
}

rule! {
    /// The script is part of the input. The interpreter looks for the `transform.named_sequence` that is called
    /// `@__transform_main`, or what its option `entry-point` says, and gives it a handle to the whole module.
    pub ENTRY_POINT = "transform.entry-point", "A script has a sequence to start from",
    bad: "func.func @f() {\n  return\n}",
    good: script!(
        "linalg.fill",
        "%generic = transform.structured.generalize %op : (!transform.any_op) -> !transform.any_op"
    ),
    args: ["--transform-interpreter"],
}

rule! {
    /// irlab reads and checks all of the transform dialect, but runs only the ops that match, tile, fuse, interchange,
    /// generalize, unroll and peel, and those that work with handles. It stops at any other, and never skips one.
    pub NOT_RUNNABLE = "transform.not-runnable", "A script uses only transform ops that irlab can run",
    bad: script!(
        "linalg.fill",
        "transform.structured.vectorize %op : !transform.any_op"
    ),
    good: script!(
        "linalg.fill",
        "%generic = transform.structured.generalize %op : (!transform.any_op) -> !transform.any_op"
    ),
    args: ["--transform-interpreter"],
}

rule! {
    /// A handle is a list of ops of the program. A transform that replaces those ops uses the handle up, along with
    /// every other handle to them or to ops inside them. Go on with the handles that the transform gives back.
    pub USED_UP = "transform.used-up-handle", "A handle is not used after its ops are transformed",
    bad: script!(
        "linalg.fill",
        "%generic = transform.structured.generalize %op : (!transform.any_op) -> !transform.any_op",
        "%again = transform.structured.generalize %op : (!transform.any_op) -> !transform.any_op"
    ),
    good: script!(
        "linalg.fill",
        "%generic = transform.structured.generalize %op : (!transform.any_op) -> !transform.any_op",
        "%again = transform.structured.generalize %generic : (!transform.any_op) -> !transform.any_op"
    ),
    args: ["--transform-interpreter"],
}

rule! {
    /// Each transform works on certain kinds of op, and some need a certain number of them. What a handle holds is
    /// known only when the script runs, so that is when a mismatch is found. The note points at the op in question.
    pub WRONG_PAYLOAD = "transform.wrong-payload", "A transform is given ops that it can work on",
    bad: script!(
        "func.return",
        "%generic = transform.structured.generalize %op : (!transform.any_op) -> !transform.any_op"
    ),
    good: script!(
        "linalg.fill",
        "%generic = transform.structured.generalize %op : (!transform.any_op) -> !transform.any_op"
    ),
    args: ["--transform-interpreter"],
}

rule! {
    /// The iterations of an `scf.forall` may run at once, so two of them must not add to the same element. A softmax
    /// needs all of its dimension to compute any element. Cutting such a dimension would change the result, so irlab
    /// gives it one tile. To cut a reduction, use `tile_using_for`, whose tiles run one after another.
    pub UNSAFE_TILING = "transform.unsafe-tiling", "A dimension is cut only if its tiles are independent",
}

rule! {
    /// `transform.debug.emit_remark_at` shows which ops a handle holds, by a remark at each of them. It is the usual
    /// way to find out what a match has found, and changes nothing.
    pub REMARK = "transform.remark", "A script can point at the ops of a handle",
}
