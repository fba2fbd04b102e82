//! "Check every step", on a pipeline and on a pass log.

use irlab::{Call, EvaluateRequest, PassCheck, RunRequest, Source, View};

const RULES: &str = "dialect fast
pattern double: arith.muli(x, 2) -> arith.addi(x, x)
pattern parity: arith.remsi(x, 2) -> arith.andi(x, arith.constant(1) : `i32`)";

fn function(name: &str, op: &str) -> String {
    format!(
        "func.func @{name}(%x: i32) -> i32 {{
  %two = arith.constant 2 : i32
  %y = arith.{op} %x, %two : i32
  return %y : i32
}}
"
    )
}

fn request(source: &str, pipeline: &str) -> EvaluateRequest {
    let run =
        RunRequest { source: source.into(), pipeline: pipeline.into(), dialect: RULES.into(), ..Default::default() };
    EvaluateRequest { run, ..Default::default() }
}

#[test]
fn the_rewrite_has_its_number_on_the_timeline_and_the_arguments_prove_it() {
    let chunks = [function("f", "muli"), function("g", "muli") + &function("f", "remsi")];
    let request = request(&chunks.join("// -----\n"), "cse,apply-patterns");
    let found = irlab::check_passes(&request).difference.unwrap();
    assert_eq!((found.step, &*found.function), (2, "f (chunk 2)"));
    let view = View { step: Some(found.step), rewrite: found.rewrite, diff: true };
    assert_eq!(irlab::timeline(&request.run, view).frame.unwrap().rewrite.unwrap().name, "parity");

    let runs =
        irlab::evaluate(&EvaluateRequest { function: found.function, arguments: found.arguments, ..request }).runs;
    assert_eq!([runs[0].results.as_deref(), runs[1].results.as_deref()], [Some("-1"), Some("1")]);
}

#[test]
fn the_given_arguments_are_tried_first() {
    let request =
        EvaluateRequest { arguments: vec!["-1001".into()], ..request(&function("f", "remsi"), "apply-patterns") };
    assert_eq!(
        irlab::check_passes(&request).summary,
        "After step 1, `apply-patterns`, `@f(-1001)` returns 1 in place of -1."
    );
}

#[test]
fn it_says_how_much_it_has_compared() {
    let PassCheck { summary, has_compared, difference } =
        irlab::check_passes(&request(&function("f", "muli"), "apply-patterns"));
    assert!(summary.starts_with("No difference on ") && has_compared && difference.is_none(), "{summary}");
    let unknown = irlab::check_passes(&request("func.func @f() {\n  \"my.op\"() : () -> ()\n  return\n}", "cse"));
    assert!(!unknown.has_compared && unknown.summary.contains("'my.op' op cannot be run"), "{}", unknown.summary);
}

#[test]
fn a_private_function_may_be_fitted_to_its_callers() {
    let source = function("helper", "addi").replace("func @", "func private @")
        + "func.func @main() -> i32 {
  %five = arith.constant 5 : i32
  %y = func.call @helper(%five) : (i32) -> i32
  return %y : i32
}";
    assert_eq!(irlab::check_passes(&request(&source, "sccp")).summary, "No difference on 1 input, after 1 pass.");
}

fn log(dumps: &[(&str, &str)]) -> String {
    dumps.iter().map(|(heading, text)| format!("// -----// IR Dump {heading} //----- //\n{text}\n")).collect()
}

fn check_log(log: &str) -> Result<String, String> {
    let (source, call) = (Source::new("", log), Call { checks_passes: true, only_checks: true, ..Call::default() });
    let outcome = irlab::execute(&source, source.content(), &Default::default(), &call, &mut []).outcome;
    outcome.output.ok_or_else(|| outcome.diagnostics[0].message.clone())
}

