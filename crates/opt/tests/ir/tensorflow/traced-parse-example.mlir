// RUN: irlab-opt

module attributes {tf.versions = {bad_consumers = [], min_consumer = 0 : i32, producer = 2474 : i32}} {
  func.func @__inference_sparse_1158(%arg0: tensor<?x!tf_type.string> {tf._user_specified_name = "e"}, %arg1: tensor<*x!tf_type.resource> {tf._user_specified_name = "1113"}) -> (tensor<*xf32>, tensor<?x2xf32>, tensor<?xi32>) attributes {allow_soft_placement = false, tf.entry_function = {control_outputs = "embedding_lookup/embedding_lookup_sparse/embedding_lookup", inputs = "e,embedding_lookup_embedding_lookup_sparse_embedding_lookup_1113", outputs = "identity_RetVal,identity_1_RetVal,identity_2_RetVal"}} {
    %cst = "tf.Const"() <{value = dense<3> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<[1, 2]> : tensor<2xi32>}> {device = ""} : () -> tensor<2xi32>
    %cst_1 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> {device = ""} : () -> tensor<2xi32>
    %cst_2 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> {device = ""} : () -> tensor<2xi32>
    %cst_3 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> {device = ""} : () -> tensor<2xi32>
    %cst_4 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %cst_5 = "tf.Const"() <{value = dense<[-1, 1]> : tensor<2xi32>}> {device = ""} : () -> tensor<2xi32>
    %cst_6 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %cst_7 = "tf.Const"() <{value = dense<0> : tensor<i64>}> {device = ""} : () -> tensor<i64>
    %cst_8 = "tf.Const"() <{value = dense<1> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_9 = "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_10 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %cst_11 = "tf.Const"() <{value = dense<"x"> : tensor<1x!tf_type.string>}> {device = ""} : () -> tensor<1x!tf_type.string>
    %cst_12 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> {device = ""} : () -> tensor<0x!tf_type.string>
    %cst_13 = "tf.Const"() <{value = dense<"r"> : tensor<1x!tf_type.string>}> {device = ""} : () -> tensor<1x!tf_type.string>
    %cst_14 = "tf.Const"() <{value = dense<"ids"> : tensor<1x!tf_type.string>}> {device = ""} : () -> tensor<1x!tf_type.string>
    %cst_15 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %cst_16 = "tf.Const"() <{value = dense<[0.000000e+00, 1.000000e+00]> : tensor<2xf32>}> : () -> tensor<2xf32>
    %sparse_indices, %sparse_values, %sparse_shapes, %dense_values, %ragged_values, %ragged_row_splits = "tf.ParseExampleV2"(%arg0, %cst_12, %cst_14, %cst_11, %cst_13, %cst_16) <{dense_shapes = [#tf_type.shape<2>], num_sparse = 1 : i64, resultSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1>}> {device = ""} : (tensor<?x!tf_type.string>, tensor<0x!tf_type.string>, tensor<1x!tf_type.string>, tensor<1x!tf_type.string>, tensor<1x!tf_type.string>, tensor<2xf32>) -> (tensor<?x2xi64>, tensor<?xi64>, tensor<2xi64>, tensor<?x2xf32>, tensor<?x!tf_type.string>, tensor<?xi32>)
    %0:3 = "tf.UniqueWithCounts"(%ragged_values) {T = !tf_type.string, device = "", out_idx = i32} : (tensor<?x!tf_type.string>) -> (tensor<?x!tf_type.string>, tensor<?xi32>, tensor<?xi32>)
    %1 = "tf.Cast"(%sparse_shapes) <{Truncate = false}> {device = ""} : (tensor<2xi64>) -> tensor<2xi32>
    %2 = "tf.Identity"(%sparse_values) {device = ""} : (tensor<?xi64>) -> tensor<?xi64>
    %3 = "tf.GatherV2"(%sparse_shapes, %cst_8, %cst_9) <{batch_dims = 0 : i64}> {device = ""} : (tensor<2xi64>, tensor<i32>, tensor<i32>) -> tensor<i64>
    %4 = "tf.GreaterEqual"(%2, %cst_7) {device = ""} : (tensor<?xi64>, tensor<i64>) -> tensor<?xi1>
    %5 = "tf.Where"(%4) {device = ""} : (tensor<?xi1>) -> tensor<?x1xi64>
    %6 = "tf.Reshape"(%5, %cst_6) {device = ""} : (tensor<?x1xi64>, tensor<1xi32>) -> tensor<?xi64>
    %7 = "tf.GatherV2"(%2, %6, %cst_9) <{batch_dims = 0 : i64}> {device = ""} : (tensor<?xi64>, tensor<?xi64>, tensor<i32>) -> tensor<?xi64>
    %8 = "tf.Slice"(%sparse_shapes, %cst_10, %cst_4) {device = ""} : (tensor<2xi64>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi64>
    %9 = "tf.Prod"(%8, %cst_10) <{keep_dims = false}> {device = ""} : (tensor<1xi64>, tensor<1xi32>) -> tensor<i64>
    %10 = "tf.Pack"(%9, %3) <{axis = 0 : i64}> {device = ""} : (tensor<i64>, tensor<i64>) -> tensor<2xi64>
    %output_indices, %output_shape = "tf.SparseReshape"(%sparse_indices, %sparse_shapes, %10) {device = ""} : (tensor<?x2xi64>, tensor<2xi64>, tensor<2xi64>) -> (tensor<?x2xi64>, tensor<2xi64>)
    %11 = "tf.GatherV2"(%output_indices, %6, %cst_9) <{batch_dims = 0 : i64}> {device = ""} : (tensor<?x2xi64>, tensor<?xi64>, tensor<i32>) -> tensor<?x2xi64>
    %12 = "tf.Identity"(%output_shape) {device = ""} : (tensor<2xi64>) -> tensor<2xi64>
    %13 = "tf.Slice"(%1, %cst_10, %cst_4) {device = ""} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    %output_indices_17, %output_values, %empty_row_indicator, %reverse_index_map = "tf.SparseFillEmptyRows"(%11, %7, %12, %cst_7) {device = ""} : (tensor<?x2xi64>, tensor<?xi64>, tensor<2xi64>, tensor<i64>) -> (tensor<?x2xi64>, tensor<?xi64>, tensor<?xi1>, tensor<?xi64>)
    %14 = "tf.Reshape"(%empty_row_indicator, %cst_5) {device = ""} : (tensor<?xi1>, tensor<2xi32>) -> tensor<?x1xi1>
    %y, %idx = "tf.Unique"(%output_values) {device = ""} : (tensor<?xi64>) -> (tensor<?xi64>, tensor<?xi32>)
    %15 = "tf.StridedSlice"(%output_indices_17, %cst_3, %cst_2, %cst_1) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> {device = ""} : (tensor<?x2xi64>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?xi64>
    %16 = "tf.ResourceGather"(%arg1, %y) <{batch_dims = 0 : i64, validate_indices = true}> {_class = ["loc:@embedding_lookup/embedding_lookup_sparse/embedding_lookup/1113"], device = ""} : (tensor<*x!tf_type.resource>, tensor<?xi64>) -> tensor<*xf32>
    %17 = "tf.Identity"(%0#2) {device = ""} : (tensor<?xi32>) -> tensor<?xi32>
    %18 = "tf.Identity"(%16) {device = ""} : (tensor<*xf32>) -> tensor<*xf32>
    %19 = "tf.SparseSegmentMean"(%18, %idx, %15) <{sparse_gradient = false}> {device = ""} : (tensor<*xf32>, tensor<?xi32>, tensor<?xi64>) -> tensor<*xf32>
    %20 = "tf.Shape"(%19) {device = ""} : (tensor<*xf32>) -> tensor<?xi32>
    %21 = "tf.StridedSlice"(%20, %cst_4, %cst_15, %cst_4) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> {device = ""} : (tensor<?xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
    %22 = "tf.Pack"(%cst_8, %21) <{axis = 0 : i64}> {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<2xi32>
    %23 = "tf.Tile"(%14, %22) {device = ""} : (tensor<?x1xi1>, tensor<2xi32>) -> tensor<?x?xi1>
    %24 = "tf.ZerosLike"(%19) {device = ""} : (tensor<*xf32>) -> tensor<*xf32>
    %25 = "tf.Select"(%23, %24, %19) {device = ""} : (tensor<?x?xi1>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
    %26 = "tf.Shape"(%25) {device = ""} : (tensor<*xf32>) -> tensor<?xi32>
    %27 = "tf.Slice"(%26, %cst_4, %cst_6) {device = ""} : (tensor<?xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
    %28 = "tf.ConcatV2"(%13, %27, %cst_9) {device = ""} : (tensor<1xi32>, tensor<?xi32>, tensor<i32>) -> tensor<?xi32>
    %29 = "tf.Reshape"(%25, %28) {device = ""} : (tensor<*xf32>, tensor<?xi32>) -> tensor<*xf32>
    %30 = "tf.Identity"(%29) {device = ""} : (tensor<*xf32>) -> tensor<*xf32>
    %key, %counter = "tf.StatelessRandomGetKeyCounter"(%cst_0) {device = ""} : (tensor<2xi32>) -> (tensor<1xui64>, tensor<2xui64>)
    %31 = "tf.StatelessRandomNormalV2"(%cst_15, %key, %counter, %cst) {device = ""} : (tensor<1xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<2xf32>
    %32 = "tf.AddV2"(%31, %dense_values) {device = ""} : (tensor<2xf32>, tensor<?x2xf32>) -> tensor<?x2xf32>
    %33 = "tf.Identity"(%32) {device = ""} : (tensor<?x2xf32>) -> tensor<?x2xf32>
    return %30, %33, %17 : tensor<*xf32>, tensor<?x2xf32>, tensor<?xi32>
  }
}
