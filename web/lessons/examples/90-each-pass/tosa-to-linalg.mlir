// title: A broadcast becomes an indexing map
// passes: tosa-to-linalg

func.func @f(%x: tensor<2x3xf32>, %bias: tensor<1x3xf32>) -> tensor<2x3xf32> {
  %r = tosa.add %x, %bias : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}
