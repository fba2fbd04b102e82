// RUN: irlab-opt --tf-executor-island-coarsening

// An island joins its first user before any joins its source, which settles the order of independent chains.
!f = tensor<f32>
func.func @f(%x: !f) -> (!f, !f) {
  %r:2 = tf_executor.graph {
    %a, %c0 = tf_executor.island wraps "tf.A"() : () -> !f
    %b, %c1 = tf_executor.island wraps "tf.B"() : () -> !f
    %c, %c2 = tf_executor.island wraps "tf.C"(%b) : (!f) -> !f
    %d, %c3 = tf_executor.island wraps "tf.D"(%a) : (!f) -> !f
    tf_executor.fetch %d, %c : !f, !f
  }
  return %r#0, %r#1 : !f, !f
}
