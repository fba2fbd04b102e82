//! Small inputs that stand for a great deal, and long ones that are ordinary.

mod common;

use common::irlab_opt;

fn nested(open: &str, middle: &str, close: &str, depth: usize) -> String {
    format!("{}{middle}{}", open.repeat(depth), close.repeat(depth))
}

/// A line for each step. `N` is the step's number, and `M` the one before.
fn steps(count: usize, line: &str) -> String {
    (0..count).map(|step| line.replace('N', &(step + 1).to_string()).replace('M', &step.to_string()) + "\n").collect()
}

fn op_with(attr: &str) -> String {
    format!("\"t.op\"() {{a = {attr}}} : () -> ()\n")
}

fn doubled_attrs(count: usize) -> String {
    format!("#a0 = 1\n{}", steps(count, "#aN = [#aM, #aM]"))
}

fn doubled_locations() -> String {
    format!("#l0 = loc(\"name\")\n{}", steps(60, "#lN = loc(callsite(#lM at #lM))"))
}

#[track_caller]
fn assert_refused(rule: &str, args: &[&str], text: &str) {
    let run = irlab_opt(&[args, &["--allow-unregistered-dialect"]].concat(), text);
    assert_eq!(run.code, Some(1), "{rule} {args:?}");
    assert!(run.stderr.contains(&format!("rule: {rule}")), "{rule} {args:?}: {}", run.stderr);
}

#[test]
fn limits_are_refused_by_name() {
    let doubled_types = format!("!t0 = i1\n{}", steps(20, "!tN = tuple<!tM, !tM>"));
    let fused = format!("#l0 = loc(fused[{}\"\"])\n", steps(3000, "\"nN\","));
    for (rule, text) in [
        ("limit.nesting", nested("module {", "", "}", 20_000)),
        ("limit.nesting", format!("!t = {}", nested("tuple<", "", ">", 20_000))),
        ("limit.nesting", format!("#a = {}", nested("[", "", "]", 20_000))),
        ("limit.nesting", format!("#a = affine_map<(i) -> ({})>", nested("-(", "i", ")", 20_000))),
        ("limit.nesting", format!("#a = affine_map<(i, j) -> ({}i)>", "i + j + ".repeat(20_000))),
        ("limit.nesting", format!("#l0 = loc(unknown)\n{}", steps(300, "#lN = loc(fused<#lM>[\"a\"])"))),
        ("limit.alias-size", doubled_attrs(60)),
        ("limit.expansion", doubled_attrs(21) + &op_with("#a21").repeat(100)),
        ("limit.expansion", doubled_types + &"\"t.op\"() : () -> !t20\n".repeat(100)),
        ("limit.expansion", doubled_locations() + &op_with("#l60")),
        ("limit.data-size", format!("#a = dense<[{}0]> : tensor<200xi16000000>", "0, ".repeat(199))),
        ("limit.data-size", steps(100, "#aN = -N : i16000000")),
        ("limit.data-size", steps(100, "#aN = array<i16000000: N>")),
        ("limit.data-size", fused + &format!("#all = loc(fused[{}#l0])", "#l0, ".repeat(3000))),
        ("limit.digits", format!("#a = {} : i16000000", "9".repeat(20_001))),
        ("limit.digits", format!("#a = dense<{}> : tensor<i16000000>", "9".repeat(20_001))),
    ] {
        assert_refused(rule, &[], &text);
        assert_refused(rule, &["--keep-going"], &text);
    }
    assert_refused("limit.expansion", &["--keep-going"], &steps(1000, "%rN:4000 = t.op"));
    assert_eq!(irlab_opt(&[], nested("module {", "", "}", 255)).code, Some(0));
}

#[test]
fn the_chunks_of_a_file_share_the_room_for_data() {
    let chunks = steps(100, "#a = dense<[N, 1, 2, 3]> : tensor<4xi16000000>\n// -----");
    assert_refused("limit.data-size", &["--split-input-file"], &chunks);
}

#[test]
fn locations_that_double_are_never_spelt_out() {
    let valid = doubled_locations() + "module {} loc(#l60)";
    assert_eq!(irlab_opt(&["--mlir-print-debuginfo"], &valid).stdout.matches("callsite").count(), 60);
    assert_refused("limit.location-size", &["--mlir-print-debuginfo", "--mlir-print-local-scope"], &valid);
    assert_refused("symbol.public-declaration", &[], &(doubled_locations() + "func.func @f() loc(#l60)"));
}

