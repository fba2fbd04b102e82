// RUN: irlab-opt --tf-promote-resources-to-args=functions=*

!v = tensor<!tf_type.resource<tensor<f32>>>
module attributes {tf_saved_model.semantics} {
  "tf_saved_model.session_initializer"() {initializers = [@init]} : () -> ()
  "tf_saved_model.global_tensor"() {is_mutable, sym_name = "v", type = tensor<f32>, value = dense<1.0> : tensor<f32>} : () -> ()
  "tf_saved_model.asset"() {filename = "words.txt", sym_name = "words"} : () -> ()
  func.func @init(%v: !v {tf_saved_model.bound_input = @v}) attributes {tf_saved_model.exported_names = ["init"]} {
    %zero = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
    "tf.AssignVariableOp"(%v, %zero) : (!v, tensor<f32>) -> ()
    return
  }
  func.func @copy(%file: tensor<!tf_type.string> {tf_saved_model.bound_input = @words}, %v: !v {tf_saved_model.bound_input = @v})
      attributes {tf_saved_model.exported_names = ["copy"]} {
    %x = "tf.ReadVariableOp"(%v) : (!v) -> tensor<f32>
    %w = "tf.VarHandleOp"() {shared_name = "w"} : () -> !v
    "tf.AssignVariableOp"(%w, %x) : (!v, tensor<f32>) -> ()
    return
  }
}
