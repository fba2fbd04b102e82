//! The second core never shows in an answer.

use irlab::{Job, Options, Pipeline, PrintOptions, Source};
use irlab_programs::shapes;

/// Gives the rules that the text breaks.
fn assert_alike_with(text: &str, pipeline: &str, print: PrintOptions) -> Vec<String> {
    let source = Source::new("", text);
    let pipeline = Pipeline::parse_leniently(&irlab::context(), pipeline).unwrap();
    let options = Options { allow_unregistered: true, pipeline, print, ..Options::default() };
    let [one, two] = [true, false].map(|one_thread| {
        let outcome = Job::new(Options { one_thread, ..options.clone() }).run(&source, source.content());
        (outcome.output, outcome.diagnostics)
    });
    assert_eq!(one.1, two.1);
    assert!(one.0 == two.0, "the outputs differ");
    one.1.into_iter().map(|diagnostic| diagnostic.rule).collect()
}

fn assert_alike(text: &str) -> Vec<String> {
    assert_alike_with(text, "", PrintOptions::default())
}

/// One function, with a line before many others and a line after them.
fn around_filler(early: &str, late: &str) -> String {
    let filler: String = (0..6_000).map(|index| format!("  %f{index} = arith.addi %x, %x : i32\n")).collect();
    format!("func.func @f(%x: i32) {{\n  {early}\n{filler}  {late}\n  return\n}}\n")
}

#[test]
fn large_programs_print_and_optimize_alike() {
    let functions = irlab_programs::module(1, 6_000);
    let nested = format!("module {{\n{}}}", functions.lines().map(|line| format!("  {line}\r\n")).collect::<String>());
    let arrays = irlab_programs::arrays::module(1, 150);
    for text in [functions, nested, arrays, shapes::one_block(6_000), shapes::many_blocks(12_000)] {
        assert_eq!(assert_alike_with(&text, "", PrintOptions { debug_info: true, ..Default::default() }), [""; 0]);
        assert_alike_with(&text, "canonicalize,cse", PrintOptions { generic: true, ..Default::default() });
    }
}

#[test]
fn nested_pipelines_leave_the_same_program() {
    let pipelines = [
        "func.func(canonicalize,cse)",
        "func.func(lower-affine,convert-scf-to-cf,cse),sccp,func.func(canonicalize),convert-to-llvm",
        "func.func(convert-linalg-to-loops,loop-invariant-code-motion),any(mem2reg,control-flow-sink,canonicalize)",
    ];
    let loops = shapes::tiled(&irlab_programs::loops::module(1), 8_000);
    for text in [irlab_programs::module(2, 8_000), irlab_programs::arrays::module(2, 150), loops] {
        for pipeline in pipelines {
            let print = PrintOptions { debug_info: true, ..Default::default() };
            assert_eq!(assert_alike_with(&text, pipeline, print), [""; 0], "{pipeline}");
        }
    }
}

#[test]
fn a_nested_pipeline_fails_alike_in_either_half() {
    let stuck = |name| {
        let body = "%map = affine.apply affine_map<(d0) -> (d0 mod -2)>(%i)\n  return %map : index";
        format!("func.func @{name}(%i: index) -> index {{\n  {body}\n}}\n")
    };
    let sound = irlab_programs::module(1, 8_000);
    for (text, errors) in [(sound.clone() + &stuck("last"), 1), (stuck("first") + &sound + &stuck("last"), 2)] {
        let rules = assert_alike_with(&text, "func.func(lower-affine)", PrintOptions::default());
        assert!(rules.len() >= errors, "{rules:?}");
    }
}

#[test]
fn many_blocks_give_their_first_error_wherever_that_is() {
    let blocks = |early: &str, late: &str| {
        let filler: String = (0..6_000).map(|index| format!("  cf.br ^b{index}\n^b{index}:\n")).collect();
        assert_alike(&format!("func.func @f(%x: i32) {{\n  {early}\n{filler}  {late}\n  return\n}}\n"))
    };
    let (mistyped, miscast) = ("%a = arith.addf %x, %x : i32", "%b = arith.extsi %x : i32 to i8");
    assert_eq!(blocks("", mistyped), ["op.operand-type"]);
    assert_eq!(blocks(mistyped, miscast), ["op.operand-type"]);
    assert_eq!(blocks("%a = arith.addi %b, %x : i32", "%b = arith.addi %x, %x : i32"), ["ssa.dominance"]);
    assert_eq!(blocks("", "func.call @nowhere() : () -> ()").len(), 1);
}

