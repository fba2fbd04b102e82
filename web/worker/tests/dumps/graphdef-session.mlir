module attributes {tf.versions = {bad_consumers = [], min_consumer = 0 : i32, producer = 2474 : i32}} {
  func.func @main() {
    tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.VarHandleOp"() <{container = "", shared_name = "w"}> {_class = ["loc:@w"], allowed_devices = [], debug_name = "w/", device = ""} : () -> tensor<!tf_type.resource<tensor<4x2xf32>>>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.ReadVariableOp"(%outputs) {device = ""} : (tensor<!tf_type.resource<tensor<4x2xf32>>>) -> tensor<4x2xf32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.VarIsInitializedOp"(%outputs) {device = ""} : (tensor<!tf_type.resource<tensor<4x2xf32>>>) -> tensor<i1>
      %outputs_4, %control_5 = tf_executor.island wraps "tf.ReadVariableOp"(%outputs) {device = ""} : (tensor<!tf_type.resource<tensor<4x2xf32>>>) -> tensor<4x2xf32>
      %outputs_6, %control_7 = tf_executor.island wraps "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@w"], device = ""} : () -> tensor<f32>
      %outputs_8, %control_9 = tf_executor.island wraps "tf.Const"() <{value = dense<-1.000000e+00> : tensor<f32>}> {_class = ["loc:@w"], device = ""} : () -> tensor<f32>
      %outputs_10, %control_11 = tf_executor.island wraps "tf.Sub"(%outputs_6, %outputs_8) {_class = ["loc:@w"], device = ""} : (tensor<f32>, tensor<f32>) -> tensor<f32>
      %outputs_12, %control_13 = tf_executor.island wraps "tf.Const"() <{value = dense<[4, 2]> : tensor<2xi32>}> {_class = ["loc:@w"], device = ""} : () -> tensor<2xi32>
      %outputs_14, %control_15 = tf_executor.island wraps "tf.RandomUniform"(%outputs_12) <{seed = 0 : i64, seed2 = 0 : i64}> {_class = ["loc:@w"], device = ""} : (tensor<2xi32>) -> tensor<4x2xf32>
      %outputs_16, %control_17 = tf_executor.island wraps "tf.Mul"(%outputs_14, %outputs_10) {_class = ["loc:@w"], device = ""} : (tensor<4x2xf32>, tensor<f32>) -> tensor<4x2xf32>
      %outputs_18, %control_19 = tf_executor.island wraps "tf.AddV2"(%outputs_16, %outputs_8) {_class = ["loc:@w"], device = ""} : (tensor<4x2xf32>, tensor<f32>) -> tensor<4x2xf32>
      %control_20 = tf_executor.island wraps "tf.AssignVariableOp"(%outputs, %outputs_18) <{validate_shape = false}> {_has_manual_control_dependencies = true, device = ""} : (tensor<!tf_type.resource<tensor<4x2xf32>>>, tensor<4x2xf32>) -> ()
      %control_21 = tf_executor.island(%control_20) wraps "tf.NoOp"() {device = ""} : () -> ()
      %outputs_22, %control_23 = tf_executor.island wraps "tf.Placeholder"() {device = "", shape = #tf_type.shape<?x4>} : () -> tensor<?x4xf32>
      %outputs_24, %control_25 = tf_executor.island wraps "tf.MatMul"(%outputs_22, %outputs_0) <{grad_a = false, grad_b = false, transpose_a = false, transpose_b = false}> {device = ""} : (tensor<?x4xf32>, tensor<4x2xf32>) -> tensor<?x2xf32>
      %outputs_26, %control_27 = tf_executor.island wraps "tf.Softmax"(%outputs_24) {device = ""} : (tensor<?x2xf32>) -> tensor<?x2xf32>
      tf_executor.fetch
    }
    return
  }
}
