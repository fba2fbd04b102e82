// RUN: irlab-opt

// Each op with the first types and attributes that it accepts. tensorflow.mlir has the ops that need more.

func.func @callee(%x: tensor<*xf32>) -> tensor<*xf32> {
  return %x : tensor<*xf32>
}

func.func @a(
    %resource: tensor<*x!tf_type.resource>,
    %c64: tensor<*xcomplex<f32>>,
    %f32: tensor<*xf32>,
    %i1: tensor<*xi1>,
    %i32: tensor<*xi32>,
    %i64: tensor<*xi64>) {
  "tf.Abs"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Acos"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Acosh"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Add"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.AddN"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.AddV2"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.AdjustContrastv2"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.AdjustHue"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.AdjustSaturation"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.All"(%i1, %i32) : (tensor<*xi1>, tensor<*xi32>) -> tensor<*xi1>
  "tf.AllToAll"(%f32, %i32) <{concat_dimension = 1, split_count = 1, split_dimension = 1}> : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.Angle"(%c64) : (tensor<*xcomplex<f32>>) -> tensor<*xf32>
  "tf.AnonymousIterator"() <{output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : () -> tensor<*x!tf_type.resource>
  "tf.AnonymousIteratorV2"() <{output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : () -> (tensor<*x!tf_type.resource>, tensor<*x!tf_type.variant>)
  "tf.AnonymousIteratorV3"() <{output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : () -> tensor<*x!tf_type.resource>
  "tf.AnonymousMemoryCache"() : () -> (tensor<*x!tf_type.resource>, tensor<*x!tf_type.variant>)
  "tf.AnonymousMultiDeviceIterator"() <{devices = ["a"], output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : () -> (tensor<*x!tf_type.resource>, tensor<*x!tf_type.variant>)
  "tf.AnonymousMultiDeviceIteratorV3"() <{devices = ["a"], output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : () -> tensor<*x!tf_type.resource>
  "tf.AnonymousRandomSeedGenerator"(%i64, %i64) : (tensor<*xi64>, tensor<*xi64>) -> (tensor<*x!tf_type.resource>, tensor<*x!tf_type.variant>)
  "tf.AnonymousSeedGenerator"(%i64, %i64, %i1) : (tensor<*xi64>, tensor<*xi64>, tensor<*xi1>) -> (tensor<*x!tf_type.resource>, tensor<*x!tf_type.variant>)
  "tf.Any"(%i1, %i32) : (tensor<*xi1>, tensor<*xi32>) -> tensor<*xi1>
  "tf.ApproximateEqual"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xi1>
  "tf.ApproxTopK"(%f32) <{k = 1}> : (tensor<*xf32>) -> (tensor<*xf32>, tensor<*xi32>)
  "tf.ArgMax"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xi32>
  "tf.ArgMin"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xi32>
  "tf._ArrayToList"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Asin"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Asinh"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Assert"(%i1, %f32) : (tensor<*xi1>, tensor<*xf32>) -> ()
  "tf.Assign"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.AssignAddVariableOp"(%resource, %f32) : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> ()
  "tf.AssignSubVariableOp"(%resource, %f32) : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> ()
  "tf.AssignVariableOp"(%resource, %f32) : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> ()
  "tf.AsString"(%f32) : (tensor<*xf32>) -> tensor<*x!tf_type.string>
  "tf.Atan"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Atan2"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Atanh"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.AvgPool"(%f32) <{ksize = [1, 1, 1, 1], padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.AvgPool3D"(%f32) <{ksize = [1, 1, 1, 1, 1], padding = "SAME", strides = [1, 1, 1, 1, 1]}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.AvgPool3DGrad"(%i32, %f32) <{ksize = [1, 1, 1, 1, 1], padding = "SAME", strides = [1, 1, 1, 1, 1]}> : (tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.AvgPoolGrad"(%i32, %f32) <{ksize = [1, 1, 1, 1], padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

func.func @b(
    %variant: tensor<*x!tf_type.variant>,
    %f32: tensor<*xf32>,
    %i1: tensor<*xi1>,
    %i32: tensor<*xi32>,
    %i64: tensor<*xi64>) {
  "tf.BatchDatasetV2"(%variant, %i64, %i1) <{output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : (tensor<*x!tf_type.variant>, tensor<*xi64>, tensor<*xi1>) -> tensor<*x!tf_type.variant>
  "tf.BatchFunction"(%f32, %f32) <{batch_timeout_micros = 1, f = @callee, max_batch_size = 1, num_batch_threads = 1, operandSegmentSizes = array<i32: 1, 1>}> : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.BatchMatMul"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.BatchMatMulV2"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.BatchMatMulV3"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.BatchNormWithGlobalNormalization"(%f32, %f32, %f32, %f32, %f32) <{scale_after_normalization = false, variance_epsilon = 1.0 : f32}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.BatchToSpace"(%f32, %i32) <{block_size = 2}> : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.BatchToSpaceND"(%f32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.BesselI0e"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.BesselI1e"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Betainc"(%f32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.BiasAdd"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.BiasAddGrad"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.BiasAddV1"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Bincount"(%i32, %i32, %f32) : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Bitcast"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.BitwiseAnd"(%i32, %i32) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
  "tf.BitwiseOr"(%i32, %i32) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
  "tf.BitwiseXor"(%i32, %i32) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
  "tf.BoostedTreesBucketize"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xi32>
  "tf.BroadcastArgs"(%i32, %i32) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
  "tf.BroadcastGradientArgs"(%i32, %i32) : (tensor<*xi32>, tensor<*xi32>) -> (tensor<*xi32>, tensor<*xi32>)
  "tf.BroadcastTo"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.Bucketize"(%f32) <{boundaries = []}> : (tensor<*xf32>) -> tensor<*xi32>
  return
}

func.func @c(
    %resource: tensor<*x!tf_type.resource>,
    %string: tensor<*x!tf_type.string>,
    %variant: tensor<*x!tf_type.variant>,
    %c64: tensor<*xcomplex<f32>>,
    %f32: tensor<*xf32>,
    %i32: tensor<*xi32>,
    %i64: tensor<*xi64>,
    %i32_0d: tensor<i32>) {
  "tf.CacheDatasetV2"(%variant, %string, %resource) <{output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : (tensor<*x!tf_type.variant>, tensor<*x!tf_type.string>, tensor<*x!tf_type.resource>) -> tensor<*x!tf_type.variant>
  "tf.Case"(%i32, %f32) <{branches = [@callee], is_stateless = false}> : (tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Cast"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Ceil"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.CheckNumerics"(%f32) <{message = "a"}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Cholesky"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.ClipByValue"(%f32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.CloseSummaryWriter"(%resource) : (tensor<*x!tf_type.resource>) -> ()
  "tf.CollateTPUEmbeddingMemory"(%string) : (tensor<*x!tf_type.string>) -> tensor<*x!tf_type.string>
  "tf.CollectiveAllToAllV2"(%f32, %i32, %i32, %i32, %resource) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.resource>) -> tensor<*xf32>
  "tf.CollectiveAssignGroupV2"(%i32, %i32, %i32) : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> (tensor<*xi32>, tensor<*xi32>)
  "tf.CollectiveBcastRecv"() <{group_key = 1, group_size = 1, instance_key = 1, shape = #tf_type.shape<2>}> : () -> tensor<*xf32>
  "tf.CollectiveBcastSend"(%f32) <{group_key = 1, group_size = 1, instance_key = 1, shape = #tf_type.shape<2>}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.CollectiveGather"(%f32) <{group_key = 1, group_size = 1, instance_key = 1, shape = #tf_type.shape<2>}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.CollectiveGatherV2"(%f32, %i32, %i32, %i32, %resource) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.resource>) -> tensor<*xf32>
  "tf.CollectivePermute"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.CollectiveReduce"(%f32) <{final_op = "Id", group_key = 1, group_size = 1, instance_key = 1, merge_op = "Min", subdiv_offsets = [1, 1, 1, 1]}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.CollectiveReduceScatterV2"(%f32, %i32, %i32, %i32, %resource) <{final_op = "Id", merge_op = "Min"}> : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.resource>) -> tensor<*xf32>
  "tf.CollectiveReduceV2"(%f32, %i32, %i32, %i32, %resource) <{final_op = "Id", merge_op = "Min"}> : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.resource>) -> tensor<*xf32>
  "tf.Complex"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xcomplex<f32>>
  "tf.ComplexAbs"(%c64) : (tensor<*xcomplex<f32>>) -> tensor<*xf32>
  "tf.Concat"(%i32, %f32) : (tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.ConcatOffset"(%i32_0d, %i32, %i32) : (tensor<i32>, tensor<*xi32>, tensor<*xi32>) -> (tensor<2xi64>, tensor<2xi64>)
  "tf.ConcatV2"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.ConfigureAndInitializeGlobalTPU"() : () -> tensor<*xi32>
  "tf.ConfigureDistributedTPU"() : () -> tensor<*x!tf_type.string>
  "tf.ConfigureTPUEmbedding"() <{config = "a"}> : () -> ()
  "tf.ConfigureTPUEmbeddingHost"(%string, %string) <{config = "a"}> : (tensor<*x!tf_type.string>, tensor<*x!tf_type.string>) -> tensor<*x!tf_type.string>
  "tf.ConfigureTPUEmbeddingMemory"(%string) : (tensor<*x!tf_type.string>) -> tensor<*x!tf_type.string>
  "tf.Conj"(%variant) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
  "tf.ConjugateTranspose"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.ConnectTPUEmbeddingHosts"(%string) : (tensor<*x!tf_type.string>) -> ()
  "tf.Const"() <{value = dense<1.0> : tensor<f32>}> : () -> tensor<*xf32>
  "tf.Conv"(%f32, %f32) <{padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Conv2D"(%f32, %f32) <{padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Conv2DBackpropFilter"(%f32, %i32, %f32) <{padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<*xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Conv2DBackpropFilterV2"(%f32, %f32, %f32) <{padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Conv2DBackpropInput"(%i32, %f32, %f32) <{padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<*xi32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Conv2DBackpropInputV2"(%f32, %f32, %f32) <{padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Conv3D"(%f32, %f32) <{padding = "SAME", strides = [1, 1, 1, 1, 1]}> : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Conv3DBackpropFilter"(%f32, %f32, %f32) <{padding = "SAME", strides = [1, 1, 1, 1, 1]}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Conv3DBackpropFilterV2"(%f32, %i32, %f32) <{padding = "SAME", strides = [1, 1, 1, 1, 1]}> : (tensor<*xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Conv3DBackpropInput"(%f32, %f32, %f32) <{padding = "SAME", strides = [1, 1, 1, 1, 1]}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Conv3DBackpropInputV2"(%i32, %f32, %f32) <{padding = "SAME", strides = [1, 1, 1, 1, 1]}> : (tensor<*xi32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.ConvertToCooTensor"(%i32, %i32, %f32) <{combiner = "a", sample_count = 1}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>)
  "tf.ConvertToListOfSparseCoreCooTensors"(%i32, %i32, %f32) <{col_offset = 1, col_shift = 1, combiner = "a", num_sc_shards = 1, row_offset = 1, sample_count = 1, stacked_table_sample_count = 1}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>)
  "tf.ConvertToSparseCoreCsrWrappedCooTensorOp"(%i32, %i32, %f32, %i32, %i64) <{allow_id_dropping = false, feature_width = 1, max_ids_per_chip_per_sample = 1, max_minibatches_per_sc = 1, num_replica = 1, sample_count_per_sc = 1, table_name = "a", table_vocab_size = 1}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>, tensor<*xi64>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>)
  "tf.Cos"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Cosh"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.CreateSummaryDbWriter"(%resource, %string, %string, %string, %string) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.string>, tensor<*x!tf_type.string>, tensor<*x!tf_type.string>, tensor<*x!tf_type.string>) -> ()
  "tf.CreateSummaryFileWriter"(%resource, %string, %i32, %i32, %string) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.string>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.string>) -> ()
  "tf.Cross"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.CrossReplicaSum"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.Cumprod"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.Cumsum"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.CumulativeLogsumexp"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  return
}

func.func @d(
    %qint8: tensor<*x!tf_type.qint8>,
    %resource: tensor<*x!tf_type.resource>,
    %string: tensor<*x!tf_type.string>,
    %variant: tensor<*x!tf_type.variant>,
    %f32: tensor<*xf32>,
    %i32: tensor<*xi32>) {
  "tf.DataFormatDimMap"(%i32) : (tensor<*xi32>) -> tensor<*xi32>
  "tf.DataFormatVecPermute"(%i32) : (tensor<*xi32>) -> tensor<*xi32>
  "tf.DebugIdentity"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.DebugIdentityV2"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.DecodeAndCropJpeg"(%string, %i32) : (tensor<*x!tf_type.string>, tensor<*xi32>) -> tensor<*xui8>
  "tf.DecodeGif"(%string) : (tensor<*x!tf_type.string>) -> tensor<*xui8>
  "tf.DecodeJpeg"(%string) : (tensor<*x!tf_type.string>) -> tensor<*xui8>
  "tf.DecodePaddedRaw"(%string, %i32) : (tensor<*x!tf_type.string>, tensor<*xi32>) -> tensor<*xf32>
  "tf.DecodePng"(%string) : (tensor<*x!tf_type.string>) -> tensor<*xui8>
  "tf.DeleteIterator"(%resource, %variant) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.variant>) -> ()
  "tf.DeleteMemoryCache"(%resource, %variant) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.variant>) -> ()
  "tf.DeleteMultiDeviceIterator"(%resource, %resource, %variant) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.variant>) -> ()
  "tf.DeleteRandomSeedGenerator"(%resource, %variant) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.variant>) -> ()
  "tf.DeleteSeedGenerator"(%resource, %variant) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.variant>) -> ()
  "tf.DepthToSpace"(%f32) <{block_size = 2}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.DepthwiseConv2dNative"(%f32, %f32) <{padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.DepthwiseConv2dNativeBackpropFilter"(%f32, %i32, %f32) <{padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<*xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.DepthwiseConv2dNativeBackpropInput"(%i32, %f32, %f32) <{padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<*xi32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Dequantize"(%qint8, %f32, %f32) : (tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.DeserializeIterator"(%resource, %variant) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.variant>) -> ()
  "tf.DeserializeSparse"(%string) : (tensor<*x!tf_type.string>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>)
  "tf.DestroyResourceOp"(%resource) : (tensor<*x!tf_type.resource>) -> ()
  "tf.DeviceIndex"() <{device_names = []}> : () -> tensor<*xi32>
  "tf.Diag"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.DiagPart"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Digamma"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.DisableCopyOnRead"(%resource) : (tensor<*x!tf_type.resource>) -> ()
  "tf.Div"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.DivNoNan"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.DummyMemoryCache"() : () -> tensor<*x!tf_type.resource>
  "tf.DummySeedGenerator"() : () -> tensor<*x!tf_type.resource>
  "tf.DynamicEnqueueTPUEmbeddingArbitraryTensorBatch"(%i32, %i32, %f32, %string, %i32) : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.string>, tensor<*xi32>) -> ()
  "tf.DynamicPartition"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.DynamicStitch"(%i32, %f32) : (tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

func.func @e(
    %string: tensor<*x!tf_type.string>,
    %f32: tensor<*xf32>,
    %i32: tensor<*xi32>,
    %ui8: tensor<*xui8>) {
  "tf._EagerConst"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Einsum"(%f32) <{equation = "a"}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Elu"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.EluGrad"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Empty"(%i32) : (tensor<*xi32>) -> tensor<*xf32>
  "tf.EncodePng"(%ui8) : (tensor<*xui8>) -> tensor<*x!tf_type.string>
  "tf.EnqueueTPUEmbeddingArbitraryTensorBatch"(%i32, %i32, %f32, %string) : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.string>) -> ()
  "tf.EnqueueTPUEmbeddingBatch"(%string, %string) : (tensor<*x!tf_type.string>, tensor<*x!tf_type.string>) -> ()
  "tf.EnqueueTPUEmbeddingIntegerBatch"(%i32, %string) : (tensor<*xi32>, tensor<*x!tf_type.string>) -> ()
  "tf.EnqueueTPUEmbeddingRaggedTensorBatch"(%i32, %i32, %f32, %string) <{table_ids = [1, 1, 1, 1]}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.string>) -> ()
  "tf.EnqueueTPUEmbeddingSparseBatch"(%i32, %i32, %f32, %string) : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.string>) -> ()
  "tf.EnqueueTPUEmbeddingSparseTensorBatch"(%i32, %i32, %f32, %string) <{table_ids = [1, 1, 1, 1]}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.string>) -> ()
  "tf.EnsureShape"(%f32) <{shape = #tf_type.shape<2>}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Equal"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xi1>
  "tf.Erf"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Erfc"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Erfinv"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.ExecuteTPUEmbeddingPartitioner"() <{config = "a"}> : () -> tensor<*x!tf_type.string>
  "tf.Exp"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.ExpandDims"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.Expm1"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.ExtractImagePatches"(%f32) <{ksizes = [1, 1, 1, 1], padding = "SAME", rates = [1, 1, 1, 1], strides = [1, 1, 1, 1]}> : (tensor<*xf32>) -> tensor<*xf32>
  return
}

func.func @f(
    %resource: tensor<*x!tf_type.resource>,
    %string: tensor<*x!tf_type.string>,
    %variant: tensor<*x!tf_type.variant>,
    %c64: tensor<*xcomplex<f32>>,
    %f32: tensor<*xf32>,
    %i32: tensor<*xi32>) {
  "tf.FakeParam"() <{shape = #tf_type.shape<2>}> : () -> tensor<*xf32>
  "tf.FakeQuantWithMinMaxArgs"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.FakeQuantWithMinMaxArgsGradient"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.FakeQuantWithMinMaxVars"(%f32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.FakeQuantWithMinMaxVarsGradient"(%f32, %f32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.FakeQuantWithMinMaxVarsPerChannel"(%f32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.FakeQuantWithMinMaxVarsPerChannelGradient"(%f32, %f32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.FFT"(%c64) : (tensor<*xcomplex<f32>>) -> tensor<*xcomplex<f32>>
  "tf.FFT2D"(%c64) : (tensor<*xcomplex<f32>>) -> tensor<*xcomplex<f32>>
  "tf.FFT3D"(%c64) : (tensor<*xcomplex<f32>>) -> tensor<*xcomplex<f32>>
  "tf.Fill"(%i32, %f32) : (tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.FinalizeDataset"(%variant) <{output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
  "tf.FinalizeTPUEmbedding"(%string, %string) : (tensor<*x!tf_type.string>, tensor<*x!tf_type.string>) -> ()
  "tf.FlatMapDataset"(%variant, %f32) <{f = @callee, output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : (tensor<*x!tf_type.variant>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
  "tf.Floor"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.FloorDiv"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.FloorMod"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.FlushSummaryWriter"(%resource) : (tensor<*x!tf_type.resource>) -> ()
  "tf.FusedBatchNorm"(%f32, %f32, %f32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf._FusedBatchNormEx"(%f32, %f32, %f32, %f32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.FusedBatchNormGrad"(%f32, %f32, %f32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.FusedBatchNormGradV2"(%f32, %f32, %f32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.FusedBatchNormGradV3"(%f32, %f32, %f32, %f32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.FusedBatchNormV2"(%f32, %f32, %f32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.FusedBatchNormV3"(%f32, %f32, %f32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf._FusedConv2D"(%f32, %f32, %f32, %f32) <{num_args = 1, operandSegmentSizes = array<i32: 1, 1, 1, 1>, padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.FusedConv2DBiasActivation"(%f32, %f32, %f32, %f32, %f32, %f32) <{padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf._FusedMatMul"(%f32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

func.func @g(
    %string: tensor<*x!tf_type.string>,
    %f32: tensor<*xf32>,
    %i32: tensor<*xi32>,
    %i64: tensor<*xi64>) {
  "tf.Gather"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.GatherNd"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.GatherV2"(%f32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.GeneratorDataset"(%f32, %f32, %f32) <{finalize_func = @callee, init_func = @callee, next_func = @callee, operandSegmentSizes = array<i32: 1, 1, 1>, output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
  "tf.GetMinibatchesInCsrWithPhysicalReplica"(%string, %i32, %i32, %f32, %i64, %i32) <{feature_width = 1, max_ids_per_chip_per_sample = 1, max_minibatches_per_sc = 1, mini_batch_in_csr = "a", num_replica = 1, num_sc_per_chip = 1, sample_count = 1, table_name = "a", table_vocab_size = 1}> : (tensor<*x!tf_type.string>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi64>, tensor<*xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>)
  "tf.GetMinibatchSplitsWithPhysicalReplica"(%string, %i32, %i32, %f32) <{feature_width = 1, mini_batch_splits = "a", num_replica = 1, num_sc_per_chip = 1, sample_count = 1, table_name = "a", table_vocab_size = 1}> : (tensor<*x!tf_type.string>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi64>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>)
  "tf.GetStatsFromListOfSparseCoreCooTensors"(%i32, %i32, %f32) <{col_offset_list = [1, 1, 1, 1], feature_width = 1, num_replica = 1, num_sc_per_chip = 1, sample_count_list = [1, 1, 1, 1], table_name = "a", table_vocab_size = 1}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>)
  "tf.GlobalIterId"() : () -> tensor<*xi64>
  "tf.Greater"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xi1>
  "tf.GreaterEqual"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xi1>
  return
}

func.func @h(
    %f32: tensor<*xf32>) {
  "tf.HashTable"() <{key_dtype = f32, value_dtype = f32}> : () -> tensor<*x!tf_type.string>
  "tf.HashTableV2"() <{key_dtype = f32, value_dtype = f32}> : () -> tensor<*x!tf_type.resource>
  "tf._HostRecv"() <{recv_device = "a", send_device = "a", send_device_incarnation = 1, tensor_name = "a"}> : () -> tensor<*xf32>
  "tf._HostSend"(%f32) <{recv_device = "a", send_device = "a", send_device_incarnation = 1, tensor_name = "a"}> : (tensor<*xf32>) -> ()
  "tf.HSVToRGB"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  return
}

func.func @i(
    %resource: tensor<*x!tf_type.resource>,
    %string: tensor<*x!tf_type.string>,
    %variant: tensor<*x!tf_type.variant>,
    %c64: tensor<*xcomplex<f32>>,
    %f32: tensor<*xf32>,
    %i32: tensor<*xi32>) {
  "tf.Identity"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.IdentityN"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.If"(%f32, %f32) <{else_branch = @callee, is_stateless = false, then_branch = @callee}> : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.IFFT"(%c64) : (tensor<*xcomplex<f32>>) -> tensor<*xcomplex<f32>>
  "tf.IFFT2D"(%c64) : (tensor<*xcomplex<f32>>) -> tensor<*xcomplex<f32>>
  "tf.IFFT3D"(%c64) : (tensor<*xcomplex<f32>>) -> tensor<*xcomplex<f32>>
  "tf.IfrtCall"(%f32) <{program_id = 1, variable_arg_indices = []}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.IfrtLoadVariable"(%f32) : (tensor<*xf32>) -> (tensor<*x!tf_type.string>, tensor<*xf32>)
  "tf.IfrtResourceDeserialize"(%resource, %string) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.string>) -> ()
  "tf.Igamma"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Igammac"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.IgammaGradA"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Imag"(%c64) : (tensor<*xcomplex<f32>>) -> tensor<*xf32>
  "tf.ImportEvent"(%resource, %string) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.string>) -> ()
  "tf.InfeedDequeue"() <{shape = #tf_type.shape<2>}> : () -> tensor<*xf32>
  "tf.InfeedDequeueTuple"() : () -> tensor<*xf32>
  "tf.InfeedEnqueueTuple"(%f32) <{dtypes = [f32], shapes = []}> : (tensor<*xf32>) -> ()
  "tf.InitializeTable"(%string, %f32, %f32) : (tensor<*x!tf_type.string>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.InitializeTableFromDataset"(%resource, %variant) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.variant>) -> ()
  "tf.InitializeTableFromTextFile"(%string, %string) <{key_index = 1, value_index = 1}> : (tensor<*x!tf_type.string>, tensor<*x!tf_type.string>) -> ()
  "tf.InitializeTableFromTextFileV2"(%resource, %string) <{key_index = 1, value_index = 1}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.string>) -> ()
  "tf.InitializeTableV2"(%resource, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.InplaceAdd"(%f32, %i32, %f32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.InplaceUpdate"(%f32, %i32, %f32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf._InternalTestMustExecuteTrait_"() : () -> ()
  "tf._InternalTestNonResourceValueSideEffects_"(%string) : (tensor<*x!tf_type.string>) -> ()
  "tf.InTopKV2"(%f32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xi1>
  "tf.Inv"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Invert"(%i32) : (tensor<*xi32>) -> tensor<*xi32>
  "tf.InvertPermutation"(%i32) : (tensor<*xi32>) -> tensor<*xi32>
  "tf.IRFFT"(%c64, %i32) : (tensor<*xcomplex<f32>>, tensor<*xi32>) -> tensor<*xf32>
  "tf.IRFFT2D"(%c64, %i32) : (tensor<*xcomplex<f32>>, tensor<*xi32>) -> tensor<*xf32>
  "tf.IRFFT3D"(%c64, %i32) : (tensor<*xcomplex<f32>>, tensor<*xi32>) -> tensor<*xf32>
  "tf.IsFinite"(%f32) : (tensor<*xf32>) -> tensor<*xi1>
  "tf.IsInf"(%f32) : (tensor<*xf32>) -> tensor<*xi1>
  "tf.IsNan"(%f32) : (tensor<*xf32>) -> tensor<*xi1>
  "tf.Iterator"() <{container = "a", output_shapes = [#tf_type.shape<2>], output_types = [f32], shared_name = "a"}> : () -> tensor<*x!tf_type.resource>
  "tf.IteratorFromStringHandle"(%string) : (tensor<*x!tf_type.string>) -> tensor<*x!tf_type.resource>
  "tf.IteratorFromStringHandleV2"(%string) : (tensor<*x!tf_type.string>) -> tensor<*x!tf_type.resource>
  "tf.IteratorGetNext"(%resource) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
  "tf.IteratorGetNextAsOptional"(%resource) <{output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : (tensor<*x!tf_type.resource>) -> tensor<*x!tf_type.variant>
  "tf.IteratorGetNextSync"(%resource) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
  "tf.IteratorToStringHandle"(%resource) : (tensor<*x!tf_type.resource>) -> tensor<*x!tf_type.string>
  "tf.IteratorV2"() <{container = "a", output_shapes = [#tf_type.shape<2>], output_types = [f32], shared_name = "a"}> : () -> tensor<*x!tf_type.resource>
  return
}

func.func @k(
    %f32: tensor<*xf32>) {
  "tf.KthOrderStatistic"(%f32) <{k = 1}> : (tensor<*xf32>) -> tensor<*xf32>
  return
}

func.func @l(
    %resource: tensor<*x!tf_type.resource>,
    %string: tensor<*x!tf_type.string>,
    %f32: tensor<*xf32>,
    %i1: tensor<*xi1>,
    %i32: tensor<*xi32>) {
  "tf.L2Loss"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.LeakyRelu"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.LeakyReluGrad"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.LeftShift"(%i32, %i32) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
  "tf.LegacyCall"(%f32) <{f = @callee}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Less"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xi1>
  "tf.LessEqual"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xi1>
  "tf.Lgamma"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.LinSpace"(%f32, %f32, %i32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.ListDiff"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xi32>)
  "tf._ListToArray"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.LoadTPUEmbeddingAdadeltaParameters"(%f32, %f32, %f32) <{num_shards = 1, shard_id = 1}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.LoadTPUEmbeddingAdadeltaParametersGradAccumDebug"(%f32, %f32, %f32, %f32) <{num_shards = 1, shard_id = 1}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.LoadTPUEmbeddingAdagradParameters"(%f32, %f32) <{num_shards = 1, shard_id = 1}> : (tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.LoadTPUEmbeddingAdagradParametersGradAccumDebug"(%f32, %f32, %f32) <{num_shards = 1, shard_id = 1}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.LoadTPUEmbeddingADAMParameters"(%f32, %f32, %f32) <{num_shards = 1, shard_id = 1}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.LoadTPUEmbeddingADAMParametersGradAccumDebug"(%f32, %f32, %f32, %f32) <{num_shards = 1, shard_id = 1}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.LoadTPUEmbeddingCenteredRMSPropParameters"(%f32, %f32, %f32, %f32) <{num_shards = 1, shard_id = 1}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.LoadTPUEmbeddingFTRLParameters"(%f32, %f32, %f32) <{num_shards = 1, shard_id = 1}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.LoadTPUEmbeddingFTRLParametersGradAccumDebug"(%f32, %f32, %f32, %f32) <{num_shards = 1, shard_id = 1}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.LoadTPUEmbeddingMDLAdagradLightParameters"(%f32, %f32, %f32, %f32) <{num_shards = 1, shard_id = 1}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.LoadTPUEmbeddingMomentumParameters"(%f32, %f32) <{num_shards = 1, shard_id = 1}> : (tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.LoadTPUEmbeddingMomentumParametersGradAccumDebug"(%f32, %f32, %f32) <{num_shards = 1, shard_id = 1}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.LoadTPUEmbeddingProximalAdagradParameters"(%f32, %f32) <{num_shards = 1, shard_id = 1}> : (tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.LoadTPUEmbeddingProximalAdagradParametersGradAccumDebug"(%f32, %f32, %f32) <{num_shards = 1, shard_id = 1}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.LoadTPUEmbeddingProximalYogiParameters"(%f32, %f32, %f32) <{num_shards = 1, shard_id = 1}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.LoadTPUEmbeddingProximalYogiParametersGradAccumDebug"(%f32, %f32, %f32, %f32) <{num_shards = 1, shard_id = 1}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.LoadTPUEmbeddingRMSPropParameters"(%f32, %f32, %f32) <{num_shards = 1, shard_id = 1}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.LoadTPUEmbeddingRMSPropParametersGradAccumDebug"(%f32, %f32, %f32, %f32) <{num_shards = 1, shard_id = 1}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.LoadTPUEmbeddingStochasticGradientDescentParameters"(%f32) <{num_shards = 1, shard_id = 1}> : (tensor<*xf32>) -> ()
  "tf.LoadTPUEmbeddingStochasticGradientDescentParametersGradAccumDebug"(%f32, %f32) <{num_shards = 1, shard_id = 1}> : (tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.Log"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Log1p"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.LogicalAnd"(%i1, %i1) : (tensor<*xi1>, tensor<*xi1>) -> tensor<*xi1>
  "tf.LogicalNot"(%i1) : (tensor<*xi1>) -> tensor<*xi1>
  "tf.LogicalOr"(%i1, %i1) : (tensor<*xi1>, tensor<*xi1>) -> tensor<*xi1>
  "tf.LogSoftmax"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.LookupTableExportV2"(%resource) : (tensor<*x!tf_type.resource>) -> (tensor<*xf32>, tensor<*xf32>)
  "tf.LookupTableFind"(%string, %f32, %f32) : (tensor<*x!tf_type.string>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.LookupTableFindV2"(%resource, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.LookupTableImportV2"(%resource, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.LookupTableInsertV2"(%resource, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.LookupTableRemoveV2"(%resource, %f32) : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> ()
  "tf.LookupTableSize"(%string) : (tensor<*x!tf_type.string>) -> tensor<*xi64>
  "tf.LookupTableSizeV2"(%resource) : (tensor<*x!tf_type.resource>) -> tensor<*xi64>
  "tf.LowerBound"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xi32>
  "tf.LRN"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.LRNGrad"(%f32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

func.func @m(
    %resource: tensor<*x!tf_type.resource>,
    %string: tensor<*x!tf_type.string>,
    %variant: tensor<*x!tf_type.variant>,
    %f32: tensor<*xf32>,
    %i1: tensor<*xi1>,
    %i32: tensor<*xi32>,
    %i64: tensor<*xi64>) {
  "tf.MakeIterator"(%variant, %resource) : (tensor<*x!tf_type.variant>, tensor<*x!tf_type.resource>) -> ()
  "tf.MakeUnique"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.MapAndBatchDataset"(%variant, %f32, %i64, %i64, %i1) <{f = @callee, output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : (tensor<*x!tf_type.variant>, tensor<*xf32>, tensor<*xi64>, tensor<*xi64>, tensor<*xi1>) -> tensor<*x!tf_type.variant>
  "tf.MapDataset"(%variant, %f32) <{f = @callee, output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : (tensor<*x!tf_type.variant>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
  "tf.MatMul"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.MatrixBandPart"(%f32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.MatrixDiag"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.MatrixDiagPartV3"(%f32, %i32, %f32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.MatrixDiagV2"(%f32, %i32, %i32, %i32, %f32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.MatrixDiagV3"(%f32, %i32, %i32, %i32, %f32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.MatrixInverse"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.MatrixSetDiag"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.MatrixSetDiagV2"(%f32, %f32, %i32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.MatrixSetDiagV3"(%f32, %f32, %i32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.MatrixSolve"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.MatrixTriangularSolve"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Max"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.Maximum"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.MaxPool"(%f32) <{ksize = [1, 1, 1, 1], padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.MaxPool3D"(%f32) <{ksize = [1, 1, 1, 1, 1], padding = "SAME", strides = [1, 1, 1, 1, 1]}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.MaxPool3DGrad"(%f32, %f32, %f32) <{ksize = [1, 1, 1, 1, 1], padding = "SAME", strides = [1, 1, 1, 1, 1]}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.MaxPool3DGradGrad"(%f32, %f32, %f32) <{ksize = [1, 1, 1, 1, 1], padding = "SAME", strides = [1, 1, 1, 1, 1]}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.MaxPoolGrad"(%f32, %f32, %f32) <{ksize = [1, 1, 1, 1], padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.MaxPoolGradGrad"(%f32, %f32, %f32) <{ksize = [1, 1, 1, 1], padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.MaxPoolGradGradV2"(%f32, %f32, %f32, %i32, %i32) <{padding = "SAME"}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.MaxPoolGradV2"(%f32, %f32, %f32, %i32, %i32) <{padding = "SAME"}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.MaxPoolV2"(%f32, %i32, %i32) <{padding = "SAME"}> : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.Mean"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.MergeSummary"(%string) : (tensor<*x!tf_type.string>) -> tensor<*x!tf_type.string>
  "tf.MergeV2Checkpoints"(%string, %string) : (tensor<*x!tf_type.string>, tensor<*x!tf_type.string>) -> ()
  "tf.Min"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.Minimum"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.MirrorPad"(%f32, %i32) <{mode = "REFLECT"}> : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.MirrorPadGrad"(%f32, %i32) <{mode = "REFLECT"}> : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.MlirLocalVarOp"() : () -> tensor<*x!tf_type.resource>
  "tf.MlirPassthroughOp"(%f32) <{mlir_module = "a"}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Mod"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.ModelDataset"(%variant) <{output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
  "tf.Mul"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.MulNoNan"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.MultiDeviceIterator"() <{container = "a", devices = ["a"], output_shapes = [#tf_type.shape<2>], output_types = [f32], shared_name = "a"}> : () -> tensor<*x!tf_type.resource>
  "tf.MultiDeviceIteratorFromStringHandle"(%string) : (tensor<*x!tf_type.string>) -> tensor<*x!tf_type.resource>
  "tf.MultiDeviceIteratorGetNextFromShard"(%resource, %i32, %i64) : (tensor<*x!tf_type.resource>, tensor<*xi32>, tensor<*xi64>) -> tensor<*xf32>
  "tf.MultiDeviceIteratorInit"(%variant, %resource, %i64) : (tensor<*x!tf_type.variant>, tensor<*x!tf_type.resource>, tensor<*xi64>) -> tensor<*xi64>
  "tf.MultiDeviceIteratorToStringHandle"(%resource) : (tensor<*x!tf_type.resource>) -> tensor<*x!tf_type.string>
  "tf.Multinomial"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xi32>
  "tf.MutableDenseHashTableV2"(%f32, %f32) <{value_dtype = f32}> : (tensor<*xf32>, tensor<*xf32>) -> tensor<*x!tf_type.resource>
  "tf.MutableHashTableOfTensorsV2"() <{key_dtype = f32, value_dtype = f32}> : () -> tensor<*x!tf_type.resource>
  "tf.MutableHashTableV2"() <{key_dtype = f32, value_dtype = f32}> : () -> tensor<*x!tf_type.resource>
  return
}

func.func @n(
    %f32: tensor<*xf32>,
    %i32: tensor<*xi32>) {
  "tf.NcclAllReduce"(%f32) <{num_devices = 1, reduction = "min", shared_name = "a"}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Ndtri"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Neg"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.NextAfter"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.NonMaxSuppressionV3"(%f32, %f32, %i32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xi32>
  "tf.NonMaxSuppressionV4"(%f32, %f32, %i32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>)
  "tf.NonMaxSuppressionV5"(%f32, %f32, %i32, %f32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
  "tf.NoOp"() : () -> ()
  "tf.NotEqual"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xi1>
  return
}

func.func @o(
    %string: tensor<*x!tf_type.string>,
    %variant: tensor<*x!tf_type.variant>,
    %f32: tensor<*xf32>,
    %i32: tensor<*xi32>) {
  "tf.OneHot"(%i32, %i32, %f32, %f32) : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.OneShotIterator"() <{dataset_factory = @callee, output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : () -> tensor<*x!tf_type.resource>
  "tf.OnesLike"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.OptimizeDatasetV2"(%variant, %string, %string, %string) <{output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : (tensor<*x!tf_type.variant>, tensor<*x!tf_type.string>, tensor<*x!tf_type.string>, tensor<*x!tf_type.string>) -> tensor<*x!tf_type.variant>
  "tf.OptionalFromValue"(%f32) : (tensor<*xf32>) -> tensor<*x!tf_type.variant>
  "tf.OptionalGetValue"(%variant) : (tensor<*x!tf_type.variant>) -> tensor<*xf32>
  "tf.OptionalHasValue"(%variant) : (tensor<*x!tf_type.variant>) -> tensor<*xi1>
  "tf.OptionalNone"() : () -> tensor<*x!tf_type.variant>
  "tf.OutfeedEnqueue"(%f32) : (tensor<*xf32>) -> ()
  "tf.OutfeedEnqueueTuple"(%f32) : (tensor<*xf32>) -> ()
  return
}

func.func @p(
    %string: tensor<*x!tf_type.string>,
    %variant: tensor<*x!tf_type.variant>,
    %f32: tensor<*xf32>,
    %i32: tensor<*xi32>,
    %i64: tensor<*xi64>,
    %ui64: tensor<*xui64>) {
  "tf.Pack"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Pad"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.PadV2"(%f32, %i32, %f32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.ParallelDynamicStitch"(%i32, %f32) : (tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.ParallelMapDataset"(%variant, %f32, %i32) <{f = @callee, output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : (tensor<*x!tf_type.variant>, tensor<*xf32>, tensor<*xi32>) -> tensor<*x!tf_type.variant>
  "tf.ParallelMapDatasetV2"(%variant, %f32, %i64) <{f = @callee, output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : (tensor<*x!tf_type.variant>, tensor<*xf32>, tensor<*xi64>) -> tensor<*x!tf_type.variant>
  "tf.ParameterizedTruncatedNormal"(%i32, %f32, %f32, %f32, %f32) : (tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.ParseExample"(%string, %string, %string, %string, %f32) <{dense_shapes = [], operandSegmentSizes = array<i32: 1, 1, 1, 1, 1>, resultSegmentSizes = array<i32: 1, 1, 1, 1>}> : (tensor<*x!tf_type.string>, tensor<*x!tf_type.string>, tensor<*x!tf_type.string>, tensor<*x!tf_type.string>, tensor<*xf32>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>, tensor<*xf32>)
  "tf.ParseExampleV2"(%string, %string, %string, %string, %string, %f32) <{dense_shapes = [], num_sparse = 1, resultSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1>}> : (tensor<*x!tf_type.string>, tensor<*x!tf_type.string>, tensor<*x!tf_type.string>, tensor<*x!tf_type.string>, tensor<*x!tf_type.string>, tensor<*xf32>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>)
  "tf.PartitionedCall"(%f32) <{f = @callee}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Placeholder"() : () -> tensor<*xf32>
  "tf.PlaceholderWithDefault"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Polygamma"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.PopulationCount"(%i32) : (tensor<*xi32>) -> tensor<*xui8>
  "tf.PostProcessPrediction"(%i64, %i64, %ui64) <{op_config = "a"}> : (tensor<*xi64>, tensor<*xi64>, tensor<*xui64>) -> ()
  "tf.Pow"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.PrefetchDataset"(%variant, %i64) <{output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : (tensor<*x!tf_type.variant>, tensor<*xi64>) -> tensor<*x!tf_type.variant>
  "tf.PreventGradient"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Print"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.PrintV2"(%string) : (tensor<*x!tf_type.string>) -> ()
  "tf.Prod"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.PwStreamResults"() <{names = []}> : () -> ()
  return
}

func.func @q(
    %resource: tensor<*x!tf_type.resource>,
    %f32: tensor<*xf32>,
    %i32: tensor<*xi32>) {
  "tf.Qr"(%f32) : (tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  "tf.QuantizeAndDequantize"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.QuantizeAndDequantizeV2"(%f32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.QuantizeAndDequantizeV3"(%f32, %f32, %f32, %i32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.QuantizeAndDequantizeV4"(%f32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.QuantizeV2"(%f32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>)
  "tf.QueueDequeueV2"(%resource) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
  return
}

func.func @r(
    %resource: tensor<*x!tf_type.resource>,
    %string: tensor<*x!tf_type.string>,
    %variant: tensor<*x!tf_type.variant>,
    %c64: tensor<*xcomplex<f32>>,
    %f32: tensor<*xf32>,
    %i1: tensor<*xi1>,
    %i32: tensor<*xi32>,
    %i64: tensor<*xi64>,
    %ui64: tensor<*xui64>) {
  "tf.RaggedGather"(%i32, %f32, %i32) : (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>) -> (tensor<*xi32>, tensor<*xf32>)
  "tf.RaggedRange"(%f32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xf32>)
  "tf.RandomGamma"(%i32, %f32) : (tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.RandomGammaGrad"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.RandomPoisson"(%i32, %f32) : (tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.RandomPoissonV2"(%i32, %f32) : (tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.RandomShuffle"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.RandomStandardNormal"(%i32) : (tensor<*xi32>) -> tensor<*xf32>
  "tf.RandomUniform"(%i32) : (tensor<*xi32>) -> tensor<*xf32>
  "tf.RandomUniformInt"(%i32, %i32, %i32) : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
  "tf.Range"(%f32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.RangeDataset"(%i64, %i64, %i64) <{output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>) -> tensor<*x!tf_type.variant>
  "tf.Rank"(%f32) : (tensor<*xf32>) -> tensor<*xi32>
  "tf.ReadFile"(%string) : (tensor<*x!tf_type.string>) -> tensor<*x!tf_type.string>
  "tf.ReadVariableOp"(%resource) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
  "tf.Real"(%c64) : (tensor<*xcomplex<f32>>) -> tensor<*xf32>
  "tf.RealDiv"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Reciprocal"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.ReciprocalGrad"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf._Recv"() <{recv_device = "a", send_device = "a", send_device_incarnation = 1, tensor_name = "a"}> : () -> tensor<*xf32>
  "tf.Recv"() <{recv_device = "a", send_device = "a", send_device_incarnation = 1, tensor_name = "a"}> : () -> tensor<*xf32>
  "tf.RecvTPUEmbeddingActivations"() <{config = "a"}> : () -> tensor<*xf32>
  "tf.ReduceDataset"(%variant, %f32, %f32) <{Targuments = [], Tstate = [f32], f = @callee, output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : (tensor<*x!tf_type.variant>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.ReduceJoin"(%string, %i32) : (tensor<*x!tf_type.string>, tensor<*xi32>) -> tensor<*x!tf_type.string>
  "tf.Relu"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Relu6"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Relu6Grad"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.ReluGrad"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.RemoteCall"(%string, %f32) <{f = @callee}> : (tensor<*x!tf_type.string>, tensor<*xf32>) -> tensor<*xf32>
  "tf.RepeatDataset"(%variant, %i64) <{output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : (tensor<*x!tf_type.variant>, tensor<*xi64>) -> tensor<*x!tf_type.variant>
  "tf.Reshape"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.ResizeBilinear"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.ResizeBilinearGrad"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.ResizeNearestNeighbor"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.ResizeNearestNeighborGrad"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.ResourceApplyAdadelta"(%resource, %resource, %resource, %f32, %f32, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.ResourceApplyAdagrad"(%resource, %resource, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.ResourceApplyAdagradDA"(%resource, %resource, %resource, %f32, %f32, %f32, %f32, %i64) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi64>) -> ()
  "tf.ResourceApplyAdagradV2"(%resource, %resource, %f32, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.ResourceApplyAdam"(%resource, %resource, %resource, %f32, %f32, %f32, %f32, %f32, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.ResourceApplyAdaMax"(%resource, %resource, %resource, %f32, %f32, %f32, %f32, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.ResourceApplyAddSign"(%resource, %resource, %f32, %f32, %f32, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.ResourceApplyCenteredRMSProp"(%resource, %resource, %resource, %resource, %f32, %f32, %f32, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.ResourceApplyFtrl"(%resource, %resource, %resource, %f32, %f32, %f32, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.ResourceApplyFtrlV2"(%resource, %resource, %resource, %f32, %f32, %f32, %f32, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.ResourceApplyGradientDescent"(%resource, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.ResourceApplyKerasMomentum"(%resource, %resource, %f32, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.ResourceApplyMomentum"(%resource, %resource, %f32, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.ResourceApplyPowerSign"(%resource, %resource, %f32, %f32, %f32, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.ResourceApplyProximalAdagrad"(%resource, %resource, %f32, %f32, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.ResourceApplyProximalGradientDescent"(%resource, %f32, %f32, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.ResourceApplyRMSProp"(%resource, %resource, %resource, %f32, %f32, %f32, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.ResourceGather"(%resource, %i32) : (tensor<*x!tf_type.resource>, tensor<*xi32>) -> tensor<*xf32>
  "tf.ResourceGatherNd"(%resource, %i32) : (tensor<*x!tf_type.resource>, tensor<*xi32>) -> tensor<*xf32>
  "tf.ResourceScatterAdd"(%resource, %i32, %f32) : (tensor<*x!tf_type.resource>, tensor<*xi32>, tensor<*xf32>) -> ()
  "tf.ResourceScatterDiv"(%resource, %i32, %f32) : (tensor<*x!tf_type.resource>, tensor<*xi32>, tensor<*xf32>) -> ()
  "tf.ResourceScatterMax"(%resource, %i32, %f32) : (tensor<*x!tf_type.resource>, tensor<*xi32>, tensor<*xf32>) -> ()
  "tf.ResourceScatterMin"(%resource, %i32, %f32) : (tensor<*x!tf_type.resource>, tensor<*xi32>, tensor<*xf32>) -> ()
  "tf.ResourceScatterMul"(%resource, %i32, %f32) : (tensor<*x!tf_type.resource>, tensor<*xi32>, tensor<*xf32>) -> ()
  "tf.ResourceScatterNdAdd"(%resource, %i32, %f32) : (tensor<*x!tf_type.resource>, tensor<*xi32>, tensor<*xf32>) -> ()
  "tf.ResourceScatterNdSub"(%resource, %i32, %f32) : (tensor<*x!tf_type.resource>, tensor<*xi32>, tensor<*xf32>) -> ()
  "tf.ResourceScatterNdUpdate"(%resource, %i32, %f32) : (tensor<*x!tf_type.resource>, tensor<*xi32>, tensor<*xf32>) -> ()
  "tf.ResourceScatterSub"(%resource, %i32, %f32) : (tensor<*x!tf_type.resource>, tensor<*xi32>, tensor<*xf32>) -> ()
  "tf.ResourceScatterUpdate"(%resource, %i32, %f32) : (tensor<*x!tf_type.resource>, tensor<*xi32>, tensor<*xf32>) -> ()
  "tf.ResourceSparseApplyAdagrad"(%resource, %resource, %f32, %f32, %i32) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> ()
  "tf.ResourceSparseApplyAdagradV2"(%resource, %resource, %f32, %f32, %f32, %i32) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> ()
  "tf.ResourceSparseApplyFtrl"(%resource, %resource, %resource, %f32, %i32, %f32, %f32, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.ResourceStridedSliceAssign"(%resource, %i32, %i32, %i32, %f32) : (tensor<*x!tf_type.resource>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> ()
  "tf.Restore"(%string, %string) : (tensor<*x!tf_type.string>, tensor<*x!tf_type.string>) -> tensor<*xf32>
  "tf.RestoreV2"(%string, %string, %string) : (tensor<*x!tf_type.string>, tensor<*x!tf_type.string>, tensor<*x!tf_type.string>) -> tensor<*xf32>
  "tf.RetrieveTPUEmbeddingAdadeltaParameters"() <{num_shards = 1, shard_id = 1}> : () -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.RetrieveTPUEmbeddingAdadeltaParametersGradAccumDebug"() <{num_shards = 1, shard_id = 1}> : () -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.RetrieveTPUEmbeddingAdagradParameters"() <{num_shards = 1, shard_id = 1}> : () -> (tensor<*xf32>, tensor<*xf32>)
  "tf.RetrieveTPUEmbeddingAdagradParametersGradAccumDebug"() <{num_shards = 1, shard_id = 1}> : () -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.RetrieveTPUEmbeddingADAMParameters"() <{num_shards = 1, shard_id = 1}> : () -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.RetrieveTPUEmbeddingADAMParametersGradAccumDebug"() <{num_shards = 1, shard_id = 1}> : () -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.RetrieveTPUEmbeddingCenteredRMSPropParameters"() <{num_shards = 1, shard_id = 1}> : () -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.RetrieveTPUEmbeddingFTRLParameters"() <{num_shards = 1, shard_id = 1}> : () -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.RetrieveTPUEmbeddingFTRLParametersGradAccumDebug"() <{num_shards = 1, shard_id = 1}> : () -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.RetrieveTPUEmbeddingMDLAdagradLightParameters"() <{num_shards = 1, shard_id = 1}> : () -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.RetrieveTPUEmbeddingMomentumParameters"() <{num_shards = 1, shard_id = 1}> : () -> (tensor<*xf32>, tensor<*xf32>)
  "tf.RetrieveTPUEmbeddingMomentumParametersGradAccumDebug"() <{num_shards = 1, shard_id = 1}> : () -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.RetrieveTPUEmbeddingProximalAdagradParameters"() <{num_shards = 1, shard_id = 1}> : () -> (tensor<*xf32>, tensor<*xf32>)
  "tf.RetrieveTPUEmbeddingProximalAdagradParametersGradAccumDebug"() <{num_shards = 1, shard_id = 1}> : () -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.RetrieveTPUEmbeddingProximalYogiParameters"() <{num_shards = 1, shard_id = 1}> : () -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.RetrieveTPUEmbeddingProximalYogiParametersGradAccumDebug"() <{num_shards = 1, shard_id = 1}> : () -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.RetrieveTPUEmbeddingRMSPropParameters"() <{num_shards = 1, shard_id = 1}> : () -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.RetrieveTPUEmbeddingRMSPropParametersGradAccumDebug"() <{num_shards = 1, shard_id = 1}> : () -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.RetrieveTPUEmbeddingStochasticGradientDescentParameters"() <{num_shards = 1, shard_id = 1}> : () -> tensor<*xf32>
  "tf.RetrieveTPUEmbeddingStochasticGradientDescentParametersGradAccumDebug"() <{num_shards = 1, shard_id = 1}> : () -> (tensor<*xf32>, tensor<*xf32>)
  "tf.Reverse"(%f32, %i1) : (tensor<*xf32>, tensor<*xi1>) -> tensor<*xf32>
  "tf.ReverseSequence"(%f32, %i32) <{seq_dim = 1}> : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.ReverseV2"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.RFFT"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xcomplex<f32>>
  "tf.RFFT2D"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xcomplex<f32>>
  "tf.RFFT3D"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xcomplex<f32>>
  "tf.RGBToHSV"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.RightShift"(%i32, %i32) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
  "tf.Rint"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.RiscAdd"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.RiscDot"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.RngReadAndSkip"(%resource, %i32, %ui64) : (tensor<*x!tf_type.resource>, tensor<*xi32>, tensor<*xui64>) -> tensor<*xi64>
  "tf.Roll"(%f32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.Round"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Rsqrt"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.RsqrtGrad"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

func.func @s(
    %resource: tensor<*x!tf_type.resource>,
    %string: tensor<*x!tf_type.string>,
    %variant: tensor<*x!tf_type.variant>,
    %f32: tensor<*xf32>,
    %i1: tensor<*xi1>,
    %i32: tensor<*xi32>,
    %i64: tensor<*xi64>,
    %ui64: tensor<*xui64>) {
  "tf.Save"(%string, %string, %f32) : (tensor<*x!tf_type.string>, tensor<*x!tf_type.string>, tensor<*xf32>) -> ()
  "tf.SaveSlices"(%string, %string, %string, %f32) : (tensor<*x!tf_type.string>, tensor<*x!tf_type.string>, tensor<*x!tf_type.string>, tensor<*xf32>) -> ()
  "tf.SaveV2"(%string, %string, %string, %f32) : (tensor<*x!tf_type.string>, tensor<*x!tf_type.string>, tensor<*x!tf_type.string>, tensor<*xf32>) -> ()
  "tf.ScatterNd"(%i32, %f32, %i32) : (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.SegmentMax"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.SegmentMaxV2"(%f32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.SegmentMean"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.SegmentMin"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.SegmentMinV2"(%f32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.SegmentProd"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.SegmentProdV2"(%f32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.SegmentSum"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.SegmentSumV2"(%f32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.Select"(%i1, %f32, %f32) : (tensor<*xi1>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.SelectV2"(%i1, %f32, %f32) : (tensor<*xi1>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.SelfAdjointEigV2"(%f32) : (tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  "tf.Selu"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.SeluGrad"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf._Send"(%f32) <{recv_device = "a", send_device = "a", send_device_incarnation = 1, tensor_name = "a"}> : (tensor<*xf32>) -> ()
  "tf.Send"(%f32) <{recv_device = "a", send_device = "a", send_device_incarnation = 1, tensor_name = "a"}> : (tensor<*xf32>) -> ()
  "tf.SendTPUEmbeddingGradients"(%f32, %f32) <{config = "a", operandSegmentSizes = array<i32: 1, 1>}> : (tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.SerializeIterator"(%resource) : (tensor<*x!tf_type.resource>) -> tensor<*x!tf_type.variant>
  "tf.SerializeSparse"(%i64, %f32, %i64) : (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>) -> tensor<*x!tf_type.string>
  "tf.SetStaticDimensionBounds"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.Shape"(%f32) : (tensor<*xf32>) -> tensor<*xi32>
  "tf.ShapeN"(%f32) : (tensor<*xf32>) -> tensor<*xi32>
  "tf.ShardedFilename"(%string, %i32, %i32) : (tensor<*x!tf_type.string>, tensor<*xi32>, tensor<*xi32>) -> tensor<*x!tf_type.string>
  "tf.ShuffleAndRepeatDatasetV2"(%variant, %i64, %i64, %i64, %i64, %resource) <{output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : (tensor<*x!tf_type.variant>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.resource>) -> tensor<*x!tf_type.variant>
  "tf.ShuffleDatasetV2"(%variant, %i64, %resource) <{output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : (tensor<*x!tf_type.variant>, tensor<*xi64>, tensor<*x!tf_type.resource>) -> tensor<*x!tf_type.variant>
  "tf.ShuffleDatasetV3"(%variant, %i64, %i64, %i64, %resource) <{output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : (tensor<*x!tf_type.variant>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.resource>) -> tensor<*x!tf_type.variant>
  "tf.ShutdownDistributedTPU"() : () -> ()
  "tf.ShutdownTPUSystem"() : () -> tensor<*xi1>
  "tf.Sigmoid"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.SigmoidGrad"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Sign"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Sin"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Sinh"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Size"(%f32) : (tensor<*xf32>) -> tensor<*xi32>
  "tf.Slice"(%f32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.Snapshot"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Softmax"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.SoftmaxCrossEntropyWithLogits"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  "tf.Softplus"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.SoftplusGrad"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Softsign"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.SoftsignGrad"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.SortListOfSparseCoreCooTensors"(%i32, %i32, %f32) <{col_offset_list = [1, 1, 1, 1], feature_width = 1, max_ids_per_sparse_core = 1, max_unique_ids_per_sparse_core = 1, num_replica = 1, num_sc_per_chip = 1, sample_count_list = [1, 1, 1, 1], table_name = "a", table_vocab_size = 1}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
  "tf.SpaceToBatch"(%f32, %i32) <{block_size = 2}> : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.SpaceToBatchND"(%f32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.SpaceToDepth"(%f32) <{block_size = 2}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.SparseAdd"(%i64, %f32, %i64, %i64, %f32, %i64, %f32) : (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>, tensor<*xi64>, tensor<*xf32>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>)
  "tf.SparseFillEmptyRows"(%i64, %f32, %i64, %f32) : (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>, tensor<*xf32>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xi1>, tensor<*xi64>)
  "tf.SparseMatMul"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.SparseReduceSum"(%i64, %f32, %i64, %i32) : (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>, tensor<*xi32>) -> tensor<*xf32>
  "tf.SparseReshape"(%i64, %i64, %i64) : (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>) -> (tensor<*xi64>, tensor<*xi64>)
  "tf.SparseSegmentMean"(%f32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.SparseSegmentMeanGrad"(%f32, %i32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.SparseSegmentMeanWithNumSegments"(%f32, %i32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.SparseSegmentSqrtN"(%f32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.SparseSegmentSqrtNGrad"(%f32, %i32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.SparseSegmentSqrtNWithNumSegments"(%f32, %i32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.SparseSegmentSum"(%f32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.SparseSoftmaxCrossEntropyWithLogits"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> (tensor<*xf32>, tensor<*xf32>)
  "tf.SparseTensorDenseMatMul"(%i32, %f32, %i64, %f32) : (tensor<*xi32>, tensor<*xf32>, tensor<*xi64>, tensor<*xf32>) -> tensor<*xf32>
  "tf.SparseToDense"(%i32, %i32, %f32, %f32) : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Split"(%i32, %f32) : (tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.SplitV"(%f32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.Sqrt"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.SqrtGrad"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Square"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.SquaredDifference"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Squeeze"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.StackCloseV2"(%resource) : (tensor<*x!tf_type.resource>) -> ()
  "tf.StackPopV2"(%resource) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
  "tf.StackPushV2"(%resource, %f32) : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> tensor<*xf32>
  "tf.StackV2"(%i32) <{elem_type = f32}> : (tensor<*xi32>) -> tensor<*x!tf_type.resource>
  "tf.StatefulPartitionedCall"(%f32) <{config = "a", config_proto = "a", executor_type = "a", f = @callee}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.StatefulStandardNormalV2"(%resource, %i64, %i32) : (tensor<*x!tf_type.resource>, tensor<*xi64>, tensor<*xi32>) -> tensor<*xf32>
  "tf.StatefulTruncatedNormal"(%resource, %i64, %i32) : (tensor<*x!tf_type.resource>, tensor<*xi64>, tensor<*xi32>) -> tensor<*xf32>
  "tf.StatefulUniform"(%resource, %i64, %i32) : (tensor<*x!tf_type.resource>, tensor<*xi64>, tensor<*xi32>) -> tensor<*xf32>
  "tf.StatefulUniformFullInt"(%resource, %i64, %i32) : (tensor<*x!tf_type.resource>, tensor<*xi64>, tensor<*xi32>) -> tensor<*xi32>
  "tf.StatefulUniformInt"(%resource, %i64, %i32, %i32, %i32) : (tensor<*x!tf_type.resource>, tensor<*xi64>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
  "tf.StatelessMultinomial"(%f32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
  "tf.StatelessParameterizedTruncatedNormal"(%i32, %i32, %f32, %f32, %f32, %f32) : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.StatelessRandomBinomial"(%i32, %i32, %f32, %f32) : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.StatelessRandomGammaV2"(%i32, %i32, %f32) : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.StatelessRandomGetAlg"() : () -> tensor<*xi32>
  "tf.StatelessRandomGetKeyCounter"(%i32) : (tensor<*xi32>) -> (tensor<*xui64>, tensor<*xui64>)
  "tf.StatelessRandomGetKeyCounterAlg"(%i32) : (tensor<*xi32>) -> (tensor<*xui64>, tensor<*xui64>, tensor<*xi32>)
  "tf.StatelessRandomNormal"(%i32, %i32) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.StatelessRandomNormalV2"(%i32, %ui64, %ui64, %i32) : (tensor<*xi32>, tensor<*xui64>, tensor<*xui64>, tensor<*xi32>) -> tensor<*xf32>
  "tf.StatelessRandomPoisson"(%i32, %i32, %f32) : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.StatelessRandomUniform"(%i32, %i32) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.StatelessRandomUniformFullInt"(%i32, %i32) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
  "tf.StatelessRandomUniformFullIntV2"(%i32, %ui64, %ui64, %i32) : (tensor<*xi32>, tensor<*xui64>, tensor<*xui64>, tensor<*xi32>) -> tensor<*xi32>
  "tf.StatelessRandomUniformInt"(%i32, %i32, %i32, %i32) : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
  "tf.StatelessRandomUniformIntV2"(%i32, %ui64, %ui64, %i32, %i32, %i32) : (tensor<*xi32>, tensor<*xui64>, tensor<*xui64>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
  "tf.StatelessRandomUniformV2"(%i32, %ui64, %ui64, %i32) : (tensor<*xi32>, tensor<*xui64>, tensor<*xui64>, tensor<*xi32>) -> tensor<*xf32>
  "tf.StatelessTruncatedNormal"(%i32, %i32) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.StatelessTruncatedNormalV2"(%i32, %ui64, %ui64, %i32) : (tensor<*xi32>, tensor<*xui64>, tensor<*xui64>, tensor<*xi32>) -> tensor<*xf32>
  "tf.StaticRegexFullMatch"(%string) <{pattern = "a"}> : (tensor<*x!tf_type.string>) -> tensor<*xi1>
  "tf.StopGradient"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.StoreMinibatchStatisticsInFdo"(%string, %i32, %i32) <{feature_width = 1, mini_batch_splits = "a", num_replica = 1, num_sc_per_chip = 1, sample_count = 1, table_name = "a"}> : (tensor<*x!tf_type.string>, tensor<*xi32>, tensor<*xi32>) -> ()
  "tf.StridedSlice"(%f32, %i32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.StridedSliceGrad"(%i32, %i32, %i32, %i32, %f32) : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.StringFormat"(%f32) : (tensor<*xf32>) -> tensor<*x!tf_type.string>
  "tf.StringJoin"(%string) : (tensor<*x!tf_type.string>) -> tensor<*x!tf_type.string>
  "tf.StringStrip"(%string) : (tensor<*x!tf_type.string>) -> tensor<*x!tf_type.string>
  "tf.StringToHashBucketFast"(%string) <{num_buckets = 1}> : (tensor<*x!tf_type.string>) -> tensor<*xi64>
  "tf.Sub"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Sum"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.SummaryWriter"() <{container = "a", shared_name = "a"}> : () -> tensor<*x!tf_type.resource>
  "tf.Svd"(%f32) : (tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.SymbolicGradient"(%f32) <{f = @callee}> : (tensor<*xf32>) -> tensor<*xf32>
  return
}

func.func @t(
    %resource: tensor<*x!tf_type.resource>,
    %string: tensor<*x!tf_type.string>,
    %variant: tensor<*x!tf_type.variant>,
    %f32: tensor<*xf32>,
    %i32: tensor<*xi32>,
    %i64: tensor<*xi64>,
    %string_1d: tensor<2x!tf_type.string>,
    %f32_2d: tensor<2x2xf32>) {
  "tf.TakeDataset"(%variant, %i64) <{output_shapes = [#tf_type.shape<2>], output_types = [f32]}> : (tensor<*x!tf_type.variant>, tensor<*xi64>) -> tensor<*x!tf_type.variant>
  "tf.TakeWhileDataset"(%variant, %f32) <{output_shapes = [#tf_type.shape<2>], output_types = [f32], predicate = @callee}> : (tensor<*x!tf_type.variant>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
  "tf.Tan"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Tanh"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.TanhGrad"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.TensorArrayCloseV3"(%resource) : (tensor<*x!tf_type.resource>) -> ()
  "tf.TensorArrayConcatV3"(%resource, %f32) : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xi64>)
  "tf.TensorArrayGatherV3"(%resource, %i32, %f32) : (tensor<*x!tf_type.resource>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.TensorArrayGradV3"(%resource, %f32) <{source = "a"}> : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> (tensor<*x!tf_type.resource>, tensor<*xf32>)
  "tf.TensorArrayReadV3"(%resource, %i32, %f32) : (tensor<*x!tf_type.resource>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.TensorArrayScatterV3"(%resource, %i32, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.TensorArraySizeV3"(%resource, %f32) : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> tensor<*xi32>
  "tf.TensorArraySplitV3"(%resource, %f32, %i64, %f32) : (tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*xi64>, tensor<*xf32>) -> tensor<*xf32>
  "tf.TensorArrayV3"(%i32) <{dtype = f32}> : (tensor<*xi32>) -> (tensor<*x!tf_type.resource>, tensor<*xf32>)
  "tf.TensorArrayWriteV3"(%resource, %i32, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.TensorListConcatV2"(%variant, %i32, %i64) : (tensor<*x!tf_type.variant>, tensor<*xi32>, tensor<*xi64>) -> (tensor<*xf32>, tensor<*xi64>)
  "tf.TensorListElementShape"(%variant) : (tensor<*x!tf_type.variant>) -> tensor<*xi32>
  "tf.TensorListFromTensor"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*x!tf_type.variant>
  "tf.TensorListGather"(%variant, %i32, %i32) : (tensor<*x!tf_type.variant>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.TensorListGetItem"(%variant, %i32, %i32) : (tensor<*x!tf_type.variant>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.TensorListLength"(%variant) : (tensor<*x!tf_type.variant>) -> tensor<*xi32>
  "tf.TensorListPopBack"(%variant, %i32) : (tensor<*x!tf_type.variant>, tensor<*xi32>) -> (tensor<*x!tf_type.variant>, tensor<*xf32>)
  "tf.TensorListPushBack"(%variant, %f32) : (tensor<*x!tf_type.variant>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
  "tf.TensorListResize"(%variant, %i32) : (tensor<*x!tf_type.variant>, tensor<*xi32>) -> tensor<*x!tf_type.variant>
  "tf.TensorListScatterIntoExistingList"(%variant, %f32, %i32) : (tensor<*x!tf_type.variant>, tensor<*xf32>, tensor<*xi32>) -> tensor<*x!tf_type.variant>
  "tf.TensorListSetItem"(%variant, %i32, %f32) : (tensor<*x!tf_type.variant>, tensor<*xi32>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
  "tf.TensorListStack"(%variant, %i32) : (tensor<*x!tf_type.variant>, tensor<*xi32>) -> tensor<*xf32>
  "tf.TensorScatterAdd"(%f32, %i32, %f32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.TensorScatterMax"(%f32, %i32, %f32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.TensorScatterMin"(%f32, %i32, %f32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.TensorScatterSub"(%f32, %i32, %f32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.TensorScatterUpdate"(%f32, %i32, %f32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.TensorSliceDataset"(%f32) <{output_shapes = [#tf_type.shape<2>]}> : (tensor<*xf32>) -> tensor<*x!tf_type.variant>
  "tf.TensorStridedSliceUpdate"(%f32, %i32, %i32, %i32, %f32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf._TfrtGetResource"() <{container = [], indices = [], shared_name = []}> : () -> tensor<*xf32>
  "tf._TfrtSetResource"(%f32) <{index = 1}> : (tensor<*xf32>) -> ()
  "tf.Tile"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.Timestamp"() : () -> tensor<*xf64>
  "tf.ToBool"(%f32) : (tensor<*xf32>) -> tensor<*xi1>
  "tf.TopKUnique"(%f32) <{k = 1}> : (tensor<*xf32>) -> (tensor<*xf32>, tensor<*xi32>)
  "tf.TopKV2"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> (tensor<*xf32>, tensor<*xi32>)
  "tf.TopKWithUnique"(%f32) <{k = 1}> : (tensor<*xf32>) -> (tensor<*xf32>, tensor<*xi32>)
  "tf.TPUAnnotateTensorsWithDynamicShape"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.TPUCompilationResult"() : () -> tensor<*x!tf_type.string>
  "tf._TPUCompileMlir"(%i64) <{metadata = "a"}> : (tensor<*xi64>) -> (tensor<*x!tf_type.string>, tensor<*x!tf_type.string>)
  "tf.TPUCompileMlirAndExecute"(%f32, %i64) <{metadata = "a", operandSegmentSizes = array<i32: 1, 1>, producer_name = "a"}> : (tensor<*xf32>, tensor<*xi64>) -> (tensor<*xf32>, tensor<*xf32>)
  "tf.TPUCompileSucceededAssert"(%string) : (tensor<*x!tf_type.string>) -> ()
  "tf.TPUCopyWithDynamicShape"(%f32, %i32) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.TPUCopyWithLayout"(%f32, %i64) : (tensor<*xf32>, tensor<*xi64>) -> tensor<*xf32>
  "tf._TPUDeviceOrdinalPlaceholder"() <{logical_core = 1}> : () -> tensor<*xi64>
  "tf.TPUDummyInput"() <{shape = #tf_type.shape<2>}> : () -> tensor<*xf32>
  "tf.TPUEmbeddingActivations"(%f32, %f32) <{lookup_id = 1, table_id = 1}> : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.TPUExecute"(%f32, %string) : (tensor<*xf32>, tensor<*x!tf_type.string>) -> tensor<*xf32>
  "tf.TPUExecuteAndUpdateVariables"(%f32_2d, %string_1d) <{device_var_reads_indices = [], device_var_updates_indices = []}> : (tensor<2x2xf32>, tensor<2x!tf_type.string>) -> tensor<2x2xf32>
  "tf.TPUGetLayoutOp"(%string) <{index = 1, is_output = false}> : (tensor<*x!tf_type.string>) -> tensor<*xi64>
  "tf.TPUOrdinalSelector"() : () -> tensor<*xi32>
  "tf.TPUPartitionedCall"(%f32, %i32) <{f = @callee}> : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.TPUPartitionedInput"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.TPUPartitionedInputV2"(%f32) <{partition_dims = [1, 1, 1, 1]}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.TPUPartitionedOutput"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.TPUPartitionedOutputV2"(%f32) <{partition_dims = [1, 1, 1, 1]}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.TPUReplicatedInput"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.TPUReplicatedOutput"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.TPUReplicateMetadata"() <{num_replicas = 1}> : () -> ()
  "tf.TPUReshardVariables"(%resource, %string, %resource) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.string>, tensor<*x!tf_type.resource>) -> ()
  "tf.TPURoundRobin"() : () -> tensor<*xi32>
  "tf.Transpose"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.TridiagonalMatMul"(%f32, %f32, %f32, %f32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.TridiagonalSolve"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.TruncateDiv"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.TruncatedNormal"(%i32) : (tensor<*xi32>) -> tensor<*xf32>
  "tf.TruncateMod"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

func.func @u(
    %qint32: tensor<*x!tf_type.qint32>,
    %qint8: tensor<*x!tf_type.qint8>,
    %variant: tensor<*x!tf_type.variant>,
    %f32: tensor<*xf32>,
    %i32: tensor<*xi32>) {
  "tf._UnaryOpsComposition"(%f32) <{op_names = []}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.UncompressElement"(%variant) : (tensor<*x!tf_type.variant>) -> tensor<*xf32>
  "tf.UniformDequantize"(%qint8, %f32, %i32) <{quantization_max_val = 1, quantization_min_val = 1}> : (tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.UniformQuantize"(%f32, %f32, %i32) <{quantization_max_val = 1, quantization_min_val = 1}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> tensor<*x!tf_type.qint8>
  "tf.UniformQuantizedAdd"(%qint32, %qint32, %f32, %i32, %f32, %i32, %f32, %i32) <{lhs_quantization_max_val = 1, lhs_quantization_min_val = 1, output_quantization_max_val = 1, output_quantization_min_val = 1, rhs_quantization_max_val = 1, rhs_quantization_min_val = 1}> : (tensor<*x!tf_type.qint32>, tensor<*x!tf_type.qint32>, tensor<*xf32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>) -> tensor<*x!tf_type.qint32>
  "tf.UniformQuantizedClipByValue"(%qint32, %qint32, %qint32, %f32, %i32) <{quantization_max_val = 1, quantization_min_val = 1}> : (tensor<*x!tf_type.qint32>, tensor<*x!tf_type.qint32>, tensor<*x!tf_type.qint32>, tensor<*xf32>, tensor<*xi32>) -> tensor<*x!tf_type.qint32>
  "tf.UniformQuantizedConvolution"(%qint8, %qint8, %f32, %i32, %f32, %i32, %f32, %i32) <{lhs_quantization_max_val = 1, lhs_quantization_min_val = 1, output_quantization_max_val = 1, output_quantization_min_val = 1, padding = "a", rhs_quantization_max_val = 1, rhs_quantization_min_val = 1}> : (tensor<*x!tf_type.qint8>, tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>) -> tensor<*x!tf_type.qint32>
  "tf.UniformQuantizedConvolutionHybrid"(%f32, %qint8, %f32, %i32) <{padding = "a", rhs_quantization_max_val = 1, rhs_quantization_min_val = 1}> : (tensor<*xf32>, tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.UniformQuantizedDot"(%qint8, %qint8, %f32, %i32, %f32, %i32, %f32, %i32) <{lhs_quantization_max_val = 1, lhs_quantization_min_val = 1, output_quantization_max_val = 1, output_quantization_min_val = 1, rhs_quantization_max_val = 1, rhs_quantization_min_val = 1}> : (tensor<*x!tf_type.qint8>, tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>) -> tensor<*x!tf_type.qint32>
  "tf.UniformQuantizedDotHybrid"(%f32, %qint8, %f32, %i32) <{rhs_quantization_max_val = 1, rhs_quantization_min_val = 1}> : (tensor<*xf32>, tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.UniformRequantize"(%qint8, %f32, %i32, %f32, %i32) <{input_quantization_max_val = 1, input_quantization_min_val = 1, output_quantization_max_val = 1, output_quantization_min_val = 1}> : (tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>) -> tensor<*x!tf_type.qint8>
  "tf.Unique"(%f32) : (tensor<*xf32>) -> (tensor<*xf32>, tensor<*xi32>)
  "tf.UniqueV2"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> (tensor<*xf32>, tensor<*xi32>)
  "tf.Unpack"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.UnsortedSegmentMax"(%f32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.UnsortedSegmentMin"(%f32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.UnsortedSegmentProd"(%f32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.UnsortedSegmentSum"(%f32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.UpperBound"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xi32>
  return
}

func.func @v(
    %resource: tensor<*x!tf_type.resource>) {
  "tf.Variable"() <{shape = #tf_type.shape<2>}> : () -> tensor<*xf32>
  "tf.VariableShape"(%resource) : (tensor<*x!tf_type.resource>) -> tensor<*xi32>
  "tf.VariableV2"() <{shape = #tf_type.shape<2>}> : () -> tensor<*xf32>
  "tf.VarIsInitializedOp"(%resource) : (tensor<*x!tf_type.resource>) -> tensor<*xi1>
  return
}

func.func @w(
    %resource: tensor<*x!tf_type.resource>,
    %string: tensor<*x!tf_type.string>,
    %f32: tensor<*xf32>,
    %i64: tensor<*xi64>,
    %ui8: tensor<*xui8>) {
  "tf.Where"(%f32) : (tensor<*xf32>) -> tensor<*xi64>
  "tf.While"(%f32) <{body = @callee, cond = @callee, is_stateless = false}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.WriteAudioSummary"(%resource, %i64, %string, %f32, %f32) : (tensor<*x!tf_type.resource>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>, tensor<*xf32>) -> ()
  "tf.WriteGraphSummary"(%resource, %i64, %string) : (tensor<*x!tf_type.resource>, tensor<*xi64>, tensor<*x!tf_type.string>) -> ()
  "tf.WriteHistogramSummary"(%resource, %i64, %string, %f32) : (tensor<*x!tf_type.resource>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>) -> ()
  "tf.WriteImageSummary"(%resource, %i64, %string, %f32, %ui8) : (tensor<*x!tf_type.resource>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>, tensor<*xui8>) -> ()
  "tf.WriteRawProtoSummary"(%resource, %i64, %string) : (tensor<*x!tf_type.resource>, tensor<*xi64>, tensor<*x!tf_type.string>) -> ()
  "tf.WriteScalarSummary"(%resource, %i64, %string, %f32) : (tensor<*x!tf_type.resource>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>) -> ()
  "tf.WriteSummary"(%resource, %i64, %f32, %string, %string) : (tensor<*x!tf_type.resource>, tensor<*xi64>, tensor<*xf32>, tensor<*x!tf_type.string>, tensor<*x!tf_type.string>) -> ()
  "tf.WriteTrainingPredictions"(%string, %f32, %i64, %i64) <{file_path = "a", prediction_names = [], training = false}> : (tensor<*x!tf_type.string>, tensor<*xf32>, tensor<*xi64>, tensor<*xi64>) -> ()
  return
}

func.func @x(
    %resource: tensor<*x!tf_type.resource>,
    %string: tensor<*x!tf_type.string>,
    %variant: tensor<*x!tf_type.variant>,
    %f32: tensor<*xf32>,
    %i32: tensor<*xi32>,
    %i64: tensor<*xi64>,
    %ui64: tensor<*xui64>) {
  "tf.Xdivy"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaAllReduce"(%f32, %i32) <{mode = "CrossReplica", reduce_op = "Min"}> : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.XlaBroadcastHelper"(%f32, %f32, %i32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> (tensor<*xf32>, tensor<*xf32>)
  "tf.XlaCallModule"(%f32) <{Sout = [], module = "a", version = 1}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaClusterOutput"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf._XlaCompile"(%f32, %f32, %resource) <{function = @callee, must_compile = false, operandSegmentSizes = array<i32: 1, 1, 1>}> : (tensor<*xf32>, tensor<*xf32>, tensor<*x!tf_type.resource>) -> (tensor<*x!tf_type.string>, tensor<*xi1>)
  "tf._XlaCompileMlirPlaceholderProgramKey"() : () -> tensor<*x!tf_type.string>
  "tf.XlaConcatND"(%f32) <{num_concats = [1, 1, 1, 1]}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaConv"(%f32, %f32, %i32, %i32, %i32, %i32, %i32) <{dimension_numbers = "a", precision_config = "a"}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.XlaConvV2"(%f32, %f32, %i32, %i32, %i32, %i32, %i32) <{dimension_numbers = "a", precision_config = "a"}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.XlaCustomCallV2"(%f32) <{backend_config = "a", call_target_name = "a", has_side_effect = false, result_shapes = []}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaDot"(%f32, %f32) <{dimension_numbers = "a", precision_config = "a"}> : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaDotV2"(%f32, %f32) <{dimension_numbers = "a", precision_config = "a"}> : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaDynamicSlice"(%f32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.XlaDynamicUpdateSlice"(%f32, %f32, %i32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.XlaEinsum"(%f32, %f32) <{equation = "a"}> : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaGather"(%f32, %i32, %i32) <{dimension_numbers = "a", indices_are_sorted = false}> : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.XlaHostCompute"(%f32) <{ancestors = [], key = "a", shapes = []}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf._XlaHostComputeMlir"(%f32) <{recv_key = "a", send_key = "a"}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaKeyValueSort"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  "tf.XlaLaunch"(%f32, %f32, %resource) <{function = @callee, operandSegmentSizes = array<i32: 1, 1, 1>}> : (tensor<*xf32>, tensor<*xf32>, tensor<*x!tf_type.resource>) -> tensor<*xf32>
  "tf.XlaLaunchV2"(%f32) <{constants = [1, 1, 1, 1], function = @callee, resources = [1, 1, 1, 1]}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaLocalSparseDenseMatmul"(%i32, %i32, %f32) <{T = f32, batch_size = 1}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaOptimizationBarrier"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaPad"(%f32, %f32, %i32, %i32, %i32) : (tensor<*xf32>, tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.XlaRecv"() <{shape = #tf_type.shape<2>, tensor_name = "a"}> : () -> tensor<*xf32>
  "tf._XlaRecvAtHost"(%string) <{device_ordinal = 1, key = "a"}> : (tensor<*x!tf_type.string>) -> tensor<*xf32>
  "tf._XlaRecvAtHostV2"(%string, %i64) <{key = "a"}> : (tensor<*x!tf_type.string>, tensor<*xi64>) -> tensor<*xf32>
  "tf.XlaRecvFromHost"() <{key = "a", shape = #tf_type.shape<2>}> : () -> tensor<*xf32>
  "tf.XlaRecvTPUEmbeddingActivations"(%variant) <{config = "a"}> : (tensor<*x!tf_type.variant>) -> tensor<*xf32>
  "tf.XlaRecvTPUEmbeddingDeduplicationData"() <{config = "a"}> : () -> tensor<*x!tf_type.variant>
  "tf.XlaReduce"(%f32, %f32) <{dimensions_to_reduce = [1, 1, 1, 1], reducer = @callee}> : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaReducePrecision"(%f32) <{exponent_bits = 1, mantissa_bits = 1}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaReduceScatter"(%f32, %i32, %i32) <{reduce_op = "Min"}> : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.XlaRemoveDynamicDimensionSize"(%f32, %i32) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.XlaReplicaId"() : () -> tensor<*xi32>
  "tf.XlaRngBitGenerator"(%i32, %ui64, %i32) : (tensor<*xi32>, tensor<*xui64>, tensor<*xi32>) -> (tensor<*xui64>, tensor<*xi32>)
  "tf._XlaRun"(%f32, %string) : (tensor<*xf32>, tensor<*x!tf_type.string>) -> tensor<*xf32>
  "tf.XlaScatter"(%f32, %i32, %f32) <{dimension_numbers = "a", indices_are_sorted = false, update_computation = @callee}> : (tensor<*xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaSelfAdjointEig"(%f32) <{epsilon = 1.0 : f32, lower = false, max_iter = 1}> : (tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  "tf.XlaSend"(%f32) <{tensor_name = "a"}> : (tensor<*xf32>) -> ()
  "tf._XlaSendFromHost"(%f32, %string) <{device_ordinal = 1, key = "a"}> : (tensor<*xf32>, tensor<*x!tf_type.string>) -> ()
  "tf._XlaSendFromHostV2"(%f32, %string, %i64) <{key = "a"}> : (tensor<*xf32>, tensor<*x!tf_type.string>, tensor<*xi64>) -> ()
  "tf.XlaSendToHost"(%f32) <{key = "a"}> : (tensor<*xf32>) -> ()
  "tf.XlaSendTPUEmbeddingGradients"(%f32, %f32, %variant) <{config = "a", operandSegmentSizes = array<i32: 1, 1, 1>}> : (tensor<*xf32>, tensor<*xf32>, tensor<*x!tf_type.variant>) -> ()
  "tf.XlaSetBound"(%i32, %i32) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
  "tf.XlaSetDynamicDimensionSize"(%f32, %i32, %i32) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.XlaSharding"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaSort"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaSparseActivationsUnstack"(%f32) <{features = [1, 1, 1, 1], interleaved = false, num_tables = 1, sample_counts = [1, 1, 1, 1]}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaSparseCoreAdagrad"(%i32, %f32, %f32, %f32, %f32) <{feature_width = 1}> : (tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  "tf.XlaSparseCoreAdagradMomentum"(%i32, %f32, %f32, %f32, %f32, %f32, %f32, %f32) <{beta_2 = 1.0 : f32, exponent = 1.0 : f32, feature_width = 1, use_nesterov = false}> : (tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.XlaSparseCoreAdam"(%f32, %i32, %f32, %f32, %f32, %f32, %f32, %f32, %f32) <{feature_width = 1, use_sum_inside_sqrt = false}> : (tensor<*xf32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.XlaSparseCoreFtrl"(%f32, %f32, %f32, %f32, %i32, %f32, %f32, %f32, %f32) <{feature_width = 1, l1_regularization_strength = 1.0 : f32, multiply_linear_by_learning_rate = false}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.XlaSparseCoreSgd"(%i32, %f32, %f32, %f32) <{feature_width = 1}> : (tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaSparseDenseMatmulCustomCombinerOnTcGradWithAdagradAndCsrInput"(%i32, %i32, %i32, %i32, %f32, %f32, %i32, %f32, %f32, %f32, %f32, %f32, %f32, %f32) <{clip_weight_max = 1.0 : f32, clip_weight_min = 1.0 : f32, combiner_table_vjp_computation = @callee, combiner_weights_vjp_computation = @callee, max_valency = 1, num_weights = 1, table_name = "a"}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.XlaSparseDenseMatmulCustomCombinerOnTcGradWithAdagradMomentumAndCsrInput"(%i32, %i32, %i32, %i32, %f32, %f32, %i32, %f32, %f32, %f32, %f32, %f32, %f32, %f32, %f32) <{beta1 = 1.0 : f32, beta2 = 1.0 : f32, clip_weight_max = 1.0 : f32, clip_weight_min = 1.0 : f32, combiner_table_vjp_computation = @callee, combiner_weights_vjp_computation = @callee, epsilon = 1.0 : f32, exponent = 1.0 : f32, max_valency = 1, num_weights = 1, table_name = "a", use_nesterov = false}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.XlaSparseDenseMatmulCustomCombinerOnTcGradWithAdamAndCsrInput"(%i32, %i32, %i32, %i32, %f32, %f32, %i32, %f32, %f32, %f32, %f32, %f32, %f32, %f32, %f32) <{beta1 = 1.0 : f32, beta2 = 1.0 : f32, clip_weight_max = 1.0 : f32, clip_weight_min = 1.0 : f32, combiner_table_vjp_computation = @callee, combiner_weights_vjp_computation = @callee, epsilon = 1.0 : f32, max_valency = 1, num_weights = 1, table_name = "a", use_sum_inside_sqrt = false}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.XlaSparseDenseMatmulCustomCombinerOnTcGradWithCsrInput"(%i32, %i32, %i32, %i32, %f32, %f32, %i32, %f32, %f32, %f32, %f32, %f32, %f32) <{combiner_table_vjp_computation = @callee, combiner_weights_vjp_computation = @callee, max_valency = 1, num_weights = 1, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1>, optimizer_custom_computation = @callee, table_name = "a"}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  "tf.XlaSparseDenseMatmulCustomCombinerOnTcGradWithFtrlAndCsrInput"(%i32, %i32, %i32, %i32, %f32, %f32, %i32, %f32, %f32, %f32, %f32, %f32, %f32, %f32, %f32) <{beta = 1.0 : f32, clip_weight_max = 1.0 : f32, clip_weight_min = 1.0 : f32, combiner_table_vjp_computation = @callee, combiner_weights_vjp_computation = @callee, l1_regularization_strength = 1.0 : f32, l2_regularization_strength = 1.0 : f32, learning_rate_power = 1.0 : f32, max_valency = 1, multiply_linear_by_learning_rate = false, num_weights = 1, table_name = "a"}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.XlaSparseDenseMatmulCustomCombinerOnTcGradWithSgdAndCsrInput"(%i32, %i32, %i32, %i32, %f32, %f32, %i32, %f32, %f32, %f32, %f32, %f32, %f32) <{clip_weight_max = 1.0 : f32, clip_weight_min = 1.0 : f32, combiner_table_vjp_computation = @callee, combiner_weights_vjp_computation = @callee, max_valency = 1, num_weights = 1, table_name = "a"}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  "tf.XlaSparseDenseMatmulCustomCombinerOnTcWithCsrInput"(%i32, %i32, %i32, %i32, %f32, %f32, %f32) <{combiner_computation = @callee, input_size = 1, max_valency = 1, num_weights = 1, table_name = "a"}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xi32>, tensor<*xf32>)
  "tf.XlaSparseDenseMatmulGradWithAdagradAndCsrInput"(%i32, %i32, %i32, %f32, %f32, %f32, %f32, %f32, %i32) <{clip_weight_max = 1.0 : f32, clip_weight_min = 1.0 : f32, table_name = "a"}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> (tensor<*xf32>, tensor<*xf32>)
  "tf.XlaSparseDenseMatmulGradWithAdagradAndStaticBufferSize"(%i32, %i32, %i32, %f32, %f32, %f32, %f32, %f32, %i32) <{clip_weight_max = 1.0 : f32, clip_weight_min = 1.0 : f32, max_ids_per_sparse_core = 1, max_unique_ids_per_sparse_core = 1, table_name = "a"}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> (tensor<*xf32>, tensor<*xf32>)
  "tf.XlaSparseDenseMatmulGradWithAdagradMomentumAndCsrInput"(%i32, %i32, %i32, %f32, %f32, %f32, %f32, %f32, %f32, %i32) <{beta1 = 1.0 : f32, beta2 = 1.0 : f32, clip_weight_max = 1.0 : f32, clip_weight_min = 1.0 : f32, epsilon = 1.0 : f32, exponent = 1.0 : f32, table_name = "a", use_nesterov = false}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.XlaSparseDenseMatmulGradWithAdagradMomentumAndStaticBufferSize"(%i32, %i32, %i32, %f32, %f32, %f32, %f32, %f32, %f32, %i32) <{beta1 = 1.0 : f32, beta2 = 1.0 : f32, clip_weight_max = 1.0 : f32, clip_weight_min = 1.0 : f32, epsilon = 1.0 : f32, exponent = 1.0 : f32, max_ids_per_sparse_core = 1, max_unique_ids_per_sparse_core = 1, table_name = "a", use_nesterov = false}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.XlaSparseDenseMatmulGradWithAdamAndCsrInput"(%i32, %i32, %i32, %f32, %f32, %f32, %f32, %f32, %f32, %i32) <{beta1 = 1.0 : f32, beta2 = 1.0 : f32, clip_weight_max = 1.0 : f32, clip_weight_min = 1.0 : f32, epsilon = 1.0 : f32, table_name = "a", use_sum_inside_sqrt = false}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.XlaSparseDenseMatmulGradWithAdamAndStaticBufferSize"(%i32, %i32, %i32, %f32, %f32, %f32, %f32, %f32, %f32, %i32) <{beta1 = 1.0 : f32, beta2 = 1.0 : f32, clip_weight_max = 1.0 : f32, clip_weight_min = 1.0 : f32, epsilon = 1.0 : f32, max_ids_per_sparse_core = 1, max_unique_ids_per_sparse_core = 1, table_name = "a", use_sum_inside_sqrt = false}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.XlaSparseDenseMatmulGradWithCsrInput"(%i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32) <{custom_computation = @callee, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1, 1>, table_name = "a"}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.XlaSparseDenseMatmulGradWithFtrlAndCsrInput"(%i32, %i32, %i32, %f32, %f32, %f32, %f32, %f32, %f32, %i32) <{beta = 1.0 : f32, clip_weight_max = 1.0 : f32, clip_weight_min = 1.0 : f32, l1_regularization_strength = 1.0 : f32, l2_regularization_strength = 1.0 : f32, learning_rate_power = 1.0 : f32, multiply_linear_by_learning_rate = false, table_name = "a"}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.XlaSparseDenseMatmulGradWithFtrlAndStaticBufferSize"(%i32, %i32, %i32, %f32, %f32, %f32, %f32, %f32, %f32, %i32) <{beta = 1.0 : f32, clip_weight_max = 1.0 : f32, clip_weight_min = 1.0 : f32, l1_regularization_strength = 1.0 : f32, l2_regularization_strength = 1.0 : f32, learning_rate_power = 1.0 : f32, max_ids_per_sparse_core = 1, max_unique_ids_per_sparse_core = 1, multiply_linear_by_learning_rate = false, table_name = "a"}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.XlaSparseDenseMatmulGradWithSgdAndCsrInput"(%i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32) <{clip_weight_max = 1.0 : f32, clip_weight_min = 1.0 : f32, table_name = "a"}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.XlaSparseDenseMatmulGradWithSgdAndStaticBufferSize"(%i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32) <{clip_weight_max = 1.0 : f32, clip_weight_min = 1.0 : f32, max_ids_per_sparse_core = 1, max_unique_ids_per_sparse_core = 1, table_name = "a"}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.XlaSparseDenseMatmulWithCsrInput"(%i32, %i32, %i32, %f32, %f32, %i32) <{input_size = 1, table_name = "a"}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.XlaSparseDenseMatmulWithStaticBufferSize"(%i32, %i32, %i32, %f32, %f32, %i32) <{input_size = 1, max_ids_per_sparse_core = 1, max_unique_ids_per_sparse_core = 1, table_name = "a"}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.XlaSparseGradientsStack"(%f32) <{interleaved = false, num_tables = 1}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaSplitND"(%f32) <{num_splits = [1, 1, 1, 1]}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaSpmdFullToShardShape"(%f32) <{manual_sharding = "a"}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaSpmdShardToFullShape"(%f32) <{full_shape = #tf_type.shape<2>, manual_sharding = "a"}> : (tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaSvd"(%f32) <{epsilon = 1.0 : f32, max_iter = 1, precision_config = "a"}> : (tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  "tf.XlaVariadicReduce"(%f32, %f32) <{dimensions_to_reduce = [1, 1, 1, 1], reducer = @callee}> : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaVariadicReduceV2"(%f32, %f32) <{dimensions_to_reduce = [1, 1, 1, 1], operandSegmentSizes = array<i32: 1, 1>, reducer = @callee}> : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.XlaVariadicSort"(%f32, %i32) <{comparator = @callee, is_stable = false}> : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  "tf.Xlog1py"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  "tf.Xlogy"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

func.func @z(
    %f32: tensor<*xf32>) {
  "tf.ZerosLike"(%f32) : (tensor<*xf32>) -> tensor<*xf32>
  "tf.Zeta"(%f32, %f32) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return
}
