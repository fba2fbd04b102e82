//! A user's own dialect, from its definitions to the result.

use irlab::{Edit, RunReply, RunRequest, UserDialect, run};

const TOY: &str = r#"dialect toy
  types token

enum Mode: i32
  cases wrap, saturate

op matmul(lhs: AnyTensor, rhs: AnyTensor) -> (result: AnyTensor): Pure
  rule rank(lhs) == 2 and rank(rhs) == 2 "needs matrices, but got ranks {rank(lhs)} and {rank(rhs)}"
  rule dim(lhs, -1) == dim(rhs, 0) "cannot multiply {shape(lhs)} by {shape(rhs)}"
  rule shape(result) == [dim(lhs, 0), dim(rhs, 1)] "must give {dim(lhs, 0)}x{dim(rhs, 1)}"
  format $lhs `,` $rhs attr-dict `:` functional-type(operands, results)

op concat(inputs: AnyTensor...) -> (result: AnyTensor): Pure
  attrs axis: I64Attr = `0`
  rule count(inputs) >= 2 "needs two inputs"
  rule element_type(inputs) == element_type(result) "cannot mix {type(inputs)} into {type(result)}"
  rule axis < rank(result) "has no axis {axis}"

op flip(input: AnyType) -> (result: AnyType): Pure + Involution + SameOperandsAndResultType
  attrs mode: Mode?
  rule not has(mode) or mode == "wrap" or width(input) <= 8 "cannot {mode} {width(input)} bits"
  format ($mode^)? $input attr-dict `:` type($result)

op constant -> (result: AnyType): Pure + ConstantLike
  attrs value: integer
  same type value, result
  format $value attr-dict

op start -> (token: custom(toy.token))
  format attr-dict `:` type($token)

op repeat(seeds: AnyType...) -> (outs: AnyType...)
  regions body: 1
  terminator toy.yield
  rule arguments(body) == types(seeds) "takes {arguments(body)} for {types(seeds)}"
  rule yields(body) == types(outs) "yields {yields(body)}"

op yield(values: AnyType...): Pure + Terminator
  parent toy.repeat
"#;

fn with(dialect: &str, source: &str, pipeline: &str) -> RunReply {
    run(&RunRequest { source: source.into(), dialect: dialect.into(), pipeline: pipeline.into(), ..Default::default() })
}

/// The first error in a function with these arguments and this body.
fn error(arguments: &str, body: &str) -> Option<String> {
    let reply = with(TOY, &format!("func.func @f({arguments}) {{\n{body}\nreturn\n}}"), "");
    assert!(reply.dialect_errors.is_empty() && reply.unchecked.is_empty(), "{reply:?}");
    reply.diagnostics.first().map(|error| error.message.clone())
}

fn matmul(lhs: &str, rhs: &str, result: &str) -> Option<String> {
    let [lhs, rhs, result] = [lhs, rhs, result].map(|shape| format!("tensor<{shape}xf32>"));
    error(&format!("%a: {lhs}, %b: {rhs}"), &format!("%c = toy.matmul %a, %b : ({lhs}, {rhs}) -> {result}"))
}

#[test]
fn rules_are_checked_in_order_and_say_what_they_found() {
    assert_eq!(matmul("2x3", "3x4", "2x4"), None);
    assert_eq!(matmul("2", "3x4", "2x4").unwrap(), "'toy.matmul' op needs matrices, but got ranks 1 and 2");
    assert_eq!(matmul("?x3", "5x4", "2x4").unwrap(), "'toy.matmul' op cannot multiply [?, 3] by [5, 4]");
    assert_eq!(matmul("2x3", "3x4", "2x5").unwrap(), "'toy.matmul' op must give 2x4");
}

#[test]
fn what_is_not_known_breaks_no_rule() {
    assert_eq!(matmul("2x?", "3x4", "?x4"), None);
    assert_eq!(matmul("*", "3x4", "2x4"), None);
    assert_eq!(matmul("*", "3x4", "2x5").unwrap(), "'toy.matmul' op must give ?x4");
}

