//! IR as people paste it.

use irlab::*;

const SQUARE: &str = "func.func @square(%x: i32) -> i32 {\n  %y = arith.muli %x, %x : i32\n\n  return %y : i32\n}\n";
const EMPTY: &str = "module {\n}\n";

fn request(source: &str) -> RunRequest {
    RunRequest { source: source.into(), ..RunRequest::default() }
}

fn programs(source: &str) -> Vec<String> {
    extract(&Extract(request(source))).programs.into_iter().map(|program| program.text).collect()
}

fn pipeline(source: &str) -> Option<String> {
    extract(&Extract(request(source))).pipeline
}

fn prefixed(text: &str, prefix: impl Fn(usize) -> String) -> String {
    text.lines()
        .enumerate()
        .map(|(index, line)| format!("{}{line}", prefix(index + 8)).trim_end().to_string() + "\n")
        .collect()
}

fn errors(source: &str) -> Vec<String> {
    run(&request(source)).diagnostics.into_iter().map(|found| found.message).collect()
}

#[test]
fn markdown_gives_each_fenced_program() {
    let indented = prefixed(EMPTY, |_| "   ".into());
    let post = format!(
        "# It's broken\nSee foo.mlir for %y:\n\n```mlir\n{SQUARE}```\n1. Then\n   ~~~\n{indented}   ~~~\n```sh\nls\n```"
    );
    assert_eq!(programs(&post), [SQUARE, EMPTY]);
    assert_eq!(programs(&format!("You wrote:\n{}", prefixed(&format!("```\n{SQUARE}```"), |_| "> ".into()))), [SQUARE]);
}

#[test]
fn a_program_with_errors_comes_out_with_them() {
    let broken = SQUARE.replace("%x, %x", "%x %x").replace("}\n", "");
    assert_eq!(programs(&format!("Why does this fail?\n```\n{broken}```\nThanks, all")), [broken]);
}

#[test]
fn a_transcript_gives_its_programs_and_its_passes() {
    let session = format!(
        "me@box:~$ cat a.mlir\n{SQUARE}me@box:~$ ./bin/mlir-opt-22 a.mlir \\\n  --cse -canonicalize | less\n\x1b[1m{EMPTY}\x1b[0m$ "
    );
    assert_eq!(programs(&session), [SQUARE, EMPTY]);
    assert_eq!(pipeline(&session).unwrap(), "builtin.module(cse,canonicalize)");
    let piped = "$ echo 'func.func private @f()' | tf-opt --pass-pipeline='builtin.module(symbol-dce)'";
    assert_eq!(
        (programs(piped), pipeline(piped).unwrap()),
        (vec!["func.func private @f()\n".into()], "builtin.module(symbol-dce)".into())
    );
}

#[test]
fn any_prefix_of_a_log_or_a_listing_is_dropped() {
    let prefixes: [fn(usize) -> String; 9] = [
        |n| format!("2031-05-06T07:08:{n:02}.1234567Z "),
        |n| format!("[{n:>5}.001] [INFO] "),
        |n| format!("I0506 07:08:{n:02}.000001 4242 compile.cc:88] "),
        |n| format!("build\tRun tests\t07:08:{n:02} "),
        |_| "E       ".into(),
        |n| format!("{n:>4} | "),
        |n| format!("{n:>6}\t"),
        |n| format!("{n}: "),
        |n| format!("kernel.mlir:{n}:"),
    ];
    for prefix in prefixes {
        for text in [SQUARE.to_string(), format!("starting up\n{SQUARE}all done")] {
            let log = prefixed(&text, prefix);
            assert_eq!(programs(&log), [SQUARE], "{log}");
            assert_eq!(programs(&log.replace('\n', "\r")), [SQUARE]);
            assert_eq!(programs(&format!("\u{feff}{}", log.replace('\n', "\r\n"))), [SQUARE]);
        }
    }
}

