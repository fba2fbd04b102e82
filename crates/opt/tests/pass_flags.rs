mod common;

use common::irlab_opt;

const SOURCE: &str = "func.func @f(%x: i32) -> i32 {\n  %unused = arith.addi %x, %x : i32\n  return %x : i32\n}";

fn headings(flags: &[&str]) -> Vec<String> {
    let run = irlab_opt(flags, SOURCE);
    assert_eq!(run.code, Some(0), "{}", run.stderr);
    let heading = |line: &str| Some(line.strip_prefix("// -----// IR Dump ")?.strip_suffix(" //----- //")?.into());
    run.stderr.lines().filter_map(heading).collect()
}

#[test]
fn passes_run_in_the_order_of_their_flags() {
    assert_eq!(
        headings(&["-sccp", "--cse", "--sccp", "--mlir-print-ir-before-all"]),
        ["Before SCCP (sccp)", "Before CSE (cse)", "Before SCCP (sccp)"]
    );
}

#[test]
fn dumps_can_skip_passes_that_change_nothing() {
    assert_eq!(headings(&["--cse", "--cse", "--mlir-print-ir-after-all"]).len(), 2);
    assert_eq!(headings(&["--cse", "--cse", "--mlir-print-ir-after-change"]), ["After CSE (cse)"]);
}

#[test]
fn a_nested_pass_dumps_only_its_op() {
    let run = irlab_opt(&["--pass-pipeline=builtin.module(func.func(cse))", "--mlir-print-ir-after-all"], SOURCE);
    let dump =
        "// -----// IR Dump After CSE (cse) //----- //\nfunc.func @f(%arg0: i32) -> i32 {\n  return %arg0 : i32\n}\n\n";
    assert_eq!(run.stderr, dump);
    assert!(run.stdout.starts_with("module {"));
}

#[test]
fn timing_lists_each_stage() {
    let report = irlab_opt(&["--inline", "--mlir-timing"], SOURCE).stderr;
    let stages: Vec<_> = report.lines().filter_map(|line| Some(line.split_once("%)  ")?.1)).collect();
    assert_eq!(stages, ["Parser", "Inliner", "  Canonicalizer", "Output", "Total"]);
}

#[test]
fn verification_after_a_pass_can_be_turned_off() {
    let definitions = format!("{}/needs-its-parent.opdef", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&definitions, "dialect toy\nop mark\n  parent scf.if\n").unwrap();
    let source = "func.func @f(%c: i1) {\n  scf.if %c {\n    \"toy.mark\"() : () -> ()\n  }\n  return\n}";
    let run = |flag| irlab_opt(&["--dialect", &definitions, "--convert-scf-to-cf", flag], source);
    assert!(run("--verify-each=true").stderr.contains("'toy.mark' op expects parent op 'scf.if'"));
    assert_eq!(run("--verify-each=false").code, Some(0));
}

#[test]
fn a_bad_pipeline_is_refused_with_its_cause() {
    for (flags, message) in [
        (&["--pass-pipeline=cse"][..], "expected pass pipeline to be wrapped with the anchor operation type"),
        (&["--pass-pipeline=builtin.module(cse,)"], "Parser:1:5: error: '' does not refer to a registered pass"),
        (&["--pass-pipeline=func.func(cse)"], "can't run 'func.func' pass manager on 'builtin.module' op"),
        (&["--pass-pipeline=builtin.module(cse)", "--cse"], "can't be used with individual pass options"),
        (&["--canonicalize=max-iterations=many"], "'many' value invalid for long argument!"),
    ] {
        let run = irlab_opt(flags, SOURCE);
        assert!(run.code == Some(1) && run.stderr.contains(message), "{flags:?}: {}", run.stderr);
    }
}
