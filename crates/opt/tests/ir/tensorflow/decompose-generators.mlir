// RUN: irlab-opt --tf-device-decompose-resource-ops

func.func @DecomposeRngReadAndSkip(%state: tensor<!tf_type.resource<tensor<3xi64>>>, %count: tensor<ui64>) -> tensor<3xi64> {
  %algorithm = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %old = "tf.RngReadAndSkip"(%state, %algorithm, %count) : (tensor<!tf_type.resource<tensor<3xi64>>>, tensor<i32>, tensor<ui64>) -> tensor<3xi64>
  return %old : tensor<3xi64>
}

func.func @threefry(%state: tensor<!tf_type.resource<tensor<2xi64>>>, %count: tensor<ui64>) -> tensor<3xi64> {
  %algorithm = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %old = "tf.RngReadAndSkip"(%state, %algorithm, %count) : (tensor<!tf_type.resource<tensor<2xi64>>>, tensor<i32>, tensor<ui64>) -> tensor<3xi64>
  return %old : tensor<3xi64>
}

func.func @automatic(%state: tensor<!tf_type.resource<tensor<3xi64>>>, %count: tensor<ui64>) -> tensor<3xi64> {
  %algorithm = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %old = "tf.RngReadAndSkip"(%state, %algorithm, %count) : (tensor<!tf_type.resource<tensor<3xi64>>>, tensor<i32>, tensor<ui64>) -> tensor<3xi64>
  return %old : tensor<3xi64>
}

func.func @wrong_state(%state: tensor<!tf_type.resource<tensor<3xi64>>>, %count: tensor<ui64>) -> tensor<3xi64> {
  %algorithm = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %old = "tf.RngReadAndSkip"(%state, %algorithm, %count) : (tensor<!tf_type.resource<tensor<3xi64>>>, tensor<i32>, tensor<ui64>) -> tensor<3xi64>
  return %old : tensor<3xi64>
}

!v = tensor<!tf_type.resource<tensor<3xf32>>>
func.func @UpgradeAdagrad(%v: !v, %sum: !v, %rate: tensor<f32>, %gradient: tensor<3xf32>) {
  "tf.ResourceApplyAdagrad"(%v, %sum, %rate, %gradient) {update_slots = false} : (!v, !v, tensor<f32>, tensor<3xf32>) -> ()
  return
}
