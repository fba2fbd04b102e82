//! The expected texts are those of `mlir-opt` 22.

mod common;

use common::irlab_opt;

const SOURCE: &str = "func.func @f(%x: i32) -> i32 {\n  %unused = arith.addi %x, %x : i32\n  return %x : i32\n}";
const CLEANED: &str = "module {\n  func.func @f(%arg0: i32) -> i32 {\n    return %arg0 : i32\n  }\n}\n\n";

fn headings(stderr: &str) -> Vec<&str> {
    stderr.lines().filter_map(|line| line.strip_prefix("// -----// IR Dump ")?.strip_suffix(" //----- //")).collect()
}

fn saved(name: &str, text: &str) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, text).unwrap();
    path
}

#[test]
fn dumps_can_be_for_named_passes() {
    let flags =
        ["--cse", "--sccp", "--symbol-dce", "-mlir-print-ir-before=sccp,cse", "-mlir-print-ir-after=symbol-dce"];
    let dumped = irlab_opt(&flags, SOURCE).stderr;
    assert_eq!(headings(&dumped), ["Before CSE (cse)", "Before SCCP (sccp)", "After SymbolDCE (symbol-dce)"]);
    let unchanged = ["--cse", "--symbol-dce", "--mlir-print-ir-after=symbol-dce", "--mlir-print-ir-after-change"];
    assert_eq!(irlab_opt(&unchanged, SOURCE).stderr, "");
    assert!(irlab_opt(&["--mlir-print-ir-after=nope"], SOURCE).stderr.contains("Cannot find option named 'nope'!"));
}

#[test]
fn a_failed_pass_is_dumped_after_its_error() {
    let source = "func.func @f(%t: tensor<2xf32>) {\n  \"a.b\"(%t) : (tensor<2xf32>) -> ()\n  return\n}";
    let run = |flag| irlab_opt(&["--allow-unregistered-dialect", "--cse", "--one-shot-bufferize", flag], source).stderr;
    let (only, failed) =
        (run("--mlir-print-ir-after-failure"), "After OneShotBufferizePass Failed (one-shot-bufferize)");
    assert!(only.starts_with("<stdin>:2:3: error: op was not bufferized"), "{only}");
    assert_eq!(headings(&only), [failed]);
    assert_eq!(headings(&run("--mlir-print-ir-after-all")), ["After CSE (cse)", failed]);
}

#[test]
fn invalid_ir_is_dumped_in_generic_form() {
    let definitions = saved("parent-for-dump.opdef", "dialect toy\nop mark\n  parent scf.if\n");
    let source = "func.func @f(%c: i1) {\n  scf.if %c {\n    \"toy.mark\"() : () -> ()\n  }\n  return\n}";
    let run = irlab_opt(&["--dialect", &definitions, "--convert-scf-to-cf", "--mlir-print-ir-after-failure"], source);
    assert!(run.stderr.contains("//----- //\n\"builtin.module\"() ({"), "{}", run.stderr);
}

#[test]
fn module_scope_dumps_the_whole_module() {
    let flags =
        ["--pass-pipeline=builtin.module(func.func(cse))", "-mlir-print-ir-after-all", "-mlir-print-ir-module-scope"];
    assert!(irlab_opt(&flags, SOURCE).stderr.contains("without disabling multi-threading first"));
    let run = irlab_opt(&[&flags[..], &["--mlir-disable-threading"]].concat(), SOURCE);
    assert_eq!(
        run.stderr,
        format!("// -----// IR Dump After CSE (cse) ('func.func' operation: @f) //----- //\n{CLEANED}\n")
    );
}

#[test]
fn a_reproducer_runs_its_own_pipeline_first() {
    let with = |entries: &str| format!("{SOURCE}\n{{-# external_resources: {{mlir_reproducer: {{{entries}}}}} #-}}");
    let source = with("pipeline: \"builtin.module(func.func(cse))\", disable_threading: true, verify_each: true");
    assert_eq!(irlab_opt(&["--run-reproducer"], &source).stdout, CLEANED);
    assert!(irlab_opt(&[], &source).stdout.contains("arith.addi"));
    let dumped = irlab_opt(&["--run-reproducer", "--symbol-dce", "--dump-pass-pipeline"], &source).stderr;
    assert_eq!(
        dumped,
        "Pass Manager with 2 passes:\nbuiltin.module(\n  func.func(\n    cse\n  ),\n  symbol-dce\n)\n\n"
    );
    let wrong = irlab_opt(&["--run-reproducer"], with("seed: true"));
    assert!(wrong.code == Some(1) && wrong.stderr.contains("unknown 'mlir_reproducer' resource key 'seed'"));
}

