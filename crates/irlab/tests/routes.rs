//! Finding the passes that lower an input, and offering those that are missing.

use irlab::{Destination, EvaluateRequest, ExplainRequest, RunRequest};

const MATMUL: &str = "func.func @main() -> f32 {
  %a = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %zero = arith.constant dense<0.0> : tensor<2x2xf32>
  %product = linalg.matmul ins(%a, %a : tensor<2x2xf32>, tensor<2x2xf32>) outs(%zero : tensor<2x2xf32>) -> tensor<2x2xf32>
  %row = tensor.extract_slice %product[1, 0] [1, 2] [1, 1] : tensor<2x2xf32> to tensor<2xf32>
  %one = arith.constant 1 : index
  %last = tensor.extract %row[%one] : tensor<2xf32>
  %result = math.erf %last : f32
  %sum = arith.addf %last, %result : f32
  return %sum : f32
}";

fn request(source: &str, pipeline: &str) -> RunRequest {
    RunRequest { source: source.into(), pipeline: pipeline.into(), ..Default::default() }
}

#[test]
fn each_destination_is_reached_and_not_passed() {
    let expected = [("tensor<", "linalg."), ("linalg.", "scf.for"), ("scf.", "cf.br"), ("memref.", "llvm.call @erff")];
    for (destination, (gone, left)) in Destination::ALL.into_iter().zip(expected) {
        let found = irlab::find_pipeline(&request(MATMUL, ""), destination).unwrap();
        assert!(found.summary.starts_with("Found the way to "), "{}", found.summary);
        let run = request(MATMUL, &found.pipeline);
        let output = irlab::run(&run).output.unwrap();
        assert!(!output.contains(gone) && output.contains(left), "{}\n{output}", found.pipeline);
        let runs = irlab::evaluate(&EvaluateRequest { run, ..Default::default() }).runs;
        assert_eq!(runs.iter().map(|run| run.results.as_deref()).collect::<Vec<_>>(), [Some("23.0"); 2]);
    }
}

#[test]
fn it_adds_only_the_passes_that_the_input_needs_after_those_that_it_has() {
    let source = "func.func @f(%x: i32) -> i32 {\n  %y = arith.addi %x, %x : i32\n  return %y : i32\n}";
    let found = |pipeline| irlab::find_pipeline(&request(source, pipeline), Destination::Llvm).unwrap().pipeline;
    let needed = "convert-arith-to-llvm,convert-func-to-llvm";
    assert_eq!(found(""), needed);
    assert_eq!(found("builtin.module(func.func(cse))"), format!("func.func(cse),{needed}"));
    assert_eq!(found("no-such-pass"), needed);
    let refusal = irlab::find_pipeline(&request(source, ""), Destination::Loops).unwrap_err();
    assert_eq!(refusal, "The input needs no pass to reach loops.");
}

#[test]
fn a_tosa_program_and_an_empty_memref_keep_their_results() {
    let reshape = "func.func @f(%x: tensor<2x2xi32>) -> tensor<4xi32> {
  %shape = tosa.const_shape {values = dense<4> : tensor<1xindex>} : () -> !tosa.shape<1>
  %row = tosa.reshape %x, %shape : (tensor<2x2xi32>, !tosa.shape<1>) -> tensor<4xi32>
  return %row : tensor<4xi32>
}";
    let empty = "func.func @f() -> memref<0xi8> {\n  %m = memref.alloc() : memref<0xi8>\n  return %m : memref<0xi8>\n}";
    for source in [reshape, empty] {
        let found = irlab::find_pipeline(&request(source, ""), Destination::Llvm).unwrap();
        let check =
            irlab::check_passes(&EvaluateRequest { run: request(source, &found.pipeline), ..Default::default() });
        assert!(
            found.summary.starts_with("Found") && check.summary.starts_with("No difference"),
            "{found:?} {check:?}"
        );
    }
}

