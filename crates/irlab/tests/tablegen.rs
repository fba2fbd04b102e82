//! Dialects from TableGen files, and rewrite rules in both languages.

use std::collections::BTreeSet;

use irlab::{RunReply, RunRequest};

const KILN: &str = include_str!("kiln.td");

fn run(dialect: &str, pipeline: &str, body: &str) -> RunReply {
    let source = format!("func.func @f(%p: !kiln.pot<3, f32>, %n: index, %a: i32, %b: i32) -> i32 {{\n{body}\n}}");
    irlab::run(&RunRequest { source, dialect: dialect.into(), pipeline: pipeline.into(), ..Default::default() })
}

fn with_opdef(opdef: &str) -> String {
    format!("// ----- file: kiln.td\n{KILN}// ----- file: more.opdef\n{opdef}")
}

/// The lines inside the function.
fn body(reply: RunReply) -> Vec<String> {
    let output = reply.output.as_ref().unwrap_or_else(|| panic!("{reply:?}"));
    output.lines().filter_map(|line| line.strip_prefix("    ")).map(String::from).collect()
}

fn messages(reply: &RunReply) -> Vec<&str> {
    assert_eq!(reply.dialect_errors, []);
    reply.diagnostics.iter().map(|found| found.message.as_str()).collect()
}

#[test]
fn ops_types_and_attributes_are_read_and_printed_by_their_formats() {
    let ir = r#"%0 = kiln.fire %p at 900 with <coats = 1, colour = "blue"> pace fast for %n : !kiln.pot<3, f32>
        %1 = kiln.fire %0 at 700 pace slow : <3, f32>
        return %a : i32"#;
    let wanted = [
        r#"%0 = kiln.fire %arg0 at 900 for %arg1 pace fast with <colour = "blue"> : <3, f32>"#,
        "%1 = kiln.fire %0 at 700 : <3, f32>",
        "return %arg2 : i32",
    ];
    for dialect in [KILN.to_string(), format!("\u{feff}{}", KILN.replace('\n', "\r\n").replace("  ", "\t"))] {
        let reply = run(&dialect, "", ir);
        assert!(reply.unchecked.is_empty() && reply.dialect_warnings.is_empty(), "{reply:?}");
        assert_eq!(body(reply), wanted);
    }
}

#[test]
fn constraints_fail_in_the_words_of_the_generated_verifier() {
    for (op, wanted) in [
        (
            "kiln.fire %p at 20 : <3, f32>",
            "'kiln.fire' op attribute 'heat' failed to satisfy constraint: 32-bit signless integer attribute whose \
             minimum value is 600",
        ),
        (
            "\"kiln.fire\"(%a) <{heat = 900 : i32}> : (i32) -> i32",
            "'kiln.fire' op operand #0 must be a pot, but got 'i32'",
        ),
        (
            "\"kiln.fire\"(%p) <{heat = 900 : i32}> : (!kiln.pot<3, f32>) -> !kiln.pot<4, f32>",
            "'kiln.fire' op failed to verify that all of {pot, fired} have same type",
        ),
        (
            r#""kiln.cool"(%n) <{steps = 1 : i32}> : (index) -> index"#,
            "'kiln.cool' op operand #0 must be signless integer, but got 'index'",
        ),
    ] {
        assert_eq!(messages(&run(KILN, "", &format!("%0 = {op}\nreturn %a : i32"))), [wanted]);
    }
}

#[test]
fn what_needs_cpp_is_kept_and_not_called_checked() {
    let reply = run(KILN, "", "kiln.stack %p : !kiln.pot<3, f32>\nkiln.label %p as \"vase\"\nreturn %a : i32");
    let unchecked: BTreeSet<_> = reply.unchecked.iter().map(|op| op.name.as_str()).collect();
    assert_eq!(unchecked, ["kiln.label", "kiln.stack without its C++ verifier"].into());
    assert_eq!(body(reply)[1], "kiln.label %arg0 as \"vase\"");
}

