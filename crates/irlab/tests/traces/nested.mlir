module attributes {tf.versions = {bad_consumers = [], min_consumer = 0 : i32, producer = 2474 : i32}} {
  func.func @__inference_nested_136(%arg0: tensor<i32> {tf._user_specified_name = "k"}, %arg1: tensor<*x!tf_type.resource> {tf._user_specified_name = "input_2"}) -> tensor<i32> attributes {allow_soft_placement = false, tf.entry_function = {control_outputs = "while", inputs = "k,while_input_2", outputs = "identity_RetVal"}} {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %0:4 = "tf.While"(%cst, %cst_0, %arg1, %arg0) <{body = @while_body_900, cond = @while_cond_890, is_stateless = false, parallel_iterations = 10 : i64, shape_invariant}> {_lower_using_switch_merge = true, _num_original_outputs = 4 : i64, _read_only_resource_inputs = [], device = ""} : (tensor<i32>, tensor<i32>, tensor<*x!tf_type.resource>, tensor<i32>) -> (tensor<i32>, tensor<i32>, tensor<!tf_type.resource>, tensor<i32>)
    %1 = "tf.Identity"(%arg0) {device = ""} : (tensor<i32>) -> tensor<i32>
    return %1 : tensor<i32>
  }
  func.func private @while_body_900(%arg0: tensor<i32> {tf._user_specified_name = "while/loop_counter"}, %arg1: tensor<i32> {tf._user_specified_name = "while/maximum_iterations"}, %arg2: tensor<*x!tf_type.resource> {tf._user_specified_name = "104"}, %arg3: tensor<i32> {tf._user_specified_name = "k"}) -> (tensor<i32>, tensor<i32>, tensor<*x!tf_type.resource>, tensor<i32>) attributes {tf._construction_context = "kEagerRuntime", tf.signature.is_stateful} {
    %cst = "tf.Const"() <{value = dense<3> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %0 = "tf.Greater"(%arg3, %cst) {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %1 = "tf.If"(%0, %arg2, %arg3) <{else_branch = @while_cond_false_1100, is_stateless = false, then_branch = @while_cond_true_1090}> {_lower_using_switch_merge = true, _read_only_resource_inputs = [], device = ""} : (tensor<i1>, tensor<*x!tf_type.resource>, tensor<i32>) -> tensor<i32>
    %2 = "tf.AddV2"(%arg0, %cst_0) {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %3 = "tf.Identity"(%2) {device = ""} : (tensor<i32>) -> tensor<i32>
    %4 = "tf.Identity"(%arg1) {device = ""} : (tensor<i32>) -> tensor<i32>
    return %3, %4, %arg2, %arg3 : tensor<i32>, tensor<i32>, tensor<*x!tf_type.resource>, tensor<i32>
  }
  func.func private @while_cond_890(%arg0: tensor<i32> {tf._user_specified_name = "while/loop_counter"}, %arg1: tensor<i32> {tf._user_specified_name = "while/maximum_iterations"}, %arg2: tensor<*x!tf_type.resource> {tf._user_specified_name = "resource"}, %arg3: tensor<i32> {tf._user_specified_name = "k"}) -> tensor<*xi1> attributes {tf._construction_context = "kEagerRuntime", tf.signature.is_stateful} {
    %0 = "tf.ReadVariableOp"(%arg2) {device = ""} : (tensor<*x!tf_type.resource>) -> tensor<*xi32>
    %1 = "tf.Less"(%0, %arg3) {device = ""} : (tensor<*xi32>, tensor<i32>) -> tensor<*xi1>
    %2 = "tf.Identity"(%1) {device = ""} : (tensor<*xi1>) -> tensor<*xi1>
    return %2 : tensor<*xi1>
  }
  func.func private @while_cond_false_1100(%arg0: tensor<*x!tf_type.resource> {tf._user_specified_name = "resource"}, %arg1: tensor<i32> {tf._user_specified_name = "k"}) -> tensor<i32> attributes {tf._construction_context = "kEagerRuntime", tf.signature.is_stateful} {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    "tf.AssignVariableOp"(%arg0, %arg1) <{validate_shape = true}> {device = ""} : (tensor<*x!tf_type.resource>, tensor<i32>) -> ()
    %0 = "tf.Identity"(%cst) {device = ""} : (tensor<i32>) -> tensor<i32>
    return %0 : tensor<i32>
  }
  func.func private @while_cond_true_1090(%arg0: tensor<*x!tf_type.resource> {tf._user_specified_name = "resource"}, %arg1: tensor<i32>) -> tensor<i32> attributes {tf._construction_context = "kEagerRuntime", tf.signature.is_stateful} {
    %cst = "tf.Const"() <{value = dense<2> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    "tf.AssignAddVariableOp"(%arg0, %cst) {device = ""} : (tensor<*x!tf_type.resource>, tensor<i32>) -> ()
    %0 = "tf.Identity"(%cst_0) {device = ""} : (tensor<i32>) -> tensor<i32>
    return %0 : tensor<i32>
  }
}
