//! `--run` and `--check-passes`, with their arguments.

mod common;

use common::irlab_opt;

const SCALE: &str = "func.func @scale(%t: tensor<?xi32>, %x: i32) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %r = tensor.insert %x into %t[%c0] : tensor<?xi32>
  return %r : tensor<?xi32>
}";

#[test]
fn arguments_are_given_or_made_from_a_seed() {
    let run = |flags: &[&str]| irlab_opt(&[&["--run=scale"], flags].concat(), SCALE);
    assert_eq!(run(&["--arg=[1, 2]", "--arg=-5"]).stdout, "dense<[-5, 2]> : tensor<2xi32>\n");
    let [first, again, other] = ["--seed=1", "--seed=1", "--seed=2"].map(|seed| run(&[seed]).stdout);
    assert!(first.ends_with("tensor<4xi32>\n") && first == again && first != other);
    for (flags, words) in [
        (&[][..], "it has 2 arguments, not 0"),
        (&["--arg=[1, [2]]", "--arg=1"], "for argument 1, `[2]` is not a whole number"),
        (&["--arg=[]", "--arg=1"], "reaches the element [0] of an array whose sizes are [0]"),
    ] {
        let failed = run(flags);
        assert!(failed.code == Some(1) && failed.stderr.contains(words), "{}", failed.stderr);
    }
}

#[test]
fn a_check_says_how_much_it_compared() {
    let checked = irlab_opt(&["--check-passes", "--canonicalize", "--cse"], SCALE);
    assert_eq!(checked.stdout, "no difference on 32 inputs, after 2 passes\n");
    let unrunnable = irlab_opt(&["--check-passes", "--cse"], "func.func @f(%x: none) { return }");
    assert!(unrunnable.code == Some(1) && unrunnable.stderr.contains("no `none`"), "{}", unrunnable.stderr);
}

#[test]
fn a_rewrite_may_rely_on_what_an_op_promises() {
    for body in [
        "%r = affine.linearize_index disjoint [%i, %i, %i] by (4, 1, 4) : index",
        "%r = affine.linearize_index [] by () : index",
        "%narrow = arith.truncf %x fastmath<contract> : f32 to bf16
         %wide = arith.extf %narrow fastmath<contract> : bf16 to f32
         memref.store %wide, %m[] : memref<f32>
         %r = arith.constant 0 : index",
    ] {
        let text =
            format!("func.func @f(%i: index, %x: f32, %m: memref<f32>) -> index {{\n{body}\nreturn %r : index\n}}");
        let checked = irlab_opt(&["--check-passes", "--canonicalize"], text);
        assert!(checked.stdout.starts_with("no difference"), "{}", checked.stderr);
    }
}

#[test]
fn a_wrong_rule_of_the_user_is_caught() {
    let rules = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("wrong-rule.td");
    let rule = r#"include "mlir/IR/PatternBase.td"
include "mlir/Dialect/Arith/IR/ArithOps.td"
def MaxIsFirst : Pat<(Arith_MaxSIOp $x, $y), (replaceWithValue $x)>;"#;
    std::fs::write(&rules, rule).unwrap();
    let text = "func.func @main(%a: i8, %b: i8) -> i8 {\n%r = arith.maxsi %a, %b : i8\nreturn %r : i8\n}";
    let flags = ["--dialect", rules.to_str().unwrap(), "--apply-patterns", "--check-passes", "--arg=1", "--arg=2"];
    let said = irlab_opt(&flags, text).stderr;
    assert!(said.contains("@main(1, 2) returns 1 in place of 2") && said.contains("'MaxIsFirst'"), "{said}");
}

#[test]
fn memory_is_not_read_as_if_another_target_were_the_usual_one() {
    let module = |layout: &str| {
        format!(
            "module attributes {{{layout}}} {{ llvm.func @main() -> i8 {{
              %one = llvm.mlir.constant(1 : i32) : i32
              %place = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
              llvm.store %one, %place : i32, !llvm.ptr
              %first = llvm.load %place : !llvm.ptr -> i8
              llvm.return %first : i8
            }} }}"
        )
    };
    assert_eq!(irlab_opt(&["--run"], module(r#"llvm.data_layout = "e-p270:32:32-p:64:64""#)).stdout, "1 : i8\n");
    for (layout, why) in [
        (r#"llvm.data_layout = "E-m:e""#, "is big-endian"),
        (r#"llvm.data_layout = "e-p:32:32""#, "has pointers of another width"),
        (r#"dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">"#, "is big-endian"),
        ("dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<32> : vector<4xi64>>", "has pointers of another width"),
    ] {
        let run = irlab_opt(&["--run"], module(layout));
        assert!(run.code == Some(1) && run.stderr.contains(why), "{}", run.stderr);
        let translated = irlab_opt(&["--mlir-to-llvmir"], module(layout));
        assert_eq!(translated.stdout.contains("target datalayout"), layout.starts_with("llvm"), "{layout}");
        assert_eq!(translated.code == Some(1), layout.starts_with("dlti"), "{layout}");
    }
}

#[test]
fn a_module_with_constructors_or_destructors_is_not_run_without_them() {
    for (list, kind) in [("ctors", "constructors"), ("dtors", "destructors")] {
        let module = format!(
            "llvm.mlir.global_{list} {list} = [@other], priorities = [0 : i32], data = [#llvm.zero]
            llvm.func @other() {{ llvm.return }}
            llvm.func @main() {{ llvm.return }}"
        );
        for flags in [&["--run"][..], &["--cse", "--check-passes"]] {
            let run = irlab_opt(flags, &module);
            assert!(run.code == Some(1) && run.stderr.contains(&format!("its module has {kind}")), "{}", run.stderr);
        }
    }
}
