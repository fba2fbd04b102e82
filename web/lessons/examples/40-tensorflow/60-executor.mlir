// title: A graph loses its dead nodes, and its islands merge
// passes: func.func(tf-executor-graph-pruning,tf-executor-island-coarsening)

// An imported graph has one island for each node.
!f = tensor<f32>

func.func @f(%x: !f) -> !f {
  %r = tf_executor.graph {
    %a, %c0 = tf_executor.island
      wraps "tf.Abs"(%x) : (!f) -> !f
    %unused, %c1 = tf_executor.island
      wraps "tf.Neg"(%x) : (!f) -> !f
    %b, %c2 = tf_executor.island
      wraps "tf.Sqrt"(%a) : (!f) -> !f
    tf_executor.fetch %b : !f
  }
  return %r : !f
}