#[test]
fn passes_are_listed_with_their_options() {
    let dumped = irlab_opt(&["--canonicalize=top-down=false", "--dump-pass-pipeline"], SOURCE).stderr;
    let options = "max-iterations=10 max-num-rewrites=-1 region-simplify=normal test-convergence=false top-down=false";
    assert!(dumped.contains(&format!("\n  canonicalize{{  {options}}}\n")), "{dumped}");
    let listed = irlab_opt(&["--list-passes"], "").stdout;
    assert!(
        listed.starts_with("Passes:\n  --") && listed.contains("\n  --cse  ") && listed.contains("\n    --top-down  ")
    );
}

#[test]
fn a_round_trip_leaves_the_result_as_it_is() {
    assert_eq!(irlab_opt(&["--verify-roundtrip", "--cse"], SOURCE).stdout, CLEANED);
    assert!(irlab_opt(&["--verify-roundtrip"], "return").stderr.starts_with("<stdin>:1:1: error:"));
}

#[test]
fn the_limit_for_hexadecimal_can_be_moved() {
    let printed = |limit: &str, data: &str| {
        let flags = ["--mlir-print-elementsattrs-with-hex-if-larger", limit];
        irlab_opt(&flags, format!("%c = arith.constant dense<{data}xi8>")).stdout
    };
    assert!(printed("1", "[1, 2]> : tensor<2").contains("dense<\"0x0102\">"));
    assert!(printed("2", "[1, 2]> : tensor<2").contains("dense<[1, 2]>"));
    assert!(printed("0", "1> : tensor<2").contains("dense<1>"));
    assert!(printed("-1", &format!("\"0x{}\"> : tensor<200", "0102".repeat(100))).contains("dense<[1, 2, 1, "));
}

#[test]
fn long_resources_can_be_left_out() {
    let source = "%c = arith.constant dense_resource<k> : tensor<1xi8>\n{-# dialect_resources: {builtin: {k: \"0x0100000007\"}} #-}";
    let printed = |limit| irlab_opt(&[&format!("--mlir-elide-resource-strings-if-larger={limit}")], source).stdout;
    assert!(printed(14).contains("k: \"0x0100000007\""));
    assert!(printed(13).ends_with("dense_resource<k> : tensor<1xi8>\n}\n\n{-#\n\n#-}\n\n"));
}

#[test]
fn pretty_locations_have_a_line_for_each_frame() {
    let source =
        "module {} loc(callsite(callsite(\"f\" at \"a.py\":1:2) at fused[\"b.py\":3:4 to :9, \"g\"(\"c.py\":5:6)]))";
    let run = irlab_opt(&["--mlir-print-debuginfo", "--mlir-pretty-debuginfo", "--mlir-print-local-scope"], source);
    assert_eq!(run.stdout, "module {\n} \"f\" at a.py:1:2\n at [b.py:3:4 to :9, \"g\"(c.py:5:6)]\n");
}

#[test]
fn colours_are_for_diagnostics_and_never_from_the_input() {
    let coloured = irlab_opt(&["--color"], "x // \x1b[5m").stderr;
    assert!(
        coloured.starts_with("\x1b[1m<stdin>:1:1: \x1b[0m\x1b[0;1;31merror: \x1b[0m\x1b[1mcustom op 'x'"),
        "{coloured}"
    );
    assert!(coloured.contains("\x1b[0;1;32m^\n\x1b[0m") && !coloured.contains("\x1b[5m"));
    for flags in [&["--color=false"][..], &[], &["--color", "--diagnostics=json"]] {
        assert!(!irlab_opt(flags, "x").stderr.contains('\x1b'));
    }
}

#[test]
fn arguments_can_come_from_files() {
    let inner = saved("inner.rsp", "\u{feff}--pass-pipeline='builtin.module( cse )'\r\n");
    let outer = saved("outer.rsp", &format!("-verify-each\r\n'@{inner}'"));
    assert_eq!(irlab_opt(&[&format!("@{outer}")], SOURCE).stdout, CLEANED);
    assert!(irlab_opt(&["@nowhere"], "").stderr.contains("cannot read '@nowhere'"));
    let endless = saved("endless.rsp", &format!("'@{}/endless.rsp'", env!("CARGO_TARGET_TMPDIR")));
    assert!(irlab_opt(&[&format!("@{endless}")], "").stderr.contains("does one name itself?"));
}

#[test]
fn a_real_flag_that_is_lacking_is_named_as_such() {
    let said = |flag| irlab_opt(&[flag], SOURCE).stderr;
    assert!(
        said("-mlir-print-value-users").contains("'--mlir-print-value-users' is a flag of mlir-opt that irlab lacks")
    );
    assert!(said("--load-dialect-plugin=x.so").contains("`--dialect` loads"));
    assert!(said("--convert-gpu-to-spirv").contains("is a pass of MLIR that irlab lacks"));
    assert!(said("--poly-to-standard").contains("cannot run a pass that your project defines in C++"));
    assert!(said("--split-input-fiel").contains("The nearest is '--split-input-file'"));
    assert!(said("--canonicalise").contains("--canonicalize"));
}
