// RUN: irlab-opt --tf-shape-inference

module attributes {tf.versions = {producer = 2474 : i32}} {
  func.func @Reshape(%x0: tensor<2x3x4xf32>) {
    %x1 = "tf.Const"() {value = dense<[4, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
    "tf.Reshape"(%x0, %x1) : (tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<*xf32>
    return
  }
  func.func @ExpandDims(%x0: tensor<2x3xf32>) {
    %x1 = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
    "tf.ExpandDims"(%x0, %x1) : (tensor<2x3xf32>, tensor<i32>) -> tensor<*xf32>
    return
  }
  func.func @Squeeze(%x0: tensor<1x3x1xf32>) {
    "tf.Squeeze"(%x0) : (tensor<1x3x1xf32>) -> tensor<*xf32>
    return
  }
  func.func @Transpose(%x0: tensor<2x?x4xf32>) {
    %x1 = "tf.Const"() {value = dense<[2, 0, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
    "tf.Transpose"(%x0, %x1) : (tensor<2x?x4xf32>, tensor<3xi32>) -> tensor<*xf32>
    return
  }
  func.func @Pack(%x0: tensor<2x?xf32>, %x1: tensor<?x3xf32>) {
    "tf.Pack"(%x0, %x1) {axis = 1} : (tensor<2x?xf32>, tensor<?x3xf32>) -> tensor<*xf32>
    return
  }
  func.func @ConcatV2(%x0: tensor<2x3xf32>, %x1: tensor<?x4xf32>) {
    %x2 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
    "tf.ConcatV2"(%x0, %x1, %x2) : (tensor<2x3xf32>, tensor<?x4xf32>, tensor<i32>) -> tensor<*xf32>
    return
  }
  func.func @Tile(%x0: tensor<2x3xf32>) {
    %x1 = "tf.Const"() {value = dense<[2, 3]> : tensor<2xi32>} : () -> tensor<2xi32>
    "tf.Tile"(%x0, %x1) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<*xf32>
    return
  }
  func.func @Pad(%x0: tensor<2x?xf32>) {
    %x1 = "tf.Const"() {value = dense<[[1, 2], [0, 1]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
    "tf.Pad"(%x0, %x1) : (tensor<2x?xf32>, tensor<2x2xi32>) -> tensor<*xf32>
    return
  }
  func.func @Slice(%x0: tensor<5x6xf32>) {
    %x1 = "tf.Const"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
    %x2 = "tf.Const"() {value = dense<[2, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
    "tf.Slice"(%x0, %x1, %x2) : (tensor<5x6xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
    return
  }
  func.func @StridedSlice(%x0: tensor<5x6x7xf32>) {
    %x1 = "tf.Const"() {value = dense<[1, 0, -1]> : tensor<3xi32>} : () -> tensor<3xi32>
    %x2 = "tf.Const"() {value = dense<[2, 0, 0]> : tensor<3xi32>} : () -> tensor<3xi32>
    %x3 = "tf.Const"() {value = dense<[1, 1, -2]> : tensor<3xi32>} : () -> tensor<3xi32>
    "tf.StridedSlice"(%x0, %x1, %x2, %x3) {shrink_axis_mask = 1, ellipsis_mask = 2} : (tensor<5x6x7xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<*xf32>
    return
  }
  func.func @GatherV2(%x0: tensor<5x6x7xf32>, %x1: tensor<2x3xi32>) {
    %x2 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
    "tf.GatherV2"(%x0, %x1, %x2) : (tensor<5x6x7xf32>, tensor<2x3xi32>, tensor<i32>) -> tensor<*xf32>
    return
  }
  func.func @GatherNd(%x0: tensor<5x6x7xf32>, %x1: tensor<4x2xi32>) {
    "tf.GatherNd"(%x0, %x1) : (tensor<5x6x7xf32>, tensor<4x2xi32>) -> tensor<*xf32>
    return
  }
  func.func @UnsortedSegmentSum(%x0: tensor<5x6xf32>, %x1: tensor<5xi32>) {
    %x2 = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
    "tf.UnsortedSegmentSum"(%x0, %x1, %x2) : (tensor<5x6xf32>, tensor<5xi32>, tensor<i32>) -> tensor<*xf32>
    return
  }
  func.func @SpaceToBatchND(%x0: tensor<1x4x4x3xf32>) {
    %x1 = "tf.Const"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
    %x2 = "tf.Const"() {value = dense<[[0, 0], [1, 1]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
    "tf.SpaceToBatchND"(%x0, %x1, %x2) : (tensor<1x4x4x3xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<*xf32>
    return
  }
  func.func @BatchToSpaceND(%x0: tensor<4x2x3x3xf32>) {
    %x1 = "tf.Const"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
    %x2 = "tf.Const"() {value = dense<[[0, 0], [1, 1]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
    "tf.BatchToSpaceND"(%x0, %x1, %x2) : (tensor<4x2x3x3xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<*xf32>
    return
  }
  func.func @Split(%x1: tensor<2x6xf32>) {
    %x0 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
    "tf.Split"(%x0, %x1) : (tensor<i32>, tensor<2x6xf32>) -> (tensor<*xf32>, tensor<*xf32>)
    return
  }
  func.func @SplitV(%x0: tensor<2x6xf32>) {
    %x1 = "tf.Const"() {value = dense<[1, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
    %x2 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
    "tf.SplitV"(%x0, %x1, %x2) : (tensor<2x6xf32>, tensor<2xi32>, tensor<i32>) -> (tensor<*xf32>, tensor<*xf32>)
    return
  }
  func.func @Unpack(%x0: tensor<2x6xf32>) {
    "tf.Unpack"(%x0) : (tensor<2x6xf32>) -> (tensor<*xf32>, tensor<*xf32>)
    return
  }
  func.func @Sum(%x0: tensor<2x3x4xf32>) {
    %x1 = "tf.Const"() {value = dense<[0, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
    "tf.Sum"(%x0, %x1) {keep_dims = true} : (tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<*xf32>
    return
  }
  func.func @Mean(%x0: tensor<2x3x4xf32>) {
    %x1 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
    "tf.Mean"(%x0, %x1) : (tensor<2x3x4xf32>, tensor<i32>) -> tensor<*xf32>
    return
  }
  func.func @AddV2(%x0: tensor<2x1xf32>, %x1: tensor<?xf32>) {
    "tf.AddV2"(%x0, %x1) : (tensor<2x1xf32>, tensor<?xf32>) -> tensor<*xf32>
    return
  }
  func.func @SelectV2(%x0: tensor<2x1xi1>, %x1: tensor<3xf32>, %x2: tensor<f32>) {
    "tf.SelectV2"(%x0, %x1, %x2) : (tensor<2x1xi1>, tensor<3xf32>, tensor<f32>) -> tensor<*xf32>
    return
  }
  func.func @BroadcastTo(%x0: tensor<3xf32>) {
    %x1 = "tf.Const"() {value = dense<[2, 3]> : tensor<2xi32>} : () -> tensor<2xi32>
    "tf.BroadcastTo"(%x0, %x1) : (tensor<3xf32>, tensor<2xi32>) -> tensor<*xf32>
    return
  }
  func.func @Fill(%x1: tensor<f32>) {
    %x0 = "tf.Const"() {value = dense<[2, 3]> : tensor<2xi32>} : () -> tensor<2xi32>
    "tf.Fill"(%x0, %x1) : (tensor<2xi32>, tensor<f32>) -> tensor<*xf32>
    return
  }
  func.func @OneHot(%x0: tensor<3xi32>, %x2: tensor<f32>, %x3: tensor<f32>) {
    %x1 = "tf.Const"() {value = dense<5> : tensor<i32>} : () -> tensor<i32>
    "tf.OneHot"(%x0, %x1, %x2, %x3) : (tensor<3xi32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
    return
  }
  func.func @Softmax(%x0: tensor<?x10xf32>) {
    "tf.Softmax"(%x0) : (tensor<?x10xf32>) -> tensor<*xf32>
    return
  }
  func.func @MatMul(%x0: tensor<4x?xf32>, %x1: tensor<4x2xf32>) {
    "tf.MatMul"(%x0, %x1) {transpose_a = true} : (tensor<4x?xf32>, tensor<4x2xf32>) -> tensor<*xf32>
    return
  }
  func.func @BatchMatMulV2(%x0: tensor<7x1x2x3xf32>, %x1: tensor<5x3x4xf32>) {
    "tf.BatchMatMulV2"(%x0, %x1) : (tensor<7x1x2x3xf32>, tensor<5x3x4xf32>) -> tensor<*xf32>
    return
  }
  func.func @Einsum(%x0: tensor<7x2x3xf32>, %x1: tensor<3x4xf32>) {
    "tf.Einsum"(%x0, %x1) {equation = "...ij,jk->...ki"} : (tensor<7x2x3xf32>, tensor<3x4xf32>) -> tensor<*xf32>
    return
  }
  func.func @BiasAdd(%x0: tensor<2x?xf32>, %x1: tensor<3xf32>) {
    "tf.BiasAdd"(%x0, %x1) : (tensor<2x?xf32>, tensor<3xf32>) -> tensor<*xf32>
    return
  }
  func.func @Conv2D(%x0: tensor<?x9x9x3xf32>, %x1: tensor<3x3x3x8xf32>) {
    "tf.Conv2D"(%x0, %x1) {padding = "VALID", strides = [1, 2, 2, 1]} : (tensor<?x9x9x3xf32>, tensor<3x3x3x8xf32>) -> tensor<*xf32>
    return
  }
  func.func @DepthwiseConv2dNative(%x0: tensor<1x9x9x3xf32>, %x1: tensor<3x3x3x2xf32>) {
    "tf.DepthwiseConv2dNative"(%x0, %x1) {padding = "SAME", strides = [1, 2, 2, 1]} : (tensor<1x9x9x3xf32>, tensor<3x3x3x2xf32>) -> tensor<*xf32>
    return
  }
  func.func @MaxPool(%x0: tensor<1x9x9x3xf32>) {
    "tf.MaxPool"(%x0) {ksize = [1, 2, 2, 1], padding = "VALID", strides = [1, 2, 2, 1]} : (tensor<1x9x9x3xf32>) -> tensor<*xf32>
    return
  }
  func.func @ResizeBilinear(%x0: tensor<1x9x9x3xf32>) {
    %x1 = "tf.Const"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>
    "tf.ResizeBilinear"(%x0, %x1) : (tensor<1x9x9x3xf32>, tensor<2xi32>) -> tensor<*xf32>
    return
  }
  func.func @SpaceToDepth(%x0: tensor<1x4x4x3xf32>) {
    "tf.SpaceToDepth"(%x0) {block_size = 2} : (tensor<1x4x4x3xf32>) -> tensor<*xf32>
    return
  }
  func.func @SoftmaxCrossEntropyWithLogits(%x0: tensor<2x5xf32>, %x1: tensor<2x5xf32>) {
    "tf.SoftmaxCrossEntropyWithLogits"(%x0, %x1) : (tensor<2x5xf32>, tensor<2x5xf32>) -> (tensor<*xf32>, tensor<*xf32>)
    return
  }
}
