//! A user's dialect with its own types, attributes, functions and explained rules.

use irlab::{RunReply, RunRequest, UserDialect};

const POLY: &str = r#"
dialect poly

interface Ring "a ring"

enum Basis: i32
  cases monomial, evaluation

type poly(degree: I64Attr & value(1..), coefficient: AnyInteger, basis: Basis = `monomial`): Ring + MemRefElement
  format `<` $degree `,` $coefficient (`,` $basis^)? `>`
  rule width(coefficient) % 8 == 0 "coefficients are whole bytes, not {coefficient}"

type grid(shape: I64Attr..., element: AnyType)
  format `<` dimensions($shape) $element `>`

type key
type pair(left: AnyType, right: !poly.poly)

attr noise(deviation: F64Attr, seeds: I32Attr...?, label: StrAttr?)
  format `<` struct(params) `>`
  rule deviation > 0.0 "the deviation must be positive, not {deviation}"

rule degrees "A product has room for both factors"
  reason "Multiplying adds the degrees."
    "A smaller result would lose terms."
  bad `%c = poly.mul %a, %a : (!poly.poly<2, i8>, !poly.poly<2, i8>) -> !poly.poly<3, i8>`
  good `%c = poly.mul %a, %a : (!poly.poly<2, i8>, !poly.poly<2, i8>) -> !poly.poly<4, i8>`

op mul(lhs: !poly.poly, rhs: !poly.poly) -> (result: !poly.poly): Pure
  rule result.degree >= lhs.degree + rhs.degree "needs degree {lhs.degree + rhs.degree}" under degrees
  format $lhs `,` $rhs attr-dict `:` functional-type(operands, results)

op negate(input: !poly.poly) -> (result: !poly.poly): Pure + SameOperandsAndResultType + Involution
  format $input attr-dict `:` type($result)

op blur(input: Ring)
  attrs noise: #poly.noise, scale: F32Attr = `1.0 : f32`
  rule noise.deviation * scale <= 4 "is too noisy"
  format $input $noise attr-dict `:` type($input)

op constant -> (result: !poly.poly): Pure + ConstantLike
  attrs value: DenseI64ArrayAttr
  format $value attr-dict `:` type($result)

op func: FunctionLike
op return: ReturnsFromFunction
  parent poly.func
op call: CallLike
"#;

fn run_passes(dialect: &str, pipeline: &str, source: &str) -> RunReply {
    let (source, dialect, pipeline) = (source.into(), dialect.into(), pipeline.into());
    irlab::run(&RunRequest { source, dialect, pipeline, ..Default::default() })
}

fn run(source: &str) -> RunReply {
    run_passes(POLY, "", source)
}

fn first_error(source: &str) -> String {
    run(source).diagnostics.first().map(|error| error.message.clone()).unwrap_or_default()
}

fn declaring(ty: &str) -> String {
    format!("func.func private @f({ty})")
}

#[test]
fn types_and_attributes_print_as_they_are_written() {
    assert_eq!(UserDialect::mistakes(POLY), []);
    for ty in [
        "!poly.poly<4, i32>",
        "!poly.poly<4, i32, evaluation>",
        "!poly.grid<2x?xf32>",
        "!poly.grid<f32>",
        "!poly.key",
        "!poly.pair<index, <1, i8>>",
        "memref<2x!poly.poly<1, i8>>",
        "tensor<2xf32, #poly.noise<deviation = 5.000000e-01>>",
        r#"tensor<2xf32, #poly.noise<deviation = 5.000000e-01, seeds = [1, 2], label = "a">>"#,
    ] {
        let reply = run(&declaring(ty));
        assert_eq!(reply.diagnostics, [], "{ty}");
        assert_eq!(reply.unchecked, [], "{ty}");
        assert!(reply.output.unwrap().contains(&declaring(ty)), "{ty}");
    }
}

#[test]
fn other_spellings_are_the_same_type() {
    let reply = run(
        "func.func @f(%a: !poly.poly< 0x4 ,i32, monomial >) -> !poly.poly<4, i32> { return %a : !poly<poly<4, i32>> }",
    );
    assert_eq!(reply.diagnostics, []);
}

#[test]
fn parameters_are_checked() {
    for (ty, message) in [
        ("!poly.poly<banana, -3>", "expected integer value"),
        ("!poly.poly<0, i8>", "failed to verify 'degree': 64-bit signless integer attribute whose minimum value is 1"),
        ("!poly.poly<2, f32>", "failed to verify 'coefficient': integer"),
        ("!poly.poly<2, i7>", "coefficients are whole bytes, not i7"),
        ("!poly.poly<2, i8, lagrange>", "expected Basis to be one of: monomial, evaluation"),
        ("!poly.key<2>", "unexpected trailing text"),
        ("!poly.ploy<2, i8>", "unknown  type `ploy` in dialect `poly`"),
        ("memref<2x!poly.key>", "invalid memref element type"),
        ("tensor<f32, #poly.noise<deviation = -1.0>>", "the deviation must be positive, not -1.000000e+00"),
        ("tensor<f32, #poly.noise<label = \"a\">>", "struct is missing required parameter: deviation"),
    ] {
        assert_eq!(first_error(&declaring(ty)), message, "{ty}");
    }
}

