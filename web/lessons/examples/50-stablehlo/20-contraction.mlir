// title: A product over the wrong dimension
// error: contracting dimension sizes must match

// The rows of %w have to meet the columns of %x. Try `[1] x [0]`.
func.func @project(%x: tensor<8x4xf32>, %w: tensor<4x2xf32>) -> tensor<8x2xf32> {
  %y = stablehlo.dot_general %x, %w, contracting_dims = [1] x [1]
    : (tensor<8x4xf32>, tensor<4x2xf32>) -> tensor<8x2xf32>
  return %y : tensor<8x2xf32>
}
