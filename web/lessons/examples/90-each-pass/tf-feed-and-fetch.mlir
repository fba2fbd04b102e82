// title: A GraphDef gets an argument and a result
// passes: tf-feed-and-fetch

func.func @main() {
  tf_executor.graph {
    %x, %x_done = tf_executor.island wraps "tf.Placeholder"() : () -> tensor<4xf32>
    %y, %y_done = tf_executor.island wraps "tf.Neg"(%x) : (tensor<4xf32>) -> tensor<4xf32>
    tf_executor.fetch
  }
  return
}
