// RUN: irlab-opt --split-input-file --tf-promote-resources-to-args

// Read, read and written, only written, and unused.
func.func @main(%given: tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32> {
  %a = "tf.VarHandleOp"() {shared_name = "a"} : () -> tensor<!tf_type.resource<tensor<f32>>>
  %b = "tf.VarHandleOp"() {shared_name = "b"} : () -> tensor<!tf_type.resource<tensor<f32>>>
  %unused = "tf.VarHandleOp"() {shared_name = "c"} : () -> tensor<!tf_type.resource<tensor<f32>>>
  %x = "tf.ReadVariableOp"(%given) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
  %y = "tf.ReadVariableOp"(%a) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
  %sum = "tf.AddV2"(%x, %y) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  "tf.AssignVariableOp"(%a, %sum) : (tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>) -> ()
  "tf.AssignVariableOp"(%b, %y) : (tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>) -> ()
  return %sum : tensor<f32>
}

// -----

// One branch writes, so the other hands back the old value.
func.func @main(%c: tensor<i1>, %v: tensor<!tf_type.resource<tensor<f32>>>, %x: tensor<f32>) {
  "tf.If"(%c, %v, %x) {then_branch = @set, else_branch = @keep, is_stateless = false} : (tensor<i1>, tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>) -> ()
  return
}
func.func private @set(%v: tensor<!tf_type.resource<tensor<f32>>>, %x: tensor<f32>) {
  "tf.AssignVariableOp"(%v, %x) : (tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>) -> ()
  return
}
func.func private @keep(%v: tensor<!tf_type.resource<tensor<f32>>>, %x: tensor<f32>) {
  return
}

// -----

func.func @main(%v: tensor<!tf_type.resource<tensor<f32>>>, %limit: tensor<f32>) {
  %r:2 = "tf.While"(%v, %limit) {cond = @below, body = @double, is_stateless = false} : (tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>) -> (tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>)
  return
}
func.func private @below(%v: tensor<!tf_type.resource<tensor<f32>>>, %limit: tensor<f32>) -> tensor<i1> {
  %x = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
  %less = "tf.Less"(%x, %limit) : (tensor<f32>, tensor<f32>) -> tensor<i1>
  return %less : tensor<i1>
}
func.func private @double(%v: tensor<!tf_type.resource<tensor<f32>>>, %limit: tensor<f32>) -> (tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>) {
  %x = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
  %twice = "tf.AddV2"(%x, %x) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  "tf.AssignVariableOp"(%v, %twice) : (tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>) -> ()
  return %v, %limit : tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>
}

// -----

func.func @main(%c: tensor<i1>, %v: tensor<!tf_type.resource<tensor<f32>>>, %limit: tensor<f32>) {
  "tf.WhileRegion"() ({
    %x = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
    %less = "tf.Less"(%x, %limit) : (tensor<f32>, tensor<f32>) -> tensor<i1>
    "tf.Yield"(%less) : (tensor<i1>) -> ()
  }, {
    "tf.IfRegion"(%c) ({
      %x = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
      %twice = "tf.AddV2"(%x, %x) : (tensor<f32>, tensor<f32>) -> tensor<f32>
      "tf.AssignVariableOp"(%v, %twice) : (tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>) -> ()
      "tf.Yield"() : () -> ()
    }, {
      "tf.Yield"() : () -> ()
    }) {is_stateless = false} : (tensor<i1>) -> ()
    "tf.Yield"() : () -> ()
  }) {is_stateless = false} : () -> ()
  return
}

// -----

// The value that is written to the first variable is a read of the second.
func.func @main(%to: tensor<!tf_type.resource<tensor<f32>>>, %from: tensor<!tf_type.resource<tensor<f32>>>) {
  "tf.StatefulPartitionedCall"(%to, %from) {f = @copy, config = "", config_proto = "", executor_type = ""} : (tensor<!tf_type.resource<tensor<f32>>>, tensor<!tf_type.resource<tensor<f32>>>) -> ()
  return
}
func.func private @copy(%to: tensor<!tf_type.resource<tensor<f32>>>, %from: tensor<!tf_type.resource<tensor<f32>>>) {
  %x = "tf.ReadVariableOp"(%from) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
  "tf.AssignVariableOp"(%to, %x) : (tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>) -> ()
  return
}
