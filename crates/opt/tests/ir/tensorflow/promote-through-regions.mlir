// RUN: irlab-opt --tf-promote-resources-to-args

func.func @main(%variable: tensor<!tf_type.resource<tensor<3xf32>>>, %c: tensor<i1>, %x: tensor<3xf32>) -> tensor<3xf32> {
  %r = "tf.IfRegion"(%c) <{is_stateless = false}> ({
    %alias = "tf.Identity"(%variable) : (tensor<!tf_type.resource<tensor<3xf32>>>) -> tensor<!tf_type.resource<tensor<3xf32>>>
    %doubled = "tf.AddV2"(%x, %x) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
    "tf.AssignVariableOp"(%alias, %x) : (tensor<!tf_type.resource<tensor<3xf32>>>, tensor<3xf32>) -> ()
    "tf.AssignVariableOp"(%alias, %doubled) : (tensor<!tf_type.resource<tensor<3xf32>>>, tensor<3xf32>) -> ()
    "tf.Yield"(%alias) : (tensor<!tf_type.resource<tensor<3xf32>>>) -> ()
  }, {
    "tf.Yield"(%variable) : (tensor<!tf_type.resource<tensor<3xf32>>>) -> ()
  }) : (tensor<i1>) -> tensor<!tf_type.resource<tensor<3xf32>>>
  %value = "tf.ReadVariableOp"(%r) : (tensor<!tf_type.resource<tensor<3xf32>>>) -> tensor<3xf32>
  %local = "tf.MlirLocalVarOp"() : () -> tensor<!tf_type.resource<tensor<3xf32>>>
  "tf.AssignVariableOp"(%local, %x) : (tensor<!tf_type.resource<tensor<3xf32>>>, tensor<3xf32>) -> ()
  return %value : tensor<3xf32>
}
