// RUN: irlab-opt --tf-device-decompose-resource-ops

func.func @DecomposeResourceGather(%variable: tensor<!tf_type.resource<tensor<3xf32>>>, %places: tensor<2xi32>) -> tensor<2xf32> {
  %r = "tf.ResourceGather"(%variable, %places) : (tensor<!tf_type.resource<tensor<3xf32>>>, tensor<2xi32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

func.func @DecomposeResourceScatter(%variable: tensor<!tf_type.resource<tensor<3xf32>>>, %places: tensor<2xi32>, %updates: tensor<2xf32>) {
  "tf.ResourceScatterAdd"(%variable, %places, %updates) : (tensor<!tf_type.resource<tensor<3xf32>>>, tensor<2xi32>, tensor<2xf32>) -> ()
  "tf.ResourceScatterUpdate"(%variable, %places, %updates) : (tensor<!tf_type.resource<tensor<3xf32>>>, tensor<2xi32>, tensor<2xf32>) -> ()
  return
}

func.func @DecomposeVariableShape(%variable: tensor<!tf_type.resource<tensor<?xf32>>>) -> tensor<1xi32> {
  %r = "tf.VariableShape"(%variable) : (tensor<!tf_type.resource<tensor<?xf32>>>) -> tensor<1xi32>
  return %r : tensor<1xi32>
}

func.func @DecomposeCollectiveReduceV2(%x: tensor<3xf32>, %key: tensor<i32>, %token: tensor<!tf_type.resource<tensor<3xf32>>>) -> tensor<3xf32> {
  %r = "tf.CollectiveReduceV2"(%x, %key, %key, %key, %token) <{final_op = "Id", merge_op = "Add"}> : (tensor<3xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.resource<tensor<3xf32>>>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}
