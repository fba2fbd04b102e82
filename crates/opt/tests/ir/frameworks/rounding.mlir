// RUN: irlab-opt %s --stablehlo-legalize-to-linalg --check-passes

// The lowered ops round after each step, which is no fault of the pass.
func.func @layer(%x: tensor<2x3xf32>, %w: tensor<3x2xf32>) -> tensor<2x2xf32> {
  %p = stablehlo.dot %x, %w : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  %r = stablehlo.logistic %p : tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}
