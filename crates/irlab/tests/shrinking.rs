//! Shrinking keeps the symptom, and little else.

use irlab::{Found, RunRequest, ShrinkRequest};

fn request(source: &str, pipeline: &str) -> ShrinkRequest {
    let run = RunRequest { source: source.into(), pipeline: pipeline.into(), ..Default::default() };
    ShrinkRequest { run, ..Default::default() }
}

fn shrunk(source: &str) -> String {
    irlab::shrink(&request(source, "")).unwrap().source.unwrap()
}

fn errors(source: &str) -> Vec<String> {
    irlab::run(&request(source, "").run).diagnostics.into_iter().map(|error| error.message).collect()
}

#[test]
fn a_slip_in_a_seeded_program_is_all_that_is_left() {
    let slips = [
        (" : i32\n", " : i64\n"),
        (", %", " %"),
        (", %", ", %un"),
        ("arith.", "arith.q"),
        ("call @f", "call @missing"),
        ("scf.yield", "func.return"),
        ("cf.br ^", "cf.br ^no"),
        (") -> i32 {\n", ") -> i64 {\n"),
    ];
    let mut tried = 0;
    for seed in 0..24 {
        let (text, (from, to)) = (irlab_programs::module(seed, 100), slips[seed as usize % slips.len()]);
        let places: Vec<_> = text.match_indices(from).collect();
        let Some(&(at, _)) = fastrand::Rng::with_seed(seed).choice(&places) else { continue };
        let broken = format!("{}{to}{}", &text[..at], &text[at + from.len()..]);
        let Some(first) = errors(&broken).into_iter().next() else { continue };
        let small = shrunk(&broken);
        assert_eq!(errors(&small), [first], "seed {seed}:\n{small}");
        assert!(small.lines().count() <= 8, "seed {seed}:\n{small}");
        tried += 1;
    }
    assert!(tried >= 16, "{tried}");
}

#[test]
fn regions_attributes_locations_aliases_and_comments_go() {
    let source = r#"// A comment.
#place = loc("model.py":1:2)
#unused = affine_map<(d0) -> (d0)>
module @outer attributes {my.flag} {
  func.func @main(%n: index {my.name = "n"}, %c: i1) -> (index, i1) attributes {my.entry} {
    %pair:2 = scf.if %c -> (i8, i8) {
      %one = arith.constant 1 : i8
      scf.yield %one, %one : i8, i8
    } else {
      %two = arith.constant 2 : i8
      scf.yield %two, %two : i8, i8
    }
    scf.for %i = %n to %n step %n {
      %bad = arith.addf %pair#0, %pair#1 {my.note = 1, my.other = [2, 3]} : i8 loc(#place) // Here.
    }
    return %n, %c : index, i1
  } loc(#place)
}"#;
    let expected = "func.func @main(%v0: i8, %v1: i8) {\n  %bad = arith.addf %v0, %v1 : i8\n  return\n}\n";
    assert_eq!(shrunk(source), expected);
    assert_eq!(shrunk(&format!("\u{feff}{}", source.replace('\n', "\r\n"))), expected);
}

#[test]
fn generic_form_and_unknown_dialects_shrink_too() {
    let source = r#""func.func"() <{sym_name = "f", function_type = (i32, f32) -> i32}> ({
^bb0(%a: i32, %b: f32):
  %0 = "my.make"(%a, %b) : (i32, f32) -> i64
  %1 = "arith.addi"(%0, %a) : (i64, i32) -> i32
  "func.return"(%1) : (i32) -> ()
}) : () -> ()"#;
    assert_eq!(
        shrunk(source),
        "func.func @f(%a: i32, %0: i64) {\n  %1 = \"arith.addi\"(%0, %a) : (i64, i32) -> i32\n  \"func.return\"() : () -> ()\n}\n"
    );
}

