// RUN: irlab-opt --split-input-file --tf-region-control-flow-to-functional

func.func @f(%x: tensor<f32>, %limit: tensor<f32>) -> tensor<f32> {
  %two = "tf.Const"() {value = dense<2.0> : tensor<f32>} : () -> tensor<f32>
  %r = "tf.WhileRegion"(%x) ({
  ^cond(%v: tensor<f32>):
    %less = "tf.Less"(%v, %limit) : (tensor<f32>, tensor<f32>) -> tensor<i1>
    "tf.Yield"(%less) : (tensor<i1>) -> ()
  }, {
  ^body(%v: tensor<f32>):
    %twice = "tf.Mul"(%v, %two) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "tf.Yield"(%twice) : (tensor<f32>) -> ()
  }) {is_stateless = true} : (tensor<f32>) -> tensor<f32>
  return %r : tensor<f32>
}
