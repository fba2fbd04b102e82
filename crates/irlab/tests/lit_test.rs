//! A run, exported as a lit test.

use irlab::*;

fn export(source: &str, pipeline: &str) -> String {
    lit_test(&RunRequest { source: source.into(), pipeline: pipeline.into(), ..RunRequest::default() }).unwrap()
}

#[test]
fn a_result_becomes_check_lines() {
    let source = "// RUN: old\n// CHECK: old\nfunc.func @f() attributes {a = [[1]]} {\n  return\n}\n";
    let expected = "// RUN: irlab-opt %s --pass-pipeline='builtin.module(cse)' | FileCheck %s

func.func @f() attributes {a = [[1]]} {
  return
}

// CHECK:      module {
// CHECK-NEXT{LITERAL}:   func.func @f() attributes {a = [[1]]} {
// CHECK-NEXT:     return
// CHECK-NEXT:   }
// CHECK-NEXT: }
";
    assert_eq!(export(source, "cse,!sccp"), expected);
}

#[test]
fn errors_and_notes_become_expectations_that_are_met() {
    let source = "func.func private @f()\nfunc.func private @f() // expected-error {{old}}\n// -----\n%c = arith.constant 300 : i8";
    let test = export(source, "");
    assert!(test.starts_with("// RUN: irlab-opt %s --split-input-file --verify-diagnostics\n"), "{test}");
    let reply = run(&RunRequest { source: test, ..RunRequest::default() });
    assert_eq!(reply.expectations.iter().map(|each| each.is_met).collect::<Vec<_>>(), [true; 3]);
}

#[test]
fn an_error_in_another_file_is_checked_as_text() {
    let test = export(r#"func.return loc("other.py":1:2)"#, "");
    assert!(test.starts_with("// RUN: not irlab-opt %s 2>&1 | FileCheck %s\n"), "{test}");
    assert!(test.ends_with("'func.return' op expects parent op 'func.func'\n"), "{test}");
}

#[test]
fn the_input_cannot_add_directives() {
    let test = export(r#""my.op"() {a = "RUN: false", b = "CHECK: nothing"} : () -> ()"#, "");
    let start = "// RUN: irlab-opt %s --allow-unregistered-dialect | FileCheck %s --check-prefix=CHECK_IR\n// END.\n";
    assert!(test.starts_with(start), "{test}");
    assert!(export("my.op : i32", "").starts_with("// RUN: irlab-opt %s --keep-going | FileCheck %s\n"));
}

#[test]
fn the_users_dialect_travels_in_the_test() {
    let dialect = "dialect toy\n\nop stop\n  format attr-dict\n";
    let request = RunRequest { source: "toy.stop".into(), dialect: dialect.into(), ..RunRequest::default() };
    let request = RunRequest { pipeline: "cse".into(), ..request };
    let test = lit_test(&request).unwrap();
    assert!(test.starts_with("// RUN: sed -n 's|^// DIALECT: ||p' %s | irlab-opt %s --dialect=- --pass"), "{test}");
    let carried: String = test.split_inclusive('\n').filter_map(|line| line.strip_prefix("// DIALECT: ")).collect();
    assert_eq!(run(&RunRequest { dialect: carried, ..request.clone() }), run(&request));

    let pasted = RunRequest { source: test.clone(), ..request.clone() };
    assert_eq!(lit_test(&pasted), Some(test));
    assert!(run(&RunRequest { pipeline: String::new(), ..pasted }).run_line_pipeline.is_some());
    assert_eq!(lit_test(&RunRequest { dialect: "dialect".into(), ..request }), None);
}

#[test]
fn a_ruler_does_not_split_the_test() {
    let test = export("module {\n  // --------\n}\n// -----\nmodule {\n}", "");
    let reply = run(&RunRequest { source: test, ..RunRequest::default() });
    assert_eq!((reply.diagnostics, reply.chunks), (vec![], 2));
}
