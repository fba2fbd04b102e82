// title: A layer becomes a matmul and a loop nest
// passes: stablehlo-legalize-to-linalg

func.func @f(%x: tensor<2x3xf32>, %w: tensor<3x4xf32>) -> tensor<2x4xf32> {
  %p = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x4xf32>) -> tensor<2x4xf32>
  %r = stablehlo.tanh %p : tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}
