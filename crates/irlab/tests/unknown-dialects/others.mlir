module {
  func.func @m(%arg0: tensor<4xf32>, %arg1: memref<4xf32>, %arg2: complex<f32>, %arg3: index, %arg4: i32) {
    %0 = buffering.to_buffer %arg0 read_only : tensor<4xf32> to memref<4xf32>
    %1 = buffering.alloc_tensor() : tensor<4xf32>
    %2 = complex.re %arg2 : complex<f32>
    %token, %bodyResults = async.execute -> !async.value<f32> {
      async.yield %2 : f32
    }
    %token_0 = async.execute [%token] (%bodyResults as %arg5: !async.value<f32>) {
      %4 = arith.addf %arg5, %arg5 : f32
      async.yield
    }
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg5) : index = (%arg3) to (%arg3) step (%arg3) {
          %4 = memref.load %arg1[%arg5] : memref<4xf32>
          omp.yield
        }
      }
      omp.terminator
    }
    %3 = shape.shape_of %arg0 : tensor<4xf32> -> tensor<1xindex>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.canonicalization
      } : !transform.any_op
      transform.yield 
    }
  }
  spirv.module Logical GLSL450 {
    spirv.func @f(%arg0: f32) -> f32 "None" {
      spirv.ReturnValue %arg0 : f32
    }
  }
  emitc.func @e(%arg0: i32, %arg1: !emitc.size_t) -> i32 {
    %0 = add %arg0, %arg0 : (i32, i32) -> i32
    for %arg2 = %arg1 to %arg1 step %arg1  : !emitc.size_t {
      verbatim "x"
    }
    return %0 : i32
  }
}

