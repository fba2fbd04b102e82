//! Functions traced with TensorFlow 2.21 become pure by the offered fixes alone, or the true cause is named.

use irlab::{Edit, ExplainRequest, Picture, RunReply, RunRequest, explain, run};

const PROMOTE: &str = "tf-promote-resources-to-args";
const BRANCH: &str = include_str!("traces/branch.mlir");

fn request(source: &str, pipeline: &str) -> RunRequest {
    RunRequest { source: source.into(), pipeline: pipeline.into(), ..RunRequest::default() }
}

/// Takes the first fix of the first diagnostic for as long as there is one. Gives the rules that were met on the way.
fn follow_fixes(mut request: RunRequest) -> (Vec<String>, RunRequest, RunReply) {
    let mut rules = Vec::new();
    loop {
        let reply = run(&request);
        let fixes = explain(&ExplainRequest { run: request.clone(), diagnostic: 0 }).fixes;
        let Some(fix) = fixes.into_iter().next() else { return (rules, request, reply) };
        assert!(rules.len() < 6, "the fixes go round in circles: {rules:?}");
        rules.push(reply.diagnostics[0].rule.to_string());
        request.source = Edit::apply(&fix.edits, &request.source);
        request.pipeline = fix.pipeline.unwrap_or(request.pipeline);
    }
}

fn assert_pure(reply: &RunReply) {
    assert!(reply.diagnostics.is_empty(), "{:?}", reply.diagnostics);
    let output = reply.output.as_ref().unwrap();
    let entry = output.split("func.func private").next().unwrap();
    assert!(!entry.contains("!tf_type.resource") && entry.contains("tf.aliasing_output"), "{output}");
}

#[test]
fn updates_in_control_flow_are_promoted_by_fixes_alone() {
    let traces = [
        BRANCH,
        include_str!("traces/loop.mlir"),
        include_str!("traces/nested.mlir"),
        include_str!("traces/switch.mlir"),
        include_str!("traces/call.mlir"),
    ];
    for trace in traces {
        let (rules, _, reply) = follow_fixes(request(trace, PROMOTE));
        assert_pure(&reply);
        assert_eq!(rules, ["tf.promote-no-function", "tf.promote-known-variable", "tf.promote-users"]);
    }
}

#[test]
fn fixes_keep_the_rest_of_the_pipeline_and_of_a_file_with_crlf() {
    let source = format!("// é\n// -----\n{BRANCH}").replace('\n', "\r\n");
    let (_, last, reply) = follow_fixes(request(&source, &format!("!cse,{PROMOTE}{{functions=typo}},symbol-dce")));
    assert_pure(&reply);
    let start = format!("!cse,func.func(tf-device-decompose-resource-ops),{PROMOTE}{{functions=__inference_branch");
    assert!(last.pipeline.starts_with(&start) && last.pipeline.ends_with("},symbol-dce"), "{}", last.pipeline);
    assert_eq!(last.source.lines().count(), source.lines().count());
    assert!(!last.source.contains("!tf_type.resource>"), "{}", last.source);
}

#[test]
fn an_op_that_no_pass_removes_is_named_with_the_way_to_it() {
    let (_, last, reply) = follow_fixes(request(include_str!("traces/initialized.mlir"), PROMOTE));
    let error = &reply.diagnostics[0];
    assert!(error.message.ends_with("got [tf.If]"), "{}", error.message);
    assert!(error.help.as_ref().unwrap().starts_with("The cause is `tf.VarIsInitializedOp` in `@cond_true"));
    let picture = explain(&ExplainRequest { run: last, diagnostic: 0 }).picture;
    let Some(Picture::Regions { root, .. }) = picture else { panic!("{picture:?}") };
    assert!(root.label.text.starts_with("argument 1 of @__inference_ready"));
    let inside = format!("{:?}", root.items);
    assert!(inside.contains("tf.If runs @cond_true") && inside.contains("tf.VarIsInitializedOp"), "{inside}");
}
