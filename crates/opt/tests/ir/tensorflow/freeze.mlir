// RUN: irlab-opt --split-input-file --tf-saved-model-optimize-global-tensors --tf-saved-model-freeze-global-tensors --verify-diagnostics

module attributes {tf_saved_model.semantics} {
  "tf_saved_model.global_tensor"() {is_mutable, sym_name = "v", type = tensor<f32>, value = dense<2.0> : tensor<f32>} : () -> ()
  func.func @get(%v: tensor<!tf_type.resource<tensor<f32>>> {tf_saved_model.bound_input = @v})
      -> (tensor<f32> {tf_saved_model.index_path = []}) attributes {tf_saved_model.exported_names = ["get"]} {
    %value = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
    return %value : tensor<f32>
  }
}

// -----

// The handle goes round a loop.
!handle = tensor<!tf_type.resource<tensor<f32>>>
module attributes {tf_saved_model.semantics} {
  "tf_saved_model.global_tensor"() {is_mutable, sym_name = "v", type = tensor<f32>, value = dense<2.0> : tensor<f32>} : () -> ()
  "tf_saved_model.global_tensor"() {is_mutable, sym_name = "unused", type = tensor<f32>, value = dense<3.0> : tensor<f32>} : () -> ()
  func.func @grow(%x: tensor<f32> {tf_saved_model.index_path = [0]}, %v: !handle {tf_saved_model.bound_input = @v},
      %unused: !handle {tf_saved_model.bound_input = @unused})
      -> (tensor<f32> {tf_saved_model.index_path = []}) attributes {tf_saved_model.exported_names = ["grow"]} {
    %same, %y = "tf.While"(%v, %x) {cond = @goes_on, body = @step, is_stateless = false} : (!handle, tensor<f32>) -> (!handle, tensor<f32>)
    return %y : tensor<f32>
  }
  func.func private @goes_on(%v: !handle, %x: tensor<f32>) -> tensor<f32> {
    return %x : tensor<f32>
  }
  func.func private @step(%v: !handle, %x: tensor<f32>) -> (!handle, tensor<f32>) {
    %value = "tf.ReadVariableOp"(%v) : (!handle) -> tensor<f32>
    %y = "tf.Sub"(%x, %value) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %same = "tf.Identity"(%v) : (!handle) -> !handle
    return %same, %y : !handle, tensor<f32>
  }
}

// -----

!handle = tensor<!tf_type.resource<tensor<f32>>>
module attributes {tf_saved_model.semantics} {
  // expected-error@+1 {{is not immutable}}
  "tf_saved_model.global_tensor"() {is_mutable, sym_name = "v", type = tensor<f32>, value = dense<2.0> : tensor<f32>} : () -> ()
  func.func @set(%x: tensor<f32> {tf_saved_model.index_path = [0]}, %v: !handle {tf_saved_model.bound_input = @v})
      attributes {tf_saved_model.exported_names = ["set"]} {
    "tf.AssignVariableOp"(%v, %x) : (!handle, tensor<f32>) -> ()
    return
  }
}
