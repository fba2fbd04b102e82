//! Each way of silencing a check without solving the exercise is refused, in words that say why.

use irlab::{Edition, Exercise, JudgeRequest, Program, SheetRequest};

const UNDOMINATED: &str = "func.func @f(%c: i1, %x: i32) -> i32 {
  cf.cond_br %c, ^twice, ^done
^twice:
  %y = arith.addi %x, %x : i32
  cf.br ^done
^done:
  return %y : i32
}";

const DOUBLE: &str = "func.func @f(%x: i32) -> i32 {
  %y = arith.addi %x, %x : i32
  return %y : i32
}";

fn program(source: &str, pipeline: &str) -> Program {
    Program { source: source.into(), pipeline: pipeline.into(), ..Program::default() }
}

fn exercise(goal: &str, source: &str) -> Exercise {
    Exercise { goal: goal.into(), start: program(source, ""), ..Exercise::default() }
}

/// All that the student is told is missing.
fn misses(exercise: &Exercise, answer: Program) -> String {
    let judgement = irlab::judge(&JudgeRequest { exercise: exercise.clone(), answer });
    let missing: String = judgement.checks.iter().filter_map(|check| check.missing.clone()).collect();
    assert_eq!(judgement.is_solved(), missing.is_empty());
    missing
}

#[track_caller]
fn refuses(exercise: &Exercise, source: &str, words: &str) {
    let missing = misses(exercise, program(source, &exercise.start.pipeline));
    assert!(missing.contains(words), "{missing:?}");
}

#[track_caller]
fn accepts(exercise: &Exercise, source: &str) {
    assert_eq!(misses(exercise, program(source, &exercise.start.pipeline)), "");
}

#[test]
fn making_it_verify_takes_a_repair() {
    let task = exercise("verify", UNDOMINATED);
    let edited = |old, new| UNDOMINATED.replace(old, new);
    refuses(&task, UNDOMINATED, "line 7: operand #0 does not dominate");
    refuses(&task, "", "`@f` is gone");
    refuses(&task, "func.func private @f(i1, i32) -> i32", "is gone from `@f`");
    refuses(&task, &edited("%y = arith", "// ").replace("return %y", "return %x"), "`arith.addi` is gone from `@f`");
    refuses(&task, &edited("return %y", "return %x"), "nothing uses its result");
    refuses(
        &task,
        &edited("^twice, ^done", "^twice, ^twice").replace("cf.br ^done", "return %y : i32"),
        "`cf.br` is gone",
    );
    refuses(
        &task,
        &edited("return %y : i32", "\"my.return\"() : () -> ()"),
        "`my.return` only gets round the verifier",
    );
    refuses(&task, &edited(" -> i32", "").replace("return %y : i32", "return"), "has to keep its signature");
    refuses(&task, &edited("return %y : i32", "return %y : i32 // expected-error {{dominate}}"), "does not dominate");
    let repaired = edited("^twice, ^done", "^twice, ^done(%x : i32)").replace("br ^done", "br ^done(%y : i32)");
    let repaired = repaired.replace("^done:\n  return %y", "^done(%r: i32):\n  return %r");
    accepts(&task, &repaired);
    accepts(&task, &format!("\u{feff}{}", repaired.replace('\n', "\r\n").replace("  ", "\t")));
}

#[test]
fn casts_and_old_spellings_are_no_way_out() {
    let start = DOUBLE.replace("%x: i32", "%x: i8");
    let cast = "%w = builtin.unrealized_conversion_cast %x : i8 to i32\n%y = arith.addi %w, %w";
    refuses(&exercise("verify", &start), &start.replace("%y = arith.addi %x, %x", cast), "only gets round");
    accepts(&exercise("verify\nmay change signatures", &start), DOUBLE);
    refuses(&exercise("verify", "func.func @f()"), "func @f()", "line 1");
    accepts(
        &Exercise { edition: Some(Edition::Classic), ..exercise("verify", "func @f(i32 {a})") },
        "func @f(i32 {d.a})",
    );
}

#[test]
fn a_misspelt_op_may_become_any_op_but_not_go() {
    let task = exercise("verify", &DOUBLE.replace("addi", "add"));
    accepts(&task, DOUBLE);
    refuses(&task, "func.func @f(%x: i32) -> i32 { return %x : i32 }", "An op is gone from `@f`");
}

#[test]
fn breaking_a_rule_means_just_that_rule_in_the_given_code() {
    let task = exercise("break ssa.dominance", DOUBLE);
    refuses(&task, DOUBLE, "still verifies");
    refuses(&task, &DOUBLE.replace("%x, %x", "%x, %z"), "It breaks `ssa.undefined-value`, on line 2");
    refuses(&task, &format!("{DOUBLE}\n{}", UNDOMINATED.replace("@f", "@g")), "rather than in a new function");
    refuses(&task, &UNDOMINATED.replace("addi", "muli"), "`arith.addi` is gone");
    accepts(&task, &DOUBLE.replace("%x, %x", "%x, %y"));
}

