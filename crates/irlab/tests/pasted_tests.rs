//! What the page says about a pasted lit test, and about passes that are missing or idle.

use irlab::{CheckVerdict, Edit, EvaluateRequest, RunReply, RunRequest, View, evaluate, run, timeline};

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
fn checks_of_another_text_are_not_held_against_the_ir() {
    let cases = [
        ("mlir-opt %s | FileCheck %s", "n", None),
        ("mlir-opt %s 2>/dev/null | FileCheck %s", "n", None),
        ("mlir-opt %s > %t\nFileCheck %s < %t", "n", None),
        ("mlir-opt %s | mlir-runner\nmlir-opt %s | FileCheck %s", "n", None),
        ("mlir-opt %s | mlir-runner 2>&1 | FileCheck %s", "", Some("`@main` prints")),
        ("mlir-opt %s | mlir-runner -e f > %t\nFileCheck %s < %t", "", Some("`@f` prints")),
        ("mlir-opt %s | mlir-translate --mlir-to-llvmir | lli | FileCheck %s", "", Some("`@main` prints")),
        ("mlir-opt %s | mlir-translate --mlir-to-llvmir | FileCheck %s", "-", Some("another program")),
        ("mlir-opt %s | mlir-translate > %t\nclang %t\n./a.out | FileCheck %s", "-", Some("another program")),
        ("mlir-opt %s 2>%t; FileCheck %s < %t", "-", Some("messages")),
        ("mlir-opt %s 2>&1 | FileCheck %s --check-prefix=UNUSED", "", None),
    ];
    for (commands, letters, about) in cases {
        let head = format!("// RUN: {}\n// CHECK: 42", commands.replace('\n', "\n// RUN: "));
        assert_eq!(verdicts(&head, ""), letters, "{commands}");
        let says = run(&request(&head, "")).check_subject.map(|subject| subject.says);
        assert_eq!(says.is_some(), about.is_some(), "{commands}");
        assert!(says.unwrap_or_default().contains(about.unwrap_or_default()), "{commands}");
    }
}

#[test]
fn running_a_function_matches_the_checks_of_its_own_run_line() {
    let source = "// RUN: mlir-opt %s | mlir-runner -e count -entry-point-result=i32 | FileCheck %s
// RUN: mlir-opt %s | mlir-runner -e=half > %t
// RUN: FileCheck %s --check-prefix=HALF < %t
func.func @count() -> i32 {
  %seven = arith.constant 7 : i32
  %eight = arith.constant 8 : i32
  // CHECK: 7
  vector.print %eight : i32
  // CHECK-NEXT: 8
  return %seven : i32
}
// HALF: 5.000000e-01
func.func @half() -> f32 {
  %half = arith.constant 0.5 : f32
  return %half : f32
}
func.func @other() { return }";
    let verdict = |source: &str, function: &str| {
        let run = RunRequest { source: source.into(), pipeline: "cse".into(), ..RunRequest::default() };
        let request = EvaluateRequest { run, function: function.into(), ..EvaluateRequest::default() };
        evaluate(&request).runs.pop().unwrap().checks.map(|checks| (checks.is_met, checks.says))
    };
    assert_eq!(verdict(source, "count"), Some((true, "The output meets the test's 2 checks.".into())));
    assert_eq!(verdict(source, "half"), Some((true, "The output meets the test's 1 check.".into())));
    assert_eq!(verdict(source, "other"), None);
    let (is_met, says) = verdict(&source.replace("constant 8", "constant 9"), "count").unwrap();
    assert!(!is_met && says.starts_with("The output fails the check on line 9."), "{says}");
    let (_, says) = verdict(&source.replace("constant 0.5", "constant 0.25"), "half").unwrap();
    assert!(says.contains("`HALF: 5.000000e-01`"), "{says}");
}

