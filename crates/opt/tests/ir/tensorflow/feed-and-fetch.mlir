// RUN: irlab-opt --split-input-file --tf-feed-and-fetch

func.func @main() {
  tf_executor.graph {
    %x, %x_done = tf_executor.island wraps "tf.Placeholder"() : () -> tensor<4xf32>
    %y, %y_done = tf_executor.island wraps "tf.Neg"(%x) : (tensor<4xf32>) -> tensor<4xf32>
    tf_executor.fetch
  }
  return
}

// -----

// Only the `tf.Identity` is an output, and the handle gets the type that is read from it.
func.func @main() {
  tf_executor.graph {
    %v, %c0 = tf_executor.island wraps "tf.Placeholder"() {_user_specified_name = "v"} : () -> tensor<!tf_type.resource>
    %x, %c1 = tf_executor.island(%c0) wraps "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource>) -> tensor<2xf32>
    %unused, %c2 = tf_executor.island wraps "tf.Neg"(%x) : (tensor<2xf32>) -> tensor<2xf32>
    %y, %c3 = tf_executor.island wraps "tf.Identity"(%x) : (tensor<2xf32>) -> tensor<2xf32>
    tf_executor.fetch %c1 : !tf_executor.control
  }
  return
}

// -----

// A function that is called keeps its signature.
func.func @main() {
  tf_executor.graph {
    %x, %x_done = tf_executor.island wraps "tf.Placeholder"() : () -> tensor<4xf32>
    %y, %y_done = tf_executor.island wraps "tf.Neg"(%x) : (tensor<4xf32>) -> tensor<4xf32>
    tf_executor.fetch
  }
  return
}
func.func @caller() {
  call @main() : () -> ()
  return
}
