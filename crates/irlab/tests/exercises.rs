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
    let stalling_table = r"func.func @f(%x: i32) -> i32 {
  %hundred = arith.constant 100 : i32
  cf.switch %x : i32, [default: ^ever, 0: ^done(%x : i32), 50: ^done(%hundred : i32)]
^ever:
  cf.br ^ever
^done(%y: i32):
  return %y : i32
}";
    refuses(&task, stalling_table, "has to return");
    accepts(&task, &DOUBLE.replace("%y = arith.addi %x, %x", "%c = arith.constant 1 : i32\n%y = arith.shli %x, %c"));
}

fn with_solution(goal: &str, start: &str, solution: &str) -> Exercise {
    Exercise { solution: Some(program(solution, "")), ..exercise(goal, start) }
}

fn hidden(exercise: &Exercise) -> Exercise {
    let solution_results = irlab::sheet(&SheetRequest(exercise.clone())).solution_results;
    Exercise { hides_solution: true, solution_results, ..exercise.clone() }
}

#[test]
fn verify_alone_is_compared_with_the_solution_even_if_that_is_hidden() {
    let open = with_solution("verify", &DOUBLE.replace("addi", "add"), DOUBLE);
    let (authors, students) = (hidden(&open), hidden(&open).handout());
    assert!(!format!("{students:?}").contains("addi"));
    let sheets = [&authors, &students].map(|exercise| irlab::sheet(&SheetRequest(exercise.clone())));
    assert!(sheets.iter().all(|sheet| sheet.solution.is_empty() && sheet.fingerprint == sheets[0].fingerprint));
    let square = DOUBLE.replace("addi", "muli");
    let forged = Exercise { solution: Some(program(&square, "")), ..students.clone() };
    for task in [open, students, forged] {
        refuses(&task, &square, "has to return");
        accepts(
            &task,
            &DOUBLE.replace("%y = arith.addi %x, %x", "%c = arith.constant 2 : i32\n%y = arith.muli %c, %x"),
        );
    }
}

#[test]
fn using_up_the_steps_does_not_end_the_comparison_early() {
    let delay = r"%from = arith.constant 0 : index
  %to = arith.constant 25000 : index
  %by = arith.constant 1 : index
  %one = arith.constant 1.0 : f32
  scf.for %round = %from to %to step %by {
    %costly = arith.remf %one, %one : f32
  }
  return";
    let task = with_solution("verify", &DOUBLE.replace("addi", "add"), DOUBLE);
    refuses(&task, &DOUBLE.replace("return", delay), "too slow to check");
}

#[test]
fn floats_are_compared_up_to_rounding() {
    let third = r"func.func @f(%x: f32) -> f32 {
  %c = arith.constant 3.0 : f32
  %y = arith.divf %x, %c : f32
  return %y : f32
}";
    let task = with_solution("@f(0.0) returns 0.0", &third.replace("divf", "addf"), third);
    refuses(&task, &third.replace("divf", "addf"), "It returns `3.0`");
    let task = Exercise { goal: task.goal + "\nmay drop arith.addf", ..task };
    accepts(&task, &third.replace("divf", "mulf").replace("3.0", "0.3333333"));
    refuses(&task, &third.replace("divf", "mulf"), "has to return");
}

#[test]
fn what_cannot_be_run_is_compared_by_the_flow_of_its_values() {
    let solution = r"!t = vector<65536x65536xf32>
func.func @f(%a: !t, %b: !t) -> !t {
  %d = arith.subf %a, %b : !t
  %p = arith.mulf %d, %a : !t
  return %p : !t
}";
    let open = with_solution("verify", &solution.replace("%a, %b : !t", "%a, %c : !t"), solution);
    for task in [hidden(&open).handout(), open] {
        refuses(&task, &solution.replace("%a, %b : !t", "%b, %a : !t"), "`@f` has another data flow");
        refuses(&task, &solution.replace("%a, %b : !t", "%a, %a : !t"), "`@f` has another data flow");
        accepts(&task, &solution.replace("%d, %a", "%a, %d").replace("%p", "%product"));
    }
}

#[test]
fn calls_take_and_return_arrays() {
    let solution = "func.func @f(%a: tensor<?xi32>, %b: tensor<?xi32>) -> tensor<?xi32> {
  %r = arith.subi %a, %b : tensor<?xi32>
  return %r : tensor<?xi32>
}";
    let task =
        with_solution("@f([6, 7], [2, 4]) returns [4, 3]\nmay rewrite", &solution.replace("subi", "muli"), solution);
    accepts(&task, solution);
    refuses(&task, &solution.replace("subi", "addi"), "It returns `[8, 11]`");
    // This happens to give the listed result.
    refuses(&task, &solution.replace("subi", "xori"), "has to return");
}

