module attributes {tf.versions = {bad_consumers = [], min_consumer = 0 : i32, producer = 2474 : i32}} {
  func.func @__inference_ready_215(%arg0: tensor<i1> {tf._user_specified_name = "p"}, %arg1: tensor<*x!tf_type.resource> {tf._user_specified_name = "input_0"}) -> tensor<*xi1> attributes {allow_soft_placement = false, tf.entry_function = {control_outputs = "cond", inputs = "p,cond_input_0", outputs = "identity_RetVal"}} {
    %0 = "tf.If"(%arg0, %arg1) <{else_branch = @cond_false_1960, is_stateless = false, then_branch = @cond_true_1950}> {_lower_using_switch_merge = true, _read_only_resource_inputs = [], device = ""} : (tensor<i1>, tensor<*x!tf_type.resource>) -> tensor<*xi1>
    %1 = "tf.Identity"(%0) {device = ""} : (tensor<*xi1>) -> tensor<*xi1>
    %2 = "tf.Identity"(%1) {device = ""} : (tensor<*xi1>) -> tensor<*xi1>
    return %2 : tensor<*xi1>
  }
  func.func private @cond_false_1960(%arg0: tensor<*x!tf_type.resource> {tf._user_specified_name = "resource"}) -> tensor<*xi1> attributes {tf._construction_context = "kEagerRuntime", tf.signature.is_stateful} {
    %cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %cst_1 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %0 = "tf.ReadVariableOp"(%arg0) {device = ""} : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
    %1 = "tf.StridedSlice"(%0, %cst_0, %cst_1, %cst_1) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> {device = ""} : (tensor<*xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
    %2 = "tf.Greater"(%1, %cst) {device = ""} : (tensor<*xf32>, tensor<f32>) -> tensor<*xi1>
    %3 = "tf.Identity"(%2) {device = ""} : (tensor<*xi1>) -> tensor<*xi1>
    return %3 : tensor<*xi1>
  }
  func.func private @cond_true_1950(%arg0: tensor<*x!tf_type.resource> {tf._user_specified_name = "resource"}) -> tensor<i1> attributes {tf._construction_context = "kEagerRuntime", tf.signature.is_stateful} {
    %0 = "tf.VarIsInitializedOp"(%arg0) {device = ""} : (tensor<*x!tf_type.resource>) -> tensor<i1>
    %1 = "tf.Identity"(%0) {device = ""} : (tensor<i1>) -> tensor<i1>
    return %1 : tensor<i1>
  }
}
