// passes: tf-promote-resources-to-args

!f = tensor<f32>
!var = tensor<!tf_type.resource<!f>>

func.func @main(%rate: !f, %slope: !f) {
  %w = "tf.VarHandleOp"() {shared_name = "weight"}
      : () -> !var
  "tf.ResourceApplyGradientDescent"(%w, %rate, %slope)
      : (!var, !f, !f) -> ()
  return
}
