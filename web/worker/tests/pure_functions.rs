//! The ready-made pipelines take what TensorFlow 2.21 dumps to functions without variables.

use irlab_protocol::{RunRequest, Severity};
use irlab_web_model::ready_made::READY_MADE;

fn pure(goal: &str, dump: &str) -> String {
    let pipeline = READY_MADE.iter().find(|ready| ready.goal == goal).unwrap().pipeline;
    let reply = irlab::run(&RunRequest { source: dump.into(), pipeline: pipeline.into(), ..RunRequest::default() });
    assert!(reply.diagnostics.iter().all(|found| found.severity == Severity::Remark), "{:?}", reply.diagnostics);
    let output = reply.output.unwrap();
    for trace in ["!tf_type.resource", "tf_executor", "\"tf.Placeholder\"", "global_tensor"] {
        assert!(!output.contains(trace), "{trace} is left in\n{output}");
    }
    output
}

#[test]
fn a_graph_for_a_session_takes_its_placeholder_and_its_variable() {
    let output = pure("Make a GraphDef a pure function", include_str!("dumps/graphdef-session.mlir"));
    let signature =
        "@main(%arg0: tensor<?x4xf32>, %arg1: tensor<4x2xf32> {tf.resource_name = \"w\"}) -> tensor<?x2xf32>";
    assert!(output.contains(signature) && output.contains("\"tf.MatMul\"(%arg0, %arg1)"), "{output}");
}

#[test]
fn a_traced_graph_returns_the_variables_that_it_writes() {
    let output = pure("Make a GraphDef a pure function", include_str!("dumps/graphdef-traced.mlir"));
    assert_eq!(output.matches("tf.aliasing_output").count(), 2, "{output}");
}

#[test]
fn a_saved_model_takes_and_returns_its_variables_by_name() {
    let output = pure("Make a SavedModel's functions pure", include_str!("dumps/saved-model-training.mlir"));
    let times_named = |name: &str| output.matches(&format!("index_path = [\"__sm_{name}\"]")).count();
    // Both functions read `w` and `e`. One writes `w`, and counts its steps in `n`.
    assert_eq!(["node1__w", "node2__n", "node3__e"].map(times_named), [3, 2, 2], "{output}");
}

#[test]
fn a_saved_model_that_only_reads_is_frozen() {
    let output = pure("Freeze a SavedModel", include_str!("dumps/saved-model-serving.mlir"));
    assert!(output.contains("dense<1.000000e+00> : tensor<4x2xf32>"), "{output}");
}
