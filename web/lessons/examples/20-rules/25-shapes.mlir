// title: Two shapes that differ in one size
// error: expects different type than prior uses

// Elementwise ops do not broadcast.
func.func @shift(%image: tensor<8x28x28xf32>, %bias: tensor<8x1x28xf32>) -> tensor<8x28x28xf32> {
  %sum = arith.addf %image, %bias : tensor<8x28x28xf32>
  return %sum : tensor<8x28x28xf32>
}
