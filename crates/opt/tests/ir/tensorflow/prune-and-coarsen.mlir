// RUN: irlab-opt --split-input-file --tf-executor-graph-pruning --tf-executor-island-coarsening

func.func @f(%x: tensor<f32>) -> tensor<f32> {
  %r = tf_executor.graph {
    %a, %c0 = tf_executor.island wraps "tf.Neg"(%x) : (tensor<f32>) -> tensor<f32>
    %dead, %c1 = tf_executor.island wraps "tf.Abs"(%x) : (tensor<f32>) -> tensor<f32>
    %b, %c2 = tf_executor.island(%c0) wraps "tf.Sqrt"(%a) : (tensor<f32>) -> tensor<f32>
    tf_executor.fetch %b : tensor<f32>
  }
  return %r : tensor<f32>
}
