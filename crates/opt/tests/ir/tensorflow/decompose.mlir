// RUN: irlab-opt --split-input-file --tf-device-decompose-resource-ops

!f = tensor<f32>
!var = tensor<!tf_type.resource<!f>>

func.func @AssignAddVariableOp(%v0: !var, %x0: !f) {
  "tf.AssignAddVariableOp"(%v0, %x0) : (!var, !f) -> ()
  return
}
func.func @AssignSubVariableOp(%v0: !var, %x0: !f) {
  "tf.AssignSubVariableOp"(%v0, %x0) : (!var, !f) -> ()
  return
}
func.func @ResourceApplyGradientDescent(%v0: !var, %x0: !f, %x1: !f) {
  "tf.ResourceApplyGradientDescent"(%v0, %x0, %x1) : (!var, !f, !f) -> ()
  return
}
func.func @ResourceApplyMomentum(%v0: !var, %v1: !var, %x0: !f, %x1: !f, %x2: !f) {
  "tf.ResourceApplyMomentum"(%v0, %v1, %x0, %x1, %x2) : (!var, !var, !f, !f, !f) -> ()
  return
}
func.func @ResourceApplyMomentum_use_nesterov(%v0: !var, %v1: !var, %x0: !f, %x1: !f, %x2: !f) {
  "tf.ResourceApplyMomentum"(%v0, %v1, %x0, %x1, %x2) {use_nesterov = true} : (!var, !var, !f, !f, !f) -> ()
  return
}
func.func @ResourceApplyKerasMomentum(%v0: !var, %v1: !var, %x0: !f, %x1: !f, %x2: !f) {
  "tf.ResourceApplyKerasMomentum"(%v0, %v1, %x0, %x1, %x2) : (!var, !var, !f, !f, !f) -> ()
  return
}
func.func @ResourceApplyKerasMomentum_use_nesterov(%v0: !var, %v1: !var, %x0: !f, %x1: !f, %x2: !f) {
  "tf.ResourceApplyKerasMomentum"(%v0, %v1, %x0, %x1, %x2) {use_nesterov = true} : (!var, !var, !f, !f, !f) -> ()
  return
}
func.func @ResourceApplyAdagrad(%v0: !var, %v1: !var, %x0: !f, %x1: !f) {
  "tf.ResourceApplyAdagrad"(%v0, %v1, %x0, %x1) : (!var, !var, !f, !f) -> ()
  return
}
func.func @ResourceApplyAdagradV2(%v0: !var, %v1: !var, %x0: !f, %x1: !f, %x2: !f) {
  "tf.ResourceApplyAdagradV2"(%v0, %v1, %x0, %x1, %x2) : (!var, !var, !f, !f, !f) -> ()
  return
}
func.func @ResourceApplyAdam(%v0: !var, %v1: !var, %v2: !var, %x0: !f, %x1: !f, %x2: !f, %x3: !f, %x4: !f, %x5: !f, %x6: !f) {
  "tf.ResourceApplyAdam"(%v0, %v1, %v2, %x0, %x1, %x2, %x3, %x4, %x5, %x6) : (!var, !var, !var, !f, !f, !f, !f, !f, !f, !f) -> ()
  return
}
func.func @ResourceApplyAdam_use_nesterov(%v0: !var, %v1: !var, %v2: !var, %x0: !f, %x1: !f, %x2: !f, %x3: !f, %x4: !f, %x5: !f, %x6: !f) {
  "tf.ResourceApplyAdam"(%v0, %v1, %v2, %x0, %x1, %x2, %x3, %x4, %x5, %x6) {use_nesterov = true} : (!var, !var, !var, !f, !f, !f, !f, !f, !f, !f) -> ()
  return
}
func.func @ResourceApplyRMSProp(%v0: !var, %v1: !var, %v2: !var, %x0: !f, %x1: !f, %x2: !f, %x3: !f, %x4: !f) {
  "tf.ResourceApplyRMSProp"(%v0, %v1, %v2, %x0, %x1, %x2, %x3, %x4) : (!var, !var, !var, !f, !f, !f, !f, !f) -> ()
  return
}
func.func @ResourceApplyCenteredRMSProp(%v0: !var, %v1: !var, %v2: !var, %v3: !var, %x0: !f, %x1: !f, %x2: !f, %x3: !f, %x4: !f) {
  "tf.ResourceApplyCenteredRMSProp"(%v0, %v1, %v2, %v3, %x0, %x1, %x2, %x3, %x4) : (!var, !var, !var, !var, !f, !f, !f, !f, !f) -> ()
  return
}
func.func @ResourceApplyProximalAdagrad(%v0: !var, %v1: !var, %x0: !f, %x1: !f, %x2: !f, %x3: !f) {
  "tf.ResourceApplyProximalAdagrad"(%v0, %v1, %x0, %x1, %x2, %x3) : (!var, !var, !f, !f, !f, !f) -> ()
  return
}
func.func @ResourceApplyFtrl(%v0: !var, %v1: !var, %v2: !var, %x0: !f, %x1: !f, %x2: !f, %x3: !f, %x4: !f) {
  "tf.ResourceApplyFtrl"(%v0, %v1, %v2, %x0, %x1, %x2, %x3, %x4) : (!var, !var, !var, !f, !f, !f, !f, !f) -> ()
  return
}
func.func @ResourceApplyFtrlV2_multiply_linear_by_lr(%v0: !var, %v1: !var, %v2: !var, %x0: !f, %x1: !f, %x2: !f, %x3: !f, %x4: !f, %x5: !f) {
  "tf.ResourceApplyFtrlV2"(%v0, %v1, %v2, %x0, %x1, %x2, %x3, %x4, %x5) {multiply_linear_by_lr = true} : (!var, !var, !var, !f, !f, !f, !f, !f, !f) -> ()
  return
}
