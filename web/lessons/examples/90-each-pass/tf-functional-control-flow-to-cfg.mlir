// title: tf.If becomes branches
// passes: tf-functional-control-flow-to-cfg

func.func private @yes(tensor<f32>) -> tensor<f32>
func.func private @no(tensor<f32>) -> tensor<f32>

func.func @main(%c: tensor<i1>, %x: tensor<f32>) -> tensor<f32> {
  %y = "tf.If"(%c, %x) {then_branch = @yes, else_branch = @no, is_stateless = true}
    : (tensor<i1>, tensor<f32>) -> tensor<f32>
  return %y : tensor<f32>
}
