// RUN: irlab-opt --split-input-file %s

func.func @conv2d(%a: tensor<1x9x7x3xf32>, %b: tensor<8x3x2x3xf32>, %c: tensor<8xf32>) {
  %c0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.conv2d %a, %b, %c, %c0, %c1 {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 1>, stride = array<i64: 2, 1>} : (tensor<1x9x7x3xf32>, tensor<8x3x2x3xf32>, tensor<8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x5x6x8xf32>
  return
}

// -----

func.func @quantized_conv2d(%a: tensor<1x4x4x3x!quant.uniform<i8:f32, 0.5:3>>, %b: tensor<8x1x1x3xi8>, %c: tensor<1xi32>) {
  %c0 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.conv2d %a, %b, %c, %c0, %c1 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, local_bound = true} : (tensor<1x4x4x3x!quant.uniform<i8:f32, 0.5:3>>, tensor<8x1x1x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x8xi32>
  return
}

// -----

func.func @dynamic_conv2d(%a: tensor<?x4x?x3xi16>, %b: tensor<8x2x2x3xi8>, %c: tensor<8xi48>) {
  %c0 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c1 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.conv2d %a, %b, %c, %c0, %c1 {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x4x?x3xi16>, tensor<8x2x2x3xi8>, tensor<8xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<?x3x?x8xi48>
  return
}

// -----

func.func @conv3d(%a: tensor<1x4x5x6x3xf16>, %b: tensor<2x2x3x4x3xf16>, %c: tensor<2xf16>, %d: tensor<1xf16>, %e: tensor<1xf16>) {
  %0 = tosa.conv3d %a, %b, %c, %d, %e {acc_type = f16, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 1, 0, 0, 0>, stride = array<i64: 2, 1, 2>} : (tensor<1x4x5x6x3xf16>, tensor<2x2x3x4x3xf16>, tensor<2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x2x4x2x2xf16>
  return
}

// -----

func.func @depthwise_conv2d(%a: tensor<1x6x5x4xf32>, %b: tensor<3x2x4x2xf32>, %c: tensor<8xf32>) {
  %c0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.depthwise_conv2d %a, %b, %c, %c0, %c1 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x6x5x4xf32>, tensor<3x2x4x2xf32>, tensor<8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x8xf32>
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x4x5x3xf32>, %b: tensor<6x3x2x3xf32>, %c: tensor<6xf32>) {
  %c0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.transpose_conv2d %a, %b, %c, %c0, %c1 {acc_type = f32, out_pad = array<i64: 1, 0, -1, 1>, stride = array<i64: 2, 1>} : (tensor<1x4x5x3xf32>, tensor<6x3x2x3xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x10x6x6xf32>
  return
}

// -----

func.func @avg_pool2d(%a: tensor<1x7x6x3xf32>) {
  %c0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.avg_pool2d %a, %c0, %c1 {acc_type = f32, kernel = array<i64: 3, 4>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x7x6x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x2x3xf32>
  return
}

// -----

func.func @integer_pool(%a: tensor<1x4x4x3xi8>) {
  %c0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.avg_pool2d %a, %c0, %c1 {acc_type = i32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x4x4x3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x3xi8>
  return
}

// -----

func.func @max_pool2d(%a: tensor<1x7x6x3xf32>) {
  %0 = tosa.max_pool2d %a {kernel = array<i64: 3, 4>, nan_mode = IGNORE, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x7x6x3xf32>) -> tensor<1x4x2x3xf32>
  return
}

// -----

func.func @resize(%a: tensor<1x4x5x3xf32>) {
  %c0 = tosa.const_shape {values = dense<[4, 2, 3, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c1 = tosa.const_shape {values = dense<[-1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c2 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %a, %c0, %c1, %c2 {mode = BILINEAR} : (tensor<1x4x5x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x8x15x3xf32>
  return
}
