// title: VariableShape: known without reading the variable
// passes: canonicalize

// Change a size to ? and the op has to stay.
!var = tensor<!tf_type.resource<tensor<8x4x3xf32>>>

func.func @shape(%weights: !var) -> tensor<3xi32> {
  %shape = "tf.VariableShape"(%weights)
    : (!var) -> tensor<3xi32>
  return %shape : tensor<3xi32>
}
