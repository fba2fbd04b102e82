// title: Padding becomes a fill and an insertion
// passes: convert-tensor-to-linalg

func.func @border(%row: tensor<4xf32>, %filler: f32) -> tensor<6xf32> {
  %padded = tensor.pad %row low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %filler : f32
  } : tensor<4xf32> to tensor<6xf32>
  return %padded : tensor<6xf32>
}
