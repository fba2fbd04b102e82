use irlab::navigation::Units;
use irlab::{Edit, Navigator};

use crate::{open, request};

fn rename(marked: &str, name: &str) -> Result<String, String> {
    let editor = open(marked);
    let revision = editor.navigator.rename(editor.at, name);
    assert!(revision.refusal.is_none() || revision.edits.is_empty());
    revision.refusal.map_or_else(|| Ok(Edit::apply(&revision.edits, &editor.text)), Err)
}

/// Each `$` stands for the name `x` and must be renamed, from whichever of them it is asked. No other `x` may be.
fn check(template: &str) {
    for (at, _) in template.match_indices('$') {
        let marked = format!("{}‸{}", &template[..at], &template[at..]).replace('$', "x");
        assert_eq!(rename(&marked, "fresh").as_deref(), Ok(&*template.replace('$', "fresh")), "{marked}");
    }
}

#[test]
fn a_value_is_renamed_in_its_own_scope() {
    check(
        r#"func.func @f(%$: i1) -> i1 { // %x stays
  %r = scf.if %$ -> i1 {
    scf.yield %$ : i1
  } else {
    %r = arith.andi %$, %$ {note = "%x"} : i1
    scf.yield %r : i1
  }
  return %r : i1
}
func.func @g(%x: i1) -> i1 { return %x : i1 }"#,
    );
    check("%$:2 = \"a.b\"() : () -> (i1, i1)\n\"a.c\"(%$#1, %$#0) : (i1, i1) -> ()");
    check("\"a.c\"(%$) : (i1) -> ()\n%$ = \"a.b\"() : () -> i1\n// -----\n%x = \"a.b\"() : () -> i1");
    check(
        "func.func @f(%c: i1) {\n scf.if %c {\n  %$ = arith.andi %c, %c : i1\n  cf.assert %$, \"\"\n } else {\n  \
         %x = arith.ori %c, %c : i1\n  cf.assert %x, \"\"\n }\n return\n}",
    );
}

#[test]
fn names_that_an_op_declares_in_its_own_way_are_renamed() {
    check(
        "func.func @f(%a: tensor<i1>) {\n %r = stablehlo.while(%$ = %a) : tensor<i1> cond {\n  \
         stablehlo.return %$ : tensor<i1>\n } do {\n  stablehlo.return %$ : tensor<i1>\n }\n return\n}",
    );
    let graph = "tfg.func @f(%‸x: tensor<f32>) -> (tensor<f32>) {\n  return(%x) [%x.ctl] : tensor<f32>\n}";
    assert_eq!(rename(graph, "y").unwrap(), graph.replace("%‸x", "%y").replace("%x", "%y"));
    assert!(rename(&graph.replace('‸', "").replace("x.ctl", "x.c‸tl"), "y").unwrap_err().contains("would change"));
}

#[test]
fn blocks_symbols_and_aliases_are_renamed() {
    check("func.func @f() {\n cf.br ^$\n^$:\n cf.br ^$\n}\nfunc.func @g() {\n cf.br ^x\n^x:\n return\n}");
    check(
        "func.func @$() {\n call @$() : () -> ()\n return\n}\nmodule @m {\n func.func private @x()\n \"a.b\"() {f = @x} : () -> ()\n}",
    );
    check("module @m {\n func.func private @$()\n}\nfunc.func private @x()\n\"a.b\"() {f = @m::@$, g = @x} : () -> ()");
    check(
        "\"func.func\"() <{sym_name = \"$\", function_type = () -> ()}> ({\n \"func.call\"() <{callee = @$}> : () -> ()\n}) : () -> ()",
    );
    check("func.func @$() {\n stablehlo.custom_call @x() : () -> ()\n return\n}");
    check("!$ = i8\n#x = 1\nfunc.func private @f(tensor<4x!$>) attributes {a.b = #x}");
    check("module {} loc(#$)\n#$ = loc(\"a\")\n#y = loc(callsite(#$ at #$))");
    assert_eq!(
        rename("func.func private @‸f()", "größe <1>").unwrap(),
        r#"func.func private @"gr\C3\B6\C3\9Fe <1>"()"#
    );
}

#[test]
fn names_link_in_broken_classic_and_unknown_text() {
    check("func.func @f(%$: i32) {\n  %a = arith.addi %$ %$ i32\n  %b = arith.muli %$, %gone : i32\n");
    check("func.func @f() {\n  %$ = arith.constnt 1 : i32\n  %b = arith.muli %$, %$ : i32\n}");
    check("func.func @f(%a: i32) {\n  %$ = arith.addui_extended %a, %a : i32, i1\n  return %$ : i32\n}");
    check("func @f(%a: i32) -> i32 {\n  %$ = addi %a, %a : i32\n  br ^b(%$ : i32)\n^b(%c: i32):\n  return %$ : i32\n}");
    check("llvm.func @f(%$: i32) -> i32 {\n  %0 = llvm.add %$, %$ : i32\n  llvm.return %$ : i32\n}");
    check("llvm.func @$()\nllvm.func @f() {\n  llvm.call @$() : () -> ()\n  llvm.return\n}");
    check("\u{feff}// 🙂 字\r\nfunc.func @f(%$: i1) {\r\n\tcf.assert %$, \"é\"\r\n\treturn\r\n}\r\n");
}

