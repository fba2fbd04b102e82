// title: A stride that does not fit
// error: to be wholly divisible by stride_y

// In tosa the window's last place must end exactly at the edge. To make it fit, write `pad = array<i64: 0, 1, 0, 1>`.
func.func @halve(%image: tensor<1x8x8x3xf32>, %weight: tensor<16x3x3x3xf32>, %bias: tensor<16xf32>) -> tensor<1x4x4x16xf32> {
  %zero = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %out = tosa.conv2d %image, %weight, %bias, %zero, %zero
    {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>}
    : (tensor<1x8x8x3xf32>, tensor<16x3x3x3xf32>, tensor<16xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x16xf32>
  return %out : tensor<1x4x4x16xf32>
}
