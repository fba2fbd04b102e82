// RUN: irlab-opt --split-input-file --tf-functional-control-flow-to-regions

func.func private @small(tensor<f32>) -> tensor<i1>
func.func private @grow(tensor<f32>) -> tensor<f32>
func.func @f(%c: tensor<i32>, %x: tensor<f32>) -> tensor<f32> {
  %y = "tf.If"(%c, %x) {then_branch = @grow, else_branch = @grow, is_stateless = true} : (tensor<i32>, tensor<f32>) -> tensor<f32>
  %z = "tf.While"(%y) {cond = @small, body = @grow, is_stateless = true} : (tensor<f32>) -> tensor<f32>
  return %z : tensor<f32>
}