#[test]
fn a_prefix_may_be_on_the_first_line_only_and_other_writers_may_cut_in() {
    assert_eq!(programs(&format!("2031-05-06 07:08:09,010 - jax - DEBUG - lowered to {SQUARE}done.")), [SQUARE]);
    let log = prefixed(SQUARE, |n| format!("[worker 3] 0.{n} "))
        .replace("i32\n[worker 3] 0.10", "i32\nheartbeat ok\n[worker 3] 0.10");
    assert_eq!(programs(&log), [SQUARE]);
}

#[test]
fn a_reproducer_keeps_its_resources_and_gives_its_pipeline() {
    let ir = format!(
        "{EMPTY}\n{{-#\n  external_resources: {{\n    mlir_reproducer: {{\n      pipeline: \"builtin.module(func.func(cse))\"\n    }}\n  }}\n#-}}\n"
    );
    let log = prefixed(&format!("step 1\n{ir}exit code 1"), |n| format!("12:00:{n:02} "));
    assert_eq!((programs(&log), pipeline(&log).unwrap()), (vec![ir.clone()], "builtin.module(func.func(cse))".into()));
    assert_eq!((programs(&ir), pipeline(&ir)), (vec![], pipeline(&log)));
    assert_eq!(extract(&Extract(RunRequest { pipeline: "func.func(cse)".into(), ..request(&ir) })).pipeline, None);
}

#[test]
fn python_strings_are_unquoted() {
    let ir = "module attributes {a.b = \"it's\\0A\"} {\n}\n";
    let forms = [
        r#"'module attributes {a.b = "it\'s\\0A"} {\n}\n'"#,
        r#"{"id": 1, "ir": "module attributes {a.b = \"it's\\0A\"} {\n}\n"}"#,
        "def test():\n    m = ir.Module.parse(r\"\"\"\n      module attributes {a.b = \"it's\\0A\"} {\n      }\n    \"\"\")\n    m.dump()",
        "ir = '''module attributes {a.b = \"it's\\\\0A\"} {\n}'''",
        "(f'module attributes {{a.b = \"it\\'s\\\\0A\"}} {{\\n'\n '}')",
    ];
    for form in forms {
        assert_eq!(programs(form), [ir], "{form}");
    }
}

#[test]
fn a_quoted_op_goes_in_a_function_and_gives_its_error_again() {
    let cases = [
        (
            "'arith.mulf' op requires the same type for all operands and results",
            "%9 = \"arith.mulf\"(%3#2, %arg0) : (f32, f16) -> f32",
        ),
        (
            "type of return operand 1 ('f32') doesn't match function result type ('i8')",
            "\"func.return\"(%0, %1) : (i1, f32) -> ()",
        ),
        (
            "'cf.cond_br' op operand #0 must be 1-bit signless integer, but got 'i8'",
            "\"cf.cond_br\"(%0, %0)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i8, i8) -> ()",
        ),
        (
            "'scf.if' op must have an else block if defining values",
            "\n%4 = \"scf.if\"(%1) ({\n  %5 = \"func.call\"(%2) <{callee = @g}> : (i8) -> i8\n  \"scf.yield\"(%5) : (i8) -> ()\n}, {\n}) : (i1) -> i8",
        ),
    ];
    for (error, op) in cases {
        let report = format!(
            "m.mlir:7:3: error: {error}\n  %a = some.op %b {{\n       ^\nm.mlir:7:3: note: see current operation: {op}\n1 error"
        );
        let [program] = &programs(&report)[..] else { panic!("{:?}", programs(&report)) };
        assert!(
            matches!(&errors(program)[..], [only] if only.starts_with(error)),
            "{:?} in\n{program}",
            errors(program)
        );
    }
    let wanted = "func.func @fragment(%v3_2: f32, %arg0: f16) -> f32 {\n  %9 = \"arith.mulf\"(%v3_2, %arg0) : (f32, f16) -> f32\n  return %9 : f32\n}\n";
    assert_eq!(programs(&format!("note: see current operation: {}", cases[0].1)), [wanted]);
}

/// Each line of the ops must come out, in one function that verifies.
fn assert_comes_out_whole(ops: &str) {
    let found = programs(&format!("It breaks here:\n```\n{}\n```\nAny idea?", ops.trim()));
    let [program] = &found[..] else { panic!("{found:?}") };
    assert!(ops.lines().all(|line| program.contains(line.trim())), "{program}");
    assert_eq!(errors(program), [""; 0], "{program}");
}

