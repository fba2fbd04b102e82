// title: A variable becomes an argument and a result
// passes: tf-promote-resources-to-args

func.func @main(%x: tensor<f32>) {
  %v = "tf.VarHandleOp"() {container = "", shared_name = "total"} : () -> tensor<!tf_type.resource<tensor<f32>>>
  %old = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
  %new = "tf.AddV2"(%old, %x) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  "tf.AssignVariableOp"(%v, %new) : (tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>) -> ()
  return
}
