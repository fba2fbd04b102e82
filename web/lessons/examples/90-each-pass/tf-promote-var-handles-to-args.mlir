// title: A variable's handle becomes an argument
// passes: tf-promote-var-handles-to-args

func.func @main() -> tensor<f32> {
  %v = "tf.VarHandleOp"() {container = "", shared_name = "total"} : () -> tensor<!tf_type.resource<tensor<f32>>>
  %x = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
  return %x : tensor<f32>
}
