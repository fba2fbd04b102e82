//! The shortcuts for repeated ops, and the second core, never show in an answer.

use irlab::{Job, Options, PrintOptions, RuleDoc, RunRequest, Source};

fn answer(source: &str) -> (Option<String>, Vec<String>) {
    let reply = irlab::run(&RunRequest { source: source.into(), ..RunRequest::default() });
    let found =
        reply.diagnostics.into_iter().map(|it| format!("{:?} {}", it.place.map(|at| (at.line, at.column)), it.message));
    (reply.output, found.collect())
}

/// A line that ends with a comment is never taken for a repeat.
fn assert_read_alike(source: &str) {
    let commented: String = source.lines().map(|line| format!("{line} //\n")).collect();
    assert_eq!(answer(source), answer(&commented), "{source}");
}

/// The good one comes first, so that the bad one repeats most of its lines.
fn examples() -> impl Iterator<Item = String> {
    let in_module = |text| format!("module {{\n{text}\n}}\n");
    let examples = RuleDoc::all().into_iter().filter(|doc| !doc.rule.id.starts_with("syntax."));
    let plain = examples.filter_map(|doc| doc.example.as_ref()).filter(|it| it.args.is_empty());
    plain.flat_map(move |it| [it.good, it.bad].map(|second| in_module(it.good) + &in_module(second)))
}

#[test]
fn a_repeated_line_is_read_as_if_it_were_new() {
    examples().chain((0..10).map(|seed| irlab_programs::module(seed, 400))).for_each(|text| assert_read_alike(&text));
}

#[test]
fn what_differs_between_two_lines_that_look_alike_is_seen() {
    let body = |lines: &str| {
        format!("func.func @f(%m: memref<4x4xf32>, %i: index, %j: index, %x: i32, %y: i64) {{\n{lines}\nreturn\n}}\n")
    };
    for lines in [
        "%0 = affine.load %m[%i, %j] : memref<4x4xf32>\n%1 = affine.load %m[%i, %i] : memref<4x4xf32>\n%2 = affine.load %m[%j, %i] : memref<4x4xf32>",
        "%0 = arith.extsi %x : i32 to i64\n%1 = arith.extsi %y : i32 to i64\n%2 = arith.extsi %none : i32 to i64",
        "%0:2 = \"a.b\"(%x) : (i32) -> (i32, i32)\n%1:2 = \"a.b\"(%0#1) : (i32) -> (i32, i32)\n%2:2 = \"a.b\"(%1#1) : (i32) -> (i32, i32)\n%3:2 = \"a.b\"(%x#1) : (i32) -> (i32, i32)",
        "\"a.b\"() {s = \"%x\"} : () -> ()\n\"a.b\"() {s = \"%y\"} : () -> ()\n\"a.b\"() {s = \"%i\"} : () -> ()",
        "%0 = arith.constant 1\n%1 = arith.constant 1\n: i8\n%2 = arith.constant 1 loc(\"a\")\n%3 = arith.constant 1 loc(\"b\")",
    ] {
        assert_read_alike(&body(lines));
    }
}

#[test]
fn a_repeated_op_prints_as_if_it_were_new() {
    let cx = irlab::context();
    for text in examples().chain((0..10).map(|seed| irlab_programs::module(seed, 400))) {
        let source = Source::new("", &text);
        let parsed = irlab_syntax::parse(&cx, &source, source.content());
        let is_valid = |&module: &_| irlab_verify::verify(&parsed.ir, module, irlab_verify::OnError::Stop).is_empty();
        let Some(module) = parsed.module.filter(is_valid) else { continue };
        for options in [false, true].map(|generic| PrintOptions { generic, ..PrintOptions::default() }) {
            let plainly = irlab_syntax::print_with_spans(&parsed.ir, module, &options).0;
            assert_eq!(irlab::print(&parsed.ir, module, &options), plainly);
        }
    }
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