#[test]
fn an_op_goes_on_over_the_lines_that_its_printer_breaks_it_into() {
    assert_comes_out_whole(
        r#"
%3 = stablehlo.while(%left = %budget) : tensor<i8>
 cond {
  stablehlo.return %again : tensor<i1>
} do {
  stablehlo.return %left : tensor<i8>
}"#,
    );
    assert_comes_out_whole(
        r#"
%3 = scf.index_switch %mode -> f16
case 7 {
  scf.yield %fast : f16
}
default {
  scf.yield %slow : f16
}"#,
    );
    assert_comes_out_whole(
        r#"
linalg.fill ins(%zero : i8) outs(%scratch : memref<3xi8>)
%least = linalg.reduce ins(%rows : tensor<3x5xi8>) outs(%start : tensor<3xi8>)
    dimensions = [1]
  (%x: i8, %y: i8) {
    %m = arith.minsi %x, %y : i8
    linalg.yield %m : i8
  }
acme.fence
%two = tensor.extract_slice %least[0] [2] [1] : tensor<3xi8>
    to tensor<2xi8>"#,
    );
}

#[test]
fn ops_may_call_branch_return_and_be_left_out() {
    assert_comes_out_whole(
        r#"
%4 = call @next(%2) : (i8) -> i8
...
%6 = arith.cmpi eq, %4, %5 : i8
cf.cond_br %6, ^bb3(%4 : i8), ^bb4
^bb3(%7: i8):
cf.br ^bb9(%7 : i8)"#,
    );
    assert_comes_out_whole("%4 = arith.ori %2, %3 : i8\nreturn %4, %2 : i8, i8");
}

#[test]
fn ops_whose_locations_were_cut_off_get_their_arguments() {
    let ops = "%5 = math.exp %4 : f32 loc(#loc8)\n%6 = math.sin %5 : f32 loc(callsite(#loc2 at \"a.py\":1:2))";
    let wanted = r#"func.func @fragment(%4: f32) -> f32 {
  %5 = math.exp %4 : f32
  %6 = math.sin %5 : f32 loc(callsite(unknown at "a.py":1:2))
  return %6 : f32
}
"#;
    assert_eq!(programs(&format!("Look:\n{ops}")), [wanted]);
}

#[test]
fn a_debug_log_gives_each_op_that_it_quotes() {
    let log = r#"
//===-------------------------------------------===//
Legalizing operation : 'math.exp' (0x6000a1) {
  %1 = "math.exp"(%0) : (f32) -> f32

  * Fold {
  } -> FAILURE : unable to fold
} -> FAILURE : no matched legalization pattern
Processing operation : 'math.sin'(0x6000b2) {
  %2 = "math.sin"(%1) : (f32) -> f32

} -> failure : pattern failed to match
"#;
    for text in [log.to_string(), prefixed(log, |_| "[greedy-rewriter:1] ".into())] {
        let found = programs(&text);
        assert!(matches!(&found[..], [exp, sin] if exp.contains("math.exp") && sin.contains("math.sin")), "{found:?}");
        assert!(found.iter().all(|program| errors(program).is_empty()));
    }
}

#[test]
fn each_unknown_value_is_explained_and_becomes_an_argument_of_its_own() {
    let op = "%0 = \"arith.subi\"(<<UNKNOWN SSA VALUE>>, <<UNKNOWN SSA VALUE>>) : (i8, i8) -> i8";
    assert!(run(&request(op)).diagnostics[0].help.as_ref().unwrap().contains("defined outside the op that it prints"));
    assert!(programs(op)[0].starts_with("func.func @fragment(%unknown0: i8, %unknown1: i8) -> i8 {"));
    let function = format!(
        "\"func.func\"() <{{function_type = () -> i8, sym_name = \"f\"}}> ({{\n  {op}\n  \"func.return\"(%0) : (i8) -> ()\n}}) : () -> ()"
    );
    let wanted = "module {\n  func.func @f(%arg0: i8, %arg1: i8) -> i8 {\n    %0 = arith.subi %arg0, %arg1 : i8\n    return %0 : i8\n  }\n}\n";
    assert_eq!(programs(&function), [wanted]);
}

