// RUN: irlab-opt --canonicalize

// With a NaN, `x < y` and `x >= y` are both false, so only the comparison of integers may be turned round.
func.func @main(%f: tensor<f32>, %g: tensor<f32>, %i: tensor<i32>, %j: tensor<i32>) -> (tensor<i1>, tensor<i1>) {
  %floats = "tf.Less"(%f, %g) : (tensor<f32>, tensor<f32>) -> tensor<i1>
  %kept = "tf.LogicalNot"(%floats) : (tensor<i1>) -> tensor<i1>
  %integers = "tf.Less"(%i, %j) : (tensor<i32>, tensor<i32>) -> tensor<i1>
  %turned = "tf.LogicalNot"(%integers) : (tensor<i1>) -> tensor<i1>
  return %kept, %turned : tensor<i1>, tensor<i1>
}
