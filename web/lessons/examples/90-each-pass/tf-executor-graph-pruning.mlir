// title: A node that is not fetched
// passes: tf-executor-graph-pruning

func.func @f(%x: tensor<f32>) -> tensor<f32> {
  %y = tf_executor.graph {
    %a, %a_done = tf_executor.island wraps "tf.Neg"(%x) : (tensor<f32>) -> tensor<f32>
    %b, %b_done = tf_executor.island wraps "tf.Abs"(%a) : (tensor<f32>) -> tensor<f32>
    tf_executor.fetch %a : tensor<f32>
  }
  return %y : tensor<f32>
}