#[test]
fn what_one_half_means_to_the_other_is_seen() {
    let named = |member| format!("\"a.b\"() {{t = !llvm.struct<\"s\", ({member})>}} : () -> ()");
    let distinct = |number, inner| format!("\"a.b\"() {{d = distinct[{number}]<{inner}>}} : () -> ()");
    let (defines, uses) = ("%y = arith.constant 1 : i8", "\"a.use\"(%y) : (i8) -> ()");
    for (early, late, rules) in [
        (defines, uses, &[][..]),
        (defines, defines, &["ssa.redefinition"]),
        (defines, "\"a.b\"() ({\n    %y = arith.constant 1 : i8\n  }) : () -> ()", &["ssa.redefinition"]),
        (defines, "\"a.use\"(%y) : (i16) -> ()", &["ssa.type-mismatch"]),
        (defines, "\"a.use\"(%y#1) : (i8) -> ()", &["ssa.result-names"]),
        (uses, defines, &["ssa.dominance"]),
        ("", uses, &["ssa.undefined-value"]),
        ("cf.br ^late\n^early:", "cf.br ^early\n^late:", &[]),
        ("cf.br ^twice\n^twice:", "cf.br ^twice\n^twice:", &["block.redefinition"]),
        ("cf.br ^nowhere\n^early:", "cf.br ^nowhere\n^late:", &["block.undefined"]),
        (&named("i8"), &named("i8"), &[]),
        (&named("i8"), &named("i16"), &["llvm.named-struct"]),
        (&distinct(7, 1), &distinct(3, 1), &[]),
        (&distinct(7, 1), &distinct(7, 2), &["attribute.distinct-mismatch"]),
        ("\"a.b\"() ({", "}) : () -> ()", &[]),
        ("", "arith.constant 1 : i8 loc(#nowhere)", &["alias.undefined"]),
    ] {
        assert_eq!(assert_alike(&around_filler(early, late)), rules, "{early}\n{late}");
    }
}

#[test]
fn aliases_and_resources_keep_their_order() {
    let op = |number| {
        format!(
            "\"a.b\"() {{m = affine_map<() -> ({number})>, n = #map, r = dense_resource<r{number}> : tensor<1xi8>}} : () -> () loc(#end)"
        )
    };
    let resources = "{-#\n  dialect_resources: { builtin: { r2: \"0x0100000002\", r1: \"0x0100000001\" } }\n#-}";
    let text =
        format!("#map = affine_map<() -> ()>\n{}#end = loc(\"end\")\n{resources}", around_filler(&op(1), &op(2)));
    assert_eq!(assert_alike_with(&text, "", PrintOptions { debug_info: true, ..Default::default() }), [""; 0]);
}

#[test]
fn the_errors_of_a_large_module_are_in_the_order_of_its_functions() {
    let broken = |name| format!("func.func @{name}() -> i32 {{\n  return\n}}\n");
    let caller = "func.func @caller() {\n  call @nowhere() : () -> ()\n  return\n}\n";
    let messages = |text: String| {
        let source = Source::new("", &text);
        let found = Job::new(Options::default()).run(&source, source.content()).diagnostics;
        found.into_iter().map(|it| it.message).collect::<Vec<_>>()
    };
    let sound = irlab_programs::module(1, 12_000);
    let [first, last] = &messages(broken("first") + &sound + &broken("last"))[..] else { panic!("two errors") };
    assert!(first.contains("@first") && last.contains("@last"));
    assert_eq!(messages(sound + caller), ["'func.call' op 'nowhere' does not reference a valid function"]);
}

#[test]
fn a_long_block_gives_its_first_error_wherever_that_is() {
    let rules = |slips: &[(usize, &str)]| {
        let mut lines: Vec<_> = irlab_programs::shapes::one_block(12_000).lines().map(String::from).collect();
        slips.iter().for_each(|&(line, slip)| lines.insert(line, slip.into()));
        let text = lines.join("\n");
        let source = Source::new("", &text);
        let found = Job::new(Options::default()).run(&source, source.content()).diagnostics;
        found.into_iter().map(|it| it.rule).collect::<Vec<_>>()
    };
    let (mistyped, miscast) = ("%a = arith.addf %v0, %v0 : i32", "%b = arith.extsi %v0 : i32 to i8");
    assert_eq!(rules(&[(11_000, mistyped)]), ["op.operand-type"]);
    assert_eq!(rules(&[(10, mistyped), (11_000, miscast)]), ["op.operand-type"]);
    assert_eq!(rules(&[(11_000, "%a = arith.addi %v0, %v11500 : i32")]), ["ssa.dominance"]);
    assert_eq!(rules(&[(11_000, "func.call @nowhere() : () -> ()")]).len(), 1);
}