#[test]
fn a_rule_about_a_list_is_about_each_value() {
    let concat = |rest| error("%a: tensor<2xf32>, %b: tensor<2xi8>", &format!("\"toy.concat\"{rest} -> tensor<4xf32>"));
    assert_eq!(concat("(%a, %a) : (tensor<2xf32>, tensor<2xf32>)"), None);
    assert_eq!(concat("(%a) : (tensor<2xf32>)").unwrap(), "'toy.concat' op needs two inputs");
    assert_eq!(
        concat("(%a, %b) : (tensor<2xf32>, tensor<2xi8>)").unwrap(),
        "'toy.concat' op cannot mix tensor<2xi8> into tensor<4xf32>"
    );
    assert_eq!(
        concat("(%a, %a) {axis = 1} : (tensor<2xf32>, tensor<2xf32>)").unwrap(),
        "'toy.concat' op has no axis 1"
    );
}

#[test]
fn rules_read_enums_and_regions() {
    assert_eq!(error("%x: i32", "%y = toy.flip %x : i32\n%z = toy.flip wrap %x : i32"), None);
    assert_eq!(error("%x: i32", "%y = toy.flip saturate %x : i32").unwrap(), "'toy.flip' op cannot saturate 32 bits");
    let repeat =
        |ty| format!("\"toy.repeat\"(%x) ({{\n^b(%v: i32):\n\"toy.yield\"(%v) : (i32) -> ()\n}}) : (i32) -> {ty}");
    assert_eq!(error("%x: i32", &repeat("i32")), None);
    assert_eq!(error("%x: i32", &repeat("i8")).unwrap(), "'toy.repeat' op yields [i32]");
}

#[test]
fn arithmetic_binds_as_usual_and_never_overflows() {
    let holds = |condition| {
        with(&format!("dialect d\nop a\n  rule {condition} \"no\""), "\"d.a\"() : () -> ()", "").output.is_some()
    };
    for truth in [
        "1 + 2 * 3 == 7",
        "7 - 2-1 == 4",
        "7 / 2 % 2 == 1",
        "sum(reverse([1, 2])) >= product([1, 3])",
        "[1, 2][-1] > 1",
    ] {
        assert!(holds(truth), "{truth}");
    }
    for falsehood in ["1 / 0 == 0", "9223372036854775807 + 1 < 0", "[1][1] <= 1", "not 1 < 2", "1 > 2 or 1 != 1"] {
        assert!(!holds(falsehood), "{falsehood}");
    }
}

#[test]
fn a_dialect_names_its_types() {
    assert_eq!(error("%x: tensor<2x!toy.token>", "%t = toy.start : !toy.token"), None);
    assert_eq!(error("", "%t = toy.start : i1").unwrap(), "'toy.start' op result #0 must be !toy.token, but got 'i1'");
    assert_eq!(error("%x: !toy.tokn", "").unwrap(), "unknown  type `tokn` in dialect `toy`");
}

#[test]
fn pure_ops_are_merged_folded_and_erased() {
    let source = "func.func @f(%x: i8) -> (i8, i8, i8, i8) {
      %a = toy.flip %x : i8
      %b = toy.flip %x : i8
      %same = toy.flip %b : i8
      %dead = toy.flip wrap %x : i8
      %kept = toy.start : !toy.token
      %two = toy.constant 2 : i8
      %four = arith.addi %two, %two : i8
      return %a, %b, %same, %four : i8, i8, i8, i8
    }";
    let wanted = "module {
  func.func @f(%arg0: i8) -> (i8, i8, i8, i8) {
    %c4_i8 = arith.constant 4 : i8
    %0 = toy.flip %arg0 : i8
    %1 = toy.start : !toy.token
    return %0, %0, %arg0, %c4_i8 : i8, i8, i8, i8
  }
}
";
    assert_eq!(with(TOY, source, "cse,canonicalize").output.unwrap(), wanted);
}