#[test]
fn a_test_of_printed_output_passes_only_with_passes_that_lower_it() {
    let source = "// RUN: mlir-opt %s | mlir-runner -entry-point-result=void | FileCheck %s
func.func private @rtclock() -> f64
func.func @main() {
  %start = call @rtclock() : () -> f64
  %end = call @rtclock() : () -> f64
  %time = arith.subf %end, %start : f64
  // CHECK: {{[0-9]+\\.[0-9]+}}
  vector.print %time : f64
  return
}";
    let verdict = |pipeline: &str| {
        let run = RunRequest { source: source.into(), pipeline: pipeline.into(), ..RunRequest::default() };
        let request = EvaluateRequest { run, function: "main".into(), ..EvaluateRequest::default() };
        evaluate(&request).runs.pop().unwrap().checks.map(|checks| (checks.is_met, checks.caveat))
    };
    assert_eq!(verdict(""), Some((true, None)));
    assert_eq!(verdict("convert-vector-to-llvm,convert-arith-to-llvm,convert-func-to-llvm"), Some((true, None)));
    let (_, caveat) = verdict("convert-vector-to-llvm,convert-func-to-llvm").unwrap();
    assert!(caveat.unwrap().ends_with("which still has `arith.subf`."));
    assert_eq!(verdict("transform-interpreter"), None);
}

