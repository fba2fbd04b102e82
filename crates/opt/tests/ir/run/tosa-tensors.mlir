// RUN: irlab-opt %s --run --split-input-file

func.func @main() -> tensor<3x1xf32> {
  %a = arith.constant dense<[[1.25, -3.75, -1.25], [-1.25, 0.0, 0x7FC00000], [-3.0, 0x7FC00000, 0x7FC00000]]> : tensor<3x3xf32>
  %r = tosa.reduce_max %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<3x3xf32>) -> tensor<3x1xf32>
  return %r : tensor<3x1xf32>
}

// -----

func.func @main() -> tensor<3xi32> {
  %a = arith.constant dense<[[0x7FC00000, -0.25, -1.25], [-3.0, 0x7FC00000, -1.5], [0.5, 1.0, -2.25]]> : tensor<3x3xf32>
  %r = tosa.argmax %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<3x3xf32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----

func.func @main() -> tensor<3x1xf32> {
  %a = arith.constant dense<[[2.25, 1.0, 2.75], [0x7FC00000, -0.75, 0.75], [0x7FC00000, 0x7FC00000, 0.75]]> : tensor<3x3xf32>
  %r = tosa.reduce_max %a {axis = 1 : i32, nan_mode = PROPAGATE} : (tensor<3x3xf32>) -> tensor<3x1xf32>
  return %r : tensor<3x1xf32>
}

// -----

func.func @main() -> tensor<3xi32> {
  %a = arith.constant dense<[[2.5, -2.0, 0x7FC00000], [-3.5, -0.75, 3.25], [0x7FC00000, 4.0, 0x7FC00000]]> : tensor<3x3xf32>
  %r = tosa.argmax %a {axis = 1 : i32, nan_mode = PROPAGATE} : (tensor<3x3xf32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----

func.func @main() -> tensor<1x3xf32> {
  %a = arith.constant dense<[[0.5, 2.5, 2.5], [0.75, 3.0, 0.75]]> : tensor<2x3xf32>
  %r = tosa.reduce_sum %a {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<1x3xf32>
  return %r : tensor<1x3xf32>
}

// -----

func.func @main() -> tensor<2x1xi32> {
  %a = arith.constant dense<[[-67, 29, 13], [50, -65, 40]]> : tensor<2x3xi32>
  %r = tosa.reduce_sum %a {axis = 1 : i32} : (tensor<2x3xi32>) -> tensor<2x1xi32>
  return %r : tensor<2x1xi32>
}

// -----

func.func @main() -> tensor<1x3xf32> {
  %a = arith.constant dense<[[-1.5, 0.0, -4.0], [2.75, -3.5, 1.75]]> : tensor<2x3xf32>
  %r = tosa.reduce_product %a {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<1x3xf32>
  return %r : tensor<1x3xf32>
}

// -----

func.func @main() -> tensor<2x1xi32> {
  %a = arith.constant dense<[[7, 2, -28], [68, 92, 71]]> : tensor<2x3xi32>
  %r = tosa.reduce_product %a {axis = 1 : i32} : (tensor<2x3xi32>) -> tensor<2x1xi32>
  return %r : tensor<2x1xi32>
}

// -----

func.func @main() -> tensor<1x3xf32> {
  %a = arith.constant dense<[[-3.75, -2.75, -2.75], [-4.0, 2.0, 0.25]]> : tensor<2x3xf32>
  %r = tosa.reduce_min %a {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<1x3xf32>
  return %r : tensor<1x3xf32>
}

// -----

func.func @main() -> tensor<2x1xi32> {
  %a = arith.constant dense<[[18, -31, 100], [-5, 62, 91]]> : tensor<2x3xi32>
  %r = tosa.reduce_min %a {axis = 1 : i32} : (tensor<2x3xi32>) -> tensor<2x1xi32>
  return %r : tensor<2x1xi32>
}

// -----

func.func @main() -> tensor<3x1xi1> {
  %a = arith.constant dense<[[false, false], [false, false], [true, false]]> : tensor<3x2xi1>
  %r = tosa.reduce_all %a {axis = 1 : i32} : (tensor<3x2xi1>) -> tensor<3x1xi1>
  return %r : tensor<3x1xi1>
}

// -----

func.func @main() -> tensor<3x1xi1> {
  %a = arith.constant dense<[[false, true], [false, true], [true, true]]> : tensor<3x2xi1>
  %r = tosa.reduce_any %a {axis = 1 : i32} : (tensor<3x2xi1>) -> tensor<3x1xi1>
  return %r : tensor<3x1xi1>
}

// -----

func.func @main() -> tensor<2xi32> {
  %a = arith.constant dense<[[1, 1], [0, 2], [1, 1]]> : tensor<3x2xi32>
  %r = tosa.argmax %a {axis = 0 : i32} : (tensor<3x2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// -----

func.func @main() -> tensor<2x3xi32> {
  %a = arith.constant dense<[[-34], [31]]> : tensor<2x1xi32>
  %b = arith.constant dense<[[-27, 89], [7, 76]]> : tensor<2x2xi32>
  %r = tosa.concat %a, %b {axis = 1 : i32} : (tensor<2x1xi32>, tensor<2x2xi32>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}

// -----

func.func @main() -> tensor<2x5xi32> {
  %a = arith.constant dense<[[-30, 10]]> : tensor<1x2xi32>
  %b = tosa.const_shape {values = dense<[1, 0, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c = arith.constant dense<7> : tensor<1xi32>
  %r = tosa.pad %a, %b, %c : (tensor<1x2xi32>, !tosa.shape<4>, tensor<1xi32>) -> tensor<2x5xi32>
  return %r : tensor<2x5xi32>
}

// -----

func.func @main() -> tensor<3x2xi32> {
  %a = arith.constant dense<[[-15, 98, 24], [-45, 83, 25]]> : tensor<2x3xi32>
  %b = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape %a, %b : (tensor<2x3xi32>, !tosa.shape<2>) -> tensor<3x2xi32>
  return %r : tensor<3x2xi32>
}

// -----

func.func @main() -> tensor<2x3xi32> {
  %a = arith.constant dense<[[2, 83, 8], [-77, -84, -67]]> : tensor<2x3xi32>
  %r = tosa.reverse %a {axis = 1 : i32} : (tensor<2x3xi32>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}

// -----

func.func @main() -> tensor<1x2xi32> {
  %a = arith.constant dense<[[-48, -62, -42], [86, -94, -74]]> : tensor<2x3xi32>
  %b = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.slice %a, %b, %c : (tensor<2x3xi32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2xi32>
  return %r : tensor<1x2xi32>
}

// -----

func.func @main() -> tensor<2x4xi32> {
  %a = arith.constant dense<[[-36, -61]]> : tensor<1x2xi32>
  %b = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.tile %a, %b : (tensor<1x2xi32>, !tosa.shape<2>) -> tensor<2x4xi32>
  return %r : tensor<2x4xi32>
}

// -----

func.func @main() -> tensor<3x1x2xi32> {
  %a = arith.constant dense<[[[22, 98, -75], [2, 66, 85]]]> : tensor<1x2x3xi32>
  %r = tosa.transpose %a {perms = array<i32: 2, 0, 1>} : (tensor<1x2x3xi32>) -> tensor<3x1x2xi32>
  return %r : tensor<3x1x2xi32>
}

// -----

func.func @main() -> tensor<1x2x2xi32> {
  %a = arith.constant dense<[[[-53, -100], [-78, 9], [56, -87]]]> : tensor<1x3x2xi32>
  %b = arith.constant dense<[[2, 0]]> : tensor<1x2xi32>
  %r = tosa.gather %a, %b : (tensor<1x3x2xi32>, tensor<1x2xi32>) -> tensor<1x2x2xi32>
  return %r : tensor<1x2x2xi32>
}

// -----

func.func @main() -> tensor<1x3x2xi32> {
  %a = arith.constant dense<[[[36, 8], [-12, -88], [66, -74]]]> : tensor<1x3x2xi32>
  %b = arith.constant dense<[[2, 0]]> : tensor<1x2xi32>
  %c = arith.constant dense<[[[88, 41], [73, 7]]]> : tensor<1x2x2xi32>
  %r = tosa.scatter %a, %b, %c : (tensor<1x3x2xi32>, tensor<1x2xi32>, tensor<1x2x2xi32>) -> tensor<1x3x2xi32>
  return %r : tensor<1x3x2xi32>
}

// -----

func.func @main() -> tensor<2xi32> {
  %a = arith.constant dense<[71, 89]> : tensor<2xi32>
  %r = tosa.identity %a : (tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