#[test]
fn odd_characters_are_all_named_and_replaced_but_not_in_strings() {
    let odd = "func.func\u{a0}private @f() → i8 attributes {a = „größer\u{a0}– ja“, b = \"“x”\", c = −2} // – ok\n";
    let help = run(&request(odd)).diagnostics[0].help.clone().unwrap();
    assert!(
        ["U+00A0", "U+2192", "U+201E", "U+201C", "U+2212"].iter().all(|code| help.contains(code))
            && !help.contains("U+2013"),
        "{help}"
    );
    assert_eq!(
        programs(odd),
        ["func.func private @f() -> i8 attributes {a = \"größer\u{a0}– ja\", b = \"“x”\", c = -2} // – ok\n"]
    );
}

#[test]
fn missing_aliases_are_named_at_once_and_only_locations_are_dropped() {
    let source =
        "#map = affine_map<(i) -> (i)>\nfunc.func @f(%m: memref<4xi8, #map1>) {\n  return loc(#loc3)\n} loc(#loc2)\n";
    let reply = run(&request(source));
    assert!(reply.diagnostics[0].help.as_ref().unwrap().starts_with("Nothing defines `#map1`, `#loc3` and `#loc2`."));
    let fixes = |diagnostic| explain(&ExplainRequest { run: request(source), diagnostic }).fixes;
    assert_eq!(fixes(0), []);
    assert_eq!(Edit::apply(&fixes(1)[0].edits, source), source.replace(" loc(#loc3)", "").replace(" loc(#loc2)", ""));
}

#[test]
fn elided_data_gets_a_hint_and_is_not_folded() {
    let source = "func.func @f() -> tensor<2xi8> {\n  %w = arith.constant dense_resource<__elided__> : tensor<2xi8>\n  %s = arith.addi %w, %w : tensor<2xi8>\n  return %s : tensor<2xi8>\n}";
    let reply = run(&RunRequest { pipeline: "canonicalize,sccp".into(), ..request(source) });
    assert!(reply.output.unwrap().contains("arith.addi"));
    assert!(
        matches!(&reply.diagnostics[..], [hint] if hint.severity == Severity::Remark && hint.rule == "paste.elided-data")
    );
}

#[test]
fn an_alias_may_be_closed_on_a_line_of_its_own() {
    let program = "#layout = #acme.layout<\n  tile = [1, 2]\n>\nfunc.func private @f(tensor<2xi8, #layout>)\n";
    assert_eq!(programs(&format!("```mlir\n{program}```\n")), [program]);
}

#[test]
fn nothing_is_offered_for_a_file_with_unknown_ops() {
    let unusual = format!("acme.import \"a\"\n\n{SQUARE}");
    assert_eq!(programs(&unusual), [""; 0]);
    assert_eq!(programs(&format!("// RUN: acme-opt %s\n{unusual}%c = arith.constant 300 : i8\n")), [""; 0]);
}

#[test]
fn nothing_is_offered_for_plain_ir_with_or_without_a_slip() {
    let nested = "module attributes {a.text = \"module {\\0A}\", a.log = \"x: error: y\"} {\n}\n";
    let global = "memref.global \"private\" @g : memref<i8>\nfunc.func @f() {\n  acme.thing\n}\n";
    for fine in [
        SQUARE,
        nested,
        global,
        "func @old(%x: i32)\n",
        "acme.thing across 3\nacme.other\n",
        "",
        "Just words, i.e. no IR.",
    ] {
        assert_eq!(programs(fine), [""; 0], "{fine}");
    }
    for example in
        RuleDoc::all().into_iter().filter_map(|doc| doc.example.as_ref()).filter(|example| example.bad.is_ascii())
    {
        assert_eq!(programs(example.bad), [""; 0], "{}", example.bad);
    }
}

fn dump(heading: &str, text: &str) -> String {
    format!("// -----// IR Dump {heading} //----- //\n{text}\n")
}

