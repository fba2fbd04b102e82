//! "Rewrite in current spelling": valid stays valid, green stays green, or it says why not.

use std::path::Path;

use irlab::{CheckVerdict, Edition, Found, RunReply, RunRequest, Severity, respell, run};

fn request(source: &str) -> RunRequest {
    RunRequest { source: source.into(), ..RunRequest::default() }
}

fn rewritten(source: &str) -> (String, String) {
    let Found { source, summary, .. } = respell(&request(source)).unwrap();
    (source.unwrap(), summary)
}

fn assert_valid_today(source: &str) {
    let reply = run(&RunRequest { edition: Some(Edition::Current), ..request(source) });
    assert!(reply.diagnostics.is_empty(), "{source}\n{:?}", reply.diagnostics);
}

#[test]
fn tensorflow_types_and_mangled_attributes_become_todays() {
    let (text, summary) = rewritten(
        r#"func @f(%x: tensor<2x!tf.uint16>, %y: tensor<!tf.complex64>) {
  %p = "tf.Placeholder"() {dtype = "tfdtype$DT_HALF", shape = "tfshape$dim { size: -1 } dim { } dim { size: 3 }"} : () -> tensor<*xf16>
  %e = "tf.EnsureShape"(%p) {shape = "tfshape$unknown_rank: true"} : (tensor<*xf16>) -> tensor<*xf16>
  %c = "tf.Const"() {value = opaque<"tf", "0x0A0B"> : tensor<!tf.string>} : () -> tensor<!tf.string>
  return
}"#,
    );
    assert_eq!(
        text,
        r#"func.func @f(%x: tensor<2xui16>, %y: tensor<complex<f32>>) {
  %p = "tf.Placeholder"() {dtype = f16, shape = #tf_type.shape<?x0x3>} : () -> tensor<*xf16>
  %e = "tf.EnsureShape"(%p) {shape = #tf_type.shape<*>} : (tensor<*xf16>) -> tensor<*xf16>
  %c = "tf.Const"() {value = #tf_type<tensor_proto : "0x0A0B"> : tensor<!tf_type.string>} : () -> tensor<!tf_type.string>
  return
}"#
    );
    assert_eq!(summary, "Rewrote the input in current spelling");
    assert_valid_today(&text);
}

const DECLARED: &str = r#"func @main() {
  %v = "tf.VarHandleOp"() {dtype = "tfdtype$DT_FLOAT", shape = "tfshape$dim { size: 2 }"} : () -> tensor<!tf.resource>
  return
}"#;
const READ: &str = r#"func @main() -> tensor<4xi32> {
  %v = "tf.VarHandleOp"() {shared_name = "v"} : () -> tensor<!tf.resource>
  %x = "tf.ReadVariableOp"(%v) : (tensor<!tf.resource>) -> tensor<4xi32>
  return %x : tensor<4xi32>
}"#;
const UNTYPED: &str = "func @main() {\n  %v = \"tf.VarHandleOp\"() : () -> tensor<tf_resource>\n  return\n}";

#[test]
fn a_variable_gets_its_subtype_from_its_attributes_or_its_reads() {
    for (classic, subtype) in [(DECLARED, "resource<tensor<2xf32>>"), (READ, "resource<tensor<4xi32>>")] {
        let (text, _) = rewritten(classic);
        assert!(text.contains(subtype), "{text}");
        assert_valid_today(&text);
    }
}

#[test]
fn what_cannot_be_rewritten_stays_and_is_named() {
    let why = respell(&request(UNTYPED)).unwrap_err();
    assert!(why.starts_with("The input was left as it is") && why.contains("one subtype"), "{why}");
    let (text, summary) = rewritten(&format!("func @f()\n// -----\n{UNTYPED}"));
    assert_eq!(text, format!("func.func private @f()\n// -----\n{UNTYPED}"));
    assert!(summary.starts_with("Rewrote 1 of 2 classic programs") && summary.ends_with("near line 4."), "{summary}");
}

const REWORDED: &str = r#"// RUN: tf-opt %s -verify-diagnostics -tf-promote-resources-to-args
func @main() {
  // expected-error-re@+1 {{expects no uses but used by operations: tf.Peek{{$}}}}
  %v = "tf.VarHandleOp"() : () -> tensor<!tf.resource<tensor<f32>>>
  "tf.Peek"(%v) : (tensor<!tf.resource<tensor<f32>>>) -> ()
  return
}"#;
const DROPPED_RULE: &str =
    "// expected-error@+1 {{functions may only have dialect attributes}}\nfunc @f() attributes {plain}";
