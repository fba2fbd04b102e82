// title: A call that does not fit its callee
// error: operand type mismatch

// A call states its types, and they must be the callee's.
func.func private @scale(tensor<4xf32>, f32, i1) -> tensor<4xf32>

func.func @main(%v: tensor<4xf32>, %by: f64, %round: i1) -> tensor<4xf32> {
  %w = call @scale(%v, %by, %round) : (tensor<4xf32>, f64, i1) -> tensor<4xf32>
  return %w : tensor<4xf32>
}
