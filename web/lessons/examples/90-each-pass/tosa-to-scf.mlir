// title: A scatter becomes two loops
// passes: tosa-to-scf

func.func @f(%values: tensor<1x5x3xf32>, %places: tensor<1x2xi32>, %rows: tensor<1x2x3xf32>) -> tensor<1x5x3xf32> {
  %r = tosa.scatter %values, %places, %rows : (tensor<1x5x3xf32>, tensor<1x2xi32>, tensor<1x2x3xf32>) -> tensor<1x5x3xf32>
  return %r : tensor<1x5x3xf32>
}
