//! What the page gets for test files and for classic text.

use irlab::{Edition, RunReply, RunRequest, UncheckedOp, run};

fn reply(source: &str) -> RunReply {
    run(&RunRequest { source: source.into(), ..RunRequest::default() })
}

#[test]
fn chunks_expectations_and_the_run_line() {
    let source = "\
// RUN: mlir-opt %s -split-input-file --canonicalize='top-down=false' -cse | FileCheck %s
// expected-error@+1 {{out of range}}
%c = arith.constant 300 : i8
// -----
// expected-error@+1 {{never comes}}
module {}
";
    let reply = reply(source);
    assert_eq!(reply.output.as_deref(), Some("// -----\nmodule {\n}\n"));
    assert_eq!(
        reply.expectations.iter().map(|each| (each.place.line, each.is_met)).collect::<Vec<_>>(),
        [(2, true), (5, false)]
    );
    assert!(reply.diagnostics[0].is_expected);
    let pipeline = reply.run_line_pipeline.unwrap();
    assert_eq!(pipeline, "builtin.module(canonicalize{top-down=false},cse)");
    assert_eq!(run(&RunRequest { source: source.into(), pipeline, ..RunRequest::default() }).run_line_pipeline, None);
}

#[test]
fn an_expectation_counts_after_an_unknown_op_but_not_after_an_error() {
    let is_met = |before: &str| {
        let source = format!(
            "func.func @f(%x: f32) {{\n  {before}\n  // expected-error@+1 {{{{signless-integer-like}}}}\n  \
             %a = arith.addi %x, %x : f32\n  return\n}}"
        );
        reply(&source).expectations[0].is_met
    };
    assert!(is_met(""));
    assert!(is_met("acme.touch %x : f32"));
    assert!(!is_met("%c = arith.constant 300 : i8"));
}

#[test]
fn classic_text_is_respelt_with_its_names_and_comments() {
    let classic = "\
func @log(i1)
func @f(%n: index) attributes {sym_visibility = \"private\"} {
  %zero = constant 0 : index // the start
  loop.for %i = %zero to %n step %n {
    %first = cmpi \"eq\", %i, %zero : index
    call @log(%first) : (i1) -> ()
  }
  \"std.br\"()[^end] : () -> ()
^end:
  return
}";
    let current = "\
func.func private @log(i1)
func.func private @f(%n: index)  {
  %zero = arith.constant 0 : index // the start
  scf.for %i = %zero to %n step %n {
    %first = arith.cmpi eq, %i, %zero : index
    func.call @log(%first) : (i1) -> ()
  }
  \"cf.br\"()[^end] : () -> ()
^end:
  return
}";
    let (old, new) = (reply(classic), reply(current));
    assert_eq!((old.edition, new.edition), (Edition::Classic, Edition::Current));
    assert_eq!(
        irlab::respell(&RunRequest { source: classic.into(), ..RunRequest::default() }).unwrap().source.unwrap(),
        current
    );
    assert!(old.has_old_spellings && !new.has_old_spellings);
    assert_eq!((old.output.is_some(), old.output), (true, new.output));
    let forced = run(&RunRequest { source: classic.into(), edition: Some(Edition::Current), ..RunRequest::default() });
    assert_eq!(forced.diagnostics[0].rule, "syntax.unknown-op");
}

#[test]
fn a_chunk_that_fails_as_it_expects_shows_no_later_error() {
    let two_errors = "%a = arith.constant 300 : i8 // expected-error {{range}}\n%b = arith.constant 1 : f32";
    assert_eq!(reply(two_errors).diagnostics.len(), 1);
    assert_eq!(reply(&two_errors.replace("{{range}}", "{{other}}")).diagnostics.len(), 2);
}

#[test]
fn an_op_on_unknown_elements_is_not_checked() {
    let source = "func.func @f(%q: tensor<2x!acme.posit<8>>, %x: tensor<2xf32>) {
  %0 = tensor.cast %q : tensor<2x!acme.posit<8>> to tensor<?x!acme.posit<8>>
  %1 = tensor.cast %x : tensor<2xf32> to tensor<?xf32>
  return
}";
    let once = |name: &str| UncheckedOp { name: name.into(), count: 1 };
    assert_eq!(reply(source).unchecked, [once("func.func on !acme"), once("tensor.cast on !acme")]);
}

#[test]
fn an_op_on_quantized_elements_is_checked() {
    let source = "!q = tensor<2x!quant.uniform<i8:f32, 0.5>>
func.func @f(%q: !q, %held: tensor<!tf_type.resource<!q>>) {
  %0 = stablehlo.abs %q : !q
  %1 = tosa.identity %q : (!q) -> !q
  return
}";
    let reply = reply(source);
    assert_eq!((reply.diagnostics, reply.unchecked), (vec![], vec![]));
}

#[test]
fn an_op_with_an_attribute_that_is_only_read_counts_as_not_checked() {
    let source = "func.func @f(%x: tensor<8xf32>) {
      %y = stablehlo.abs %x {sdy.sharding_rule = #sdy.op_sharding_rule<([i])->([i]) {i=8}>} : tensor<8xf32>
      return
    }";
    let reply = irlab::run(&irlab::RunRequest { source: source.into(), ..Default::default() });
    let name = "stablehlo.abs with sdy.sharding_rule".into();
    assert_eq!(reply.unchecked, [irlab::UncheckedOp { name, count: 1 }]);
}

#[test]
fn a_ruler_is_a_comment() {
    let ruled = r#"
// ----------------
func.func private @g() // -----
/// ----- the caller -----
func.func @f(
// -----
) attributes {note = "// -----"} {
  // -----
  call @g() : () -> ()
  return
}
"#;
    for (text, chunks) in [(ruled.to_string(), 1), (format!("{ruled}// -----\n{ruled}"), 2)] {
        for text in [text.replace('\n', "\r\n"), text] {
            let reply = reply(&text);
            assert_eq!((reply.diagnostics, reply.chunks), (vec![], chunks));
        }
    }
}

#[test]
fn a_chunk_that_lacks_a_bracket_still_ends_at_its_marker() {
    let reply = reply("func.func @f() {\n  return\n// -----\nfunc.func @f() {\n  return\n}\n// -----\nmodule {}");
    assert_eq!((reply.diagnostics.len(), reply.chunks), (1, 3));
}

#[test]
fn a_test_that_asks_to_be_split_is_split_as_the_tool_does() {
    assert_eq!(reply("// RUN: mlir-opt %s -split-input-file\nmodule {\n  // -----\n}").chunks, 2);
}

#[test]
fn an_error_about_an_operand_marks_that_operand() {
    for line in [
        "%r = arith.addi // not %late\n  %x, ‸%late : i8",
        "%p:2 = \"a.b\"() : () -> (i8, f32)\n  %r = \"arith.addi\"(%p#0, ‸%p#1) : (i8, f32) -> i8",
    ] {
        let marked = format!("func.func @f(%x: i8) {{\n  {line}\n  %late = arith.constant 1 : i8\n  return\n}}");
        let found = reply(&marked.replace('‸', "")).diagnostics;
        assert_eq!(found[0].place.map(|place| place.start as usize), marked.find('‸'), "{found:?}");
    }
}
