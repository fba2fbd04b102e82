// title: A cluster loses its variable
// passes: tf-resource-op-lifting

func.func @main(%v: tensor<!tf_type.resource<tensor<f32>>>) {
  "tf_device.cluster"() ({
    %old = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
    %new = "tf.Neg"(%old) : (tensor<f32>) -> tensor<f32>
    "tf.AssignVariableOp"(%v, %new) : (tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>) -> ()
    tf_device.return
  }) : () -> ()
  return
}