#[test]
fn a_callee_that_the_error_needs_becomes_a_declaration() {
    let source = "func.func @g(%x: i8, %y: i8) -> i8 {\n  return %x : i8\n}
func.func @f(%a: i8, %b: i16) {\n  %r = call @g(%a, %b) : (i8, i16) -> i8\n  return\n}";
    let small = shrunk(source);
    assert!(small.starts_with("func.func private @g(i8, i8) -> i8\n"), "{small}");
    assert_eq!(errors(&small), errors(source));
}

#[test]
fn the_chosen_error_is_kept_and_the_others_go() {
    let chunk =
        |op: &str, ty: &str| format!("func.func @f(%x: {ty}) {{\n  %y = arith.{op} %x, %x : {ty}\n  return\n}}\n");
    let source = [chunk("addf", "i8"), chunk("addi", "f32"), chunk("muli", "i8")].join("// -----\n");
    assert_eq!(shrunk(&source), chunk("addf", "i8"));
    let second = ShrinkRequest { message: errors(&source).pop(), ..request(&source, "") };
    assert_eq!(irlab::shrink(&second).unwrap().source.unwrap(), chunk("addi", "f32"));
}

#[test]
fn without_an_error_the_last_pass_that_changes_the_input_still_does() {
    let source = irlab_programs::module(1, 100)
        + "func.func @twice(%x: i8) -> i8 {\n  %a = arith.muli %x, %x : i8\n  return %a : i8\n}\nfunc.func private @unused()";
    let Found { source, pipeline, summary } =
        irlab::shrink(&request(&source, "cse,symbol-dce,strip-debuginfo")).unwrap();
    assert_eq!((source.unwrap().lines().count(), &*pipeline), (1, "builtin.module(symbol-dce)"));
    assert!(summary.ends_with("to 1, and 3 passes to 1. `symbol-dce` still changes it."), "{summary}");
    let refusal = irlab::shrink(&request("func.func private @f()", "cse")).unwrap_err();
    assert!(refusal.contains("no pass changes it"), "{refusal}");
}

#[test]
fn a_pass_that_changes_a_result_still_does() {
    let source = "func.func @f(%x: i32, %y: i32) -> i32 {
  %two = arith.constant 2 : i32
  %sum = arith.addi %x, %y : i32
  %square = arith.muli %sum, %sum : i32
  %odd = arith.remsi %sum, %two : i32
  return %odd : i32
}";
    let mut request = ShrinkRequest { checks_passes: true, ..request(source, "cse,apply-patterns") };
    request.run.dialect =
        "dialect fast\npattern parity: arith.remsi(x, 2) -> arith.andi(x, arith.constant(1) : `i32`)".into();
    let found = irlab::shrink(&request).unwrap();
    assert_eq!(found.pipeline, "builtin.module(apply-patterns)");
    assert_eq!(
        found.source.unwrap(),
        "func.func @f(%sum: i32) -> i32 {\n  %two = arith.constant 2 : i32\n  %odd = arith.remsi %sum, %two : i32\n  return %odd : i32\n}\n"
    );
}

#[test]
fn foreign_text_keeps_its_entries_and_its_aliases() {
    let source = "#unused = 1
#space = #acme.space
#layout = #acme.layout<{order = [1, 0], space = #space}>
func.func @f(%x: !acme.tile<#layout, #acme.pad<{left = 1}>>) {
  %y = arith.addi %x, %x : i32
  return
}";
    let small = shrunk(source);
    assert!(
        small.starts_with("#space = #acme.space\n#layout = #acme.layout<{order = [1, 0], space = #space}>\n"),
        "{small}"
    );
    assert!(small.contains("!acme.tile<#layout, #acme.pad<{left = 1}>>"), "{small}");
}

#[test]
fn a_value_that_is_out_of_reach_keeps_its_definition() {
    let source = "func.func @f(%n: index) -> index {
  scf.for %i = %n to %n step %n {
    %unused = arith.muli %i, %i : index
    %inner = arith.addi %i, %i : index
  }
  return %inner : index
}";
    let small = shrunk(source);
    assert!(small.contains("scf.for") && small.contains("%inner =") && !small.contains("%unused"), "{small}");
}
