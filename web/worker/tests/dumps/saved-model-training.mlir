module attributes {tf.versions = {bad_consumers = [], min_consumer = 12 : i32, producer = 2474 : i32}, tf_saved_model.semantics} {
  "tf_saved_model.global_tensor"() <{is_mutable, sym_name = "__sm_node1__w", type = tensor<4x2xf32>, value = dense<1.000000e+00> : tensor<4x2xf32>}> {tf_saved_model.exported_names = []} : () -> ()
  "tf_saved_model.global_tensor"() <{is_mutable, sym_name = "__sm_node2__n", type = tensor<i32>, value = dense<0> : tensor<i32>}> {tf_saved_model.exported_names = []} : () -> ()
  "tf_saved_model.global_tensor"() <{is_mutable, sym_name = "__sm_node3__e", type = tensor<5x2xf32>, value = dense<1.000000e+00> : tensor<5x2xf32>}> {tf_saved_model.exported_names = []} : () -> ()
  func.func @__sm_exported___inference_predict_2930(%arg0: tensor<?x4xf32> {tf._user_specified_name = "x", tf_saved_model.index_path = [0]}, %arg1: tensor<!tf_type.resource<tensor<4x2xf32>>> {tf._user_specified_name = "resource", tf_saved_model.bound_input = @__sm_node1__w}, %arg2: tensor<!tf_type.resource<tensor<5x2xf32>>> {tf._user_specified_name = "resource", tf_saved_model.bound_input = @__sm_node3__e}) -> (tensor<*xf32> {tf_saved_model.index_path = []}) attributes {tf._construction_context = "kEagerRuntime", tf._input_shapes = [#tf_type.shape<?x4>, #tf_type.shape<>, #tf_type.shape<>], tf.signature.is_stateful, tf_saved_model.exported_names = ["predict"]} {
    %0 = "tf.Cast"(%arg1) <{Truncate = false}> : (tensor<!tf_type.resource<tensor<4x2xf32>>>) -> tensor<!tf_type.resource>
    %1 = "tf.Cast"(%arg2) <{Truncate = false}> : (tensor<!tf_type.resource<tensor<5x2xf32>>>) -> tensor<!tf_type.resource>
    %2 = "tf.StatefulPartitionedCall"(%arg0, %0, %1) <{config = "", config_proto = "", executor_type = "", f = @__inference_predict_2930}> : (tensor<?x4xf32>, tensor<!tf_type.resource>, tensor<!tf_type.resource>) -> tensor<*xf32>
    return %2 : tensor<*xf32>
  }
  func.func @__inference_step_3760(%arg0: tensor<?x4xf32> {tf._user_specified_name = "x", tf_saved_model.index_path = [0]}, %arg1: tensor<!tf_type.resource<tensor<4x2xf32>>> {tf._user_specified_name = "input_5", tf_saved_model.bound_input = @__sm_node1__w}, %arg2: tensor<!tf_type.resource<tensor<i32>>> {tf._user_specified_name = "input_6", tf_saved_model.bound_input = @__sm_node2__n}, %arg3: tensor<!tf_type.resource<tensor<5x2xf32>>> {tf._user_specified_name = "372", tf_saved_model.bound_input = @__sm_node3__e}) -> (tensor<*xf32> {tf_saved_model.index_path = ["y"]}) attributes {tf._construction_context = "kEagerRuntime", tf._input_shapes = [#tf_type.shape<?x4>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>], tf.signature.is_stateful, tf_saved_model.exported_names = ["step"]} {
    %0 = "tf.Cast"(%arg1) <{Truncate = false}> : (tensor<!tf_type.resource<tensor<4x2xf32>>>) -> tensor<!tf_type.resource>
    %1 = "tf.Cast"(%arg2) <{Truncate = false}> : (tensor<!tf_type.resource<tensor<i32>>>) -> tensor<!tf_type.resource>
    %2 = "tf.Cast"(%arg3) <{Truncate = false}> : (tensor<!tf_type.resource<tensor<5x2xf32>>>) -> tensor<!tf_type.resource>
    %3 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> {device = ""} : () -> tensor<i32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Const"() <{value = dense<3> : tensor<i32>}> {device = ""} : () -> tensor<i32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
      %outputs_4, %control_5 = tf_executor.island wraps "tf.Range"(%outputs_2, %outputs_0, %outputs) {device = ""} : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<3xi32>
      %outputs_6, %control_7 = tf_executor.island wraps "tf.Sub"(%outputs_0, %outputs_2) {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %outputs_8, %control_9 = tf_executor.island wraps "tf.FloorDiv"(%outputs_6, %outputs) {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %outputs_10, %control_11 = tf_executor.island wraps "tf.FloorMod"(%outputs_6, %outputs) {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %outputs_12, %control_13 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
      %outputs_14, %control_15 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<i32>}> {device = ""} : () -> tensor<i32>
      %outputs_16:8, %control_17 = tf_executor.island wraps "tf.While"(%outputs_12, %outputs_14, %outputs_2, %outputs_0, %arg0, %0, %1, %outputs) <{body = @while_body_3100, cond = @while_cond_3090, is_stateless = false, parallel_iterations = 10 : i64, shape_invariant}> {_lower_using_switch_merge = true, _num_original_outputs = 8 : i64, _read_only_resource_inputs = [], device = ""} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<?x4xf32>, tensor<!tf_type.resource>, tensor<!tf_type.resource>, tensor<i32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<?x4xf32>, tensor<!tf_type.resource>, tensor<!tf_type.resource>, tensor<i32>)
      %outputs_18, %control_19 = tf_executor.island(%control_17) wraps "tf.StatefulPartitionedCall"(%arg0, %0, %2) <{config = "", config_proto = "\0A\07\0A\03CPU\10\01\0A\07\0A\03GPU\10\002\02J\008\01\82\01\00\92\01\02J\00", executor_type = "", f = @__inference_predict_2930}> {_collective_manager_ids = [], _read_only_resource_inputs = [1, 2], device = ""} : (tensor<?x4xf32>, tensor<!tf_type.resource>, tensor<!tf_type.resource>) -> tensor<*xf32>
      %control_20 = tf_executor.island(%control_17, %control_19) wraps "tf.NoOp"() {device = ""} : () -> ()
      %outputs_21, %control_22 = tf_executor.island(%control_20) wraps "tf.Identity"(%outputs_18) {device = ""} : (tensor<*xf32>) -> tensor<*xf32>
      %outputs_23, %control_24 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
      %outputs_25, %control_26 = tf_executor.island wraps "tf.NotEqual"(%outputs_10, %outputs_23) <{incompatible_shape_error = true}> {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %outputs_27, %control_28 = tf_executor.island wraps "tf.Cast"(%outputs_25) <{Truncate = false}> {device = ""} : (tensor<i1>) -> tensor<i32>
      %outputs_29, %control_30 = tf_executor.island wraps "tf.AddV2"(%outputs_8, %outputs_27) {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %outputs_31, %control_32 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
      %outputs_33, %control_34 = tf_executor.island wraps "tf.Maximum"(%outputs_29, %outputs_31) {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<i32>
      tf_executor.fetch %outputs_21, %control_17, %control_19 : tensor<*xf32>, !tf_executor.control, !tf_executor.control
    }
    return %3 : tensor<*xf32>
  }
  func.func private @__inference_predict_2930(%arg0: tensor<?x4xf32> {tf._user_specified_name = "x"}, %arg1: tensor<!tf_type.resource> {tf._user_specified_name = "resource"}, %arg2: tensor<!tf_type.resource> {tf._user_specified_name = "resource"}) -> tensor<*xf32> attributes {tf._construction_context = "kEagerRuntime", tf._input_shapes = [#tf_type.shape<?x4>, #tf_type.shape<>, #tf_type.shape<>], tf.signature.is_stateful} {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> {device = ""} : () -> tensor<i32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.ResourceGather"(%arg2, %outputs) <{batch_dims = 0 : i64, validate_indices = true}> {device = ""} : (tensor<!tf_type.resource>, tensor<i32>) -> tensor<*xf32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.ReadVariableOp"(%arg1) {device = ""} : (tensor<!tf_type.resource>) -> tensor<4x2xf32>
      %control_4 = tf_executor.island(%control_3, %control_1) wraps "tf.NoOp"() {device = ""} : () -> ()
      %outputs_5, %control_6 = tf_executor.island wraps "tf.MatMul"(%arg0, %outputs_2) <{grad_a = false, grad_b = false, transpose_a = false, transpose_b = false}> {device = ""} : (tensor<?x4xf32>, tensor<4x2xf32>) -> tensor<?x2xf32>
      %outputs_7, %control_8 = tf_executor.island wraps "tf.Relu"(%outputs_5) {device = ""} : (tensor<?x2xf32>) -> tensor<?x2xf32>
      %outputs_9, %control_10 = tf_executor.island wraps "tf.AddV2"(%outputs_7, %outputs_0) {device = ""} : (tensor<?x2xf32>, tensor<*xf32>) -> tensor<*xf32>
      %outputs_11, %control_12 = tf_executor.island(%control_4) wraps "tf.Identity"(%outputs_9) {device = ""} : (tensor<*xf32>) -> tensor<*xf32>
      tf_executor.fetch %outputs_11, %control_3, %control_1 : tensor<*xf32>, !tf_executor.control, !tf_executor.control
    }
    return %0 : tensor<*xf32>
  }
  func.func private @while_body_3100(%arg0: tensor<i32> {tf._user_specified_name = "while/loop_counter"}, %arg1: tensor<i32> {tf._user_specified_name = "while/maximum_iterations"}, %arg2: tensor<i32>, %arg3: tensor<i32> {tf._user_specified_name = "range/limit"}, %arg4: tensor<?x4xf32> {tf._user_specified_name = "x"}, %arg5: tensor<!tf_type.resource> {tf._user_specified_name = "input_0"}, %arg6: tensor<!tf_type.resource> {tf._user_specified_name = "resource"}, %arg7: tensor<i32> {tf._user_specified_name = "range/delta"}) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<?x4xf32>, tensor<!tf_type.resource>, tensor<!tf_type.resource>, tensor<i32>) attributes {tf._construction_context = "kEagerRuntime", tf._input_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<?x4>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>], tf.signature.is_stateful} {
    %0:8 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> {device = ""} : () -> tensor<2xi32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> {device = ""} : () -> tensor<i32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> {device = ""} : () -> tensor<f32>
      %outputs_4, %control_5 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> {device = ""} : () -> tensor<i32>
      %control_6 = tf_executor.island wraps "tf.AssignAddVariableOp"(%arg6, %outputs_0) {device = ""} : (tensor<!tf_type.resource>, tensor<i32>) -> ()
      %outputs_7, %control_8 = tf_executor.island wraps "tf.AddV2"(%arg2, %arg7) {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %outputs_9, %control_10 = tf_executor.island wraps "tf.Sum"(%arg4, %outputs) <{keep_dims = false}> {device = ""} : (tensor<?x4xf32>, tensor<2xi32>) -> tensor<f32>
      %outputs_11, %control_12 = tf_executor.island wraps "tf.Greater"(%outputs_9, %outputs_2) {device = ""} : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %outputs_13, %control_14 = tf_executor.island wraps "tf.If"(%outputs_11, %arg5) <{else_branch = @while_cond_false_3310, is_stateless = false, then_branch = @while_cond_true_3300}> {_lower_using_switch_merge = true, _read_only_resource_inputs = [], device = ""} : (tensor<i1>, tensor<!tf_type.resource>) -> tensor<i32>
      %control_15 = tf_executor.island(%control_14, %control_6) wraps "tf.NoOp"() {device = ""} : () -> ()
      %outputs_16, %control_17 = tf_executor.island(%control_15) wraps "tf.Identity"(%outputs_7) {device = ""} : (tensor<i32>) -> tensor<i32>
      %outputs_18, %control_19 = tf_executor.island wraps "tf.Identity"(%outputs_13) {device = ""} : (tensor<i32>) -> tensor<i32>
      %outputs_20, %control_21 = tf_executor.island wraps "tf.AddV2"(%arg0, %outputs_4) {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %outputs_22, %control_23 = tf_executor.island(%control_15) wraps "tf.Identity"(%outputs_20) {device = ""} : (tensor<i32>) -> tensor<i32>
      %outputs_24, %control_25 = tf_executor.island(%control_15) wraps "tf.Identity"(%arg1) {device = ""} : (tensor<i32>) -> tensor<i32>
      tf_executor.fetch %outputs_22, %outputs_24, %outputs_16, %arg3, %arg4, %arg5, %arg6, %arg7, %control_14, %control_6 : tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<?x4xf32>, tensor<!tf_type.resource>, tensor<!tf_type.resource>, tensor<i32>, !tf_executor.control, !tf_executor.control
    }
    return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5, %0#6, %0#7 : tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<?x4xf32>, tensor<!tf_type.resource>, tensor<!tf_type.resource>, tensor<i32>
  }
  func.func private @while_cond_3090(%arg0: tensor<i32> {tf._user_specified_name = "while/loop_counter"}, %arg1: tensor<i32> {tf._user_specified_name = "while/maximum_iterations"}, %arg2: tensor<i32>, %arg3: tensor<i32> {tf._user_specified_name = "range/limit"}, %arg4: tensor<*xf32>, %arg5: tensor<*x!tf_type.resource>, %arg6: tensor<*x!tf_type.resource>, %arg7: tensor<*xi32>) -> tensor<i1> attributes {tf._construction_context = "kEagerRuntime", tf._input_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<*>, #tf_type.shape<*>, #tf_type.shape<*>, #tf_type.shape<*>]} {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Less"(%arg2, %arg3) {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Identity"(%outputs) {device = ""} : (tensor<i1>) -> tensor<i1>
      tf_executor.fetch %outputs_0 : tensor<i1>
    }
    return %0 : tensor<i1>
  }
  func.func private @while_cond_false_3310(%arg0: tensor<!tf_type.resource>) -> tensor<i32> attributes {tf._construction_context = "kEagerRuntime", tf._input_shapes = [#tf_type.shape<>]} {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
      %outputs_4, %control_5 = tf_executor.island wraps "tf.Identity"(%outputs_2) {device = ""} : (tensor<i32>) -> tensor<i32>
      tf_executor.fetch %outputs_4 : tensor<i32>
    }
    return %0 : tensor<i32>
  }
  func.func private @while_cond_true_3300(%arg0: tensor<!tf_type.resource> {tf._user_specified_name = "resource"}) -> tensor<i32> attributes {tf._construction_context = "kEagerRuntime", tf._input_shapes = [#tf_type.shape<>], tf.signature.is_stateful} {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Const"() <{value = dense<1.000000e-01> : tensor<f32>}> {device = ""} : () -> tensor<f32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.ReadVariableOp"(%arg0) {device = ""} : (tensor<!tf_type.resource>) -> tensor<4x2xf32>
      %outputs_4, %control_5 = tf_executor.island wraps "tf.Mul"(%outputs_0, %outputs_2) {device = ""} : (tensor<f32>, tensor<4x2xf32>) -> tensor<4x2xf32>
      %control_6 = tf_executor.island(%control_3) wraps "tf.AssignSubVariableOp"(%arg0, %outputs_4) {device = ""} : (tensor<!tf_type.resource>, tensor<4x2xf32>) -> ()
      %control_7 = tf_executor.island(%control_3, %control_6) wraps "tf.NoOp"() {device = ""} : () -> ()
      %outputs_8, %control_9 = tf_executor.island(%control_7) wraps "tf.Identity"(%outputs) {device = ""} : (tensor<i32>) -> tensor<i32>
      tf_executor.fetch %outputs_8, %control_3, %control_6 : tensor<i32>, !tf_executor.control, !tf_executor.control
    }
    return %0 : tensor<i32>
  }
}
