//! Fixes, pictures and plain words.

use irlab::{Edit, ExplainRequest, Explanation, Picture, RegionItem, Role, Row, RunRequest, explain, run};

fn request(source: &str) -> RunRequest {
    RunRequest { source: source.into(), ..RunRequest::default() }
}

fn explanation(source: &str) -> Explanation {
    explain(&ExplainRequest { run: request(source), diagnostic: 0 })
}

fn in_function(body: &str) -> String {
    format!("func.func @f(%test: i1, %count: i32, %ratio: f32) {{\n{body}\n  return\n}}\n")
}

/// The fix with this title is offered, gives text that has `wanted` in it, and leaves no error.
#[track_caller]
fn assert_fix(source: &str, title: &str, wanted: &str) {
    let fixes = explanation(source).fixes;
    let fix = fixes.iter().find(|fix| fix.title == title).unwrap_or_else(|| panic!("only {fixes:?}"));
    let fixed = Edit::apply(&fix.edits, source);
    assert!(fixed.contains(wanted), "{fixed}");
    assert_eq!(run(&request(&fixed)).diagnostics, []);
}

#[test]
fn did_you_mean() {
    let mend = |body: &str, word: &str| assert_fix(&in_function(body), &format!("Change to `{word}`"), word);
    mend("  %a = arith.add %count, %count : i32", "arith.addi");
    mend("  %a = arit.muli %count, %count : i32", "arith.muli");
    mend("  %a = \"arith.negg\"(%ratio) : (f32) -> f32", "arith.negf");
    mend("  %a = arith.addi %cuont, %cuont : i32", "%count");
    mend("  cf.br ^exti\n^exit:", "^exit");
    mend("  %a = arith.cmpi slr, %count, %count : i32", "slt");
    mend("  %a = arith.negf %ratio fastmath<fats> : f32", "fast");
    mend("  %a = \"arith.constant\"() <{valeu = 1}> : () -> i64", "value");
    mend("  %a = ub.poison : tensr<2xf32>", "tensor");
    mend("  %a = arith.addi %ratio, %ratio : f32", "arith.addf");
    mend("  scf.if %test {\n    return\n  }", "scf.yield");
    assert_fix("func.func @start() {\n  call @strat() : () -> ()\n  return\n}", "Change to `@start`", "call @start");
}

#[test]
fn missing_tokens_and_terminators() {
    assert_fix(&in_function("  %a = arith.addi %count %count : i32"), "Insert `,`", "%count, %count");
    assert_fix(&in_function("  %a = arith.negf %ratio"), "Add the type `f32`", "%ratio : f32");
    assert_fix(
        "func.func @f(%x: i8) -> i8 {\n  %y = arith.muli %x, %x : i8\n}",
        "Add `return %y : i8`",
        "i8\n  return %y : i8\n}",
    );
    assert_fix("func.func @f() {\r\n  %n = index.sizeof\r\n}", "Add `return`", "sizeof\r\n  return\r\n}");
    assert_fix("func.func @sqrt(f64) -> f64", "Add `private`", "func.func private @sqrt");
    assert_fix("module {} loc(#loc4)", "Drop the missing locations", "module {}");
}

#[test]
fn types_and_casts() {
    let wide = in_function("  %a = arith.muli %count, %count : i64");
    assert_fix(&wide, "Change `i64` to `i32`", "%count : i32");
    assert_fix(
        &wide,
        "Convert `%count` with `arith.extsi`",
        "  %count_i64 = arith.extsi %count : i32 to i64\n  %a = arith.muli %count_i64,",
    );
    let call =
        "func.func private @g(i1, f64)\n".to_string() + &in_function("  call @g(%test, %ratio) : (i1, f32) -> ()");
    assert_fix(&call, "Convert `%ratio` with `arith.extf`", "f32 to f64\n  call @g(%test, %ratio_f64) : (i1, f64)");
    assert_fix("func.func @f(%x: i8) {\n  return %x : i8\n}", "Declare the result `i8`", "(%x: i8) -> i8 {");
    assert_fix(
        "func.func @f(%x: ui8) {\n  %y = arith.andi %x, %x : ui8\n  return\n}",
        "Change `ui8` to `i8` throughout",
        "(%x: i8)",
    );
}

