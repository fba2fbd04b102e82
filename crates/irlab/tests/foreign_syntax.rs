//! Valid IR of other compilers gets no error, and prints with the same meaning.

use irlab::{RunReply, RunRequest, run};

fn checked(source: &str) -> RunReply {
    run(&RunRequest { source: source.into(), ..RunRequest::default() })
}

/// It has no error, is not called valid, and what it prints has these pieces and reads back.
#[track_caller]
fn assert_prints(source: &str, pieces: &[&str]) {
    let reply = checked(source);
    assert_eq!(reply.diagnostics, []);
    assert!(!reply.unchecked.is_empty());
    let output = reply.output.unwrap();
    for piece in pieces {
        assert!(output.contains(piece), "no `{piece}` in\n{output}");
    }
    assert_eq!(checked(&output).output.unwrap(), output);
}

#[test]
fn values_in_braces_or_at_the_start_of_a_line_belong_to_their_op() {
    let source = r"func.func @f(%size: index, %key: i8) {
      %buffer = depot.take : !depot.box{%size}
      depot.fill {
        %key::%key[%size] -> %buffer{%size},
        %key::%key[%size] -> %buffer{%size}
      }
      %sum = depot.add {exact}
      %key, %key : i8
      return
    }";
    assert_prints(source, &["!depot.box{%arg0}", "%arg1::%arg1[%arg0] -> %buffer{%arg0},", "%arg1, %arg1 : i8"]);
}

#[test]
fn foreign_types_and_attributes_may_stand_wherever_their_dialect_could_allow() {
    let source = r"func.func @f(%a: memref<4x!depot.box>, %b: memref<4xi8, #depot.tiled<2>, #depot.shelf>,
                                %v: vector<2x!depot.box>, %t: tensor<4xi8>) {
      %r = scf.forall (%i) in (4) shared_outs(%out = %t) -> tensor<4xi8> {
        scf.forall.in_parallel {
          depot.scatter %t into %out
        }
      } {mapping = [#depot.aisle<0>]}
      return
    }";
    assert_prints(source, &["memref<4xi8, #depot.tiled<2>, #depot.shelf>"]);
    let names: Vec<_> = checked(source).unchecked.into_iter().map(|op| op.name).collect();
    assert_eq!(names, ["depot.scatter", "func.func on !depot", "scf.forall with #depot"]);
}

#[test]
fn a_foreign_type_is_the_same_however_it_is_spelt() {
    let returning = |given: &str, wanted: &str| {
        format!("!byte = i8\nfunc.func @f(%a: {given}) -> {wanted} {{\n  return %a : {given}\n}}")
    };
    for (given, wanted) in [
        ("!depot.rack<2 x i8>", "!depot.rack<2xi8>"),
        ("!depot.rack<[1,\n 2]>", "!depot.rack<[1,2]>"),
        ("!depot.rack<!byte>", "!depot.rack<i8>"),
        ("!depot.rack<!depot.box>", "!depot.rack<box>"),
        ("tensor<2xi8, #depot.order<a = 1>>", "tensor<2xi8, #depot.order<a=1>>"),
    ] {
        assert_eq!(checked(&returning(given, wanted)).diagnostics, [], "{given}");
    }
    for (given, wanted) in [("!depot.rack<i8>", "!depot.rack<i16>"), (r#"!depot.tag<"a b">"#, r#"!depot.tag<"ab">"#)] {
        assert_eq!(checked(&returning(given, wanted)).diagnostics.len(), 1, "{given}");
    }
}

#[test]
fn a_name_near_a_known_dialect_is_a_slip_only_if_all_points_to_that() {
    let errors = |body: &str| checked(&format!("func.func @f(%n: i8) {{\n  {body}\n  return\n}}")).diagnostics.len();
    for real in [
        "%a = fixarith.addi %n, %n : i8",
        "%a = vhlo.constant 1",
        "lcf.if %n",
        "%a = arit.addi %n, %n : i8\n  arit.carry %a",
        "%a = chlo.broadcast_add %n, %n",
    ] {
        assert_eq!(errors(real), 0, "{real}");
    }
    for slip in ["%a = arit.addi %n, %n : i8", "%a = rith.addi %n, %n : i8", "%a = airth.addi %n, %n : i8"] {
        assert_eq!(errors(slip), 1, "{slip}");
    }
}

#[test]
fn regions_can_share_the_arguments_that_their_op_names_once() {
    let source = r"func.func @f(%start: i8) {
      %0 = loom.repeat(%1 = %start, %other = %start) : i8
      while {
        loom.test %1
      } do {
        loom.when %other {
          %2 = arith.addi %1, %other : i8
        }
      }
      return
    }";
    assert_prints(source, &["(%arg1 = %arg0, %other = %arg0)", "loom.when %other", "arith.addi %arg1, %other"]);
}

#[test]
fn the_names_that_an_unknown_op_defines_stay_as_they_are() {
    let source = r"chip.block @Swap(in %arg1 : i1, in %arg0 : i1, in %clock : i1) {
      %held = chip.latch %arg1, %clock
    }
    chip.block @Other(in %clock : i1)
    attributes {fast} {
      chip.tick %clock
    }";
    let pieces = ["(in %arg1 : i1, in %arg0 : i1, in %clock : i1)", "%held = chip.latch", "@Other(in %clock : i1)"];
    assert_prints(source, &pieces);
}

#[test]
fn a_name_that_a_later_op_defines_is_no_argument() {
    let source = r"chip.block @Loop() {
      chip.on %7 {
        chip.show %7
      }
      chip.watch as %probe {}
      %7 = chip.clock
    }";
    assert_prints(source, &["chip.on %0 {", "chip.show %0", "%0 = chip.clock", "as %probe {"]);
}
