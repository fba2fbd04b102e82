//! `--reduce`, `--reduce-with` and `--lower-to`.

mod common;

use common::irlab_opt;

const PROGRAM: &str = "func.func @main() -> i32 {
  %slot = memref.alloca() : memref<i32>
  %three = arith.constant 3 : i32
  memref.store %three, %slot[] : memref<i32>
  %sum = memref.load %slot[] : memref<i32>
  %bits = math.ctpop %sum : i32
  return %bits : i32
}";

const CTPOP_ALONE: &str = "func.func @main(%sum: i32) {\n  %bits = math.ctpop %sum : i32\n  return\n}\n";

#[test]
fn reducing_keeps_the_error_of_a_pass_and_names_the_passes_that_it_needs() {
    let run = irlab_opt(&["--reduce", "--cse", "--convert-math-to-libm"], PROGRAM);
    assert_eq!((run.code, &*run.stdout), (Some(0), CTPOP_ALONE));
    assert!(run.stderr.ends_with("--pass-pipeline='builtin.module(convert-math-to-libm)'\n"), "{}", run.stderr);
}

#[test]
fn another_program_decides_what_to_keep() {
    let other = format!("--reduce-with='{}' --convert-math-to-libm", env!("CARGO_BIN_EXE_irlab-opt"));
    let run = irlab_opt(&[&other], PROGRAM);
    assert_eq!((run.code, &*run.stdout), (Some(0), CTPOP_ALONE), "{}", run.stderr);
}

#[test]
fn there_must_be_something_to_keep() {
    let succeeds = format!("--reduce-with='{}'", env!("CARGO_BIN_EXE_irlab-opt"));
    for (flag, words) in [
        ("--reduce", "the input has no error"),
        (&succeeds, "succeeds on the input"),
        ("--reduce-with=./no-such-program", "cannot run './no-such-program'"),
        ("--reduce-with='", "unclosed quote"),
    ] {
        let run = irlab_opt(&[flag], PROGRAM);
        assert!(run.code == Some(1) && run.stdout.is_empty() && run.stderr.contains(words), "{}", run.stderr);
    }
}

#[test]
fn lowering_names_its_passes_and_runs_them() {
    let run = irlab_opt(&["--cse", "--lower-to=llvm", "--mlir-to-llvmir"], PROGRAM);
    assert!(run.stdout.contains("define i32 @main()"), "{}", run.stderr);
    assert!(run.stderr.starts_with("irlab-opt: --pass-pipeline='builtin.module(cse,convert-math-to-llvm,"));
    assert_eq!(irlab_opt(&["--lower-to=llvm", "--run"], PROGRAM).stdout, irlab_opt(&["--run"], PROGRAM).stdout);

    let stuck = irlab_opt(&["--lower-to=llvm", "--allow-unregistered-dialect"], "\"my.op\"() : () -> ()");
    assert!(stuck.code == Some(1) && stuck.stderr.contains("No pass of irlab lowers this `my.op`"), "{}", stuck.stderr);
}
