module attributes {tf.versions = {bad_consumers = [], min_consumer = 0 : i32, producer = 2474 : i32}} {
  func.func @__inference_call_192(%arg0: tensor<i1> {tf._user_specified_name = "p"}, %arg1: tensor<2xf32> {tf._user_specified_name = "x"}, %arg2: tensor<*x!tf_type.resource> {tf._user_specified_name = "input_0"}) -> tensor<2xf32> attributes {allow_soft_placement = false, tf.entry_function = {control_outputs = "cond", inputs = "p,x,cond_input_0", outputs = "identity_RetVal"}} {
    %0 = "tf.If"(%arg0, %arg2, %arg1) <{else_branch = @cond_false_1650, is_stateless = false, then_branch = @cond_true_1640}> {_lower_using_switch_merge = true, _read_only_resource_inputs = [], device = ""} : (tensor<i1>, tensor<*x!tf_type.resource>, tensor<2xf32>) -> tensor<i32>
    %1 = "tf.Identity"(%arg1) {device = ""} : (tensor<2xf32>) -> tensor<2xf32>
    return %1 : tensor<2xf32>
  }
  func.func private @cond_false_1650(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<2xf32>) -> tensor<i32> attributes {tf._construction_context = "kEagerRuntime"} {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %0 = "tf.Identity"(%cst) {device = ""} : (tensor<i32>) -> tensor<i32>
    return %0 : tensor<i32>
  }
  func.func private @cond_true_1640(%arg0: tensor<*x!tf_type.resource> {tf._user_specified_name = "176"}, %arg1: tensor<2xf32> {tf._user_specified_name = "x"}) -> tensor<i32> attributes {tf._construction_context = "kEagerRuntime", tf.signature.is_stateful} {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    "tf.StatefulPartitionedCall"(%arg1, %arg0) <{config = "", config_proto = "\0A\07\0A\03CPU\10\01\0A\07\0A\03GPU\10\002\02J\008\01\82\01\00\92\01\02J\00", executor_type = "", f = @__inference_bump_1750}> {_collective_manager_ids = [], _read_only_resource_inputs = [], device = ""} : (tensor<2xf32>, tensor<*x!tf_type.resource>) -> ()
    %0 = "tf.Identity"(%cst) {device = ""} : (tensor<i32>) -> tensor<i32>
    return %0 : tensor<i32>
  }
  func.func private @__inference_bump_1750(%arg0: tensor<2xf32> {tf._user_specified_name = "x"}, %arg1: tensor<*x!tf_type.resource> {tf._user_specified_name = "resource"}) attributes {tf._construction_context = "kEagerRuntime", tf.signature.is_stateful} {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %0 = "tf.StridedSlice"(%arg0, %cst, %cst, %cst_0) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 1 : i64, shrink_axis_mask = 0 : i64}> {device = ""} : (tensor<2xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1x2xf32>
    "tf.ResourceScatterUpdate"(%arg1, %cst, %0) {device = ""} : (tensor<*x!tf_type.resource>, tensor<1xi32>, tensor<1x2xf32>) -> ()
    return
  }
}
