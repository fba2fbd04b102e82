// RUN: irlab-opt %s --run --split-input-file

func.func @main() -> tensor<1x2x2x1xf32> {
  %a = arith.constant dense<[[[[0x7FC00000], [2.5], [0.0]], [[0x7FC00000], [4.0], [2.75]], [[-3.75], [0x7FC00000], [-3.5]]]]> : tensor<1x3x3x1xf32>
  %r = tosa.max_pool2d %a {kernel = array<i64: 2, 2>, stride = array<i64: 2, 2>, pad = array<i64: 1, 0, 0, 1>, nan_mode = IGNORE} : (tensor<1x3x3x1xf32>) -> tensor<1x2x2x1xf32>
  return %r : tensor<1x2x2x1xf32>
}

// -----

func.func @main() -> tensor<1x2x2x1xf32> {
  %a = arith.constant dense<[[[[0x7FC00000], [0x7FC00000], [2.75]], [[3.75], [0x7FC00000], [0.5]], [[-3.75], [2.25], [-3.75]]]]> : tensor<1x3x3x1xf32>
  %r = tosa.max_pool2d %a {kernel = array<i64: 2, 2>, stride = array<i64: 2, 2>, pad = array<i64: 1, 0, 0, 1>, nan_mode = PROPAGATE} : (tensor<1x3x3x1xf32>) -> tensor<1x2x2x1xf32>
  return %r : tensor<1x2x2x1xf32>
}

// -----

