module attributes {tf.versions = {bad_consumers = [], min_consumer = 0 : i32, producer = 2474 : i32}} {
  func.func @__inference_branch_38(%arg0: tensor<2xf32> {tf._user_specified_name = "x"}, %arg1: tensor<*x!tf_type.resource> {tf._user_specified_name = "input_0"}) -> tensor<*xf32> attributes {allow_soft_placement = false, tf.entry_function = {control_outputs = "cond,ReadVariableOp", inputs = "x,cond_input_0", outputs = "identity_RetVal"}} {
    %cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %cst_1 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %0 = "tf.StridedSlice"(%arg0, %cst_0, %cst_1, %cst_1) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> {device = ""} : (tensor<2xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<f32>
    %1 = "tf.Greater"(%0, %cst) {device = ""} : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %2 = "tf.If"(%1, %arg1, %arg0) <{else_branch = @cond_false_190, is_stateless = false, then_branch = @cond_true_180}> {_lower_using_switch_merge = true, _read_only_resource_inputs = [], device = ""} : (tensor<i1>, tensor<*x!tf_type.resource>, tensor<2xf32>) -> tensor<i32>
    %3 = "tf.ReadVariableOp"(%arg1) {device = ""} : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
    %4 = "tf.Mul"(%3, %arg0) {device = ""} : (tensor<*xf32>, tensor<2xf32>) -> tensor<*xf32>
    %5 = "tf.Identity"(%4) {device = ""} : (tensor<*xf32>) -> tensor<*xf32>
    return %5 : tensor<*xf32>
  }
  func.func private @cond_false_190(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<2xf32>) -> tensor<i32> attributes {tf._construction_context = "kEagerRuntime"} {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %0 = "tf.Identity"(%cst) {device = ""} : (tensor<i32>) -> tensor<i32>
    return %0 : tensor<i32>
  }
  func.func private @cond_true_180(%arg0: tensor<*x!tf_type.resource> {tf._user_specified_name = "resource"}, %arg1: tensor<2xf32> {tf._user_specified_name = "x"}) -> tensor<i32> attributes {tf._construction_context = "kEagerRuntime", tf.signature.is_stateful} {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    "tf.AssignAddVariableOp"(%arg0, %arg1) {device = ""} : (tensor<*x!tf_type.resource>, tensor<2xf32>) -> ()
    %0 = "tf.Identity"(%cst) {device = ""} : (tensor<i32>) -> tensor<i32>
    return %0 : tensor<i32>
  }
}