const SKIPPED_DEFINITION: &str = "\
func.func @f(%c: i1, %x: i32) -> i32 {
  cf.cond_br %c, ^then, ^join
^then:
  %twice = arith.addi %x, %x : i32
  cf.br ^join
^join:
  return %twice : i32
}";

#[test]
fn definitions_in_the_wrong_place() {
    assert_fix(
        SKIPPED_DEFINITION,
        "Pass `%twice` as an argument of `^join`",
        "^join(%twice : i32)\n^join(%twice_in: i32):\n  return %twice_in",
    );
    assert_fix(
        SKIPPED_DEFINITION,
        "Move the definition of `%twice` up",
        "{\n  %twice = arith.addi %x, %x : i32\n  cf.cond_br",
    );
}

#[test]
fn a_fix_that_would_cause_another_error_is_not_offered() {
    let source = "func.func @f(%x: i32) -> i64 {\n  %y = arith.addi %x, %x : i64\n  return %y : i64\n}";
    let titles: Vec<_> = explanation(source).fixes.into_iter().map(|fix| fix.title).collect();
    assert!(!titles.is_empty() && !titles.contains(&"Change `i64` to `i32`".to_string()), "{titles:?}");
}

#[test]
fn a_misspelt_pass_has_a_fix() {
    let reply = run(&RunRequest { pipeline: "cse,canonicalise".into(), ..RunRequest::default() });
    assert_eq!(Edit::apply(&reply.pipeline_fixes[0].edits, "cse,canonicalise"), "cse,canonicalize");
}

#[test]
fn dominance_shows_the_path_that_skips_the_definition() {
    let Some(Picture::Blocks { blocks, edges, path, .. }) = explanation(SKIPPED_DEFINITION).picture else { panic!() };
    assert_eq!(blocks.iter().map(|block| block.label.text.as_str()).collect::<Vec<_>>(), ["entry", "^then", "^join"]);
    assert_eq!((edges, path), (vec![(0, 1), (0, 2), (1, 2)], vec![0, 2]));
    assert_eq!((blocks[1].lines[0].role, blocks[2].lines[0].role), (Role::Definition, Role::Use));
}

#[test]
fn scope_shows_the_region_that_the_value_ends_with() {
    let source = in_function("  scf.if %test {\n    %inner = index.sizeof\n  }\n  %a = index.add %inner, %inner");
    let help = run(&request(&source)).diagnostics.remove(0).help.unwrap();
    assert_eq!(help, "`%inner` is defined inside a region of `scf.if`, and ends with that region.");
    assert_fix(&source, "Define `%inner` before the `scf.if`", "  %inner = index.sizeof\n  scf.if %test {\n  }");
    let Some(Picture::Regions { root, .. }) = explanation(&source).picture else { panic!() };
    let [RegionItem::Region(inner), RegionItem::Line(used)] = &root.items[..] else { panic!("{root:?}") };
    assert_eq!((root.is_isolated, inner.label.text.as_str(), used.role), (true, "scf.if, region #0", Role::Use));
}