#[test]
fn a_predicate_reads_the_parameter_that_is_called_type() {
    let dialect = KILN.to_string()
        + r#"def JarType : TypeDef<Kiln_Dialect, "Jar"> {
              let mnemonic = "jar";
              let parameters = (ins "::mlir::Type":$type);
              let assemblyFormat = "`<` $type `>`";
            }
            def FillOp : Kiln_Op<"fill", [TypesMatchWith<"it fits", "jar", "food", "cast<JarType>($_self).getType()">]> {
              let arguments = (ins AnyType:$food);
              let results = (outs JarType:$jar);
              let assemblyFormat = "$food attr-dict `:` type($jar)";
            }"#;
    let reply = run(&dialect, "", "%0 = kiln.fill %a : <i32>\nreturn %a : i32");
    assert!(reply.output.is_some() && reply.unchecked.is_empty(), "{reply:?}");
    let wrong = run(&dialect, "", "%0 = \"kiln.fill\"(%a) : (i32) -> !kiln.jar<f32>\nreturn %a : i32");
    assert_eq!(messages(&wrong), ["'kiln.fill' op failed to verify that it fits"]);
}

#[test]
fn an_attribute_that_holds_syntax_from_cpp_is_kept_as_text() {
    let dialect = KILN.to_string()
        + r#"def StepAttr : AttrDef<Kiln_Dialect, "Step"> { let mnemonic = "step"; let hasCustomAssemblyFormat = 1; }
            def StepsAttr : ArrayOfAttr<Kiln_Dialect, "Steps", "steps", "StepAttr">;
            def PlanAttr : AttrDef<Kiln_Dialect, "Plan"> {
              let mnemonic = "plan";
              let parameters = (ins "StepsAttr":$steps);
              let assemblyFormat = "`<` $steps `>`";
            }"#;
    let reply = run(&dialect, "", "return {plan = #kiln.plan<[[1, 600], [2, 900]]>} %a : i32");
    assert_eq!(reply.unchecked.len(), 1, "{reply:?}");
    assert_eq!(body(reply), ["return {plan = #kiln.plan<[[1, 600], [2, 900]]>} %arg2 : i32"]);
}

#[test]
fn an_opdef_restates_a_verifier() {
    let dialect = with_opdef("dialect kiln\nextend stack\n  rule count(pots) >= 2 \"needs two pots\"\n  complete");
    let one = run(&dialect, "", "kiln.stack %p : !kiln.pot<3, f32>\nreturn %a : i32");
    assert_eq!(messages(&one), ["'kiln.stack' op needs two pots"]);
    let two = run(&dialect, "", "kiln.stack %p, %p : !kiln.pot<3, f32>, !kiln.pot<3, f32>\nreturn %a : i32");
    assert!(two.output.is_some() && two.unchecked.is_empty(), "{two:?}");
}

#[test]
fn a_missing_include_is_a_warning_that_names_it() {
    let dialect = format!("include \"Kiln/Traits.td\"\n{}", KILN.replace("\"mix\", [", "\"mix\", [Stirred, "));
    let reply = run(&dialect, "", "%0 = kiln.mix %a, %b : i32\nreturn %0 : i32");
    let [warning] = &reply.dialect_warnings[..] else { panic!("{reply:?}") };
    assert!(warning.diagnostic.message.contains("Kiln/Traits.td"), "{warning:?}");
    assert_eq!(reply.unchecked[0].name, "kiln.mix without the definition of Stirred");
}

#[test]
fn a_mistake_has_its_place_in_the_bundle() {
    let dialect =
        format!("// ----- file: a.opdef\ndialect other\n// ----- file: b.td\n{}", KILN.replace("let hasV", "let hsaV"));
    let error = &irlab::UserDialect::load_text(&dialect).1[0];
    let place = error.diagnostic.place.unwrap();
    assert_eq!(&dialect[place.start as usize..place.end as usize], "hsaVerifier");
    assert_eq!(error.fixes[0].title, "Change to `hasVerifier`");
}