#[test]
fn definitions_may_be_saved_in_any_way() {
    let saved = [
        format!("\u{feff}{}", TOY.replace('\n', "\r\n")),
        TOY.replace('\n', "\r"),
        TOY.replace("\n  ", "\n\t"),
        TOY.replace("\n  ", "\n    ").replace("    types", "  types"),
    ];
    for dialect in saved {
        assert_eq!(
            with(&dialect, "%c = toy.constant 1", "").output.unwrap(),
            "module {\n  %0 = toy.constant 1 : i64\n}\n"
        );
    }
}

#[test]
fn with_a_mistake_nothing_is_printed_or_called_checked() {
    let reply = with(&TOY.replace("Involution", "Involutoin"), "%c = toy.constant 1", "");
    assert_eq!((reply.output, reply.dialect_errors.len(), reply.unchecked.len()), (None, 1, 1));
}

#[test]
fn a_slip_is_marked_and_its_first_fix_undoes_it() {
    let slips = [
        ("Involution", "Involutoin", "opdef.unknown-name"),
        ("AnyTensor", "AnyTenser", "opdef.unknown-name"),
        ("I64Attr", "I64Atr", "opdef.unknown-name"),
        ("element_type", "elementtype", "opdef.unknown-name"),
        ("toy.yield", "yield", "opdef.unknown-name"),
        ("toy.repeat", "toy.repaet", "opdef.unknown-name"),
        ("toy.token", "toy.tokens", "opdef.unknown-name"),
        ("$input", "input", "opdef.syntax"),
        ("format", "fromat", "opdef.syntax"),
        ("attr-dict", "attr_dict", "opdef.syntax"),
        ("enum", "enun", "opdef.syntax"),
        ("==", "=", "opdef.syntax"),
    ];
    for (right, wrong, rule) in slips {
        let text = TOY.replacen(right, wrong, 1);
        let mistakes = UserDialect::mistakes(&text);
        let [only] = &mistakes[..] else { panic!("{wrong}: {mistakes:?}") };
        let place = only.diagnostic.place.unwrap();
        assert_eq!((&text[place.start as usize..place.end as usize], &*only.diagnostic.rule), (wrong, rule));
        assert_eq!(Edit::apply(&only.fixes[0].edits, &text), TOY, "{wrong}");
    }
}

#[test]
fn each_mistake_names_its_rule_and_its_cause() {
    let mistakes = [
        ("dialect arith", "redefinition", "`arith` is already defined"),
        ("op a\nop a", "redefinition", "`a` is already defined"),
        ("type any = any", "redefinition", "`any` is already defined"),
        ("op a(x: I1) -> (x: I1)", "redefinition", "two parts named `x`"),
        ("op a(x: I1", "syntax", "this `(` is not closed"),
        ("op a\n  rule 1 < 2", "syntax", "expected the rule's message"),
        ("op a\n  rule 1 < 2 \"{\"", "syntax", "this `{` is not closed"),
        ("op a(x: I1)\n  rule 1 < 2 \"é {rank(y)}\"", "unknown-name", "nothing named `y`"),
        ("op a(x: I1)\n  rule rank(x) \"m\"", "condition", "expected a condition, but this is a number"),
        ("op a(x: I1)\n  rule type(x) == 2 \"m\"", "condition", "expected a type, but this is a number"),
        ("op a(x: I1, y: I1)\n  rule x == y \"m\"", "condition", "this is a part of the op"),
        ("op a(x: `i32x`)", "literal", "`i32x` is not a type"),
        ("op a\n  attrs n: I32Attr = `1`", "literal", "the default `1 : i64` does not meet"),
        ("op a\n  attrs n: dense_array<Index>", "literal", "a dense array holds"),
        ("op a\n  verify checks::a", "needs-rust", "`verify` needs Rust code"),
        ("op a(x: test(f))", "needs-rust", "`test` needs Rust code"),
        ("op a: Involution", "structure", "one operand, one result"),
        ("op a(x: I1..., y: I1?)", "structure", "AttrSizedOperandSegments"),
        ("op a\n  regions r\n  terminator d.a", "structure", "does not have the trait `Terminator`"),
        ("enum E: i1\n  cases a, b, c", "structure", "bits that hold all its cases"),
        ("op a(x: I1)\n  format $x $x attr-dict", "format", "`x` is in the format twice"),
        ("op a -> (r: I1)\n  format $r attr-dict", "format", "gives only its `type(...)`"),
        ("op a\n  attrs n: I32Attr?\n  format $n attr-dict", "format", "belongs in an optional group"),
        ("op a\n  format `two words` attr-dict", "format", "is not one keyword"),
        ("op a(x: I1)\n  format $x", "format", "needs `attr-dict`"),
    ];
    for (text, rule, words) in mistakes {
        let found = &UserDialect::mistakes(&format!("dialect d\n{text}"))[0].diagnostic;
        assert!(found.rule == format!("opdef.{rule}") && found.message.contains(words), "{text}: {found:?}");
    }
}

