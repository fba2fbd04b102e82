// RUN: irlab-opt --canonicalize

func.func @AddV2OfNegLeft(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3xf32> {
  %a = "tf.Neg"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %r = "tf.AddV2"(%a, %y) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

func.func @AddV2OfNegRight(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3xf32> {
  %a = "tf.Neg"(%y) : (tensor<3xf32>) -> tensor<3xf32>
  %r = "tf.AddV2"(%x, %a) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

func.func @SubOfNeg(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3xf32> {
  %a = "tf.Neg"(%y) : (tensor<3xf32>) -> tensor<3xf32>
  %r = "tf.Sub"(%x, %a) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

func.func @SquareOfSub(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3xf32> {
  %a = "tf.Sub"(%x, %y) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %r = "tf.Square"(%a) : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

func.func @DivWithSqrtDivisor(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3xf32> {
  %a = "tf.Sqrt"(%y) : (tensor<3xf32>) -> tensor<3xf32>
  %r = "tf.Div"(%x, %a) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

func.func @RealDivWithConstDivisor(%x: tensor<3xf32>) -> tensor<3xf32> {
  %a = "tf.Const"() <{value = dense<8.0> : tensor<f32>}> : () -> tensor<f32>
  %r = "tf.RealDiv"(%x, %a) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

func.func @DivNoNanOrMulNoNanConstantY(%x: tensor<3xf32>) -> tensor<3xf32> {
  %a = "tf.Const"() <{value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %r = "tf.MulNoNan"(%x, %a) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

func.func @LogOfSoftmax(%x: tensor<3xf32>) -> tensor<3xf32> {
  %a = "tf.Softmax"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %r = "tf.Log"(%a) : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

func.func @LogicalNotOfComparison(%x: tensor<3xi32>, %y: tensor<3xi32>) -> tensor<3xi1> {
  %a = "tf.Less"(%x, %y) : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
  %r = "tf.LogicalNot"(%a) : (tensor<3xi1>) -> tensor<3xi1>
  return %r : tensor<3xi1>
}

func.func @MaximumOfZeroToRelu(%x: tensor<3xf32>) -> tensor<3xf32> {
  %a = "tf.Const"() <{value = dense<0.0> : tensor<f32>}> : () -> tensor<f32>
  %r = "tf.Maximum"(%x, %a) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

func.func @BitcastNested(%x: tensor<3xf32>) -> tensor<3xui32> {
  %a = "tf.Bitcast"(%x) : (tensor<3xf32>) -> tensor<3xi32>
  %r = "tf.Bitcast"(%a) : (tensor<3xi32>) -> tensor<3xui32>
  return %r : tensor<3xui32>
}

func.func @RedundantReshape(%x: tensor<?xf32>, %two: tensor<2xi32>, %three: tensor<3xi32>) -> tensor<?x?x?xf32> {
  %a = "tf.Reshape"(%x, %two) : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %r = "tf.Reshape"(%a, %three) : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<?x?x?xf32>
  return %r : tensor<?x?x?xf32>
}

func.func @ReshapeToSelfShape(%x: tensor<?xf32>) -> tensor<?xf32> {
  %a = "tf.Shape"(%x) : (tensor<?xf32>) -> tensor<1xi32>
  %r = "tf.Reshape"(%x, %a) : (tensor<?xf32>, tensor<1xi32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

func.func @ReadVariableOfCast(%variable: tensor<!tf_type.resource<tensor<3xf32>>>) -> tensor<3xf32> {
  %a = "tf.Cast"(%variable) <{Truncate = false}> : (tensor<!tf_type.resource<tensor<3xf32>>>) -> tensor<*x!tf_type.resource>
  %r = "tf.ReadVariableOp"(%a) : (tensor<*x!tf_type.resource>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

func.func @LogToLog1p(%x: tensor<3xf32>) -> tensor<3xf32> {
  %one = "tf.Const"() <{value = dense<1.0> : tensor<f32>}> : () -> tensor<f32>
  %a = "tf.AddV2"(%x, %one) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %r = "tf.Log"(%a) : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

func.func @FlipIncompatibleShapeError(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3xi1> {
  %r = "tf.Equal"(%x, %y) <{incompatible_shape_error = false}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xi1>
  return %r : tensor<3xi1>
}

func.func @ReluOfMinimum6ToRelu6(%x: tensor<3xf32>) -> tensor<3xf32> {
  %six = "tf.Const"() <{value = dense<6.0> : tensor<f32>}> : () -> tensor<f32>
  %a = "tf.Minimum"(%x, %six) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %r = "tf.Relu"(%a) : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

func.func @ToBoolOfRankedTensor(%c: tensor<i1>, %n: tensor<i32>, %x: tensor<3xf32>) -> (tensor<i1>, tensor<i1>, tensor<i1>) {
  %0 = "tf.ToBool"(%c) : (tensor<i1>) -> tensor<i1>
  %1 = "tf.ToBool"(%n) : (tensor<i32>) -> tensor<i1>
  %2 = "tf.ToBool"(%x) : (tensor<3xf32>) -> tensor<i1>
  return %0, %1, %2 : tensor<i1>, tensor<i1>, tensor<i1>
}

func.func @BitcastSameType(%x: tensor<3xf32>) -> tensor<3xf32> {
  %r = "tf.Bitcast"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

func.func @ConvertPackToReshape(%x: tensor<3xf32>) -> tensor<1x3xf32> {
  %r = "tf.Pack"(%x) <{axis = 0 : i64}> : (tensor<3xf32>) -> tensor<1x3xf32>
  return %r : tensor<1x3xf32>
}

func.func @FuseWithBroadcastCompatibleOp(%row: tensor<1x3xf32>, %x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %times = "tf.Const"() <{value = dense<[2, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %a = "tf.Tile"(%row, %times) : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %r = "tf.Mul"(%a, %x) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

func.func @ShapeNToShape(%x: tensor<3xf32>, %y: tensor<?xf32>) -> (tensor<1xi32>, tensor<1xi32>) {
  %0, %1 = "tf.ShapeN"(%x, %y) : (tensor<3xf32>, tensor<?xf32>) -> (tensor<1xi32>, tensor<1xi32>)
  return %0, %1 : tensor<1xi32>, tensor<1xi32>
}

func.func @TensorListGetItemOfTensorListFromTensor(%x: tensor<2x3xf32>, %shape: tensor<1xi32>, %i: tensor<i32>) -> tensor<3xf32> {
  %list = "tf.TensorListFromTensor"(%x, %shape) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<!tf_type.variant<tensor<3xf32>>>
  %r = "tf.TensorListGetItem"(%list, %i, %shape) : (tensor<!tf_type.variant<tensor<3xf32>>>, tensor<i32>, tensor<1xi32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

func.func @HoistCwiseUnaryOutOfConcat(%x: tensor<3xf32>, %y: tensor<3xf32>, %axis: tensor<i32>) -> tensor<6xf32> {
  %a = "tf.Neg"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %b = "tf.Neg"(%y) : (tensor<3xf32>) -> tensor<3xf32>
  %r = "tf.ConcatV2"(%a, %b, %axis) : (tensor<3xf32>, tensor<3xf32>, tensor<i32>) -> tensor<6xf32>
  return %r : tensor<6xf32>
}

func.func @HoistCwiseBinaryOutOfConcat(%x: tensor<?x1xf32>, %y: tensor<?x1xf32>, %s: tensor<f32>, %t: tensor<f32>) -> tensor<?x2xf32> {
  %axis = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
  %a = "tf.Mul"(%x, %s) : (tensor<?x1xf32>, tensor<f32>) -> tensor<?x1xf32>
  %b = "tf.Mul"(%y, %t) : (tensor<?x1xf32>, tensor<f32>) -> tensor<?x1xf32>
  %r = "tf.ConcatV2"(%a, %b, %axis) : (tensor<?x1xf32>, tensor<?x1xf32>, tensor<i32>) -> tensor<?x2xf32>
  return %r : tensor<?x2xf32>
}

func.func @HoistCwiseUnaryOutOfUnpack(%x: tensor<2x3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %a, %b = "tf.Unpack"(%x) <{axis = 0 : i64}> : (tensor<2x3xf32>) -> (tensor<3xf32>, tensor<3xf32>)
  %0 = "tf.Neg"(%a) : (tensor<3xf32>) -> tensor<3xf32>
  %1 = "tf.Neg"(%b) : (tensor<3xf32>) -> tensor<3xf32>
  return %0, %1 : tensor<3xf32>, tensor<3xf32>
}

func.func @UpgradeOp(%x: tensor<2x2xf32>, %v: tensor<2xf32>, %axis: tensor<i32>) -> (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<4xf32>, tensor<2x2xf32>) {
  %0 = "tf.Add"(%x, %x) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = "tf.BatchMatMul"(%x, %x) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %2 = "tf.BiasAddV1"(%x, %v) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %3 = "tf.Concat"(%axis, %v, %v) : (tensor<i32>, tensor<2xf32>, tensor<2xf32>) -> tensor<4xf32>
  %4 = "tf.MatrixSetDiag"(%x, %v) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  return %0, %1, %2, %3, %4 : tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<4xf32>, tensor<2x2xf32>
}

func.func @AssertWithTrue(%x: tensor<3xf32>) {
  %true = "tf.Const"() <{value = dense<true> : tensor<i1>}> : () -> tensor<i1>
  "tf.Assert"(%true, %x) : (tensor<i1>, tensor<3xf32>) -> ()
  return
}

func.func private @first(tensor<3xf32>) -> tensor<3xf32>
func.func private @second(tensor<3xf32>) -> tensor<3xf32>

func.func @FoldConstantBranch(%x: tensor<3xf32>) -> tensor<3xf32> {
  %false = "tf.Const"() <{value = dense<false> : tensor<i1>}> : () -> tensor<i1>
  %r = "tf.If"(%false, %x) <{else_branch = @second, is_stateless = true, then_branch = @first}> : (tensor<i1>, tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

func.func @DropAttributes(%i: tensor<i32>, %x: tensor<3xf32>) -> tensor<3xf32> {
  %r = "tf.Case"(%i, %x) <{branches = [@first, @second], is_stateless = false}> {output_shapes = [#tf_type.shape<3>]} : (tensor<i32>, tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

func.func @FoldConstantIfRegionOp(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3xf32> {
  %false = "tf.Const"() <{value = dense<false> : tensor<i1>}> : () -> tensor<i1>
  %r = "tf.IfRegion"(%false) <{is_stateless = true}> ({
    "tf.Yield"(%x) : (tensor<3xf32>) -> ()
  }, {
    "tf.Yield"(%y) : (tensor<3xf32>) -> ()
  }) : (tensor<i1>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

func.func @CaseOrIfRegionEliminatePassThrough(%c: tensor<i1>, %x: tensor<3xf32>, %y: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %r:2 = "tf.IfRegion"(%c) <{is_stateless = true}> ({
    %made = "tf.Exp"(%y) : (tensor<3xf32>) -> tensor<3xf32>
    "tf.Yield"(%x, %made) : (tensor<3xf32>, tensor<3xf32>) -> ()
  }, {
    "tf.Yield"(%x, %y) : (tensor<3xf32>, tensor<3xf32>) -> ()
  }) : (tensor<i1>) -> (tensor<3xf32>, tensor<3xf32>)
  return %r#0, %r#1 : tensor<3xf32>, tensor<3xf32>
}

func.func @WhileRegionExplicitCast(%x: tensor<*xf32>, %c: tensor<i1>) -> tensor<3xf32> {
  %r = "tf.WhileRegion"(%x) <{is_stateless = false}> ({
  ^test(%tested: tensor<3xf32>):
    "tf.Yield"(%c) : (tensor<i1>) -> ()
  }, {
  ^body(%carried: tensor<3xf32>):
    %next = "tf.Exp"(%carried) : (tensor<3xf32>) -> tensor<3xf32>
    "tf.Yield"(%next) : (tensor<3xf32>) -> ()
  }) : (tensor<*xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

func.func @WhileRegionEliminatePassThrough(%x: tensor<3xf32>, %y: tensor<3xf32>, %c: tensor<i1>) -> (tensor<3xf32>, tensor<3xf32>) {
  %r:2 = "tf.WhileRegion"(%x, %y) <{is_stateless = false}> ({
  ^test(%tested: tensor<3xf32>, %ignored: tensor<3xf32>):
    "tf.Yield"(%c) : (tensor<i1>) -> ()
  }, {
  ^body(%carried: tensor<3xf32>, %fixed: tensor<3xf32>):
    %next = "tf.Mul"(%carried, %fixed) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
    "tf.Yield"(%next, %fixed) : (tensor<3xf32>, tensor<3xf32>) -> ()
  }) : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>)
  return %r#0, %r#1 : tensor<3xf32>, tensor<3xf32>
}

func.func @DropEmptyLaunch(%x: tensor<3xf32>) -> tensor<3xf32> {
  %r = "tf_device.launch"() <{device = "/CPU:0"}> ({
    tf_device.return %x : tensor<3xf32>
  }) : () -> tensor<3xf32>
  return %r : tensor<3xf32>
}

func.func @EliminatePassThroughResults(%text: tensor<!tf_type.string>, %x: tensor<3xf32>) -> (tensor<!tf_type.string>, tensor<3xf32>) {
  %r:2 = "tf_device.cluster"() ({
    tf_device.return %text, %x : tensor<!tf_type.string>, tensor<3xf32>
  }) : () -> (tensor<!tf_type.string>, tensor<3xf32>)
  return %r#0, %r#1 : tensor<!tf_type.string>, tensor<3xf32>
}

func.func @HoistInnerOpsSingleIslandGraph(%x: tensor<3xf32>) -> tensor<3xf32> {
  %r = tf_executor.graph {
    %made, %done = tf_executor.island wraps "tf.Exp"(%x) : (tensor<3xf32>) -> tensor<3xf32>
    tf_executor.fetch %made : tensor<3xf32>
  }
  return %r : tensor<3xf32>
}

func.func @DropEmptyIsland(%x: tensor<3xf32>) -> tensor<3xf32> {
  %r = tf_executor.graph {
    %first, %done = tf_executor.island wraps "tf.Exp"(%x) : (tensor<3xf32>) -> tensor<3xf32>
    %ready = tf_executor.island {
      tf_executor.yield
    }
    %second, %finished = tf_executor.island(%ready) wraps "tf.Exp"(%first) : (tensor<3xf32>) -> tensor<3xf32>
    tf_executor.fetch %second : tensor<3xf32>
  }
  return %r : tensor<3xf32>
}

func.func @an_island_that_only_waits(%x: tensor<3xf32>) -> tensor<3xf32> {
  %r = tf_executor.graph {
    %first, %done = tf_executor.island wraps "tf.Exp"(%x) : (tensor<3xf32>) -> tensor<3xf32>
    %ready = tf_executor.island(%done) {
      tf_executor.yield
    }
    %second, %finished = tf_executor.island(%ready) wraps "tf.Exp"(%first) : (tensor<3xf32>) -> tensor<3xf32>
    tf_executor.fetch %second : tensor<3xf32>
  }
  return %r : tensor<3xf32>
}

func.func @DropEmptyControlTrigger(%x: tensor<3xf32>) -> tensor<3xf32> {
  %r = tf_executor.graph {
    %first, %done = tf_executor.island wraps "tf.Exp"(%x) : (tensor<3xf32>) -> tensor<3xf32>
    %ready = tf_executor.ControlTrigger {}
    %second, %finished = tf_executor.island(%ready) wraps "tf.Exp"(%first) : (tensor<3xf32>) -> tensor<3xf32>
    tf_executor.fetch %second : tensor<3xf32>
  }
  return %r : tensor<3xf32>
}
