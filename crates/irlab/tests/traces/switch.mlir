module attributes {tf.versions = {bad_consumers = [], min_consumer = 0 : i32, producer = 2474 : i32}} {
  func.func @__inference_switch_160(%arg0: tensor<i32> {tf._user_specified_name = "i"}, %arg1: tensor<2xf32> {tf._user_specified_name = "x"}, %arg2: tensor<*x!tf_type.resource> {tf._user_specified_name = "input_0"}, %arg3: tensor<*x!tf_type.resource> {tf._user_specified_name = "input_2"}) -> tensor<*xf32> attributes {allow_soft_placement = false, tf.entry_function = {control_outputs = "switch_case/indexed_case", inputs = "i,x,switch_case_indexed_case_input_0,switch_case_indexed_case_input_2", outputs = "identity_RetVal"}} {
    %0 = "tf.Case"(%arg0, %arg2, %arg1, %arg3) <{branches = [@switch_case_indexed_case_branch0_1400, @switch_case_indexed_case_branch1_1410], is_stateless = false}> {_lower_using_switch_merge = true, _read_only_resource_inputs = [3], device = ""} : (tensor<i32>, tensor<*x!tf_type.resource>, tensor<2xf32>, tensor<*x!tf_type.resource>) -> tensor<*xf32>
    %1 = "tf.Identity"(%0) {device = ""} : (tensor<*xf32>) -> tensor<*xf32>
    %2 = "tf.Identity"(%1) {device = ""} : (tensor<*xf32>) -> tensor<*xf32>
    return %2 : tensor<*xf32>
  }
  func.func private @switch_case_indexed_case_branch0_1400(%arg0: tensor<*x!tf_type.resource> {tf._user_specified_name = "resource"}, %arg1: tensor<2xf32> {tf._user_specified_name = "x"}, %arg2: tensor<*x!tf_type.resource>) -> tensor<*xf32> attributes {tf._construction_context = "kEagerRuntime", tf.signature.is_stateful} {
    "tf.AssignVariableOp"(%arg0, %arg1) <{validate_shape = true}> {_has_manual_control_dependencies = true, device = ""} : (tensor<*x!tf_type.resource>, tensor<2xf32>) -> ()
    %0 = "tf.ReadVariableOp"(%arg0) {device = ""} : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
    %1 = "tf.Identity"(%0) {device = ""} : (tensor<*xf32>) -> tensor<*xf32>
    return %1 : tensor<*xf32>
  }
  func.func private @switch_case_indexed_case_branch1_1410(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<2xf32>, %arg2: tensor<*x!tf_type.resource> {tf._user_specified_name = "resource"}) -> tensor<*xf32> attributes {tf._construction_context = "kEagerRuntime", tf.signature.is_stateful} {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %0 = "tf.ResourceGather"(%arg2, %cst) <{batch_dims = 0 : i64, validate_indices = true}> {device = ""} : (tensor<*x!tf_type.resource>, tensor<i32>) -> tensor<*xf32>
    %1 = "tf.Identity"(%0) {device = ""} : (tensor<*xf32>) -> tensor<*xf32>
    return %1 : tensor<*xf32>
  }
}
