// title: Promotion: a training step becomes a pure function
// passes: func.func(tf-device-decompose-resource-ops),tf-promote-resources-to-args

// The first pass splits the step into a read, some
// arithmetic and a write. The second makes the read
// an argument, and the write a result.
!f = tensor<f32>
!var = tensor<!tf_type.resource<!f>>

func.func @main(%rate: !f, %gradient: !f) {
  %w = "tf.VarHandleOp"() {shared_name = "weight"}
    : () -> !var
  "tf.ResourceApplyGradientDescent"(%w, %rate, %gradient)
    : (!var, !f, !f) -> ()
  return
}
