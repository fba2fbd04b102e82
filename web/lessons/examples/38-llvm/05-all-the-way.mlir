// title: A matrix product, all the way down
// passes: one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map},convert-linalg-to-loops,convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts
// run: square
// arg: [[1, 2], [3, 4]]

// Click each step, and then choose LLVM IR.
!matrix = tensor<2x2xf32>

func.func @square(%m: !matrix) -> !matrix {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : !matrix
  %start = linalg.fill ins(%zero : f32) outs(%empty : !matrix) -> !matrix
  %square = linalg.matmul ins(%m, %m : !matrix, !matrix)
      outs(%start : !matrix) -> !matrix
  return %square : !matrix
}
