// title: A graph becomes a plain function
// passes: tf-standard-pipeline

module attributes {tf.versions = {producer = 2474 : i32}} {
  func.func @activate(%x: tensor<4xf32>) -> tensor<*xf32> {
    %result = tf_executor.graph {
      %y, %done = tf_executor.island wraps "tf.Relu"(%x) : (tensor<4xf32>) -> tensor<*xf32>
      %unused, %idle = tf_executor.island wraps "tf.Neg"(%x) : (tensor<4xf32>) -> tensor<*xf32>
      tf_executor.fetch %y : tensor<*xf32>
    }
    return %result : tensor<*xf32>
  }
}
