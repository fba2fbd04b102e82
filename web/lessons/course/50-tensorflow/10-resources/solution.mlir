!row = tensor<8xf32>
!weights = tensor<!tf_type.resource<!row>>
!list = tensor<!tf_type.variant<!row>>

func.func @remember(%w: !weights, %old: !list)
    -> !list {
  %now = "tf.ReadVariableOp"(%w) : (!weights) -> !row
  %new = "tf.TensorListPushBack"(%old, %now)
      : (!list, !row) -> !list
  return %new : !list
}
