// RUN: irlab-opt --tf-shape-inference

!list = tensor<!tf_type.variant<tensor<*xf32>>>
module attributes {tf.versions = {producer = 2474 : i32}} {
  func.func @from_the_registry(%s: tensor<3x!tf_type.string>) -> tensor<*xi32> {
    %0 = "tf.StringLower"(%s) : (tensor<3x!tf_type.string>) -> tensor<*x!tf_type.string>
    %1 = "tf.StringLength"(%0) : (tensor<*x!tf_type.string>) -> tensor<*xi32>
    return %1 : tensor<*xi32>
  }

  func.func @from_stored_items(%n: tensor<i32>, %x: tensor<2x3xf32>) -> tensor<*xf32> {
    %any = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
    %0 = "tf.TensorListReserve"(%any, %n) : (tensor<i32>, tensor<i32>) -> !list
    %1 = "tf.TensorListSetItem"(%0, %n, %x) : (!list, tensor<i32>, tensor<2x3xf32>) -> !list
    %2 = "tf.TensorListGetItem"(%1, %n, %any) : (!list, tensor<i32>, tensor<i32>) -> tensor<*xf32>
    return %2 : tensor<*xf32>
  }

  func.func @items_that_differ(%n: tensor<i32>, %x: tensor<2xf32>, %y: tensor<3xf32>) -> !list {
    %any = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
    %0 = "tf.EmptyTensorList"(%any, %n) : (tensor<i32>, tensor<i32>) -> !list
    %1 = "tf.TensorListPushBack"(%0, %x) : (!list, tensor<2xf32>) -> !list
    %2 = "tf.TensorListPushBack"(%1, %y) : (!list, tensor<3xf32>) -> !list
    return %2 : !list
  }
}
