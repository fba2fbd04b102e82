// RUN: irlab-opt --tf-functional-control-flow-to-cfg

func.func private @yes(tensor<f32>) -> tensor<f32>
func.func private @no(tensor<f32>) -> tensor<f32>

func.func @main(%c: tensor<i1>, %x: tensor<f32>) -> tensor<f32> {
  %y = "tf.If"(%c, %x) {then_branch = @yes, else_branch = @no, is_stateless = true}
    : (tensor<i1>, tensor<f32>) -> tensor<f32>
  return %y : tensor<f32>
}

func.func private @goes_on(tensor<*xf32>) -> tensor<i1>
func.func private @step(tensor<*xf32>) -> tensor<*xf32>

func.func @loop(%x: tensor<2xf32>) -> tensor<2xf32> {
  %y = "tf.While"(%x) {cond = @goes_on, body = @step, is_stateless = true} : (tensor<2xf32>) -> tensor<2xf32>
  return %y : tensor<2xf32>
}
