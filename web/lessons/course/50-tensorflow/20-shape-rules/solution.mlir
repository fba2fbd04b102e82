!var = tensor<!tf_type.resource<tensor<8x4x3xf32>>>
!shape = tensor<3xi32>

func.func @sizes(%weights: !var) -> !shape {
  %s = "tf.VariableShape"(%weights) : (!var) -> !shape
  return %s : !shape
}