#[test]
fn a_wrong_index_shows_the_way_into_the_type() {
    fn outline(region: &irlab::RegionBox) -> String {
        let item = |item: &RegionItem| match item {
            RegionItem::Region(inner) => outline(inner),
            RegionItem::Line(line) if line.role == Role::Use => format!("!{}", line.text),
            RegionItem::Line(line) => line.text.clone(),
        };
        format!("{} {{ {} }}", region.label.text, region.items.iter().map(item).collect::<Vec<_>>().join("; "))
    }
    let drawn = |op: &str| {
        let source = format!(
            "!s = !llvm.struct<(i8, array<4 x struct<(f32)>>)>\nllvm.func @f(%p: !llvm.ptr, %i: i64, %s: !s) {{\n%x = {op}\nllvm.return\n}}"
        );
        let Some(Picture::Regions { root, .. }) = explanation(&source).picture else { panic!("{op}") };
        outline(&root)
    };
    assert_eq!(
        drawn("llvm.getelementptr %p[0, 1, %i, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !s"),
        "The memory at the pointer { [0] struct<(i8, array<4 x struct<(f32)>>)> { [0] i8; \
         [1] array<4 x struct<(f32)>> { [%i] struct<(f32)> { [0] f32; ![1] no such member } } } }"
    );
    assert_eq!(
        drawn("llvm.extractvalue %s[0, 0] : !s"),
        "struct<(i8, array<4 x struct<(f32)>>)> { [0] i8 { ![0] nothing to index }; [1] array<4 x struct<(f32)>> }"
    );
}

fn differing(row: &Row) -> Vec<&str> {
    row.cells
        .iter()
        .chain(row.results.iter().flatten())
        .filter(|cell| cell.differs)
        .map(|cell| cell.text.as_str())
        .collect()
}

#[test]
fn signatures_and_types_mark_what_differs() {
    let call = "func.func private @g(i32, f32) -> i1\n".to_string()
        + &in_function("  call @g(%count, %count) : (i32, i32) -> ()");
    let Some(Picture::Signatures([callee, site])) = explanation(&call).picture else { panic!() };
    assert_eq!((differing(&callee), differing(&site)), (vec!["f32", "i1"], vec!["i32", ""]));
    let shapes = "func.func @f(%t: tensor<4x8xf32>) {\n  %n = arith.negf %t : tensor<4x9xf32>\n  return\n}";
    let Some(Picture::Types([defined, used])) = explanation(shapes).picture else { panic!() };
    assert_eq!((differing(&defined), differing(&used)), (vec!["8x"], vec!["9x"]));
}

#[test]
fn a_functional_op_of_tfg_is_lined_up_with_its_function() {
    let rule = irlab::RuleDoc::all().into_iter().find(|doc| doc.rule.id == "tfg.function-signature").unwrap();
    let Some(Picture::Signatures([function, needed])) = explanation(rule.example.as_ref().unwrap().bad).picture else {
        panic!()
    };
    assert_eq!((differing(&function), differing(&needed)), (vec!["tensor<i32>"], vec!["tensor<f32>"]));
}

fn table_of(rule: &str) -> Vec<Row> {
    let rule = irlab::RuleDoc::all().into_iter().find(|doc| doc.rule.id == rule).unwrap();
    let Some(Picture::Table { rows, .. }) = explanation(rule.example.as_ref().unwrap().bad).picture else { panic!() };
    rows
}

#[test]
fn a_contraction_marks_the_sizes_that_share_a_loop() {
    let rows = table_of("vector.contraction-sizes");
    assert_eq!([&rows[0].cells[1].text, &rows[1].cells[1].text], ["d1", "yes"]);
    assert_eq!(rows.iter().map(differing).collect::<Vec<_>>(), [vec![], vec![], vec!["3"], vec!["4"], vec![]]);
}

#[test]
fn a_transfer_marks_what_does_not_fit_its_vector() {
    let last_row = |rule| differing(table_of(rule).last().unwrap()).join("|");
    assert_eq!(last_row("vector.transfer-mask"), "4|2");
    assert_eq!(last_row("vector.transfer-map"), "d1");
    assert_eq!(differing(&table_of("vector.in-bounds")[1]), [""]);
}

#[test]
fn a_tosa_convolution_counts_the_places_of_its_window() {
    let rows = table_of("tosa.output-size");
    assert_eq!(rows[2].cells[0].text, "0 + 8 + 0 = 8");
    assert_eq!(rows[5].cells[0].text, "6");
    assert_eq!(rows.iter().flat_map(differing).collect::<Vec<_>>(), ["8"]);
    assert_eq!(differing(&table_of("tosa.bias")[1]), ["3"]);
}
