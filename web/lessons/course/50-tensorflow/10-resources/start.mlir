!row = tensor<8xf32>
!weights = tensor<f32>
!list = tensor<f32>

func.func @remember(%w: !weights, %old: !list)
    -> !list {
  %now = "tf.ReadVariableOp"(%w) : (!weights) -> !row
  %new = "tf.TensorListPushBack"(%old, %now)
      : (!list, !row) -> !list
  return %new : !list
}