#[test]
fn a_run_line_without_passes_offers_to_drop_the_present_ones() {
    let offered = |head, pipeline| run(&request(head, pipeline)).run_line_pipeline;
    assert_eq!(offered("// RUN: mlir-opt %s -split-input-file | FileCheck %s", "cse").as_deref(), Some(""));
    assert_eq!(offered("// RUN: mlir-opt %s", "!acme-fuse").as_deref(), Some(""));
    assert_eq!(offered("// RUN: mlir-opt %s", ""), None);
    assert_eq!(offered("// RUN: mlir-opt %s --cse=no-such-option", "cse"), None);
    assert_eq!(offered("// RUN: acme-compile %s", "cse"), None);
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
    let nested = offered("--pass-pipeline='builtin.module(func.func(affine-data-copy-generate),cse)'", "");
    assert_eq!(nested.as_deref(), Some("builtin.module(func.func(!affine-data-copy-generate),cse)"));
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

#[test]
fn a_shell_operator_ends_the_flag_that_it_touches() {
    let named = |line: &str| run(&request(&format!("// RUN: mlir-opt %s {line}"), "")).run_line_pipeline;
    for line in [
        "--cse| FileCheck %s",
        "--cse>%t; FileCheck %s --check-prefix=A <%t",
        "--cse 2>&1|FileCheck %s",
        "--cse -o %t&&other-tool --some-flag",
        "--pass-pipeline=\"builtin.module(cse)\"| FileCheck %s",
        "|mlir-opt --cse|FileCheck %s",
    ] {
        assert_eq!(named(line).as_deref(), Some("builtin.module(cse)"), "{line}");
    }
}

#[test]
fn a_returned_value_comes_where_the_runner_writes_it_to_a_pipe() {
    let verdict = |result: &str, checks: &[&str]| {
        let lines: String = checks.iter().map(|pattern| format!("// CHECK: {pattern}\n")).collect();
        let source = format!(
            "// RUN: mlir-opt %s | mlir-runner {result} | FileCheck %s
func.func private @printMemrefI32(tensor<*xi32>)
func.func @main() -> i32 {{
  %array = arith.constant dense<77> : tensor<1xi32>
  %any = tensor.cast %array : tensor<1xi32> to tensor<*xi32>
  call @printMemrefI32(%any) : (tensor<*xi32>) -> ()
  %printed = arith.constant 11 : i32
  vector.print %printed : i32
  %returned = arith.constant 42 : i32
  return %returned : i32
}}
{lines}"
        );
        let request = EvaluateRequest { run: RunRequest { source, ..RunRequest::default() }, ..Default::default() };
        evaluate(&request).runs.pop().unwrap().checks.map(|checks| (checks.is_met, checks.caveat)).unwrap()
    };
    assert_eq!(verdict("-entry-point-result=i32", &["77", "42", "11"]), (true, None));
    assert_eq!(verdict("--entry-point-result i32", &["11", "42"]), (false, None));
    let refusal = "But `mlir-runner` would refuse `@main`, since its `-entry-point-result` is `f32`.";
    assert_eq!(verdict("", &["77"]), (true, Some(refusal.into())));
}

#[test]
fn a_flag_of_file_check_is_applied_or_named() {
    let with = |flags: &str, lines: &str| verdicts(&format!("// RUN: mlir-opt %s | FileCheck %s {flags}\n{lines}"), "");
    assert_eq!(with("--implicit-check-not=arith.subi", "// CHECK: return"), "yy");
    assert!(with("--implicit-check-not=arith.addi", "// CHECK: return").starts_with('n'));
    assert!(with("--implicit-check-not 'func private'", "// CHECK: arith.addi").starts_with('n'));
    assert_eq!(with("-implicit-check-not=muli", "// CHECK: muli\n// CHECK-NEXT: muli"), "yyy");
    assert!(with("-implicit-check-not=x -implicit-check-not=muli", "// CHECK: muli").starts_with('n'));
    assert_eq!(with("--match-full-lines", "// CHECK: muli\n// CHECK-LABEL: @g"), "?-");
}

#[test]
fn each_run_line_is_offered_in_its_turn_and_has_its_own_checks() {
    let head = "// RUN: x-opt %s -cse | FileCheck %s
// RUN: x-opt %s -cse -acme-fuse | FileCheck %s --check-prefix=FUSED
// RUN: x-opt %s -cse | FileCheck %s --check-prefix=AGAIN
// RUN: x-opt %s -sccp | x-runner | FileCheck %s --check-prefix=OUT
// CHECK: muli
// FUSED: fused
// OUT: 1";
    let mut pipeline = run(&request(head, "")).run_line_pipeline.unwrap();
    let mut seen = Vec::new();
    for _ in 0..4 {
        let reply = run(&request(head, &pipeline));
        assert_eq!(reply.run_line_pipeline, None);
        seen.push((verdicts(head, &pipeline), reply.check_subject.is_some()));
        pipeline = reply.next_run_line_pipeline.unwrap();
    }
    assert_eq!(seen, [("y".into(), false), ("n".into(), false), (String::new(), true), ("y".into(), false)]);
}

#[test]
fn flags_in_place_of_a_pipeline_are_one_fix() {
    for (flags, wanted) in [
        ("-lower-affine -cse", "builtin.module(lower-affine,cse)"),
        (" --acme-fuse --cse", "!acme-fuse,cse"),
        ("--pass-pipeline='builtin.module(cse)'", "builtin.module(cse)"),
    ] {
        let RunReply { pipeline_error, pipeline_fixes, .. } = run(&request("", flags));
        assert!(pipeline_error.unwrap().help.unwrap().contains("no dashes"), "{flags}");
        assert_eq!(Edit::apply(&pipeline_fixes[0].edits, flags), wanted);
    }
}

#[test]
fn a_run_line_of_file_check_names_no_pass_and_follows_the_tool_before_it() {
    let first = "// RUN: x-opt %s -cse > %t\n// RUN: FileCheck %s --check-prefix=A --input-file=%t\n// A: muli\n";
    assert_eq!(run(&request(first, "cse")).next_run_line_pipeline, None);
    assert_eq!(run(&request(&first.replace(" -cse", ""), "")).run_line_pipeline, None);

    let both = format!("{first}// RUN: x-opt %s -sccp > %t\n// RUN: FileCheck %s --check-prefix=B < %t\n// B: subi");
    assert_eq!(run(&request(&both, "cse")).next_run_line_pipeline.as_deref(), Some("builtin.module(sccp)"));
    assert_eq!(["cse", "sccp"].map(|pipeline| verdicts(&both, pipeline)), ["y", "n"]);
}
