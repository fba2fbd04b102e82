// RUN: irlab-opt

module attributes {tf.versions = {bad_consumers = [], min_consumer = 0 : i32, producer = 2474 : i32}} {
  func.func @__inference_text_70(%arg0: tensor<?x!tf_type.string> {tf._user_specified_name = "s"}, %arg1: tensor<*x!tf_type.resource> {tf._user_specified_name = "table_handle"}, %arg2: tensor<i64>, %arg3: tensor<*x!tf_type.resource> {tf._user_specified_name = "54"}) -> (tensor<*xf32>, tensor<*xi64>, tensor<?x!tf_type.string>) attributes {allow_soft_placement = false, tf.entry_function = {control_outputs = "None_Lookup/LookupTableFindV2,embedding_lookup", inputs = "s,none_lookup_lookuptablefindv2_table_handle,none_lookup_lookuptablefindv2_default_value,embedding_lookup_54", outputs = "identity_RetVal,identity_1_RetVal,identity_2_RetVal"}} {
    %cst = "tf.Const"() <{value = dense<-1> : tensor<i64>}> {device = ""} : () -> tensor<i64>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i64>}> {device = ""} : () -> tensor<i64>
    %cst_1 = "tf.Const"() <{value = dense<""> : tensor<!tf_type.string>}> {device = ""} : () -> tensor<!tf_type.string>
    %cst_2 = "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_3 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %cst_4 = "tf.Const"() <{value = dense<> : tensor<0xi64>}> {device = ""} : () -> tensor<0xi64>
    %cst_5 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %cst_6 = "tf.Const"() <{value = dense<1> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_7 = "tf.Const"() <{value = dense<0> : tensor<1xi64>}> {device = ""} : () -> tensor<1xi64>
    %cst_8 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> {device = ""} : () -> tensor<2xi32>
    %cst_9 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> {device = ""} : () -> tensor<2xi32>
    %cst_10 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> {device = ""} : () -> tensor<2xi32>
    %cst_11 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %0 = "tf.StringLower"(%arg0) {device = "", encoding = ""} : (tensor<?x!tf_type.string>) -> tensor<?x!tf_type.string>
    %1 = "tf.StaticRegexReplace"(%0) {device = "", pattern = "[^\\w\\s]\22", replace_global = true, rewrite = " "} : (tensor<?x!tf_type.string>) -> tensor<?x!tf_type.string>
    %2:3 = "tf.StringSplitV2"(%1, %cst_1) {device = "", maxsplit = -1 : i64} : (tensor<?x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<?x2xi64>, tensor<?x!tf_type.string>, tensor<2xi64>)
    %3 = "tf.LookupTableFindV2"(%arg1, %2#1, %arg2) {device = ""} : (tensor<*x!tf_type.resource>, tensor<?x!tf_type.string>, tensor<i64>) -> tensor<*xi64>
    %4 = "tf.StridedSlice"(%2#0, %cst_8, %cst_9, %cst_10) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> {device = ""} : (tensor<?x2xi64>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?xi64>
    %5 = "tf.Cast"(%4) <{Truncate = false}> {device = ""} : (tensor<?xi64>) -> tensor<?xi32>
    %6 = "tf.Max"(%5, %cst_3) <{keep_dims = false}> {device = ""} : (tensor<?xi32>, tensor<1xi32>) -> tensor<i32>
    %7 = "tf.AddV2"(%6, %cst_6) {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %8 = "tf.Reshape"(%5, %cst_5) {device = ""} : (tensor<?xi32>, tensor<1xi32>) -> tensor<?xi32>
    %9 = "tf.Size"(%5) {device = ""} : (tensor<?xi32>) -> tensor<i32>
    %10 = "tf.Greater"(%9, %cst_2) {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %11 = "tf.Cast"(%10) <{Truncate = false}> {device = ""} : (tensor<i1>) -> tensor<i32>
    %12 = "tf.Mul"(%11, %7) {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %13 = "tf.StridedSlice"(%2#2, %cst_3, %cst_11, %cst_11) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> {device = ""} : (tensor<2xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i64>
    %14 = "tf.RaggedTensorToTensor"(%cst, %3, %cst_0, %13, %4) {T = i64, Tindex = i64, Tshape = i64, device = "", num_row_partition_tensors = 2 : i64, row_partition_types = ["FIRST_DIM_SIZE", "VALUE_ROWIDS"]} : (tensor<i64>, tensor<*xi64>, tensor<i64>, tensor<i64>, tensor<?xi64>) -> tensor<*xi64>
    %15 = "tf.Cast"(%13) <{Truncate = false}> {device = ""} : (tensor<i64>) -> tensor<i32>
    %16 = "tf.Maximum"(%15, %12) {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %17 = "tf.Minimum"(%15, %16) {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %18 = "tf.DenseBincount"(%8, %17, %cst_4) {T = i64, Tidx = i32, binary_output = false, device = ""} : (tensor<?xi32>, tensor<i32>, tensor<0xi64>) -> tensor<?xi64>
    %19 = "tf.Cumsum"(%18, %cst_2) <{exclusive = false, reverse = false}> {device = ""} : (tensor<?xi64>, tensor<i32>) -> tensor<?xi64>
    %20 = "tf.ConcatV2"(%cst_7, %19, %cst_2) {device = ""} : (tensor<1xi64>, tensor<?xi64>, tensor<i32>) -> tensor<?xi64>
    %21:2 = "tf.StringNGrams"(%2#1, %20) {Tsplits = i64, device = "", left_pad = "", ngram_widths = [2], pad_width = 0 : i64, preserve_short_sequences = false, right_pad = "", separator = " "} : (tensor<?x!tf_type.string>, tensor<?xi64>) -> (tensor<?x!tf_type.string>, tensor<?xi64>)
    %22:3 = "tf.RaggedTensorToSparse"(%21#1, %21#0) {RAGGED_RANK = 1 : i64, T = !tf_type.string, Tsplits = i64, device = ""} : (tensor<?xi64>, tensor<?x!tf_type.string>) -> (tensor<?x2xi64>, tensor<?x!tf_type.string>, tensor<2xi64>)
    %23 = "tf.StringToHashBucketFast"(%2#1) <{num_buckets = 16 : i64}> {device = ""} : (tensor<?x!tf_type.string>) -> tensor<?xi64>
    %24 = "tf.ResourceGather"(%arg3, %23) <{batch_dims = 0 : i64, validate_indices = true}> {_class = ["loc:@embedding_lookup/54"], device = ""} : (tensor<*x!tf_type.resource>, tensor<?xi64>) -> tensor<*xf32>
    %25 = "tf.Identity"(%14) {device = ""} : (tensor<*xi64>) -> tensor<*xi64>
    %26 = "tf.Identity"(%22#1) {device = ""} : (tensor<?x!tf_type.string>) -> tensor<?x!tf_type.string>
    %27 = "tf.Identity"(%24) {device = ""} : (tensor<*xf32>) -> tensor<*xf32>
    %28 = "tf.SegmentMean"(%27, %4) {device = ""} : (tensor<*xf32>, tensor<?xi64>) -> tensor<*xf32>
    %29 = "tf.Identity"(%28) {device = ""} : (tensor<*xf32>) -> tensor<*xf32>
    return %29, %25, %26 : tensor<*xf32>, tensor<*xi64>, tensor<?x!tf_type.string>
  }
}