#[test]
fn rules_of_tablegen_rewrite_loaded_and_built_in_ops() {
    let rewritten = |ir: &str| body(run(KILN, "apply-patterns", &format!("{ir}\nreturn %r : i32")));
    assert_eq!(rewritten("%r = kiln.cool %a by 0 : i32"), ["return %arg2 : i32"]);
    assert_eq!(rewritten("%r = kiln.cool %a by 1 : i32").len(), 2);
    assert_eq!(rewritten("%r = kiln.mix %b, %b : i32"), ["return %arg3 : i32"]);
    assert_eq!(
        rewritten("%c = kiln.cool %a by 2 : i32\n%r = kiln.mix %b, %c : i32"),
        ["%0 = kiln.mix %arg2, %arg3 : i32", "%1 = kiln.cool %0 by 2 : i32", "return %1 : i32"]
    );
    assert_eq!(
        rewritten("%s = arith.addi %a, %b : i32\n%r = kiln.mix %s, %b : i32"),
        ["%0 = kiln.mix %arg2, %arg3 : i32", "return %0 : i32"]
    );
}

#[test]
fn a_pattern_computes_with_constants_under_a_condition() {
    let dialect = with_opdef("dialect kiln\npattern twice: cool(cool(x, m), n) -> cool(x, m + n)\n  when m + n < 10");
    let rewritten = |steps: u32| {
        let ir = format!("%c = kiln.cool %a by 2 : i32\n%r = kiln.cool %c by {steps} : i32\nreturn %r : i32");
        body(run(&dialect, "canonicalize", &ir))
    };
    assert_eq!(rewritten(3), ["%0 = kiln.cool %arg2 by 5 : i32", "return %0 : i32"]);
    assert_eq!(rewritten(8).len(), 3);
}

#[test]
fn rules_that_never_end_or_leave_invalid_ir_are_named() {
    let outcome = |patterns: &str| {
        let dialect = with_opdef(&format!("dialect kiln\n{patterns}"));
        let reply = run(&dialect, "apply-patterns", "%r = kiln.mix %a, %b : i32\nreturn %r : i32");
        (messages(&reply)[0].to_string(), reply.diagnostics[0].rule.clone())
    };
    let (message, rule) =
        outcome("pattern there: mix(x, y) -> arith.ori(x, y)\npattern back: arith.ori(x, y) -> mix(x, y)");
    assert!(rule == "rewrite.endless" && message.ends_with("never end: `back`, `there`"), "{message}");
    let (message, rule) = outcome("pattern wrong: mix(x, y) -> arith.addf(x, y)");
    assert!(rule == "rewrite.invalid-result" && message.starts_with("the rule `wrong` cannot rewrite"), "{message}");
}

#[test]
fn the_examples_of_the_manual_load_without_a_warning() {
    let blocks = include_str!("../../../docs/tablegen.md").split("```tablegen\n").skip(1);
    let all: String = blocks.map(|block| block.split_once("```").unwrap().0).collect();
    let (dialect, problems) = irlab::UserDialect::load_text(&all);
    assert!(all.contains("Pat<") && dialect.is_some() && problems.is_empty(), "{problems:?}");
}

#[test]
fn a_name_that_is_one_letter_from_a_defined_one_gets_a_warning() {
    let helps = |op: &str| {
        let reply = run(KILN, "", &format!("\"kiln.{op}\"() : () -> ()\nreturn %a : i32"));
        assert!(reply.output.is_some(), "{reply:?}");
        Vec::from_iter(reply.diagnostics.into_iter().filter_map(|found| found.help))
    };
    assert_eq!(helps("stackk"), ["Did you mean `kiln.stack`?"]);
    assert_eq!(helps("frie"), ["Did you mean `kiln.fire`?"]);
    assert!(helps("fare").is_empty());
    assert!(helps("polish").is_empty());
}

