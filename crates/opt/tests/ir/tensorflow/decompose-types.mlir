// RUN: irlab-opt --tf-device-decompose-resource-ops

// An update stays whole if its arithmetic would not take its types.
!i = tensor<i32>
!f8 = tensor<f8E4M3FN>
func.func @no_root_of_integers(%v: tensor<!tf_type.resource<!i>>, %x: !i) {
  "tf.ResourceApplyAdagrad"(%v, %v, %x, %x) : (tensor<!tf_type.resource<!i>>, tensor<!tf_type.resource<!i>>, !i, !i) -> ()
  return
}
func.func @no_product_of_small_floats(%v: tensor<!tf_type.resource<!f8>>, %x: !f8) {
  "tf.ResourceApplyGradientDescent"(%v, %x, %x) : (tensor<!tf_type.resource<!f8>>, !f8, !f8) -> ()
  return
}
func.func @two_types(%v: tensor<!tf_type.resource<tensor<f32>>>, %x: !i) {
  "tf.AssignAddVariableOp"(%v, %x) : (tensor<!tf_type.resource<tensor<f32>>>, !i) -> ()
  return
}