#[test]
fn a_long_chain_of_locations_is_ordinary() {
    let chain: String =
        (0..20_000).map(|step| format!("#l{} = loc(callsite(\"f\" at #l{step}))\n", step + 1)).collect();
    let text = format!("#l0 = loc(\"a\":1:1)\n{chain}module {{}} loc(#l20000)");
    assert_eq!(irlab_opt(&["--mlir-print-debuginfo"], &text).stdout.matches("callsite").count(), 20_000);
    assert_eq!(
        irlab_opt(&["--mlir-print-debuginfo", "--mlir-print-local-scope"], &text).stdout.matches("callsite").count(),
        20_000
    );
}

#[test]
fn a_huge_splat_folds_as_one_element() {
    let text = "!t = tensor<1000000x1000000xi64>
        func.func @f() -> !t { %a = arith.constant dense<2> : !t  %b = arith.muli %a, %a : !t  return %b : !t }";
    assert!(irlab_opt(&["--canonicalize"], text).stdout.contains("dense<4>"));
}

#[test]
fn very_wide_integers_are_not_folded() {
    let folds = |width: u32| {
        let text = format!(
            "!t = i{width}
            func.func @f() -> !t {{ %a = arith.constant -3 : !t  %b = arith.muli %a, %a : !t  return %b : !t }}"
        );
        let run = irlab_opt(&["--canonicalize"], text);
        assert_eq!(run.code, Some(0));
        run.stdout.contains("arith.constant 9")
    };
    assert_eq!([16_384, 16_385, 16_000_000].map(folds), [true, false, false]);
}

#[test]
fn passes_nest_no_deeper_than_can_be_read_back() {
    let body = nested("scf.execute_region {", "func.call @fM() : () -> ()", " scf.yield }", 100);
    let calls = steps(5, &format!("func.func @fN() {{ {body} return }}")) + "func.func private @f0()";
    let copy = format!(
        "!t = memref<{}f32> func.func @f(%a: !t, %b: !t) {{ linalg.copy ins(%a : !t) outs(%b : !t) return }}",
        "1x".repeat(300)
    );
    for (pass, text) in [("--inline=default-pipeline=", calls), ("--convert-linalg-to-loops", copy)] {
        let run = irlab_opt(&[pass], text);
        assert_eq!((run.code, irlab_opt(&[], run.stdout).code), (Some(0), Some(0)), "{pass}: {}", run.stderr);
    }
}

#[test]
fn inlining_that_doubles_is_refused() {
    let leaf = format!("func.func private @f0(%c: i1) {{ {} return }}", "cf.assert %c, \"\"\n".repeat(1000));
    let caller = "func.func @fN(%c: i1) { call @fM(%c) : (i1) -> ()  call @fM(%c) : (i1) -> ()  return }";
    assert_refused("limit.inlining", &["--inline=default-pipeline="], &(leaf + &steps(40, caller)));
}

/// In both forms, and from one to the other.
#[track_caller]
fn assert_reads_back(text: &str) {
    let run = |form: &str, text: &str| {
        let run = irlab_opt(&["--allow-unregistered-dialect", form], text);
        assert_eq!(run.code, Some(0), "{:.300}", run.stderr);
        run.stdout
    };
    let (custom, generic) = ("--mlir-print-op-generic=false", "--mlir-print-op-generic");
    let printed = run(custom, text);
    assert!(run(custom, &printed) == printed);
    assert!(run(custom, &run(generic, text)) == printed);
}

#[test]
fn what_is_printed_at_the_limits_reads_back() {
    assert_reads_back(&format!("func.func @f(%c: i1) {{ {} return }}", nested("scf.if %c {", "", "}", 255)));
    assert_reads_back(&format!("func.func private @f({})", nested("tuple<", "", ">", 256)));
    assert_reads_back(&format!("func.func private @f(i1 {{t.a = {}}})", nested("[", "", "]", 256)));
    assert_reads_back(&(nested("module {", "", "}", 257) + "module {}"));
    assert_reads_back(&op_with(&format!("dense<\"0x0102\"> : tensor<{}2xi8>", "1x".repeat(400))));
    for operators in ["floordiv s mod t ", "* s + j floordiv t ", "- j ceildiv s "] {
        assert_reads_back(&op_with(&format!("affine_map<(i, j)[s, t] -> (i {})>", operators.repeat(500))));
    }
}
