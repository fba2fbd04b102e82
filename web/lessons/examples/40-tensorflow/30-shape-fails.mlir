// title: VariableShape: a shape of the wrong length
// error: requires dimension size of result to match rank of operand

// The subtype says that the variable has three
// dimensions, so its shape is three numbers.
!var = tensor<!tf_type.resource<tensor<8x4x3xf32>>>

func.func @shape(%weights: !var) -> tensor<2xi32> {
  %shape = "tf.VariableShape"(%weights)
    : (!var) -> tensor<2xi32>
  return %shape : tensor<2xi32>
}
