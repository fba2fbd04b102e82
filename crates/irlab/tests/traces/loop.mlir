module attributes {tf.versions = {bad_consumers = [], min_consumer = 0 : i32, producer = 2474 : i32}} {
  func.func @__inference_loop_81(%arg0: tensor<2x2xf32> {tf._user_specified_name = "x"}, %arg1: tensor<i32> {tf._user_specified_name = "k"}, %arg2: tensor<*x!tf_type.resource> {tf._user_specified_name = "input_3"}) -> tensor<*xf32> attributes {allow_soft_placement = false, tf.entry_function = {control_outputs = "while,Read/ReadVariableOp", inputs = "x,k,while_input_3", outputs = "identity_1_RetVal"}} {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %0:5 = "tf.While"(%cst, %cst_0, %arg1, %arg2, %arg0) <{body = @while_body_470, cond = @while_cond_460, is_stateless = false, parallel_iterations = 10 : i64, shape_invariant}> {_lower_using_switch_merge = true, _num_original_outputs = 5 : i64, _read_only_resource_inputs = [], device = ""} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<*x!tf_type.resource>, tensor<2x2xf32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.resource>, tensor<2x2xf32>)
    %1 = "tf.ReadVariableOp"(%arg2) {device = ""} : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
    %2 = "tf.Identity"(%1) {device = ""} : (tensor<*xf32>) -> tensor<*xf32>
    %3 = "tf.Identity"(%2) {device = ""} : (tensor<*xf32>) -> tensor<*xf32>
    return %3 : tensor<*xf32>
  }
  func.func private @while_body_470(%arg0: tensor<i32> {tf._user_specified_name = "while/loop_counter"}, %arg1: tensor<i32> {tf._user_specified_name = "while/maximum_iterations"}, %arg2: tensor<i32>, %arg3: tensor<*x!tf_type.resource> {tf._user_specified_name = "resource"}, %arg4: tensor<2x2xf32> {tf._user_specified_name = "x"}) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<*x!tf_type.resource>, tensor<2x2xf32>) attributes {tf._construction_context = "kEagerRuntime", tf.signature.is_stateful} {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    "tf.AssignSubVariableOp"(%arg3, %arg4) {device = ""} : (tensor<*x!tf_type.resource>, tensor<2x2xf32>) -> ()
    %0 = "tf.Sub"(%arg2, %cst) {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %1 = "tf.Identity"(%0) {device = ""} : (tensor<i32>) -> tensor<i32>
    %2 = "tf.AddV2"(%arg0, %cst) {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %3 = "tf.Identity"(%2) {device = ""} : (tensor<i32>) -> tensor<i32>
    %4 = "tf.Identity"(%arg1) {device = ""} : (tensor<i32>) -> tensor<i32>
    return %3, %4, %1, %arg3, %arg4 : tensor<i32>, tensor<i32>, tensor<i32>, tensor<*x!tf_type.resource>, tensor<2x2xf32>
  }
  func.func private @while_cond_460(%arg0: tensor<i32> {tf._user_specified_name = "while/loop_counter"}, %arg1: tensor<i32> {tf._user_specified_name = "while/maximum_iterations"}, %arg2: tensor<i32>, %arg3: tensor<*x!tf_type.resource>, %arg4: tensor<2x2xf32>) -> tensor<i1> attributes {tf._construction_context = "kEagerRuntime"} {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %0 = "tf.Greater"(%arg2, %cst) {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %1 = "tf.Identity"(%0) {device = ""} : (tensor<i1>) -> tensor<i1>
    return %1 : tensor<i1>
  }
}
