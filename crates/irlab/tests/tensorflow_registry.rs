//! The ops that TensorFlow's runtime has and its dialect lacks.

use irlab::{RunReply, RunRequest, Severity, run};

/// `S` stands for a tensor of strings, `F` for one of floats, and `I` for one of `i64`.
fn with_op(op: &str) -> RunReply {
    let types = "!S = tensor<2x!tf_type.string>\n!F = tensor<2xf32>\n!I = tensor<2xi64>";
    let source = format!("{types}\nfunc.func @f(%s: !S, %f: !F, %i: !I) {{\n  {op}\n  return\n}}");
    run(&RunRequest { source, ..RunRequest::default() })
}

#[test]
fn an_op_that_fits_is_checked_and_prints_as_an_unknown_one() {
    let reply = with_op(r#""tf.StringLower"(%s) {encoding = "", device = "", _mine} : (!S) -> !S"#);
    assert!(reply.diagnostics.is_empty() && reply.unchecked.is_empty(), "{reply:?}");
    assert!(reply.output.unwrap().contains(r#"(%arg0) {_mine, device = "", encoding = ""} :"#));
}

#[test]
fn traced_programs_are_wholly_checked() {
    let traces = [
        include_str!("../../opt/tests/ir/tensorflow/traced-image.mlir"),
        include_str!("../../opt/tests/ir/tensorflow/traced-ragged-text.mlir"),
    ];
    for trace in traces {
        let reply = run(&RunRequest { source: trace.into(), ..RunRequest::default() });
        assert!(reply.diagnostics.is_empty() && reply.unchecked.is_empty(), "{:?}", reply.diagnostics);
    }
}

#[test]
fn a_mismatch_is_a_warning_and_the_op_is_not_checked() {
    let cases = [
        (r#""tf.StringLower"(%f) : (!F) -> !S"#, "operand #0 (input) must be a tensor of !tf_type.string, but got"),
        (r#""tf.StringLower"(%s, %s) : (!S, !S) -> !S"#, "expects 1 operand(s) (input), but has 2"),
        (r#""tf.StringLower"(%s) : (!S) -> ()"#, "expects 1 result(s) (output), but has 0"),
        (r#""tf.StringLower"(%s) {encodng = ""} : (!S) -> !S"#, "has no attribute 'encodng'"),
        (r#""tf.StringLower"(%s) {encoding = 1} : (!S) -> !S"#, "attribute 'encoding' must be of kind string"),
        (r#""tf.StringLower"(%s) ({}) : (!S) -> !S"#, "takes no regions"),
        (r#""tf.StaticRegexReplace"(%s) : (!S) -> !S"#, "requires attribute 'pattern'"),
        (r#""tf.StringLength"(%s) {unit = "WORD"} : (!S) -> tensor<2xi32>"#, r#"must be "BYTE" or "UTF8_CHAR""#),
        (r#""tf.BesselJ0"(%i) : (!I) -> !I"#, "must be a tensor of bf16 or f16 or f32 or f64"),
        (r#""tf.DeepCopy"(%f) : (!F) -> !I"#, "result #0 (y) must be a tensor of f32, which is its 'T'"),
        (r#""tf.DeepCopy"(%f) {T = i64} : (!F) -> !F"#, "operand #0 (x) must be a tensor of i64, which is its 'T'"),
        (r#""tf.AccumulateNV2"() {shape = #tf_type.shape<2>} : () -> !F"#, "expects 1 operand(s) (inputs), but has 0"),
        (r#""tf.AccumulateNV2"(%f) {N = 0, shape = #tf_type.shape<2>} : (!F) -> !F"#, "'N' must be at least 1"),
        (r#""tf.DecodeCSV"(%s, %f, %i) : (!S, !F, !I) -> (!F, !F)"#, "result #1 (output) must be a tensor of i64"),
    ];
    for (op, words) in cases {
        let reply = with_op(op);
        let [warning] = &reply.diagnostics[..] else { panic!("{op}: {:?}", reply.diagnostics) };
        assert!(warning.severity == Severity::Warning && warning.message.contains(words), "{op}: {}", warning.message);
        assert!(reply.output.is_some() && reply.unchecked.len() == 1, "{op}");
    }
}

#[test]
fn an_op_that_cannot_be_judged_is_not_checked() {
    let two_open_lists = r#""tf.SparseCrossV2"(%i, %i, %i, %s, %s) : (!I, !I, !I, !S, !S) -> (!I, !S, !I)"#;
    for op in [r#""tf.MyOwnOp"(%s) : (!S) -> ()"#, two_open_lists] {
        let reply = with_op(op);
        assert!(reply.diagnostics.is_empty() && reply.unchecked.len() == 1, "{reply:?}");
    }
}

#[test]
fn a_length_that_cannot_be_known_is_a_warning() {
    let reply = with_op("%u = \"tf.Cast\"(%f) : (!F) -> tensor<*xf32>\n\"tf.Shape\"(%u) : (tensor<*xf32>) -> !I");
    assert_eq!(reply.diagnostics[0].message, "has static shape result for unranked operand");
    assert!(reply.output.is_some() && reply.unchecked.is_empty());
}