#[test]
fn a_name_links_to_what_the_parser_gives_it() {
    // The operands of an op are looked up after its regions have ended.
    check("\"a.b\"(%$) ({\n  %x = \"a.c\"() : () -> i1\n}) : (i1) -> ()\n%$ = \"a.c\"() : () -> i1");
    check("func.func @f(%a: i1) {\n  %b = arith.andi %x %x\n}\nfunc.func @g(%$: i1) {\n  cf.assert %$, \"\"\n}");
    check("func.func @f(%c: i1) {\n  cf.cond_br %c ^$ ^$\n^$:\n  return\n}");
    check("#$ = 1\n\"a.b\"() {key = #a.inner<#$>} : () -> ()");
    let repeated = "%0 = arith.addi %$, %y : i8\n%1 = arith.addi %y, %$ : i8\n%2 = arith.addi %$, %1 : i8\n";
    check(&format!("func.func @f(%$: i8, %y: i8) {{\n{repeated}return\n}}"));
}

#[test]
fn a_clash_or_a_bad_name_is_refused() {
    let text = "func.func @f(%‸a: i1) {\n  %b = arith.andi %a, %gone : i1\n  scf.if %a {\n    %c = arith.ori %a, %a : i1\n  }\n  return\n}";
    assert_eq!(rename(text, "%b").unwrap_err(), "`%b` is already taken, on line 2.");
    assert_eq!(rename(text, "c").unwrap_err(), "`%c` is already taken, on line 4.");
    assert_eq!(rename(text, "gone").unwrap_err(), "`%gone` is already taken, on line 2.");
    for bad in ["1a", "a b", "é", "a:2", "^z", "a//"] {
        assert!(rename(text, bad).unwrap_err().contains("is not a name"), "{bad}");
    }
    assert_eq!(rename(text, " % ").unwrap_err(), "Type a name.");
    assert!(rename(&text.replace('‸', "").replace("gone", "go‸ne"), "z").unwrap_err().contains("no definition"));
    assert!(rename("func.func private @‸f()\nfunc.func private @g()", "\"g\"").unwrap_err().contains("taken"));
    assert!(rename("#‸a = 1\n#b = 2", "b").unwrap_err().contains("taken"));
    assert!(rename("#‸a = 1", "a.b").unwrap_err().contains("dot"));
    assert!(
        rename("#r = @f\nmodule {\n func.func private @‸f()\n}\nfunc.func private @f()", "g")
            .unwrap_err()
            .contains("alias")
    );
}

#[test]
fn offsets_can_count_utf16() {
    let text = "// 🙂é字\n%a = \"a.b\"() {s = \"🙂\"} : () -> i1 \"a.c\"(%a) : (i1) -> ()";
    let starts: Vec<_> = text.match_indices("%a").map(|(at, _)| text[..at].encode_utf16().count() as u32).collect();
    let navigator = Navigator::new(request(text), Units::Utf16);
    let found = navigator.mentions(starts[1] + 1).unwrap();
    assert_eq!(found.all.iter().map(|each| each.start).collect::<Vec<_>>(), starts);
    assert_eq!(navigator.rename(starts[0], "b").edits[1].end, starts[1] + 2);
    assert_eq!(navigator.mentions(u32::MAX), None);
}

#[test]
fn the_structure_has_symbols_and_folds() {
    let editor = open(
        "#a = 1\n#b = 2\nmodule @m {\n  func.func @f(%x: i1) {\n    cf.br ^b\n  ^b:\n    return\n  }\n}\n// -----\nfunc @g()",
    );
    let structure = editor.navigator.structure();
    let outline: Vec<_> =
        structure.outline.iter().map(|item| (editor.slice(item.place), &*item.detail, item.depth)).collect();
    assert_eq!(outline, [("@m", "builtin.module", 0), ("@f", "(i1) -> ()", 1), ("@g", "() -> ()", 0)]);
    let folds: Vec<_> = structure.folds.iter().map(|&fold| editor.slice(fold)).collect();
    assert_eq!([folds[0], folds[2], folds[3]], ["\n#b = 2", "\n    cf.br ^b\n  ^b:\n    return\n  ", "\n    return"]);
    assert_eq!(folds.len(), 4);
}
