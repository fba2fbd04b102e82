//! Every independent error is reported, and no other.

use fastrand::Rng;
use irlab::{Job, RunRequest, Source, run};

/// Each turns the first text into the second, in one place.
const SLIPS: [(&str, &str); 26] = [
    (" = ", " "),
    (", %", " %"),
    (" : i32", " i32"),
    (" : i32\n", " : i23x\n"),
    (" : i32\n", "\n"),
    (" : i32\n", " : i64\n"),
    ("arith.", "arit."),
    ("arith.", "arith.q"),
    ("arith.constant", "arith.constant 1.5 +"),
    ("arith.sitofp", "arith.extsi"),
    (", %", ", %un"),
    ("%left: i32,", "%left i32,"),
    ("%right: i32)", "%right: i32"),
    (") -> i32 {\n", ") -> i64 {\n"),
    ("  return", "  retrun"),
    ("scf.yield", "func.return"),
    ("scf.yield", "// scf.yield"),
    ("  return", "  // return"),
    ("call @f", "call @missing"),
    ("(i32, i32) -> i32", "(i32) -> i32"),
    ("cf.br ^", "cf.br ^no"),
    (": i32):\n", ": i32)\n"),
    ("cmpi ", "cmpi x"),
    ("<nnan>", "<nan>"),
    (" step ", " "),
    (" to f64", " to \u{201c}f64"),
];

fn is_valid(text: &str) -> bool {
    let source = Source::new("", text);
    Job::new(Default::default()).run(&source, source.content()).output.is_some()
}

fn slipped(rng: &mut Rng, function: &str) -> String {
    loop {
        let (from, to) = SLIPS[rng.usize(..SLIPS.len())];
        if let Some((at, _)) = rng.choice(function.match_indices(from).collect::<Vec<_>>()) {
            let text = format!("{}{to}{}", &function[..at], &function[at + from.len()..]);
            // Another type for a constant that nothing uses is no slip.
            if !is_valid(&format!("func.func private @f0(i32, i32) -> i32\n{text}")) {
                return text;
            }
        }
    }
}

fn error_lines(source: &str) -> Vec<(u32, String)> {
    let reply = run(&RunRequest { source: source.into(), ..RunRequest::default() });
    reply.diagnostics.into_iter().map(|error| (error.place.unwrap().line, error.rule)).collect()
}

#[test]
fn one_slip_in_each_function_gives_one_error_in_each() {
    for seed in 0..100 {
        let mut rng = Rng::with_seed(seed);
        // The first function stays whole, so that a call to it can be judged.
        let functions = (0..6).map(|number| {
            let function =
                irlab_programs::function(&mut rng, number.min(1), 8).replace("func @f1", &format!("func @f{number}"));
            if number == 0 { function } else { slipped(&mut rng, &function) }
        });
        let functions: Vec<String> = functions.collect();
        let (errors, mut end) = (error_lines(&functions.concat()), 0);
        for (number, function) in functions.iter().enumerate() {
            let start = end;
            end = start + function.lines().count() as u32;
            let own: Vec<_> = errors
                .iter()
                .filter(|(line, _)| (start + 1..=end).contains(line))
                .map(|(line, rule)| (line - start, rule))
                .collect();
            assert_eq!(own.len(), number.min(1), "seed {seed}: {own:?} in\n{function}");
        }
    }
}

#[test]
fn five_slips_in_one_function_give_five_errors() {
    let source = "\
func.func @f(%count: i32, %scale f32) -> f32 {
  %one = arith.constant 1 : f32
  %sum = arith.addf %one %scale : f32
  %bad = arith.addf %count, %count : i32
  %out = arith.mulf %sum, %scael : f32
  return %out : f32
}";
    let rules =
        ["syntax.custom-op", "literal.wrong-kind", "syntax.custom-op", "op.operand-type", "ssa.undefined-value"];
    assert_eq!(error_lines(source), (1..).zip(rules.map(String::from)).collect::<Vec<_>>());
}

#[test]
fn a_brace_that_is_missing_or_spare_is_found_by_the_indentation() {
    let whole = "\
func.func @f(%c: i1) {
  scf.if %c {
    cf.assert %c, \"a\"
  }
  return
}
func.func @g(%c: i1) {
  return
}
";
    let one_error = |from: &str, to: &str| match &error_lines(&whole.replacen(from, to, 1))[..] {
        [(line, _)] => *line,
        errors => panic!("{errors:?} after changing {from:?}"),
    };
    assert_eq!(one_error("  }\n", ""), 3);
    assert_eq!(one_error("\n}\n", "\n"), 5);
    assert_eq!(one_error("  }\n", "  }\n  }\n"), 5);
    assert_eq!(one_error("%c {", "%c"), 2);
    assert_eq!(one_error("i1) {", "i1)"), 1);
}

#[test]
fn each_missing_alias_is_named_once() {
    let source = "func.func private @f(!a, !a)\nfunc.func private @g(!a)\nfunc.func private @h(!b) loc(#loc3)\nmodule {} loc(#loc3)";
    let lines: Vec<_> = error_lines(source).into_iter().map(|(line, _)| line).collect();
    assert_eq!(lines, [1, 3, 4]);
}

#[test]
fn unknown_custom_ops_are_counted_and_what_is_around_them_is_checked() {
    let source = "func.func @f(%x: f32) -> i32 {\n  %y = acme.twice %x : f32\n  %z = arith.addi %y, %y : f32\n  return %z : f32\n}";
    let reply = run(&RunRequest { source: source.into(), ..RunRequest::default() });
    assert_eq!(reply.unchecked.iter().map(|op| (op.name.as_str(), op.count)).collect::<Vec<_>>(), [("acme.twice", 1)]);
    assert_eq!(
        reply.diagnostics.iter().map(|error| error.rule.as_str()).collect::<Vec<_>>(),
        ["op.operand-type", "func.return-types"]
    );
}

#[test]
fn a_value_that_is_defined_after_its_function_breaks_the_isolation() {
    let function = "func.func @f() -> i32 {\n  return %c : i32\n}\n";
    let constant = "%c = arith.constant 1 : i32\n";
    for source in [format!("{function}{constant}"), format!("module {{ {function}{constant}}}")] {
        assert_eq!(error_lines(&source), [(2, "ssa.isolated-from-above".into())]);
    }
    let in_another_function = format!("{function}func.func @g() {{\n  {constant}  return\n}}");
    assert_eq!(error_lines(&in_another_function), [(2, "ssa.undefined-value".into())]);
}
