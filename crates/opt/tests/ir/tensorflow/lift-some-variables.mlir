// RUN: irlab-opt --tf-resource-op-lifting

!v = tensor<!tf_type.resource<tensor<f32>>>
func.func @main(%kept: !v, %lifted: !v) {
  "tf_device.cluster"() ({
    %r:2 = "tf.While"(%kept, %lifted) {body = @body, cond = @cond, is_stateless = false} : (!v, !v) -> (!v, !v)
    tf_device.return
  }) : () -> ()
  return
}

func.func private @cond(%kept: !v, %lifted: !v) -> tensor<i1> {
  %more = "tf.Peek"(%kept) : (!v) -> tensor<i1>
  return %more : tensor<i1>
}

func.func private @body(%kept: !v, %lifted: !v) -> (!v, !v) {
  %x = "tf.ReadVariableOp"(%kept) : (!v) -> tensor<f32>
  "tf.AssignVariableOp"(%lifted, %x) : (!v, tensor<f32>) -> ()
  return %kept, %lifted : !v, !v
}