#[test]
fn a_log_is_checked_across_dumps_of_modules_and_of_functions() {
    let helper = |op| function("helper", op).replace("func @", "func private @");
    let main = "func.func @main() -> i32 {
  %x = arith.constant -7 : i32
  %y = func.call @helper(%x) : (i32) -> i32
  return %y : i32
}
";
    let indented: String = (helper("divsi") + main).lines().map(|line| format!("  {line}\n")).collect();
    let module = format!("module {{\n{indented}}}\n");
    let wrong = helper("floordivsi");
    let dumps = [("Before CSE (cse)", &*module), ("After CSE (cse)", main), ("After Halve (halve)", &wrong)];
    assert_eq!(check_log(&log(&dumps[..2])).unwrap(), "no difference on 1 input, at 2 of 2 stages\n");
    for text in [log(&dumps), format!("\u{feff}{}", log(&dumps).replace('\n', "\r\n"))] {
        assert_eq!(
            check_log(&text).unwrap_err(),
            "at stage 3 of the log, after 'halve', @main() returns -4 in place of -3"
        );
        assert_eq!(irlab::check_passes(&request(&text, "")).difference.unwrap().step, 3);
    }
}

#[test]
fn a_difference_in_a_log_is_placed_at_its_heading() {
    let text = log(&[("After A (a)", &function("f", "muli")), ("After B (b)", &function("f", "addi"))]);
    let (source, call) = (Source::new("", &text), Call { checks_passes: true, only_checks: true, ..Call::default() });
    let outcome = irlab::execute(&source, source.content(), &Default::default(), &call, &mut []).outcome;
    assert_eq!(outcome.diagnostics[0].place.unwrap().line, 8);
}

#[test]
fn a_log_says_what_could_not_be_checked() {
    let (known, unknown) = (function("f", "muli"), function("f", "muli").replace("arith.muli", "my.muli"));
    let verdict =
        check_log(&log(&[("After A (a)", &known), ("After B (b)", &unknown), ("After C (c)", &known)])).unwrap();
    assert!(verdict.ends_with("at 2 of 3 stages; the log does not show the IR before its first pass\n"), "{verdict}");
    let refusal = check_log(&log(&[("After A (a)", &known), ("After B (b)", &unknown)])).unwrap_err();
    assert!(refusal.starts_with("nothing was compared"), "{refusal}");
}

#[test]
fn a_rule_about_a_users_ops_is_held_against_their_lowerings() {
    let source = "func.func @f(%x: i32) -> i32 {
  %double = calc.twice %x
  %same = calc.scale %double by 1
  %sixfold = calc.scale %same by 3
  return %sixfold : i32
}";
    let check = |rules: &str| {
        let mut request = request(source, "apply-patterns");
        request.run.dialect = format!(
            "dialect calc
op twice(input: I32) -> (result: I32): Pure
  format $input attr-dict
op scale(input: I32) -> (result: I32): Pure
  attrs factor: I32Attr
  format $input `by` $factor attr-dict
{rules}
pattern lower_twice: twice(x) -> scale(x, 2)
pattern lower: scale(x, n) -> arith.muli(x, arith.constant(n) : `i32`)"
        );
        irlab::check_passes(&request)
    };
    let right = check("pattern merge: scale(scale(x, a), b) -> scale(x, a * b)\npattern one: scale(x, 1) -> x").summary;
    assert!(right.starts_with("No difference") && right.contains("ran as their lowerings"), "{right}");
    for wrong in ["scale(scale(x, a), b) -> scale(x, a + b)", "scale(x, 1) -> arith.addi(x, x)"] {
        let note = check(&format!("pattern wrong: {wrong}")).difference.unwrap().note.unwrap();
        assert!(note.contains("`wrong`, of `calc.scale`"), "{note}");
    }
}

#[test]
fn a_function_that_was_never_compared_is_named() {
    let faulty = "func.func @main() {\n  %no = arith.constant false\n  cf.assert %no, \"stop\"\n  return\n}\n";
    let summary = irlab::check_passes(&request(&(function("f", "addi") + faulty), "cse")).summary;
    assert!(summary.ends_with("could not be compared, so nothing is known about @main."), "{summary}");
}
