// title: Promotion: ops that need the handle
// passes: tf-promote-resources-to-args
// error: got [tf.AssignAddVariableOp, tf.VarIsInitializedOp]

// Only reads and writes can do without the handle.
// The error names each other kind of user once.
!f = tensor<f32>
!var = tensor<!tf_type.resource<!f>>

func.func @main(%step: !f) -> tensor<i1> {
  %v = "tf.VarHandleOp"() {shared_name = "total"}
    : () -> !var
  %ready = "tf.VarIsInitializedOp"(%v)
    : (!var) -> tensor<i1>
  "tf.AssignAddVariableOp"(%v, %step) : (!var, !f) -> ()
  "tf.AssignAddVariableOp"(%v, %step) : (!var, !f) -> ()
  return %ready : tensor<i1>
}
