use irlab::RuleDoc;

use crate::open;

/// The card, with a line for each entry.
fn card(marked: &str) -> Vec<String> {
    let editor = open(marked);
    let hover = editor.navigator.hover(editor.at).unwrap_or_else(|| panic!("no hover in {marked}"));
    let lines = hover.facts.iter().flat_map(|fact| {
        fact.entries.iter().map(|entry| format!("{}: {}", fact.label, [&*entry.code, &*entry.words].join(" ").trim()))
    });
    [hover.title.clone()].into_iter().chain(lines).collect()
}

const PAIR: &str = "func.func @f(%x: i8) -> i1 {\n  %p:2 = arith.addui_extended %x, %x : i8, i1\n  %q = arith.muli %p#0, %x : i8\n  return %p#1 : i1\n}";

#[test]
fn a_value_has_its_type_definition_and_users() {
    let defined = "Defined: %p:2 = arith.addui_extended %x, %x : i8, i1";
    assert_eq!(card(&PAIR.replace("%p#1", "%p#‸1")), ["%p#1 : i1", defined, "1 use: return %p#1 : i1"]);
    assert_eq!(card(&PAIR.replace("%p:2", "%‸p:2"))[..2], ["%p : i8, i1", defined]);
    assert_eq!(card(&PAIR.replace("%q", "%‸q")).last().unwrap(), "Uses: none");
    assert_eq!(card(&PAIR.replace("%x:", "%‸x:"))[..2], ["%x : i8", "Argument 0 of: func.func"]);
    assert_eq!(card(&PAIR.replace("%p#1", "%‸z"))[1], "Defined: not here");
}

#[test]
fn an_op_has_its_definition_and_its_generic_form() {
    let lines = card(&PAIR.replace("muli", "mu‸li"));
    for line in [
        "Syntax: %result = arith.muli %lhs, %rhs : result_type",
        "Operands: lhs signless-integer-like",
        "Generic form: \"arith.muli\"(%p#0, %x) <{overflowFlags = #arith.overflow<none>}> : (i8, i8) -> i8",
    ] {
        assert!(lines.iter().any(|each| each == line), "{lines:#?}");
    }
    assert!(lines.iter().any(|line| line.starts_with("Traits: Pure") && line.contains("Commutative")), "{lines:#?}");
    assert!(card(&PAIR.replace("func.func", "fu‸nc.func")).last().unwrap().ends_with("({ … }) : () -> ()"));
    assert_eq!(card("func.func @f() {\n  ret‸urn %oops %x\n}")[0], "func.return");
    assert_eq!(card("func @f(%a: i8) {\n  %b = ad‸di %a, %a : i8\n}")[0], "arith.addi");
    assert_eq!(
        card("%a = torch.con‸stant.none : i8"),
        ["torch.constant.none", "Not checked: irlab has no definition of this op."]
    );
}

#[test]
fn a_location_has_its_frames() {
    let text = "%c = arith.constant 1 : i8 loc(#top)\n#f = loc(\"f\"(\"m.py\":3:4 to :9))\n#g = loc(\"g\"(\"n.py\":7:1))\n\
                #top = loc(\"jit(f)/add\"(callsite(#f at #g)))";
    let frames = ["Frames: jit(f)/add", "Frames: f m.py:3:4", "Frames: g n.py:7:1"];
    assert_eq!(card(&text.replacen("loc", "l‸oc", 1))[1..], frames);
    assert_eq!(card(&text.replacen("#top", "#t‸op", 1))[1..4], frames);
    let doubling: String = (1..60).map(|n| format!("#l{n} = loc(callsite(#l{0} at #l{0}))\n", n - 1)).collect();
    assert_eq!(
        card(&format!("#l0 = loc(\"a\":1:1)\n{doubling}module {{}} l‸oc(#l59)")).last().unwrap(),
        "Frames: and more"
    );
}

#[test]
fn blocks_symbols_and_aliases_are_described() {
    let text = "#map = affine_map<(d0) -> (d0)>\nfunc.func @f() attributes {a.b = #map} {\n  cf.br ^b\n^b:\n  call @f() : () -> ()\n  return\n}";
    assert_eq!(card(&text.replace("#map}", "#m‸ap}"))[0], "#map = affine_map<(d0) -> (d0)>");
    assert_eq!(card(&text.replace("^b:", "^‸b:"))[2..], ["Dominator: the entry block", "1 use: cf.br ^b"]);
    assert_eq!(card(&text.replace("call @f", "call @‸f"))[0], "@f : () -> ()");
}

#[test]
fn the_reference_names_only_rules_that_exist() {
    let (rules, ops) = (RuleDoc::all(), irlab::op_reference());
    assert!(ops.iter().any(|op| op.name == "tf.AddV2" && !op.rules.is_empty()));
    for id in ops.iter().flat_map(|op| &op.rules) {
        assert!(rules.iter().any(|doc| doc.rule.id == id), "{id}");
    }
}

#[test]
fn the_users_own_ops_are_described_and_completed() {
    let dialect = "dialect toy\n\nop twice(x: F32) -> (y: F32): Pure\n  format $x attr-dict\n".into();
    let request = irlab::RunRequest { dialect, ..crate::request("%a = toy.twice %a\ntoy.tw") };
    let navigator = irlab::Navigator::new(request, Default::default());
    assert_eq!(navigator.hover(8).unwrap().facts[0].entries[0].code, "%y = toy.twice %x");
    assert_eq!(navigator.complete(24, false).unwrap().choices[0].label, "toy.twice");
}

#[test]
fn a_long_constraint_is_said_once() {
    assert!(card("stablehlo.a‸dd").contains(&"Operands: rhs as for lhs".into()));
}
