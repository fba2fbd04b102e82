// title: A convolution without its padding
// error: inferred shape '[1, 26, 26, 8]'

// A window of 3 fits 26 times in 28. To keep the size, write `pad = [[1, 1], [1, 1]]` in the window.
func.func @edges(%image: tensor<1x28x28x1xf32>, %kernel: tensor<3x3x1x8xf32>) -> tensor<1x28x28x8xf32> {
  %out = stablehlo.convolution(%image, %kernel)
    dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {}
    {batch_group_count = 1 : i64, feature_group_count = 1 : i64}
    : (tensor<1x28x28x1xf32>, tensor<3x3x1x8xf32>) -> tensor<1x28x28x8xf32>
  return %out : tensor<1x28x28x8xf32>
}