#[test]
fn independent_mistakes_are_all_reported_and_their_echoes_are_not() {
    let mistakes = UserDialect::mistakes("dialect d\ntype T = Tenser\nop a(x: T)\nop b: Puer");
    let messages: Vec<_> = mistakes.iter().map(|mistake| &mistake.diagnostic.message).collect();
    assert_eq!(messages, ["`Tenser` is not a type constraint", "`Puer` is not a family or a trait"]);
}

#[test]
fn what_would_grow_without_bound_is_refused() {
    let chain =
        |first: &str, link: fn(usize) -> String| (1..200).map(link).fold(first.to_string(), |text, line| text + &line);
    let bombs = [
        chain("type T0 = I1\n", |n| format!("type T{n} = T{0} | T{0}\n", n - 1)),
        chain("type T0 = I1\n", |n| format!("type T{n} = T{}\n", n - 1)),
        chain("family F0: Pure\n", |n| format!("family F{n}: F{0} + F{0}\n", n - 1)),
        chain("op a(x: T)\n  where T = I1\n", |_| "  where T = T & T\n".into()),
        format!("op a(x: {}I1{})", "(".repeat(50_000), ")".repeat(50_000)),
        format!("op a(x: {}I1{})", "tuple<".repeat(900), ">".repeat(900)),
        format!("op a\n  rule {}1 < 2 \"m\"", "not ".repeat(3_000)),
        format!("op a\n  rule 1 < 2 \"{{{}1}}\"", "(".repeat(50_000)),
        format!("op a\n  attrs n: any = `{}`", "[".repeat(50_000)),
        format!("type T = I1 \"{}\"\nop a(x: {}T)", "s".repeat(100_000), "T | ".repeat(400)),
        " ".repeat(300_000),
    ];
    for bomb in bombs {
        let mistakes = UserDialect::mistakes(&format!("dialect d\n{bomb}"));
        assert_eq!(mistakes[0].diagnostic.rule, "opdef.limit", "{}", &bomb[..40]);
    }
}

#[test]
fn the_examples_of_the_reference_compile() {
    let blocks = include_str!("../../../docs/op-definitions.md").split("```opdef\n").skip(1);
    let all: String = blocks.map(|block| block.split_once("```").unwrap().0).collect();
    assert!(all.lines().count() > 40);
    assert_eq!(UserDialect::mistakes(&all), []);
}

#[test]
fn bare_punctuation_in_a_format_is_put_in_backticks() {
    let text = "dialect toy\nop pair(a: I32, b: I32)\n  format $a, $b attr-dict\n";
    let mistake = UserDialect::mistakes(text).remove(0);
    assert_eq!(Edit::apply(&mistake.fixes[0].edits, text), text.replace("$a,", "$a`,`"));
    assert!(mistake.diagnostic.help.unwrap().contains("in backticks"));
}
