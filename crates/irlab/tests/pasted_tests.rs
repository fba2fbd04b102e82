//! What the page says about a pasted lit test, and about passes that are missing or idle.

use irlab::{CheckVerdict, Edit, RunReply, RunRequest, View, run, timeline};

const BODY: &str = "func.func @f(%x: i32) -> i32 {
  %a = arith.muli %x, %x : i32
  %b = arith.muli %x, %x : i32
  %c = arith.addi %a, %b : i32
  return %c : i32
}
func.func private @g()
";

fn request(head: &str, pipeline: &str) -> RunRequest {
    RunRequest { source: format!("{head}\n{BODY}"), pipeline: pipeline.into(), ..RunRequest::default() }
}

/// A letter for each `CHECK` line.
fn verdicts(head: &str, pipeline: &str) -> String {
    let letter = |verdict| match verdict {
        CheckVerdict::Met => 'y',
        CheckVerdict::Missed(_) => 'n',
        CheckVerdict::NotTried => '-',
        CheckVerdict::NotUnderstood(_) => '?',
    };
    run(&request(head, pipeline)).checks.into_iter().map(|line| letter(line.verdict)).collect()
}

#[test]
fn each_check_line_is_met_or_missed() {
    let head = "// CHECK-LABEL: @f\n// CHECK: %[[A:.*]] = arith.muli\n// CHECK-NEXT: arith.addi %[[A]], %[[A]]\n\
                // CHECK-NEXT: return\n// CHECK-LABEL: @g\n// CHECK-NOT: arith";
    assert_eq!(verdicts(head, "cse"), "yyyyyy");
    assert_eq!(verdicts(head, ""), "yyn-yy");
    assert_eq!(verdicts(head, "cse,symbol-dce"), "y---n-");
    assert_eq!(verdicts("// CHECK: @f\n// CHECK-NOT: muli\n// CHECK: return", ""), "yn-");
    assert_eq!(verdicts("// We CHECK: nothing here.", ""), "");
}

#[test]
fn a_line_that_cannot_be_read_is_never_called_met() {
    let head = "// CHECK: @f\n// CHECK-NOT: addi\n// CHECK: %[[#N:]] =\n// CHECK-NEXT: muli\n// CHECK-LABEL: @g";
    assert_eq!(verdicts(head, ""), "y-?-y");
}

#[test]
fn the_run_line_chooses_the_prefix_and_the_form() {
    let head = "// RUN: mlir-opt %s -cse | FileCheck %s\n// RUN: mlir-opt %s -sccp --mlir-print-op-generic \\\n\
                // RUN:   | FileCheck %s --check-prefixes=GEN,ALL\n// CHECK: nowhere\n// GEN: \"arith.muli\"(\n// ALL: \"g\"";
    assert_eq!(verdicts(head, "cse"), "n");
    assert_eq!(verdicts(head, "sccp"), "yy");
}

#[test]
fn no_pass_of_a_run_line_is_dropped_unseen() {
    let offered =
        |flags: &str, pipeline| run(&request(&format!("// RUN: x-opt %s {flags}"), pipeline)).run_line_pipeline;
    let flags = "-split-input-file -cse --sparsification='a=1 b' -acme-fuse -o out -mlir-timing";
    let all = "cse,!sparsification{a=1 b},!acme-fuse";
    assert_eq!(offered(flags, "cse").as_deref(), Some(all));
    assert_eq!(offered(flags, all), None);
    let piped = "-cse | x-opt --pass-pipeline='builtin.module(sccp)' | x-runner -entry-point-result=void";
    assert_eq!(offered(piped, "").as_deref(), Some("builtin.module(cse,sccp)"));
    let nested = offered("--pass-pipeline='builtin.module(func.func(affine-loop-fusion),cse)'", "");
    assert_eq!(nested.as_deref(), Some("builtin.module(func.func(!affine-loop-fusion),cse)"));
}

#[test]
fn a_real_pass_that_irlab_lacks_is_named_and_can_be_skipped() {
    let pipeline = "cse,tf-tpu-annotate-dynamic-shape-inputs,func.func(convert-scf-to-spirv)";
    let RunReply { pipeline_error, pipeline_fixes, .. } = run(&request("", pipeline));
    assert_eq!(
        pipeline_error.unwrap().message,
        "'tf-tpu-annotate-dynamic-shape-inputs' is a real TensorFlow pass, but irlab does not have it"
    );
    let [skip] = &pipeline_fixes[..] else { panic!("{pipeline_fixes:?}") };
    let skipping = Edit::apply(&skip.edits, pipeline);
    assert_eq!(skipping, "cse,!tf-tpu-annotate-dynamic-shape-inputs,func.func(!convert-scf-to-spirv)");
    assert_eq!(run(&request("", &skipping)).nested_pipeline, "builtin.module(cse)");
}

#[test]
fn a_pass_that_changed_nothing_says_why() {
    let pipeline = "cse,cse,loop-invariant-code-motion,gpu.module(cse),lower-affine";
    let steps = timeline(&request("", pipeline), View::default()).steps;
    let reasons: Vec<_> = steps.iter().map(|step| step.why_idle.as_deref().unwrap_or_default()).collect();
    let starts =
        ["", "No op that is safe to merge", "There is no loop", "The module has no op", "There is no `affine`"];
    assert!(
        reasons[0].is_empty() && reasons.iter().zip(starts).all(|(why, start)| why.starts_with(start)),
        "{reasons:?}"
    );
}
