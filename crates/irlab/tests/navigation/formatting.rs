use irlab::Edit;

use crate::open;

fn format(text: &str) -> String {
    Edit::apply(&open(text).navigator.format().edits, text)
}

const TIDY: &str = "\
// Sums.
#map = affine_map<(d0) -> (d0)>

func.func @sum(%n: index, %c: i1) -> index {
  %p:2 = \"a.b\"() {s = \"a  ,b\", t = !a.t<1 ,  2>} : () -> (i1, i1)  // kept
  scf.if %c {
    // inside
    scf.yield
  }
  cf.br ^done(%n : index)
^done(%total: index):
  return %total : index
}
";

#[test]
fn it_indents_splits_and_spaces() {
    let messy = "  // Sums.  \n#map=affine_map<(d0)->(d0)>\n\n\n\n\tfunc.func   @sum( %n: index ,%c: i1 )->index{ %p:2=\"a.b\"() \
                 {s=\"a  ,b\",t=!a.t<1 ,  2>}:()->(i1,i1)  // kept\nscf.if %c {\n// inside\nscf.yield } cf.br ^done(%n : index)\n    \
                 ^done(%total :index) : return %total:index }\n";
    assert_eq!(format(messy), TIDY);
    assert_eq!(format(TIDY), TIDY);
    assert_eq!(format(&messy.replace('\n', "\r\n")), TIDY.replace('\n', "\r\n"));
}

#[test]
fn a_continued_line_moves_with_its_op() {
    let text = "func.func @f(%a: i8) {\n%b = arith.addi %a,\n      %a : i8\nreturn\n}";
    assert_eq!(format(text), "func.func @f(%a: i8) {\n  %b = arith.addi %a,\n        %a : i8\n  return\n}");
}

#[test]
fn comments_that_count_lines_stay_right() {
    let text = "// expected-error @+3 {{x}}\n\n\nfunc.func @f() { return }\n";
    assert_eq!(format(text), text);
}

#[test]
fn a_broken_op_keeps_its_text_and_unmatched_braces_keep_their_chunk() {
    let text = "func.func @f() {\n%a =  arith.oops  1,2\nreturn\n}\n// -----\nfunc.func @g() {\n      return\n";
    let expected = text.replace("\n%a", "\n  %a").replace("\nreturn", "\n  return");
    assert_eq!(format(text), expected);
    assert!(open(text).navigator.format().refusal.unwrap().contains("line 7"));
}
