// RUN: irlab-opt --split-input-file --tf-promote-resources-to-args --verify-diagnostics

func.func @main() {
  // expected-error@+1 {{expects users to be 'tf.ReadVariableOp' or 'tf.AssignVariableOp', got [tf.First, tf.Last]}}
  %v = "tf.VarHandleOp"() {shared_name = "v"} : () -> tensor<!tf_type.resource<tensor<f32>>>
  "tf.Last"(%v) : (tensor<!tf_type.resource<tensor<f32>>>) -> ()
  "tf.First"(%v) : (tensor<!tf_type.resource<tensor<f32>>>) -> ()
  "tf.Last"(%v) : (tensor<!tf_type.resource<tensor<f32>>>) -> ()
  return
}

// -----

func @main() {
  // expected-error@+1 {{expects no uses but used by operations: tf.First, tf.Last}}
  %v = "tf.VarHandleOp"() {shared_name = "v"} : () -> tensor<!tf.resource<tensor<f32>>>
  "tf.Last"(%v) : (tensor<!tf.resource<tensor<f32>>>) -> ()
  "tf.First"(%v) : (tensor<!tf.resource<tensor<f32>>>) -> ()
  return
}

// -----

// A function that calls itself keeps its handle.
// expected-error@+1 {{got [tf.StatefulPartitionedCall]}}
func.func @main(%v: tensor<!tf_type.resource<tensor<f32>>>) {
  "tf.StatefulPartitionedCall"(%v) {f = @main, config = "", config_proto = "", executor_type = ""} : (tensor<!tf_type.resource<tensor<f32>>>) -> ()
  return
}

// -----

func.func @main(%v: tensor<!tf_type.resource<tensor<f32>>>) {
  "tf_device.cluster"() ({
    // expected-error@+1 {{expects function level resource argument}}
    %x = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
    tf_device.return
  }) : () -> ()
  return
}
