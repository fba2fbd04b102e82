//! Logs of passes, as MLIR's tools write them.

use irlab::*;

fn dump(heading: &str, text: &str) -> String {
    format!("// -----// IR Dump {heading} //----- //\n{}\n\n", text.trim())
}

fn stages(log: &str) -> Vec<Stage> {
    assert!(is_pass_log(log), "{log}");
    read_pass_log(&ReadPassLog(RunRequest { source: log.into(), ..RunRequest::default() }))
}

/// The lines that the last dump's diff marks, without their indentation.
fn marked(dumps: &[&str]) -> Vec<String> {
    let log: String = dumps.iter().map(|text| dump("After P (p)", text)).collect();
    let diff = stages(&log).pop().unwrap().diff.unwrap();
    let changed = diff.text.lines().filter(|line| !line.starts_with(' '));
    changed.map(|line| format!("{}{}", &line[..2], line[2..].trim())).collect()
}

const HALVES: &str = r#"
#map = affine_map<(d0) -> (d0 floordiv 2)>
module {
  func.func private @note(index)
  func.func @half(%arg0: index) -> index {
    %0 = affine.apply #map(%arg0)
    return %0 : index
  }
}"#;

const HALF: &str = r#"
func.func @half(%arg0: index) -> index {
  %0 = affine.apply affine_map<(d0) -> (d0 floordiv 2)>(%arg0)
  return %0 : index
}"#;

#[test]
fn the_tools_own_output_is_no_part_of_the_last_dump() {
    let located = "module {\n} loc(#loc)\n#loc = loc(\"a.mlir\":1:1)";
    let with_data = "module {\n}\n\n{-#\n  dialect_resources: {\n  }\n#-}";
    for last in [HALVES, HALF, located, with_data] {
        for output in
            [HALVES.to_string(), format!("{HALVES}\n\n// -----"), "\"builtin.module\"() ({\n}) : () -> ()".into()]
        {
            let log = dump("After A (a)", last) + &dump("After B (b)", last) + &output;
            let stages = stages(&log);
            assert_eq!(stages.len(), 2);
            assert_eq!((stages[1].text.trim(), &stages[1].fault), (last.trim(), &None), "{log}");
        }
    }
}

#[test]
fn a_failed_pass_has_the_logs_own_error() {
    let error = "in.mlir:4:10: error: no pattern for this\n  %0 = x.y\n       ^\nin.mlir:4:10: note: see current operation: %0 = \"x.y\"() : () -> i1\n";
    let (first, before, failed) =
        (dump("Before A (a)", HALVES), dump("Before B (b)", HALVES), dump("After B Failed (b)", HALVES));
    for (log, count) in [
        (format!("{first}{before}{error}"), 2),
        (format!("{before}{error}"), 1),
        (format!("{error}{failed}"), 1),
        (format!("{first}{before}{error}{failed}"), 3),
    ] {
        let stages = stages(&log);
        let (last, earlier) = stages.split_last().unwrap();
        assert_eq!(stages.len(), count);
        assert_eq!((last.failed_pass.as_deref(), last.fault.as_deref()), (Some("b"), Some("no pattern for this")));
        assert!(earlier.iter().all(|stage| stage.fault.is_none() && stage.later_error.is_none()), "{log}");
    }
}

#[test]
fn an_error_or_a_crash_after_a_finished_pass_blames_none() {
    for ending in ["in.mlir:1:1: error: out of registers", "LLVM ERROR: out of registers"] {
        let last = stages(&(dump("After A (a)", HALVES).repeat(2) + ending)).pop().unwrap();
        assert_eq!((last.fault, last.failed_pass), (None, None));
        assert!(last.later_error.unwrap().ends_with("out of registers"));
    }
    let last = stages(&(dump("Before A (a)", HALVES).repeat(2) + "in.mlir:1:1: warning: slow")).pop().unwrap();
    assert_eq!((last.fault, last.later_error), (None, None));
}

#[test]
fn a_test_that_quotes_headings_is_no_log() {
    assert!(!is_pass_log(&"// CHECK: // -----// IR Dump After CSE (cse) //----- //\n".repeat(2)));
}

#[test]
fn an_alias_that_is_spelt_out_or_renamed_is_no_change() {
    assert_eq!(marked(&[HALVES, HALF]), [""; 0]);
    assert_eq!(marked(&[HALVES, HALF, HALVES]), [""; 0]);
    assert_eq!(marked(&[HALVES, &HALVES.replace("#map", "#map1")]), [""; 0]);
    assert_eq!(marked(&[HALVES, &HALVES.replace("floordiv 2", "floordiv 4")]).len(), 4);
    assert_eq!(marked(&[HALVES, "func.func private @note(index)"]), [""; 0]);
}

#[test]
fn the_users_of_a_moved_or_replaced_op_are_no_change() {
    let inside = r#"
func.func @f(%arg0: index, %arg1: index) {
  %0 = scf.for %arg2 = %arg0 to %arg1 step %arg1 iter_args(%arg3 = %arg0) -> (index) {
    %1 = arith.shli %arg0, %arg1 : index
    %2 = arith.xori %arg3, %1 : index
    scf.yield %2 : index
  }
  return
}"#;
    let hoisted = r#"
func.func @f(%arg0: index, %arg1: index) {
  %0 = arith.shli %arg0, %arg1 : index
  %1 = scf.for %arg2 = %arg0 to %arg1 step %arg1 iter_args(%arg3 = %arg0) -> (index) {
    %2 = arith.xori %arg3, %0 : index
    scf.yield %2 : index
  }
  return
}"#;
    let moved = ["+ %0 = arith.shli %arg0, %arg1 : index", "- %1 = arith.shli %arg0, %arg1 : index"];
    assert_eq!(marked(&[inside, hoisted]), moved);
    let replaced = ["- %1 = arith.shli %arg0, %arg1 : index", "+ %1 = arith.muli %arg0, %arg1 : index"];
    assert_eq!(marked(&[inside, &inside.replace("shli", "muli")]), replaced);
    let rewired = ["- %2 = arith.xori %arg3, %1 : index", "+ %2 = arith.xori %arg3, %arg2 : index"];
    assert_eq!(marked(&[inside, &inside.replace("%arg3, %1", "%arg3, %arg2")]), rewired);
}

#[test]
fn renumbered_blocks_are_no_change() {
    let before = r#"
func.func @f(%arg0: i1) {
  cf.cond_br %arg0, ^bb2, ^bb3
^bb1:  // no predecessors
  acme.dead
^bb2:  // pred: ^bb0
  cf.br ^bb3
^bb3:  // 2 preds: ^bb0, ^bb2
  return
}"#;
    let after =
        before.replace("^bb1:  // no predecessors\n  acme.dead\n", "").replace("bb2", "bb1").replace("bb3", "bb2");
    assert_eq!(marked(&[before, &after]), ["- ^bb1:  // no predecessors", "- acme.dead"]);
}

#[test]
fn of_lines_that_look_alike_the_right_one_is_shown_as_removed() {
    let before = r#"
func.func @f(%arg0: i8, %arg1: i8) -> i8 {
  %0 = arith.ori %arg0, %arg0 : i8
  %1 = arith.ori %arg0, %arg1 : i8
  %2 = arith.ori %1, %arg1 : i8
  return %2 : i8
}"#;
    let after = before.replace("  %0 = arith.ori %arg0, %arg0 : i8\n", "").replace("%1", "%0").replace("%2", "%1");
    assert_eq!(marked(&[before, &after]), ["- %0 = arith.ori %arg0, %arg0 : i8"]);
}