#[test]
fn a_rule_may_name_a_complex_op_by_its_record_which_has_no_prefix() {
    let dialect = r#"include "mlir/IR/PatternBase.td"
        include "mlir/Dialect/Complex/IR/ComplexOps.td"
        def Wave : Dialect { let name = "wave"; }
        def FlipOp : Op<Wave, "flip", [Pure]> { let arguments = (ins AnyType:$x); let results = (outs AnyType); }
        def FlipBack : Pat<(FlipOp (ConjOp $z, $flags)), (replaceWithValue $z)>;"#;
    let source = r#"func.func @f(%z: complex<f32>) -> complex<f32> {
          %0 = complex.conj %z : complex<f32>
          %1 = "wave.flip"(%0) : (complex<f32>) -> complex<f32>
          return %1 : complex<f32>
        }"#;
    let reply = irlab::run(&RunRequest {
        source: source.into(),
        dialect: dialect.into(),
        pipeline: "canonicalize".into(),
        ..Default::default()
    });
    assert!(reply.dialect_warnings.is_empty(), "{reply:?}");
    assert_eq!(body(reply), ["return %arg0 : complex<f32>"]);
}

#[test]
fn a_rule_names_a_built_in_op_and_its_arguments_as_its_included_file_does() {
    let rewrite = |file: &str, rule: &str, op: &str| {
        let dialect =
            format!("include \"mlir/IR/PatternBase.td\"\ninclude \"mlir/Dialect/{file}.td\"\ndef : Pat<{rule}>;");
        let source = format!(
            "func.func @f(%c: i1, %x: index, %y: index, %v: vector<2xindex>) -> index {{\n%r = {op}\nreturn %r : index\n}}"
        );
        let reply =
            irlab::run(&RunRequest { source, dialect, pipeline: "apply-patterns".into(), ..Default::default() });
        assert!(reply.dialect_warnings.is_empty(), "{reply:?}");
        body(reply).remove(0)
    };
    let (affine, one_result) = ("Affine/IR/AffineOps", "affine_map<(i) -> (i + 1)>(%x)");
    assert_eq!(
        rewrite(
            affine,
            "(AffineApplyOp $map, (variadic $x)), (replaceWithValue $x)",
            &format!("affine.apply {one_result}")
        ),
        "return %arg1 : index"
    );
    assert_eq!(
        rewrite(affine, "(AffineMinOp $map, $xs), (AffineMaxOp $map, $xs)", "affine.min affine_map<(i) -> (i, 4)>(%x)"),
        "%0 = affine.max #map(%arg1)"
    );
    assert_eq!(
        rewrite("Arith/IR/ArithOps", "(SelectOp $c, $x, $y), (replaceWithValue $y)", "arith.select %c, %x, %y : index"),
        "return %arg2 : index"
    );
    assert_eq!(
        rewrite(
            "Math/IR/MathOps",
            "(Math_CountLeadingZerosOp $x), (Math_CountTrailingZerosOp $x)",
            "math.ctlz %x : index"
        ),
        "%0 = math.cttz %arg1 : index"
    );
    let sum = "vector.reduction <add>, %v, %y : vector<2xindex> into index";
    assert_eq!(
        rewrite("Vector/IR/VectorOps", "(Vector_ReductionOp $kind, $v, $acc, $flags), (replaceWithValue $acc)", sum),
        "return %arg2 : index"
    );
}

#[test]
fn an_operand_whose_type_is_left_to_cpp_has_that_of_its_value() {
    let dialect = KILN.to_string()
        + r#"def GlazeOp : Kiln_Op<"glaze", [TypesMatchWith<"it holds it", "coat", "pot", "potFor($_self)">]> {
              let arguments = (ins AnyType:$pot, AnyType:$coat);
              let assemblyFormat = "$pot `,` $coat attr-dict `:` type($coat)";
            }"#;
    let reply = run(&dialect, "", "kiln.glaze %p,%a : i32\nreturn %a : i32");
    assert_eq!(reply.unchecked[0].name, "kiln.glaze without the rule \"it holds it\"");
    assert_eq!(body(reply)[0], "kiln.glaze %arg0, %arg2 : i32");
}

