// RUN: irlab-opt %s --split-input-file --verify-diagnostics

func.func @f(%image: memref<8xf32>, %filter: memref<3xf32>, %out: memref<7xf32>) {
  // expected-error @+1 {{inferred input/output operand #0 has shape's dimension #0 to be greater than or equal to 9, but found 8}}
  linalg.conv_1d ins(%image, %filter : memref<8xf32>, memref<3xf32>) outs(%out : memref<7xf32>)
  return
}

// -----

func.func @f(%m: memref<4xi1>) {
  // expected-error @+1 {{unsupported operation: sub with bools}}
  linalg.sub ins(%m, %m : memref<4xi1>, memref<4xi1>) outs(%m : memref<4xi1>)
  return
}

// -----

func.func @f(%v: memref<4xf32>, %sum: memref<f32>) {
  // expected-error @+1 {{expected add/mul op in the body}}
  "linalg.dot"(%v, %v, %sum) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%a: f32, %b: f32, %c: f32):
    linalg.yield %a : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<f32>) -> ()
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{dim(result, 0) = 2 doesn't match dim(input, permutation[0]) = 3}}
  %t = linalg.transpose ins(%a : tensor<2x3xf32>) outs(%a : tensor<2x3xf32>) permutation = [1, 0]
  return
}