#[test]
fn a_pass_log_has_stages_with_diffs_and_the_first_fault() {
    let twice = "func.func @f(%arg0: i8) -> i8 {\n  %0 = arith.muli %arg0, %arg0 : i8\n  %1 = arith.muli %arg0, %arg0 : i8\n  %2 = arith.addi %0, %1 : i8\n  %3 = call @g(%2) : (i8) -> i8\n  return %3 : i8\n}\n";
    let once = "func.func @f(%arg0: i8) -> i8 {\n  %0 = arith.muli %arg0, %arg0 : i8\n  %1 = arith.addi %0, %0 : i8\n  %2 = call @g(%1) : (i8) -> i8\n  return %2 : i8\n}\n";
    let module = |function: &str| {
        format!("module {{\n{}  func.func private @g(i8) -> i8\n}}\n", prefixed(function, |_| "  ".into()))
    };
    let log = [
        dump("Before Inliner (inline) ('builtin.module' operation)", &module(twice)),
        dump("After CSE (cse) ('func.func' operation: @f)", once),
        "some other output\n".into(),
        format!("// *** IR Dump After mlir::Tidy ***\n{}", module(once)),
        dump("After Narrow (acme-narrow)", &once.replace("return %2 : i8", "acme.note %2\n  return")),
        dump("After Lower Failed (acme-lower)", once),
    ];
    for text in [log.concat(), prefixed(&log.concat(), |n| format!("00:{n:02} "))] {
        assert!(is_pass_log(&text));
        let stages = read_pass_log(&ReadPassLog(request(&text)));
        let changes = |stage: &Stage| stage.diff.as_ref().map(|diff| (diff.added.len(), diff.removed.len()));
        let outline: Vec<_> =
            stages.iter().map(|stage| (&*stage.pass, &*stage.subject, changes(stage), stage.fault.is_some())).collect();
        let wanted = [
            ("before inline", "module", None, false),
            ("cse", "@f", Some((1, 2)), false),
            ("mlir::Tidy", "module", Some((0, 0)), false),
            ("acme-narrow", "@f", Some((2, 1)), true),
            ("acme-lower", "@f", Some((1, 2)), true),
        ];
        assert_eq!(outline, wanted);
        assert_eq!((&*stages[1].text, stages[3].fault_line, stages[3].unchecked_ops), (once, Some(6), 1));
        assert_eq!(programs(&text)[0], module(twice));
    }
    assert!(!is_pass_log(&log[0]));
}

#[test]
fn no_jumble_of_pastes_panics() {
    let pieces: Vec<_> = include_str!("pastes.rs")
        .split(['"', ' '])
        .chain(["\n"; 400])
        .chain(["\"", "'", " ", "é", "\\"].repeat(60))
        .collect();
    for seed in 0..400 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut text = dump("After A", SQUARE) + &dump("After B", SQUARE) + "note: see current operation: %1 = a.b %0";
        for _ in 0..rng.usize(..30) {
            text.insert_str(text.floor_char_boundary(rng.usize(..=text.len())), pieces[rng.usize(..pieces.len())]);
        }
        let stages = read_pass_log(&ReadPassLog(request(&text)));
        assert!(
            stages.len() <= 2 + text.matches("Dump").count()
                && programs(&text).iter().all(|program| !program.is_empty())
        );
    }
}

#[test]
fn an_offer_for_plain_ir_with_a_slip_never_loses_an_op() {
    let ops = |text: &str| text.lines().filter(|line| line.contains(" = ")).count();
    for seed in 0..300 {
        let (mut rng, mut text) = (fastrand::Rng::with_seed(seed), irlab_programs::module(seed % 10, 20));
        let marks: Vec<_> = text.match_indices(['{', '}', '(', ')', '"', '@', '.', '\n']).map(|(at, _)| at).collect();
        let at = marks[rng.usize(..marks.len())];
        text.replace_range(at..=at, ["", "}", " ", "\n"][rng.usize(..4)]);
        let offered = programs(&text);
        assert!(offered.is_empty() || ops(&offered[0]) == ops(&text), "{text}\ngives\n{}", offered[0]);
    }
}
