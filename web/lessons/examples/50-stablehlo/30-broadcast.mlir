// title: A bias along the wrong dimension
// error: is not equal to 1 or size of result dimension

// `dims` says where the operand's dimensions go, not which ones are new. Try `[1]`.
func.func @spread(%bias: tensor<2xf32>) -> tensor<8x2xf32> {
  %rows = stablehlo.broadcast_in_dim %bias, dims = [0] : (tensor<2xf32>) -> tensor<8x2xf32>
  return %rows : tensor<8x2xf32>
}