#[test]
fn a_rule_reads_parameters_and_carries_its_explanation() {
    let around = |line: &str| format!("func.func @f(%a: !poly.poly<2, i8>, %k: !poly.key) {{\n{line}\nreturn\n}}");
    let reply = run(&around("%c = poly.mul %a, %a : (!poly.poly<2, i8>, !poly.poly<2, i8>) -> !poly.poly<3, i8>"));
    let error = &reply.diagnostics[0];
    assert_eq!(error.message, "'poly.mul' op needs degree 4");
    assert_eq!((&*error.rule, &*error.rule_title), ("poly.degrees", "A product has room for both factors"));
    let stated = error.stated_rule.as_ref().unwrap();
    assert_eq!(stated.reason, "Multiplying adds the degrees. A smaller result would lose terms.");
    assert_eq!(first_error(&around(&stated.good)), "");

    assert_eq!(first_error(&around("poly.blur %a <deviation = 2.0> : !poly.poly<2, i8>")), "");
    let loud = "poly.blur %a <deviation = 2.0> {scale = 2.5 : f32} : !poly.poly<2, i8>";
    assert_eq!(first_error(&around(loud)), "'poly.blur' op is too noisy");
    let of_key = "poly.blur %k <deviation = 2.0> : !poly.key";
    assert_eq!(first_error(&around(of_key)), "'poly.blur' op operand #0 must be a ring, but got '!poly.key'");
}

const PROGRAM: &str = "poly.func private @twice(%p: !poly.poly<2, i8>) -> !poly.poly<2, i8> {
  %0 = poly.negate %p : <2, i8>
  %1 = poly.negate %0 : !poly.poly<2, i8>
  poly.return %1 : !poly.poly<2, i8>
}
poly.func @main() -> !poly.poly<2, i8> {
  %unused = poly.constant [1, 2] : <2, i8>
  %c = poly.constant [1, 2] : <2, i8>
  %r = poly.call @twice(%c) : (!poly.poly<2, i8>) -> !poly.poly<2, i8>
  poly.return %r : !poly.poly<2, i8>
}";

#[test]
fn functions_of_a_loaded_dialect_are_checked_and_inlined() {
    let reply = run_passes(POLY, "inline,canonicalize,sccp", PROGRAM);
    assert_eq!(reply.diagnostics, []);
    let expected = "module {
  poly.func @main() -> !poly.poly<2, i8> {
    %0 = poly.constant [1, 2] : <2, i8>
    poly.return %0 : !poly.poly<2, i8>
  }
}
";
    assert_eq!(reply.output.unwrap(), expected);
    assert_eq!(
        first_error(&PROGRAM.replace("@twice(%c)", "@thrice(%c)")),
        "'poly.call' op 'thrice' does not reference a valid function"
    );
    assert!(
        first_error(&PROGRAM.replace("return %r : !poly.poly<2, i8>", "return"))
            .contains("enclosing function (@main) returns 1")
    );
}

#[test]
fn text_that_is_not_checked_is_never_called_valid() {
    let dialect = "dialect old\n  types token\n\ndialect some\n  partial\n\ntype known\n";
    for (ty, unchecked) in [("!old.token", 0), ("!old.token<banana>", 1), ("!some.known", 0), ("!some.other<1>", 1)] {
        let reply = run_passes(dialect, "", &declaring(ty));
        assert_eq!((reply.diagnostics.len(), reply.unchecked.len()), (0, unchecked), "{ty}");
    }
}

#[test]
fn mistakes_in_definitions_are_named() {
    for (items, message) in [
        ("type t(a: I64Attr)\n  format `<` `>`", "the format leaves out `$a`"),
        ("type t(a: I64Attr)\n  format `<` $a", "each bracket in the format needs its partner"),
        ("type t(a: I64Attr..., b: I64Attr)", "the `,` after a list would be read as part of it"),
        ("type t(a: I64Attr)\n  format `<` ($a^)? `>`", "`a` is required"),
        ("type t(a: AnyType = `!d.t`)", "cannot spell out one of a dialect"),
        ("type t(a: I64Attr = `1.5`)", "does not meet the attribute's constraint"),
        ("type t(a: I64Attr, a: I64Attr)", "two parameters are named `a`"),
        ("type t\ntype t", "`t` is already defined"),
        ("type t: Ring", "`Ring` is not an interface"),
        ("op o(x: !d.t)", "`d.t` is not a type of a dialect"),
        ("type t(size: I64Attr)\nop o(x: !d.t)\n  rule x.sise > 0 \"m\"", "`sise` is not a parameter of `d.t`"),
        ("op o(x: AnyType)\n  rule rank(x) > 0 \"m\" under ranks", "`ranks` is not a rule of this dialect"),
        ("op f: Function", "is a `Function`"),
    ] {
        let mistakes = UserDialect::mistakes(&format!("dialect d\n{items}\n"));
        let found = mistakes.first().map_or("", |mistake| &mistake.diagnostic.message);
        assert!(found.contains(message), "{items}: {found}");
    }
}
