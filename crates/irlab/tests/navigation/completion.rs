use irlab::navigation::Choice;

use crate::{open, request};

fn choices(line: &str, asked: bool) -> Vec<Choice> {
    let editor = open(&format!(
        "#map = 1\nfunc.func @other(%foreign: i8) {{ return }}\nfunc.func @f(%a: i32, %t: tensor<4xf32>) {{\n  \
         %pair:2 = arith.addui_extended %a, %a : i32, i1\n  {line}\n  %later = arith.addi %a, %a : i32\n  cf.br ^end\n^end:\n  return\n}}"
    ));
    editor.navigator.complete(editor.at, asked).map(|found| found.choices).unwrap_or_default()
}

fn labels(line: &str) -> Vec<String> {
    choices(line, true).into_iter().map(|choice| choice.label).collect()
}

fn snippet(line: &str) -> String {
    choices(line, true).remove(0).snippet.unwrap()
}

#[test]
fn an_op_comes_with_its_syntax() {
    assert_eq!(snippet("%x = arith.subi‸"), "arith.subi %${lhs}, %${rhs} : ${result_type}");
    assert_eq!(snippet("extsi‸"), "%${out} = arith.extsi %${in} : ${in_type} to ${out_type}");
    assert_eq!(snippet("scf.if‸"), "scf.if %${condition} {\n\t${}\n} else {\n\t${}\n}");
    assert_eq!(snippet("%x = \"tf.AddV‸"), "\"tf.AddV2\"(%${x}, %${y}) : (${x_type}, ${y_type}) -> ${z_type}");
    assert_eq!(labels("ret‸")[0], "return");
    assert_eq!(choices("%x = arith.sub‸i %a, %a : i32", true)[0].snippet, None);
}

#[test]
fn values_are_those_in_scope_with_the_nearest_first() {
    assert_eq!(labels("%x = arith.subi %‸"), ["%pair#0", "%pair#1", "%t", "%a"]);
    assert_eq!(choices("%x = arith.subi %a, %t‸ : i32", true)[0].detail, "tensor<4xf32>");
    assert_eq!(labels("scf.for %i = %a to %a step %a : i32 {\n    %x = arith.subi %‸\n  }")[0], "%i");
}

#[test]
fn other_names_and_types_are_completed() {
    assert_eq!(labels("cf.br ^‸"), ["^end"]);
    assert_eq!(labels("call @o‸"), ["@other"]);
    assert_eq!(labels("\"a.b\"() {c = #ma‸")[0], "#map");
    assert_eq!(labels("%x = tensor.empty() : te‸"), ["tensor<4xf32>", "tensor"]);
    assert_eq!(labels("%x = tensor.empty() : tensor<4x8xbf‸>"), ["bf16"]);
    assert!(labels("%x = \"a.b\"() : () -> !stablehlo.t‸").contains(&"!stablehlo.token".into()));
}

#[test]
fn attribute_names_and_enum_cases_are_completed() {
    assert_eq!(labels("%x = \"arith.cmpi\"(%a, %a) <{‸}> : (i32, i32) -> i1"), ["predicate"]);
    assert_eq!(snippet("%x = \"arith.cmpi\"(%a, %a) <{predicate = slt‸}> : (i32, i32) -> i1"), "2 : i64");
    assert_eq!(labels("%x = arith.cmpi sl‸"), ["slt", "sle"]);
    assert_eq!(labels("%x = arith.addi %a, %a overflow<ns‸"), ["nsw"]);
    assert_eq!(labels("%x = stablehlo.compare G‸"), ["GE", "GT"]);
}

#[test]
fn nothing_gets_in_the_way_of_typing() {
    for line in [
        "// arith.‸",
        "cf.assert %a, \"arith.‸",
        "%ne‸",
        "return‸",
        "%x = arith.constant 1‸",
        "%x = arith.subi %a‸",
        "‸",
    ] {
        assert_eq!(choices(line, false), [], "{line}");
    }
}

/// Where the syntax needs more than a type or a number, this cannot fill it in.
#[test]
fn the_snippets_of_common_ops_parse_when_filled_in() {
    let ops = [
        "scf.for",
        "scf.if",
        "scf.while",
        "scf.parallel",
        "scf.forall",
        "scf.index_switch",
        "scf.execute_region",
        "arith.select",
        "arith.addf",
        "cf.switch",
        "cf.cond_br",
        "func.func",
        "func.call",
        "affine.for",
        "affine.apply",
        "affine.if",
        "affine.parallel",
        "stablehlo.add",
        "stablehlo.while",
        "stablehlo.slice",
        "stablehlo.dot_general",
        "stablehlo.transpose",
        "linalg.transpose",
        "linalg.matmul",
        "tensor.extract_slice",
        "tensor.pad",
        "tensor.extract",
        "tf_executor.graph",
        "builtin.module",
    ];
    for op in ops {
        let snippet = snippet(&format!("{op}‸"));
        let mut parts = snippet.split("${");
        let mut text = parts.next().unwrap().to_string();
        for (field, rest) in parts.map(|part| part.split_once('}').unwrap()) {
            let filling = match field {
                _ if field.is_empty() || text.ends_with(['%', '^', '@']) => field,
                _ if op == "cf.switch" && field == "type" => "i32",
                "types" if op.ends_with("general") => "tensor<1xf32>, tensor<1xf32>",
                _ if field.contains("type") || field == "element" => "tensor<1xf32>",
                _ => "1",
            };
            text.extend([filling, rest]);
        }
        let errors = irlab::run(&request(&text)).diagnostics;
        assert!(errors.iter().all(|error| !error.rule.starts_with("syntax.")), "{text}\n{errors:#?}");
    }
}