#[test]
fn it_names_what_is_in_the_way() {
    let source = "func.func @f(%x: i32) {\n  \"my.op\"(%x) : (i32) -> ()\n  return\n}";
    let found = irlab::find_pipeline(&request(source, ""), Destination::Llvm).unwrap();
    assert!(found.summary.ends_with("No pass of irlab lowers this `my.op`, which comes from line 2."), "{found:?}");
    let refusal = irlab::find_pipeline(&request("func.func @f() {", ""), Destination::Llvm).unwrap_err();
    assert_eq!(refusal, "The input has errors. Fix them first.");
}

#[test]
fn the_passes_that_llvm_ir_lacks_are_one_fix() {
    let run = RunRequest { llvm_ir: true, ..request(MATMUL, "cse") };
    assert_eq!(irlab::run(&run).diagnostics[0].rule, "llvm.not-lowered");
    let fix = irlab::explain(&ExplainRequest { run: run.clone(), diagnostic: 0 }).fixes.remove(0);
    let output = irlab::run(&RunRequest { pipeline: fix.pipeline.unwrap(), ..run }).output.unwrap();
    assert!(output.contains("define float @main()"), "{output}");
}

#[test]
fn a_failure_to_legalize_offers_the_pass_that_takes_the_op() {
    let source = "func.func @f(%x: i32) -> i32 {\n  %y = math.ctpop %x : i32\n  return %y : i32\n}";
    let run = request(source, "cse,convert-math-to-libm");
    let fix = irlab::explain(&ExplainRequest { run, diagnostic: 0 }).fixes.remove(0);
    assert_eq!(fix.pipeline.unwrap(), "cse,convert-math-to-llvm,convert-math-to-libm");
}

#[test]
fn a_function_is_run_as_it_was_declared_at_every_step() {
    let source = "func.func @f(%t: tensor<?x2xf32>, %m: memref<3xi16>, %i: index) -> (tensor<?x2xf32>, i16) {
  %twice = linalg.add ins(%t, %t : tensor<?x2xf32>, tensor<?x2xf32>) outs(%t : tensor<?x2xf32>) -> tensor<?x2xf32>
  %view = memref.subview %m[1] [2] [1] : memref<3xi16> to memref<2xi16, strided<[1], offset: 1>>
  %old = memref.load %view[%i] : memref<2xi16, strided<[1], offset: 1>>
  memref.store %old, %m[%i] : memref<3xi16>
  return %twice, %old : tensor<?x2xf32>, i16
}";
    let found = irlab::find_pipeline(&request(source, ""), Destination::Llvm).unwrap().pipeline;
    let functions_first =
        found.replace("finalize-memref-to-llvm,convert-func-to-llvm", "convert-func-to-llvm,finalize-memref-to-llvm");
    assert_ne!(found, functions_first);
    for pipeline in [found, functions_first] {
        for end in pipeline.match_indices(',').map(|(at, _)| at).chain([pipeline.len()]) {
            let arguments = ["[[1, 2], [3, 4]]", "[7, 8, 9]", "1"].map(String::from).into();
            let call = EvaluateRequest { run: request(source, &pipeline[..end]), arguments, ..Default::default() };
            let evaluation = irlab::evaluate(&call);
            assert_eq!(evaluation.remark, None, "{}", &pipeline[..end]);
            assert_eq!(evaluation.runs[1].results.as_deref(), Some("[[2.0, 4.0], [6.0, 8.0]], 9"), "{evaluation:?}");
            assert_eq!(evaluation.runs[1].grids, evaluation.runs[0].grids);
        }
        let check = irlab::check_passes(&EvaluateRequest { run: request(source, &pipeline), ..Default::default() });
        assert!(check.summary.starts_with("No difference"), "{}", check.summary);
    }
}

#[test]
fn an_integer_power_reaches_llvm_through_a_function() {
    let source = "func.func @f(%x: i32) -> i32 {\n  %y = math.ipowi %x, %x : i32\n  return %y : i32\n}";
    let found = irlab::find_pipeline(&request(source, ""), Destination::Llvm).unwrap();
    let output = irlab::run(&request(source, &found.pipeline)).output.unwrap();
    assert!(output.contains("llvm.call @__mlir_math_ipowi_i32") && !output.contains("cf."), "{output}");
}
