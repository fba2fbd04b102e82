use irlab::navigation::{Drawing, GraphKind, GraphRequest};

use crate::open;

fn draw(marked: &str, kind: GraphKind) -> Drawing {
    let editor = open(marked);
    editor.navigator.graph(GraphRequest { kind, at: editor.at, dominators: true }).unwrap()
}

fn heading(drawing: &Drawing, index: u32) -> &str {
    &drawing.nodes[index as usize].lines[0]
}

fn edges(drawing: &Drawing) -> Vec<String> {
    drawing.edges.iter().map(|&(from, to)| format!("{} > {}", heading(drawing, from), heading(drawing, to))).collect()
}

const LOOP: &str = "\
func.func @f(%n: index, %c: i1) -> index {
  cf.cond_br %c, ^loop, ^done(%n : index)
^loop:
  %r = scf.for %i = %n to %n step %n iter_args(%sum = %n) -> index {
    %next = ‸arith.addi %sum, %i : index
    scf.yield %next : index
  }
  cf.br ^done(%r : index)
^done(%out: index):
  return %out : index
}";

#[test]
fn control_flow_goes_through_blocks_and_regions() {
    let drawing = draw(LOOP, GraphKind::Control);
    assert_eq!(drawing.title, "Control flow of @f");
    let expected = [
        "entry of @f > ^loop",
        "entry of @f > ^done",
        "after scf.for > ^done",
        "^loop > scf.for body",
        "^loop > after scf.for",
        "scf.for body > scf.for body",
        "scf.for body > after scf.for",
    ];
    assert_eq!(edges(&drawing), expected);
    let dominators: Vec<_> =
        drawing.nodes.iter().map(|node| node.dominator.map(|index| heading(&drawing, index))).collect();
    assert_eq!(dominators, [None, Some("entry of @f"), Some("^loop"), Some("^loop"), Some("entry of @f")]);
    assert_eq!(heading(&drawing, drawing.selected.unwrap()), "scf.for body");
}

#[test]
fn data_flow_goes_from_definitions_to_users() {
    let drawing = draw(LOOP, GraphKind::Data);
    for edge in
        ["%n > scf.for", "scf.for > %i", "%i > %next = arith.addi", "scf.yield > %r = end of scf.for", "cf.br > %out"]
    {
        assert!(edges(&drawing).iter().any(|each| each == edge), "{edge} in {:#?}", edges(&drawing));
    }
    assert_eq!(heading(&drawing, drawing.selected.unwrap()), "%next = arith.addi");
}

#[test]
fn the_place_of_a_node_selects_that_node() {
    let editor = open(LOOP);
    for kind in [GraphKind::Control, GraphKind::Data, GraphKind::Calls] {
        for (node, index) in draw(LOOP, kind).nodes.iter().zip(0..) {
            let again = editor.navigator.graph(GraphRequest { kind, at: node.place.start, dominators: false });
            assert_eq!(again.unwrap().selected, Some(index), "{node:?}");
        }
    }
}

#[test]
fn calls_are_found_in_any_dialect_and_names_stay_text() {
    let text = "func.func @\"<script>&\"() {\n  call @g() : () -> ()\n  call @g() : () -> ()\n  llvm.call @h() : () -> ()\n  return\n}\n\
                func.func private @g()\nllvm.func @h()";
    let drawing = draw(text, GraphKind::Calls);
    assert_eq!(edges(&drawing), ["@\"<script>&\" > @g", "@\"<script>&\" > @h"]);
    assert!(
        drawing.svg.contains("&lt;script&gt;&amp;") && !drawing.svg.contains("<script") && drawing.svg.contains("×2")
    );
}

#[test]
fn a_large_function_shows_the_neighbourhood_of_the_selection() {
    let blocks: String = (0..2000)
        .map(|n| format!("^b{n}:\n  %v{n} = arith.ori %c, %c : i1\n  cf.cond_br %v{n}, ^b{}, ^b0\n", n + 1))
        .collect();
    let text =
        format!("func.func @f(%c: i1) {{\n  cf.br ^b0\n{blocks}^b2000:\n  return\n}}").replace("%v700 =", "%v700 ‸=");
    for (kind, total, selected) in [(GraphKind::Control, 2002, "^b700"), (GraphKind::Data, 4001, "%v700 = arith.ori")] {
        let drawing = draw(&text, kind);
        assert_eq!((drawing.total, heading(&drawing, drawing.selected.unwrap())), (total, selected));
        assert!((3..60).contains(&drawing.nodes.len()) && drawing.svg.contains(" more<"));
    }
}

#[test]
fn a_loop_is_drawn_as_one_in_any_dialect() {
    let generic = r#"func.func @f(%go: tensor<i1>) {
  ‸"LOOP"() ({
    "YIELD"(%go) : (tensor<i1>) -> ()
  }, {
    "YIELD"() : () -> ()
  }) {is_stateless = true} : () -> ()
  return
}"#;
    for (name, end) in
        [("stablehlo.while", "stablehlo.return"), ("tf.WhileRegion", "tf.Yield"), ("acme.while", "acme.yield")]
    {
        let drawing = draw(&generic.replace("LOOP", name).replace("YIELD", end), GraphKind::Control);
        assert_eq!(drawing.edges, [(0, 1), (1, 2), (1, 3), (2, 1)], "{name}");
    }
    let parallel = "func.func @f() {\n  ‸scf.forall (%i) in (4) {\n    acme.work\n  }\n  return\n}";
    assert!(edges(&draw(parallel, GraphKind::Control)).contains(&"scf.forall body > scf.forall body".into()));
}
