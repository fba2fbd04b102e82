// title: Regions become functions
// passes: tf-region-control-flow-to-functional

func.func @main(%c: tensor<i1>, %x: tensor<f32>) -> tensor<f32> {
  %y = "tf.IfRegion"(%c) ({
    %neg = "tf.Neg"(%x) : (tensor<f32>) -> tensor<f32>
    "tf.Yield"(%neg) : (tensor<f32>) -> ()
  }, {
    "tf.Yield"(%x) : (tensor<f32>) -> ()
  }) {is_stateless = true} : (tensor<i1>) -> tensor<f32>
  return %y : tensor<f32>
}
