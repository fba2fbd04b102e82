// RUN: irlab-opt --split-input-file --tf-promote-var-handles-to-args

// One name is one variable, unless the containers differ.
func.func @f() {
  %a = "tf.VarHandleOp"() {shared_name = "v"} : () -> tensor<!tf_type.resource<tensor<f32>>>
  %b = "tf.VarHandleOp"() {shared_name = "v"} : () -> tensor<!tf_type.resource<tensor<f32>>>
  %c = "tf.VarHandleOp"() {container = "other", shared_name = "v"} : () -> tensor<!tf_type.resource<tensor<f32>>>
  "tf.Use"(%a, %b, %c) : (tensor<!tf_type.resource<tensor<f32>>>, tensor<!tf_type.resource<tensor<f32>>>, tensor<!tf_type.resource<tensor<f32>>>) -> ()
  return
}