const CHECKED: &str = r#"func @f() {
  // CHECK: shape = "tfshape$dim { size: 7 }"
  %p = "tf.Placeholder"() {shape = "tfshape$dim { size: 7 }"} : () -> tensor<7xf32>
  return
}"#;

#[test]
fn a_test_expects_todays_words_even_if_its_passes_are_not_in_use() {
    let (text, summary) = rewritten(&REWORDED.replace('\n', "\r\n"));
    let comment =
        "// expected-error@+1 {{expects users to be 'tf.ReadVariableOp' or 'tf.AssignVariableOp', got [tf.Peek]}}\r\n";
    assert!(text.contains(comment), "{text}");
    assert!(summary.ends_with("gave 1 expected message today's words"), "{summary}");
    assert!(rewritten(CHECKED).0.contains("// CHECK: shape = #tf_type.shape<7>"));
}

#[test]
fn a_test_that_would_turn_red_is_left() {
    assert!(respell(&request(DROPPED_RULE)).unwrap_err().ends_with("do not report what line 1 expects."));
    let why = respell(&request(&CHECKED.replacen(" { size: 7 }\"", "", 1))).unwrap_err();
    assert!(why.ends_with("the pattern on line 2 would no longer match."), "{why}");
}

/// Unexpected errors, unmet expectations and missed `CHECK` lines.
fn faults(reply: &RunReply) -> [usize; 3] {
    [
        reply.diagnostics.iter().filter(|found| found.severity == Severity::Error && !found.is_expected).count(),
        reply.expectations.iter().filter(|each| !each.is_met).count(),
        reply.checks.iter().filter(|line| matches!(line.verdict, CheckVerdict::Missed(_))).count(),
    ]
}

/// Gives whether all of the text was rewritten.
fn assert_gets_no_worse(source: &str) -> bool {
    let found = match respell(&request(source)) {
        Ok(found) => found,
        Err(why) => {
            assert!(why.contains(", because ") || !run(&request(source)).has_old_spellings, "{why}\n{source}");
            return false;
        }
    };
    let text = found.source.unwrap();
    for pipeline in [String::new(), run(&request(source)).run_line_pipeline.unwrap_or_default()] {
        let [old, new] = [source, &text].map(|each| run(&RunRequest { pipeline: pipeline.clone(), ..request(each) }));
        assert!(faults(&old).iter().zip(faults(&new)).all(|(&old, new)| new <= old), "{source}\nbecame\n{text}");
        if faults(&old) == [0; 3] {
            assert_eq!(old.output.is_some(), new.output.is_some(), "{text}");
            assert_eq!(new.edition == Edition::Classic, found.summary.contains("stays classic"), "{text}");
        }
    }
    !found.summary.contains("stays classic")
}

fn classic_files(folder: &Path, texts: &mut Vec<String>) {
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            classic_files(&path, texts);
        } else if path.extension().is_some_and(|extension| extension == "mlir") {
            let text = String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned();
            if text.lines().any(|line| line.trim_start().starts_with("func ")) {
                texts.push(text);
            }
        }
    }
}

#[test]
fn no_file_and_no_mix_of_their_chunks_gets_worse() {
    let mut texts = [DECLARED, READ, UNTYPED, REWORDED, DROPPED_RULE, CHECKED].map(String::from).to_vec();
    for folder in ["../opt/tests/ir", "../../web/lessons"] {
        classic_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &mut texts);
    }
    let whole = texts.iter().filter(|text| assert_gets_no_worse(text)).count();
    assert!(whole >= 8, "only {whole} of {} were rewritten whole", texts.len());

    let is_classic = |chunk: &&str| chunk.contains("\nfunc ") || chunk.starts_with("func ");
    let chunks: Vec<_> = texts.iter().flat_map(|text| text.split("// -----\n")).filter(is_classic).collect();
    for seed in 0..60 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let picked: Vec<_> = (0..rng.usize(1..4)).map(|_| chunks[rng.usize(..chunks.len())]).collect();
        let mut text = picked.join("\n// -----\n");
        if rng.bool() {
            text.remove(text.floor_char_boundary(rng.usize(..text.len())));
        }
        assert_gets_no_worse(&text);
    }
}

#[test]
fn a_seeded_program_in_old_spelling_becomes_the_same_program() {
    for seed in 0..10 {
        let current = irlab_programs::module(seed, 100);
        let classic = current.replace("func.func", "func").replace("arith.addi ", "addi ").replace("cf.br", "br");
        assert_eq!(run(&request(&rewritten(&classic).0)).output.unwrap(), run(&request(&current)).output.unwrap());
    }
}
