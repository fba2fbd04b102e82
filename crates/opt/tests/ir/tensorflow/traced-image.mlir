// RUN: irlab-opt

module attributes {tf.versions = {bad_consumers = [], min_consumer = 0 : i32, producer = 2474 : i32}} {
  func.func @__inference_image_519(%arg0: tensor<!tf_type.string> {tf._user_specified_name = "b"}, %arg1: tensor<?x4xf32> {tf._user_specified_name = "boxes"}, %arg2: tensor<?xf32> {tf._user_specified_name = "scores"}) -> (tensor<?x4x4x3xf32>, tensor<32x32x3x!tf_type.quint8>) attributes {allow_soft_placement = false, tf.entry_function = {control_outputs = "", inputs = "b,boxes,scores", outputs = "identity_RetVal,identity_1_RetVal"}} {
    %cst = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %cst_1 = "tf.Const"() <{value = dense<32> : tensor<2xi32>}> {device = ""} : () -> tensor<2xi32>
    %cst_2 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> {device = ""} : () -> tensor<0xi32>
    %cst_3 = "tf.Const"() <{value = dense<0xFF800000> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_4 = "tf.Const"() <{value = dense<5.000000e-01> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_5 = "tf.Const"() <{value = dense<5> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_6 = "tf.Const"() <{value = dense<0.00392156886> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_7 = "tf.Const"() <{value = dense<4> : tensor<2xi32>}> {device = ""} : () -> tensor<2xi32>
    %cst_8 = "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_9 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_10 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_11 = "tf.Const"() <{value = dense<1.000000e-01> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %0 = "tf.DecodeJpeg"(%arg0) <{acceptable_fraction = 1.000000e+00 : f32, channels = 3 : i64, dct_method = "", fancy_upscaling = true, ratio = 1 : i64, try_recover_truncated = false}> {device = ""} : (tensor<!tf_type.string>) -> tensor<?x?x3xui8>
    %1 = "tf.Cast"(%0) <{Truncate = false}> {device = ""} : (tensor<?x?x3xui8>) -> tensor<?x?x3xf32>
    %2 = "tf.Mul"(%1, %cst_6) {device = ""} : (tensor<?x?x3xf32>, tensor<f32>) -> tensor<?x?x3xf32>
    %3 = "tf.RandomUniform"(%cst_2) <{seed = 0 : i64, seed2 = 0 : i64}> {device = ""} : (tensor<0xi32>) -> tensor<f32>
    %4 = "tf.Less"(%3, %cst_4) {device = ""} : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %5 = "tf.ExpandDims"(%2, %cst_8) {device = ""} : (tensor<?x?x3xf32>, tensor<i32>) -> tensor<1x?x?x3xf32>
    %6 = "tf.ResizeBilinear"(%5, %cst_1) <{align_corners = false, half_pixel_centers = true}> {device = ""} : (tensor<1x?x?x3xf32>, tensor<2xi32>) -> tensor<1x32x32x3xf32>
    %7 = "tf.Squeeze"(%6) <{squeeze_dims = [0]}> {device = ""} : (tensor<1x32x32x3xf32>) -> tensor<32x32x3xf32>
    %8 = "tf.AdjustHue"(%7, %cst_11) {device = ""} : (tensor<32x32x3xf32>, tensor<f32>) -> tensor<32x32x3xf32>
    %9 = "tf.Identity"(%8) {device = ""} : (tensor<32x32x3xf32>) -> tensor<32x32x3xf32>
    %10 = "tf.Identity"(%9) {_class = ["loc:@adjust_hue/Identity"], device = ""} : (tensor<32x32x3xf32>) -> tensor<32x32x3xf32>
    %11 = "tf.If"(%4, %10) <{else_branch = @random_flip_left_right_false_4880, is_stateless = true, then_branch = @random_flip_left_right_true_4870}> {Tcond = i1, Tin = [f32], Tout = [f32], _lower_using_switch_merge = true, _read_only_resource_inputs = [], device = ""} : (tensor<i1>, tensor<32x32x3xf32>) -> tensor<32x32x3xf32>
    %12 = "tf.Identity"(%11) {device = ""} : (tensor<32x32x3xf32>) -> tensor<32x32x3xf32>
    %output, %output_min, %output_max = "tf.QuantizeV2"(%12, %cst_10, %cst_9) <{axis = -1 : i64, ensure_minimum_range = 0.00999999977 : f32, mode = "MIN_COMBINED", narrow_range = false, round_mode = "HALF_AWAY_FROM_ZERO"}> {device = ""} : (tensor<32x32x3xf32>, tensor<f32>, tensor<f32>) -> (tensor<32x32x3x!tf_type.quint8>, tensor<f32>, tensor<f32>)
    %13 = "tf.Identity"(%output) {device = ""} : (tensor<32x32x3x!tf_type.quint8>) -> tensor<32x32x3x!tf_type.quint8>
    %selected_indices, %valid_outputs = "tf.NonMaxSuppressionV4"(%arg1, %arg2, %cst_5, %cst_4, %cst_3) <{pad_to_max_output_size = false}> {device = ""} : (tensor<?x4xf32>, tensor<?xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<?xi32>, tensor<i32>)
    %14 = "tf.GatherV2"(%arg1, %selected_indices, %cst_8) <{batch_dims = 0 : i64}> {device = ""} : (tensor<?x4xf32>, tensor<?xi32>, tensor<i32>) -> tensor<?x4xf32>
    %15 = "tf.ZerosLike"(%selected_indices) {device = ""} : (tensor<?xi32>) -> tensor<?xi32>
    %16 = "tf.StridedSlice"(%12, %cst_0, %cst_0, %cst) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 1 : i64, shrink_axis_mask = 0 : i64}> {device = ""} : (tensor<32x32x3xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1x32x32x3xf32>
    %17 = "tf.CropAndResize"(%16, %14, %15, %cst_7) {T = f32, device = "", extrapolation_value = 0.000000e+00 : f32, method = "bilinear"} : (tensor<1x32x32x3xf32>, tensor<?x4xf32>, tensor<?xi32>, tensor<2xi32>) -> tensor<?x4x4x3xf32>
    %18 = "tf.Identity"(%17) {device = ""} : (tensor<?x4x4x3xf32>) -> tensor<?x4x4x3xf32>
    return %18, %13 : tensor<?x4x4x3xf32>, tensor<32x32x3x!tf_type.quint8>
  }
  func.func private @random_flip_left_right_false_4880(%arg0: tensor<32x32x3xf32> {tf._user_specified_name = "random_flip_left_right/control_dependency"}) -> tensor<32x32x3xf32> attributes {tf._construction_context = "kEagerRuntime"} {
    %0 = "tf.Identity"(%arg0) {device = ""} : (tensor<32x32x3xf32>) -> tensor<32x32x3xf32>
    return %0 : tensor<32x32x3xf32>
  }
  func.func private @random_flip_left_right_true_4870(%arg0: tensor<32x32x3xf32> {tf._user_specified_name = "random_flip_left_right/control_dependency"}) -> tensor<32x32x3xf32> attributes {tf._construction_context = "kEagerRuntime"} {
    %cst = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %0 = "tf.ReverseV2"(%arg0, %cst) {device = ""} : (tensor<32x32x3xf32>, tensor<1xi32>) -> tensor<32x32x3xf32>
    %1 = "tf.Identity"(%0) {device = ""} : (tensor<32x32x3xf32>) -> tensor<32x32x3xf32>
    return %1 : tensor<32x32x3xf32>
  }
}