#[test]
fn an_interface_with_rules_is_a_gap_however_it_is_declared() {
    let dialect = KILN.to_string()
        + r#"def Fired : OpInterface<"Fired"> { let verify = [{ return check($_op); }]; }
            def BakeOp : Kiln_Op<"bake", [DeclareOpInterfaceMethods<Fired>]> { let assemblyFormat = "attr-dict"; }"#;
    assert_eq!(
        run(&dialect, "", "kiln.bake\nreturn %a : i32").unchecked[0].name,
        "kiln.bake without the rules of Fired"
    );
}

#[test]
fn a_dialect_of_ones_own_takes_the_place_of_an_upstream_one() {
    let tablegen = r#"include "mlir/IR/OpBase.td"
        def Mine : Dialect { let name = "llvm"; }
        def CircleOp : Op<Mine, "circle"> { let assemblyFormat = "attr-dict"; }"#;
    for dialect in [tablegen, "dialect llvm\nop circle\n  format attr-dict"] {
        let program = "llvm.circle\n%v = vector.broadcast %a : i32 to vector<2xi32>\nreturn %a : i32";
        let reply = run(dialect, "", program);
        assert_eq!(messages(&reply), [""; 0]);
        assert_eq!(body(reply)[0], "llvm.circle");
        let built_in = run(dialect, "", "%0 = llvm.add %a, %b : i32\nreturn %0 : i32");
        assert_eq!(messages(&built_in), ["custom op 'llvm.add' is unknown"]);
        // This dialect spells out types of the one that is replaced.
        let dependent = run(dialect, "", "%0 = nvvm.read.ptx.sreg.tid.x : i32\nreturn %0 : i32");
        assert!(dependent.unchecked.iter().any(|op| op.name == "nvvm.read.ptx.sreg.tid.x"), "{dependent:?}");
    }
}

#[test]
fn the_files_of_a_built_in_dialect_are_never_missing() {
    for folder in ["PDLInterp", "LLVMIR", "SparseTensor", "OpenMP", "SCF", "X86Vector"] {
        let dialect = format!("include \"mlir/Dialect/{folder}/IR/Ops.td\"\n");
        let reply = irlab::run(&irlab::RunRequest { dialect, ..Default::default() });
        assert_eq!((reply.dialect_errors, reply.dialect_warnings), (vec![], vec![]), "{folder}");
    }
}

#[test]
fn an_attribute_that_its_dialect_verifies_in_cpp_is_not_called_checked() {
    let dialect = r#"include "mlir/IR/OpBase.td"
def Loom : Dialect { let name = "loom"; let hasOperationAttrVerify = 1; let hasRegionArgAttrVerify = 1; }
def RestOp : Op<Loom, "rest">;"#;
    let unchecked = |source: &str| {
        let reply = irlab::run(&RunRequest { source: source.into(), dialect: dialect.into(), ..Default::default() });
        assert_eq!(messages(&reply), [""; 0]);
        Vec::from_iter(reply.unchecked.into_iter().map(|op| op.name))
    };
    assert_eq!(unchecked("module attributes {loom.threads = 4} {}"), ["builtin.module with loom.threads"]);
    assert_eq!(unchecked("func.func private @f(i8 {loom.warp})"), ["func.func with loom.warp"]);
    assert_eq!(unchecked("module attributes {other.threads = 4} {}"), [""; 0]);
}

#[test]
fn ops_that_extend_a_built_in_dialect_are_left_out_with_one_warning() {
    let dialect = r#"include "mlir/IR/OpBase.td"
include "mlir/Dialect/Transform/IR/TransformDialect.td"
def HelloOp : Op<Transform_Dialect, "my.hello">;
def ByeOp : Op<Transform_Dialect, "my.bye">;"#;
    let reply = irlab::run(&RunRequest { dialect: dialect.into(), ..Default::default() });
    let [warning] = &reply.dialect_warnings[..] else { panic!("{reply:?}") };
    assert!(warning.diagnostic.message.starts_with("`HelloOp` and 1 more are left out"), "{warning:?}");
}