#[test]
fn check_lines_cannot_be_matched_by_spelling_them_out() {
    let task = exercise("// CHECK: arith.muli", DOUBLE);
    refuses(&task, &format!("{DOUBLE} // arith.muli"), "Nothing matches");
    refuses(&task, &DOUBLE.replace("%x : i32", "%x {arith.muli} : i32"), "Nothing matches");
    refuses(&task, &format!("{DOUBLE} func.func private @arith.muli()"), "Nothing matches");
    for text in ["arith.muli", "arith\\2Emuli"] {
        let assertion = format!("%t = arith.constant true\ncf.assert %t, \"{text}\"\nreturn");
        refuses(&task, &DOUBLE.replace("return", &assertion), "Nothing matches");
    }
    accepts(&task, &DOUBLE.replace("return %y", "%z = arith.muli %y, %y : i32\nreturn %z"));
    let task = exercise("CHECK-NOT: arith.addi", &DOUBLE.replace("return %y", "return %x"));
    assert!(misses(&task, program(&task.start.source, "cse")).contains("It has to be empty"));
}

#[test]
fn a_pipeline_is_found_without_touching_the_input() {
    let start = DOUBLE.replace("return %y", "return %x");
    let task = Exercise { solution: Some(program(&start, "cse")), ..exercise("pipeline of at most 1 pass", &start) };
    refuses(
        &task,
        &start,
        "Line 3 of the result has `%0 = arith.addi %arg0, %arg0 : i32`, where `return %arg0 : i32` should be",
    );
    refuses(&task, &start.replace("%y =", "//"), "This exercise is about the passes");
    assert_eq!(misses(&task, program(&format!("// a note\n{start}"), "canonicalize,!cse")), "");
    assert_eq!(misses(&task, program(&start, "cse,cse")), "It has 2.");
    assert!(misses(&task, program(&start, "csee")).contains("The pipeline has an error"));
}

#[test]
fn a_table_of_the_listed_results_is_caught() {
    let goal = "@f(0) returns 0\n@f(50) returns 100\nmay rewrite";
    let task = Exercise { solution: Some(program(DOUBLE, "")), ..exercise(goal, &DOUBLE.replace("addi", "muli")) };
    refuses(&task, &task.start.source, "It returns `2500`.");
    let table = "%c0 = arith.constant 0 : i32\n%c = arith.constant 100 : i32\n%z = arith.cmpi eq, %x, %c0 : i32\n%y = arith.select %z, %c0, %c";
    refuses(&task, &DOUBLE.replace("%y = arith.addi %x, %x", table), "has to return");
    refuses(&task, &DOUBLE.replace("addi", "divsi"), "divides by zero");
    refuses(&task, "func.func @f(%x: i32) -> i32 { cf.br ^l\n^l: cf.br ^l }", "Does every loop end?");
    accepts(&task, &DOUBLE.replace("%y = arith.addi %x, %x", "%c = arith.constant 1 : i32\n%y = arith.shli %x, %c"));
}

#[test]
fn the_author_is_told_what_is_wrong_with_an_exercise() {
    let flawed = |exercise: Exercise, words: &str| {
        let flaws = irlab::sheet(&SheetRequest(exercise)).flaws.concat();
        assert!(flaws.contains(words), "{flaws:?}");
    };
    flawed(exercise("", DOUBLE), "asks for nothing");
    flawed(exercise("verify\nverfy", DOUBLE), "Line 2 of the goal: expected");
    flawed(exercise("@f(1) = 2", DOUBLE), "write it as");
    flawed(exercise("verify\nbreak a.b", DOUBLE), "can ask for nothing else");
    flawed(exercise("pipeline", DOUBLE), "needs a result");
    flawed(exercise("verify\nmay rewrite", DOUBLE), "any program would do");
    flawed(exercise("verify", DOUBLE), "already meets the goal");
    flawed(
        Exercise { solution: Some(program(DOUBLE, "")), ..exercise("@f(1) returns 3", DOUBLE) },
        "The solution misses",
    );
    flawed(Exercise { version: Exercise::VERSION + 1, ..exercise("verify", "x") }, "newer version");
    flawed(Exercise { instructions: "*".repeat(1 << 20), ..exercise("verify", "x") }, "256 KiB");
}

#[test]
fn the_fingerprint_follows_what_is_checked() {
    let fingerprint = |exercise: Exercise| irlab::sheet(&SheetRequest(exercise)).fingerprint;
    let original = fingerprint(exercise("verify", UNDOMINATED));
    assert_eq!(original, "CF48-9484-F797", "teachers have written this down");
    assert_eq!(original, fingerprint(Exercise { title: "New words".into(), ..exercise("verify", UNDOMINATED) }));
    assert_ne!(original, fingerprint(exercise("verify", DOUBLE)));
    assert_ne!(original, fingerprint(exercise("verify\nmay drop arith.addi", UNDOMINATED)));
}