#[test]
fn check_lines_are_judged_on_the_live_code_of_the_given_functions() {
    let task = exercise("CHECK: arith.muli", DOUBLE);
    let with = |code: &str| DOUBLE.replace("return", &format!("%z = arith.muli %y, %y : i32\n{code}\nreturn"));
    let sink = "func.func private @sink(%v: i32) { return }";
    for decoy in [
        format!("{DOUBLE}\n{}", DOUBLE.replace("@f", "@g").replace("addi", "muli")),
        with(""),
        with("cf.br ^next(%z : i32)\n^next(%unused: i32):"),
        with("%r = scf.execute_region -> i32 { scf.yield %z : i32 }"),
        with("%t = arith.constant true\n%s = arith.select %t, %y, %z : i32").replace("return %y", "return %s"),
        with("%t = arith.constant true\ncf.cond_br %t, ^yes, ^no\n^no:\nreturn %z : i32\n^yes:"),
        with("%m = memref.alloca() : memref<i32>\nmemref.store %z, %m[] : memref<i32>"),
        with("call @sink(%z) : (i32) -> ()") + sink,
    ] {
        refuses(&task, &decoy, "Those do not count");
    }
    accepts(&exercise("CHECK: arith.muli\nmay add dead code", DOUBLE), &with(""));
    accepts(&with_solution("CHECK: arith.muli", DOUBLE, &with("")), &with(""));
    accepts(&exercise("CHECK: @sink", DOUBLE), &format!("{DOUBLE}{sink}"));
    refuses(&exercise("CHECK-NOT: arith.muli", &with("")), &with(""), "`CHECK-NOT: arith.muli` finds");
    let idle = "func.func @f(%x: i32) {\nreturn\n}";
    accepts(&exercise("CHECK: arith.muli", idle), &idle.replace("return", "%z = arith.muli %x, %x : i32\nreturn"));
}

#[test]
fn correcting_a_name_loses_nothing() {
    let caller = "\nfunc.func @g(%x: i32) -> i32 {\n  %y = call @twice(%x) : (i32) -> i32\n  return %y : i32\n}";
    let right = DOUBLE.replace("@f", "@twice") + caller;
    for (name, slip) in
        [("func.func", "func.fun"), ("func.func", "fun.func"), ("func @twice", "func @twcie"), ("addi", "addf")]
    {
        accepts(&exercise("verify", &right.replace(name, slip)), &right);
    }
}

#[test]
fn a_solution_that_misses_the_goal_fails_no_right_answer() {
    let square = DOUBLE.replace("addi", "muli");
    let task = with_solution("@f(0) returns 0\n@f(9) returns 18\nmay rewrite", &square, &square);
    accepts(&task, DOUBLE);
    assert!(irlab::sheet(&SheetRequest(task)).solution_flaw.unwrap().contains("It returns `81`"));
    let gutted = with_solution("verify", UNDOMINATED, &UNDOMINATED.replace("return %y", "return %x"));
    assert!(irlab::sheet(&SheetRequest(gutted)).solution_flaw.unwrap().contains("no longer matters"));
}

#[test]
fn any_line_of_a_goal_may_end_in_a_comment() {
    let goal = "verify // first\n@f(2) returns 4 // twice\nCHECK: arith.addi // no product\nmay rewrite// freely";
    accepts(&exercise(goal, &DOUBLE.replace("addi", "subi")), DOUBLE);
    let branching = DOUBLE.replace("return", "cf.br ^next\n^next:\nreturn");
    accepts(&exercise("CHECK: ^bb1: // pred: ^bb0 // the label", DOUBLE), &branching);
    refuses(&exercise("CHECK: ^bb1: // pred: ^bb7", DOUBLE), &branching, "Nothing matches");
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
    flawed(exercise("break ssa.dominence", DOUBLE), "There is no rule `ssa.dominence`. Did you mean `ssa.dominance`?");
    flawed(exercise("@f(1, 2) returns 3", DOUBLE), "it has 1 argument, not 2");
    flawed(exercise("@f(1.5) returns 3", DOUBLE), "`1.5` is not a whole number");
    flawed(exercise("@f(1) returns 3, 4", DOUBLE), "it has 1 result, not 2");
    flawed(exercise("@g(1) returns 3", DOUBLE), "The start has no `@g`. Did you mean `@f`?");
    flawed(exercise("reject @wrong", DOUBLE), "The start has no `@wrong`");
    flawed(exercise("@f(1) returns 3\n@f(1) returns 4", DOUBLE), "already has to return `3`");
    flawed(exercise("CHECK: arith.mull", DOUBLE), "There is no op `arith.mull`");
    flawed(exercise("CHECK-NOT: [[X]]", DOUBLE), "No line of the goal defines `[[X]]`");
    flawed(exercise("pipeline\nCHECK: return", UNDOMINATED), "students cannot edit the input");
    flawed(exercise("verify", UNDOMINATED), "weak: a program that computes something else");
    flawed(exercise("@f(1) returns 3", DOUBLE), "weak: a table");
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
