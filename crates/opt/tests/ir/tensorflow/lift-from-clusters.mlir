// RUN: irlab-opt --split-input-file --tf-resource-op-lifting

func.func @main(%v: tensor<!tf_type.resource<tensor<f32>>>) {
  "tf_device.cluster"() ({
    %old = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
    %new = "tf.Neg"(%old) : (tensor<f32>) -> tensor<f32>
    "tf.AssignVariableOp"(%v, %new) : (tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>) -> ()
    tf_device.return
  }) : () -> ()
  return
}

// -----

func.func @in_a_branch(%c: tensor<i1>, %x: tensor<f32>, %v: tensor<!tf_type.resource<tensor<f32>>>) {
  "tf_device.cluster"() ({
    "tf.IfRegion"(%c) ({
      "tf.AssignVariableOp"(%v, %x) : (tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>) -> ()
      "tf.Yield"() : () -> ()
    }, {
      "tf.Yield"() : () -> ()
    }) {is_stateless = false} : (tensor<i1>) -> ()
    tf_device.return
  }) : () -> ()
  return
}
