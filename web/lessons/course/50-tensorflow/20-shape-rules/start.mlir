// passes: canonicalize

!var = tensor<!tf_type.resource<tensor<?x4x3xf32>>>
!shape = tensor<2xi32>

func.func @sizes(%weights: !var) -> !shape {
  %s = "tf.VariableShape"(%weights) : (!var) -> !shape
  return %s : !shape
}