func.func @main() -> tensor<2x1x2xf32> {
  %a = arith.constant dense<[[[-2.25, 0.0]], [[0.25, -1.25]]]> : tensor<2x1x2xf32>
  %b = arith.constant dense<[[[3.5, -3.25], [-0.75, -2.75]], [[2.0, -2.25], [3.0, 0.5]]]> : tensor<2x2x2xf32>
  %c = arith.constant dense<0.0> : tensor<1xf32>
  %d = arith.constant dense<0.0> : tensor<1xf32>
  %r = tosa.matmul %a, %b, %c, %d : (tensor<2x1x2xf32>, tensor<2x2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x1x2xf32>
  return %r : tensor<2x1x2xf32>
}

// -----

func.func @main() -> tensor<1x2x2xi32> {
  %a = arith.constant dense<[[[74, 30], [27, 0]]]> : tensor<1x2x2xi8>
  %b = arith.constant dense<[[[-71, 55], [22, -73]]]> : tensor<1x2x2xi8>
  %c = arith.constant dense<3> : tensor<1xi8>
  %d = arith.constant dense<-5> : tensor<1xi8>
  %r = tosa.matmul %a, %b, %c, %d : (tensor<1x2x2xi8>, tensor<1x2x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2xi32>
  return %r : tensor<1x2x2xi32>
}

// -----

func.func @main() -> tensor<1x3x2x2xf32> {
  %a = arith.constant dense<[[[[3.75, -0.75], [1.25, 3.75]], [[-2.5, -4.0], [1.5, 0.25]], [[-3.25, 3.0], [0.75, -2.5]]]]> : tensor<1x3x2x2xf32>
  %b = arith.constant dense<[[[[-0.5, 4.0], [0.25, 0.25]], [[-0.25, 2.5], [-1.75, -2.0]]], [[[0.0, -1.0], [2.5, -3.25]], [[4.0, -1.75], [2.5, 0.25]]]]> : tensor<2x2x2x2xf32>
  %c = arith.constant dense<[0.25, 3.5]> : tensor<2xf32>
  %d = arith.constant dense<0.0> : tensor<1xf32>
  %e = arith.constant dense<0.0> : tensor<1xf32>
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 1, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x3x2x2xf32>, tensor<2x2x2x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x2x2xf32>
  return %r : tensor<1x3x2x2xf32>
}

// -----

func.func @main() -> tensor<1x3x2x4xf32> {
  %a = arith.constant dense<[[[[0.75, 0.25], [3.75, -0.75]], [[3.75, 1.75], [3.5, -0.25]], [[1.25, -1.25], [-1.25, 3.0]]]]> : tensor<1x3x2x2xf32>
  %b = arith.constant dense<[[[[-1.75, -3.25], [4.0, 1.0]], [[-2.0, -0.75], [1.0, 3.75]]], [[[3.5, 1.25], [-2.25, -2.0]], [[-2.0, 0.0], [-0.5, -2.75]]]]> : tensor<2x2x2x2xf32>
  %c = arith.constant dense<[-3.25, -1.25, -2.25, -0.5]> : tensor<4xf32>
  %d = arith.constant dense<0.0> : tensor<1xf32>
  %e = arith.constant dense<0.0> : tensor<1xf32>
  %r = tosa.depthwise_conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 1, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x3x2x2xf32>, tensor<2x2x2x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x2x4xf32>
  return %r : tensor<1x3x2x4xf32>
}

// -----

func.func @main() -> tensor<1x2x2x1x1xf32> {
  %a = arith.constant dense<[[[[[-1.0], [4.0]], [[0.75], [2.75]]], [[[1.0], [-4.0]], [[-3.75], [0.75]]]]]> : tensor<1x2x2x2x1xf32>
  %b = arith.constant dense<[[[[[-0.5], [-2.75]]], [[[-0.5], [0.25]]]]]> : tensor<1x2x1x2x1xf32>
  %c = arith.constant dense<[1.25]> : tensor<1xf32>
  %d = arith.constant dense<0.0> : tensor<1xf32>
  %e = arith.constant dense<0.0> : tensor<1xf32>
  %r = tosa.conv3d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 1, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x2x2x2x1xf32>, tensor<1x2x1x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x1x1xf32>
  return %r : tensor<1x2x2x1x1xf32>
}

// -----

func.func @main() -> tensor<1x4x7x1xf32> {
  %a = arith.constant dense<[[[[0.25], [2.0]], [[-3.75], [-2.25]]]]> : tensor<1x2x2x1xf32>
  %b = arith.constant dense<[[[[1.25], [1.5], [-2.0]], [[-2.25], [0.0], [-1.75]]]]> : tensor<1x2x3x1xf32>
  %c = arith.constant dense<[-3.5]> : tensor<1xf32>
  %d = arith.constant dense<0.0> : tensor<1xf32>
  %e = arith.constant dense<0.0> : tensor<1xf32>
  %r = tosa.transpose_conv2d %a, %b, %c, %d, %e {acc_type = f32, out_pad = array<i64: 0, 1, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x2x2x1xf32>, tensor<1x2x3x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x7x1xf32>
  return %r : tensor<1x4x7x1xf32>
}

// -----

func.func @main() -> tensor<1x2x2x1xf32> {
  %a = arith.constant dense<[[[[1.5], [-3.0], [-2.75]], [[-2.5], [0.75], [1.0]], [[-0.25], [0.25], [-3.25]]]]> : tensor<1x3x3x1xf32>
  %b = arith.constant dense<0.0> : tensor<1xf32>
  %c = arith.constant dense<0.0> : tensor<1xf32>
  %r = tosa.avg_pool2d %a, %b, %c {acc_type = f32, kernel = array<i64: 2, 3>, stride = array<i64: 2, 1>, pad = array<i64: 1, 0, 0, 1>} : (tensor<1x3x3x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x1xf32>
  return %r : tensor<1x2x2x1xf32>
}

// -----

func.func @main() -> tensor<1x4x4x1xf32> {
  %a = arith.constant dense<[[[[1.75], [-3.75], [-2.75]], [[-2.0], [2.25], [1.75]]]]> : tensor<1x2x3x1xf32>
  %b = tosa.const_shape {values = dense<[4, 2, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %d = tosa.const_shape {values = dense<[2, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %b, %c, %d {mode = BILINEAR} : (tensor<1x2x3x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x4x1xf32>
  return %r : tensor<1x4x4x1xf32>
}

// -----

func.func @main() -> tensor<1x4x4x1xf32> {
  %a = arith.constant dense<[[[[-0.25], [-2.5], [1.25]], [[0.25], [-4.0], [4.0]]]]> : tensor<1x2x3x1xf32>
  %b = tosa.const_shape {values = dense<[4, 2, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c = tosa.const_shape {values = dense<[-1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %d = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %b, %c, %d {mode = NEAREST_NEIGHBOR} : (tensor<1x2x3x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x4x1xf32>
  return %r : tensor<1x4x4x1xf32>
}

// -----

func.func @main() -> tensor<1x3x2x2xi32> {
  %a = arith.constant dense<[[[[73, 47], [58, 85]], [[35, 21], [44, 7]], [[37, 0], [-23, -44]], [[61, -23], [40, -66]], [[-87, 53], [30, -72]], [[-56, -39], [-45, 11]]]]> : tensor<1x6x2x2xi8>
  %b = arith.constant dense<[[[[-30, 39], [-95, -36]], [[37, -31], [35, -33]]], [[[21, -68], [3, 81]], [[-74, 90], [-5, -83]]]]> : tensor<2x2x2x2xi8>
  %c = arith.constant dense<[67, 39]> : tensor<2xi32>
  %d = arith.constant dense<4> : tensor<1xi8>
  %e = arith.constant dense<-3> : tensor<1xi8>
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = i32, dilation = array<i64: 2, 1>, pad = array<i64: 0, 1, 1, 0>, stride = array<i64: 2, 1>} : (tensor<1x6x2x2xi8>, tensor<2x2x2x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x2x2xi32>
  return %r : tensor<1x3x2x2xi32>
}

// -----

func.func @main() -> tensor<1x3x2x4xi32> {
  %a = arith.constant dense<[[[[-8, 39], [42, 85]], [[29, 75], [48, -93]], [[58, -22], [14, 74]], [[-67, -61], [-81, 48]], [[-64, 73], [-45, 23]], [[96, -15], [-7, -26]]]]> : tensor<1x6x2x2xi8>
  %b = arith.constant dense<[[[[-60, -61], [-3, 12]], [[3, -70], [53, -63]]], [[[-31, -25], [70, 75]], [[63, 54], [-98, 37]]]]> : tensor<2x2x2x2xi8>
  %c = arith.constant dense<[-98, 64, -67, -3]> : tensor<4xi32>
  %d = arith.constant dense<4> : tensor<1xi8>
  %e = arith.constant dense<-3> : tensor<1xi8>
  %r = tosa.depthwise_conv2d %a, %b, %c, %d, %e {acc_type = i32, dilation = array<i64: 2, 1>, pad = array<i64: 0, 1, 1, 0>, stride = array<i64: 2, 1>} : (tensor<1x6x2x2xi8>, tensor<2x2x2x2xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x2x4xi32>
  return %r : tensor<1x3x2x4xi32>
}

// -----

func.func @main() -> tensor<1x2x2x1x1xi32> {
  %a = arith.constant dense<[[[[[91], [43]], [[-75], [17]]], [[[-93], [99]], [[10], [53]]]]]> : tensor<1x2x2x2x1xi8>
  %b = arith.constant dense<[[[[[73], [8]]], [[[-30], [-6]]]]]> : tensor<1x2x1x2x1xi8>
  %c = arith.constant dense<[4]> : tensor<1xi32>
  %d = arith.constant dense<4> : tensor<1xi8>
  %e = arith.constant dense<-3> : tensor<1xi8>
  %r = tosa.conv3d %a, %b, %c, %d, %e {acc_type = i32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 1, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x2x2x2x1xi8>, tensor<1x2x1x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1x1xi32>
  return %r : tensor<1x2x2x1x1xi32>
}

// -----

func.func @main() -> tensor<1x5x5x1xi32> {
  %a = arith.constant dense<[[[[3], [55]], [[18], [-87]]]]> : tensor<1x2x2x1xi8>
  %b = arith.constant dense<[[[[-75], [20], [99]], [[-91], [65], [80]]]]> : tensor<1x2x3x1xi8>
  %c = arith.constant dense<[78]> : tensor<1xi32>
  %d = arith.constant dense<4> : tensor<1xi8>
  %e = arith.constant dense<-3> : tensor<1xi8>
  %r = tosa.transpose_conv2d %a, %b, %c, %d, %e {acc_type = i32, out_pad = array<i64: 0, 1, 1, 0>, stride = array<i64: 2, 1>} : (tensor<1x2x2x1xi8>, tensor<1x2x3x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x5x5x1xi32>
  return %r : tensor<1x5x5x1xi32>
}

// -----

func.func @main() -> tensor<1x2x2x1xi8> {
  %a = arith.constant dense<[[[[-100], [-90], [-72]], [[50], [-65], [35]], [[30], [95], [-9]]]]> : tensor<1x3x3x1xi8>
  %b = arith.constant dense<4> : tensor<1xi8>
  %c = arith.constant dense<-3> : tensor<1xi8>
  %r = tosa.avg_pool2d %a, %b, %c {acc_type = i32, kernel = array<i64: 2, 3>, stride = array<i64: 2, 1>, pad = array<i64: 1, 0, 0, 1>} : (tensor<1x3x3x1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi8>
  return %r : tensor<1x2x2x1xi8>
}

// -----

func.func @main() -> tensor<1x4x4x1xi32> {
  %a = arith.constant dense<[[[[41], [-31], [100]], [[45], [67], [-9]]]]> : tensor<1x2x3x1xi8>
  %b = tosa.const_shape {values = dense<[4, 2, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %d = tosa.const_shape {values = dense<[2, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %b, %c, %d {mode = BILINEAR} : (tensor<1x2x3x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x4x1xi32>
  return %r : tensor<1x4x4x1xi32>
}

// -----

func.func @main() -> tensor<1x4x4x1xi8> {
  %a = arith.constant dense<[[[[21], [78], [-38]], [[59], [-39], [-73]]]]> : tensor<1x2x3x1xi8>
  %b = tosa.const_shape {values = dense<[4, 2, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c = tosa.const_shape {values = dense<[-1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %d = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %b, %c, %d {mode = NEAREST_NEIGHBOR} : (tensor<1x2x3x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x4x1xi8>
  return %r : tensor<1x4x4x1xi8>
}

// -----

func.func @main() -> tensor<1x1x2x2xi8> {
  %a = arith.constant dense<[[[[43, -9], [-60, -71], [98, -90]], [[80, -20], [8, 86], [-12, -36]]]]> : tensor<1x2x3x2xi8>
  %r = tosa.max_pool2d %a {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x2x3x2xi8>) -> tensor<1x1x2x2xi8>
  return %r : tensor<1x1x2x2xi8>
}

// -----

func.func @main() -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>) {
  %a = arith.constant dense<[[[-3.25, 2.75, 2.5, 2.0], [1.5, 0.5, 1.25, 3.0]]]> : tensor<1x2x4xf32>
  %b = arith.constant dense<[[[-0.25, -1.75, -3.25, 1.25], [-2.25, 4.0, -1.25, 3.75]]]> : tensor<1x2x4xf32>
  %r, %s = tosa.fft2d %a, %b {inverse = false} : (tensor<1x2x4xf32>, tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>)
  return %r, %s : tensor<1x2x4xf32>, tensor<1x2x4xf32>
}

// -----

func.func @main() -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>) {
  %a = arith.constant dense<[[[1.25, -2.25, -3.75, 3.5], [-0.75, 2.0, -1.25, 2.25]]]> : tensor<1x2x4xf32>
  %b = arith.constant dense<[[[-0.5, -2.5, -0.25, 1.25], [1.25, -0.25, 3.25, 3.5]]]> : tensor<1x2x4xf32>
  %r, %s = tosa.fft2d %a, %b {inverse = true} : (tensor<1x2x4xf32>, tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>)
  return %r, %s : tensor<1x2x4xf32>, tensor<1x2x4xf32>
}

// -----

func.func @main() -> (tensor<1x2x3xf32>, tensor<1x2x3xf32>) {
  %a = arith.constant dense<[[[1.75, 3.75, -1.0, 2.75], [3.0, 2.25, -2.25, 3.75]]]> : tensor<1x2x4xf32>
  %r, %s = tosa.rfft2d %a : (tensor<1x2x4xf32>) -> (tensor<1x2x3xf32>, tensor<1x2x3xf32>)
  return %r, %s : tensor<1x2x3xf32>, tensor<1x2x3xf32>
}
