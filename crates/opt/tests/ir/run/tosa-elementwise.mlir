// RUN: irlab-opt %s --run --split-input-file

func.func @main() -> tensor<2x3xf32> {
  %a = arith.constant dense<[[-2.0], [-3.0]]> : tensor<2x1xf32>
  %b = arith.constant dense<[[0.0, -2.25, 3.75]]> : tensor<1x3xf32>
  %r = tosa.add %a, %b : (tensor<2x1xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// -----

func.func @main() -> tensor<3xi32> {
  %a = arith.constant dense<[94, 15, 20]> : tensor<3xi32>
  %b = arith.constant dense<[66, -3, -47]> : tensor<3xi32>
  %r = tosa.add %a, %b : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----

func.func @main() -> tensor<2x3xf32> {
  %a = arith.constant dense<[[-2.5], [3.75]]> : tensor<2x1xf32>
  %b = arith.constant dense<[[-3.75, 2.0, 2.75]]> : tensor<1x3xf32>
  %r = tosa.sub %a, %b : (tensor<2x1xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// -----

func.func @main() -> tensor<3xi32> {
  %a = arith.constant dense<[55, 95, 96]> : tensor<3xi32>
  %b = arith.constant dense<[-100, 78, 14]> : tensor<3xi32>
  %r = tosa.sub %a, %b : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----

func.func @main() -> tensor<2x3xf32> {
  %a = arith.constant dense<[[0.25], [-0.5]]> : tensor<2x1xf32>
  %b = arith.constant dense<[[-2.5, 1.0, -3.75]]> : tensor<1x3xf32>
  %r = tosa.maximum %a, %b : (tensor<2x1xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// -----

func.func @main() -> tensor<3xi32> {
  %a = arith.constant dense<[-95, -94, 66]> : tensor<3xi32>
  %b = arith.constant dense<[38, -98, -3]> : tensor<3xi32>
  %r = tosa.maximum %a, %b : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----

func.func @main() -> tensor<2x3xf32> {
  %a = arith.constant dense<[[-0.75], [2.75]]> : tensor<2x1xf32>
  %b = arith.constant dense<[[-3.75, -0.5, 3.0]]> : tensor<1x3xf32>
  %r = tosa.minimum %a, %b : (tensor<2x1xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// -----

func.func @main() -> tensor<3xi32> {
  %a = arith.constant dense<[26, 41, -41]> : tensor<3xi32>
  %b = arith.constant dense<[-12, -41, 73]> : tensor<3xi32>
  %r = tosa.minimum %a, %b : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----

func.func @main() -> tensor<4xf32> {
  %a = arith.constant dense<[0x7FC00000, 0.5, 2.5, -2.5]> : tensor<4xf32>
  %b = arith.constant dense<[0x7FC00000, 0.5, 0x7FC00000, 4.0]> : tensor<4xf32>
  %r = tosa.maximum %a, %b {nan_mode = IGNORE} : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

func.func @main() -> tensor<4xf32> {
  %a = arith.constant dense<[2.75, -1.0, 3.75, 4.0]> : tensor<4xf32>
  %b = arith.constant dense<[-3.5, 2.25, -1.25, 1.75]> : tensor<4xf32>
  %r = tosa.maximum %a, %b {nan_mode = PROPAGATE} : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

func.func @main() -> tensor<4xf32> {
  %a = arith.constant dense<[0x7FC00000, -2.5, 2.25, -3.75]> : tensor<4xf32>
  %b = arith.constant dense<[0.75, 2.25, -1.5, -4.0]> : tensor<4xf32>
  %r = tosa.minimum %a, %b {nan_mode = IGNORE} : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

func.func @main() -> tensor<4xf32> {
  %a = arith.constant dense<[-0.5, 1.5, 1.5, 0.25]> : tensor<4xf32>
  %b = arith.constant dense<[-4.0, 4.0, -0.75, -3.25]> : tensor<4xf32>
  %r = tosa.minimum %a, %b {nan_mode = PROPAGATE} : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

func.func @main() -> tensor<5xf32> {
  %a = arith.constant dense<[1.75, -1.0, 2.5, 1.5, -4.0]> : tensor<5xf32>
  %r = tosa.clamp %a {min_val = -1.0 : f32, max_val = 2.0 : f32, nan_mode = IGNORE} : (tensor<5xf32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

// -----

func.func @main() -> tensor<5xf32> {
  %a = arith.constant dense<[-1.5, 4.0, -0.5, 3.0, 0x7FC00000]> : tensor<5xf32>
  %r = tosa.clamp %a {min_val = -1.0 : f32, max_val = 2.0 : f32, nan_mode = PROPAGATE} : (tensor<5xf32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

// -----

func.func @main() -> tensor<4xi8> {
  %a = arith.constant dense<[-60, -49, -17, 44]> : tensor<4xi8>
  %r = tosa.clamp %a {min_val = -20 : i8, max_val = 50 : i8} : (tensor<4xi8>) -> tensor<4xi8>
  return %r : tensor<4xi8>
}

// -----

func.func @main() -> tensor<3xf32> {
  %a = arith.constant dense<[4.0, 1.5, 2.25]> : tensor<3xf32>
  %b = arith.constant dense<[2.75, -0.75, 0.25]> : tensor<3xf32>
  %r = tosa.pow %a, %b : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

func.func @main() -> tensor<2x2xf32> {
  %a = arith.constant dense<[[-2.5], [2.0]]> : tensor<2x1xf32>
  %b = arith.constant dense<[[1.5, 3.75], [-0.25, -3.0]]> : tensor<2x2xf32>
  %c = arith.constant dense<0> : tensor<1xi8>
  %r = tosa.mul %a, %b, %c : (tensor<2x1xf32>, tensor<2x2xf32>, tensor<1xi8>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// -----

func.func @main() -> tensor<3xi32> {
  %a = arith.constant dense<[85, -90, -79]> : tensor<3xi8>
  %b = arith.constant dense<[-66, -57, -58]> : tensor<3xi8>
  %c = arith.constant dense<0> : tensor<1xi8>
  %r = tosa.mul %a, %b, %c : (tensor<3xi8>, tensor<3xi8>, tensor<1xi8>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----

func.func @main() -> tensor<3xi32> {
  %a = arith.constant dense<[37, -46, -32]> : tensor<3xi32>
  %b = arith.constant dense<[94, -15, 53]> : tensor<3xi32>
  %c = arith.constant dense<5> : tensor<1xi8>
  %r = tosa.mul %a, %b, %c : (tensor<3xi32>, tensor<3xi32>, tensor<1xi8>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----

func.func @main() -> tensor<3xi32> {
  %a = arith.constant dense<[-35, -6, -14]> : tensor<3xi32>
  %b = arith.constant dense<[6, 2, 5]> : tensor<3xi32>
  %r = tosa.intdiv %a, %b : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----

func.func @main() -> tensor<3xi32> {
  %a = arith.constant dense<[-40, 54, 99]> : tensor<3xi32>
  %b = arith.constant dense<[83, 25, -66]> : tensor<3xi32>
  %r = tosa.bitwise_and %a, %b : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----

func.func @main() -> tensor<3xi32> {
  %a = arith.constant dense<[48, 41, 97]> : tensor<3xi32>
  %b = arith.constant dense<[-74, -18, -90]> : tensor<3xi32>
  %r = tosa.bitwise_or %a, %b : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----

func.func @main() -> tensor<3xi32> {
  %a = arith.constant dense<[4, -82, -3]> : tensor<3xi32>
  %b = arith.constant dense<[-63, -68, -13]> : tensor<3xi32>
  %r = tosa.bitwise_xor %a, %b : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----

func.func @main() -> tensor<4xi1> {
  %a = arith.constant dense<[true, false, true, true]> : tensor<4xi1>
  %b = arith.constant dense<[true, false, false, false]> : tensor<4xi1>
  %r = tosa.logical_and %a, %b : (tensor<4xi1>, tensor<4xi1>) -> tensor<4xi1>
  return %r : tensor<4xi1>
}

// -----

func.func @main() -> tensor<4xi1> {
  %a = arith.constant dense<[true, false, false, true]> : tensor<4xi1>
  %b = arith.constant dense<[true, false, true, true]> : tensor<4xi1>
  %r = tosa.logical_or %a, %b : (tensor<4xi1>, tensor<4xi1>) -> tensor<4xi1>
  return %r : tensor<4xi1>
}

// -----

func.func @main() -> tensor<4xi1> {
  %a = arith.constant dense<[true, false, true, true]> : tensor<4xi1>
  %b = arith.constant dense<[true, true, false, true]> : tensor<4xi1>
  %r = tosa.logical_xor %a, %b : (tensor<4xi1>, tensor<4xi1>) -> tensor<4xi1>
  return %r : tensor<4xi1>
}

// -----

func.func @main() -> tensor<3xi8> {
  %a = arith.constant dense<[-71, 15, -58]> : tensor<3xi8>
  %b = arith.constant dense<[3, 2, 1]> : tensor<3xi8>
  %r = tosa.logical_left_shift %a, %b : (tensor<3xi8>, tensor<3xi8>) -> tensor<3xi8>
  return %r : tensor<3xi8>
}

// -----

func.func @main() -> tensor<3xi8> {
  %a = arith.constant dense<[11, -4, 38]> : tensor<3xi8>
  %b = arith.constant dense<[4, 4, 7]> : tensor<3xi8>
  %r = tosa.logical_right_shift %a, %b : (tensor<3xi8>, tensor<3xi8>) -> tensor<3xi8>
  return %r : tensor<3xi8>
}

// -----

func.func @main() -> tensor<4xi8> {
  %a = arith.constant dense<[-20, -75, -47, 66]> : tensor<4xi8>
  %b = arith.constant dense<[2, 0, 0, 0]> : tensor<4xi8>
  %r = tosa.arithmetic_right_shift %a, %b {round = true} : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  return %r : tensor<4xi8>
}

// -----

func.func @main() -> tensor<4xi8> {
  %a = arith.constant dense<[-25, 85, 52, -19]> : tensor<4xi8>
  %b = arith.constant dense<[3, 3, 2, 3]> : tensor<4xi8>
  %r = tosa.arithmetic_right_shift %a, %b {round = false} : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  return %r : tensor<4xi8>
}

// -----

func.func @main() -> tensor<3xf32> {
  %a = arith.constant dense<[-3.0, -3.0, 1.0]> : tensor<3xf32>
  %r = tosa.abs %a : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

func.func @main() -> tensor<3xf32> {
  %a = arith.constant dense<[3.25, -2.25, 0.0]> : tensor<3xf32>
  %r = tosa.ceil %a : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

func.func @main() -> tensor<3xf32> {
  %a = arith.constant dense<[-0.75, 3.5, 1.5]> : tensor<3xf32>
  %r = tosa.floor %a : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

func.func @main() -> tensor<3xf32> {
  %a = arith.constant dense<[0.0, -1.25, -0.75]> : tensor<3xf32>
  %r = tosa.cos %a : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

func.func @main() -> tensor<3xf32> {
  %a = arith.constant dense<[0.75, -1.0, -0.25]> : tensor<3xf32>
  %r = tosa.sin %a : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

func.func @main() -> tensor<3xf32> {
  %a = arith.constant dense<[1.75, -2.75, 0.25]> : tensor<3xf32>
  %r = tosa.exp %a : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

func.func @main() -> tensor<3xf32> {
  %a = arith.constant dense<[-2.75, 3.0, -2.75]> : tensor<3xf32>
  %r = tosa.erf %a : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

func.func @main() -> tensor<3xf32> {
  %a = arith.constant dense<[1.25, -0.5, 2.0]> : tensor<3xf32>
  %r = tosa.sigmoid %a : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

func.func @main() -> tensor<3xf32> {
  %a = arith.constant dense<[0.75, -3.5, 1.0]> : tensor<3xf32>
  %r = tosa.tanh %a : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

func.func @main() -> tensor<3xf32> {
  %a = arith.constant dense<[1.5, 2.25, 4.0]> : tensor<3xf32>
  %r = tosa.log %a : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

func.func @main() -> tensor<3xf32> {
  %a = arith.constant dense<[3.25, 2.0, 1.75]> : tensor<3xf32>
  %r = tosa.rsqrt %a : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

func.func @main() -> tensor<3xf32> {
  %a = arith.constant dense<[2.25, 1.25, 3.0]> : tensor<3xf32>
  %r = tosa.reciprocal %a : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

func.func @main() -> tensor<3xi32> {
  %a = arith.constant dense<[56, 48, 52]> : tensor<3xi32>
  %r = tosa.abs %a : (tensor<3xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----

func.func @main() -> tensor<3xi32> {
  %a = arith.constant dense<[-77, -38, -44]> : tensor<3xi32>
  %r = tosa.bitwise_not %a : (tensor<3xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----

func.func @main() -> tensor<3xi32> {
  %a = arith.constant dense<[-95, -38, 2]> : tensor<3xi32>
  %r = tosa.clz %a : (tensor<3xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----

func.func @main() -> tensor<3xi1> {
  %a = arith.constant dense<[true, false, true]> : tensor<3xi1>
  %r = tosa.logical_not %a : (tensor<3xi1>) -> tensor<3xi1>
  return %r : tensor<3xi1>
}

// -----

func.func @main() -> tensor<3xf32> {
  %a = arith.constant dense<[-3.0, -3.75, -4.0]> : tensor<3xf32>
  %b = arith.constant dense<0.0> : tensor<1xf32>
  %c = arith.constant dense<0.0> : tensor<1xf32>
  %r = tosa.negate %a, %b, %c : (tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

func.func @main() -> tensor<4xi8> {
  %a = arith.constant dense<[-26, 92, -9, 26]> : tensor<4xi8>
  %b = arith.constant dense<50> : tensor<1xi8>
  %c = arith.constant dense<29> : tensor<1xi8>
  %r = tosa.negate %a, %b, %c : (tensor<4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4xi8>
  return %r : tensor<4xi8>
}

// -----

func.func @main() -> tensor<4xi1> {
  %a = arith.constant dense<[0, 2, 1, 0]> : tensor<4xi32>
  %b = arith.constant dense<[1]> : tensor<1xi32>
  %r = tosa.equal %a, %b : (tensor<4xi32>, tensor<1xi32>) -> tensor<4xi1>
  return %r : tensor<4xi1>
}

// -----

func.func @main() -> tensor<4xi1> {
  %a = arith.constant dense<[0, 0, 0, 1]> : tensor<4xi32>
  %b = arith.constant dense<[1]> : tensor<1xi32>
  %r = tosa.greater %a, %b : (tensor<4xi32>, tensor<1xi32>) -> tensor<4xi1>
  return %r : tensor<4xi1>
}

// -----

func.func @main() -> tensor<4xi1> {
  %a = arith.constant dense<[0, 2, 2, 2]> : tensor<4xi32>
  %b = arith.constant dense<[1]> : tensor<1xi32>
  %r = tosa.greater_equal %a, %b : (tensor<4xi32>, tensor<1xi32>) -> tensor<4xi1>
  return %r : tensor<4xi1>
}

// -----

func.func @main() -> tensor<2x2xf32> {
  %a = arith.constant dense<[[true], [true]]> : tensor<2x1xi1>
  %b = arith.constant dense<[[-1.75, -3.5], [1.0, -0.75]]> : tensor<2x2xf32>
  %c = arith.constant dense<[[-1.25, 0.75]]> : tensor<1x2xf32>
  %r = tosa.select %a, %b, %c : (tensor<2x1xi1>, tensor<2x2xf32>, tensor<1x2xf32>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// -----

func.func @main() -> tensor<5xi8> {
  %a = arith.constant dense<[0.5, 1.5, -2.5, 300.0, -0.75]> : tensor<5xf32>
  %r = tosa.cast %a : (tensor<5xf32>) -> tensor<5xi8>
  return %r : tensor<5xi8>
}

// -----

func.func @main() -> tensor<3xf32> {
  %a = arith.constant dense<[10, 37, -60]> : tensor<3xi8>
  %r = tosa.cast %a : (tensor<3xi8>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

func.func @main() -> tensor<3xi8> {
  %a = arith.constant dense<[-451, 231, 382]> : tensor<3xi32>
  %r = tosa.cast %a : (tensor<3xi32>) -> tensor<3xi8>
  return %r : tensor<3xi8>
}

// -----

func.func @main() -> tensor<3xi1> {
  %a = arith.constant dense<[2, 0, 1]> : tensor<3xi32>
  %r = tosa.cast %a : (tensor<3xi32>) -> tensor<3xi1>
  return %r : tensor<3xi1>
}

// -----

func.func @main() -> tensor<3xi32> {
  %a = arith.constant dense<[true, false, false]> : tensor<3xi1>
  %r = tosa.cast %a : (tensor<3xi1>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----

func.func @main() -> tensor<2x2xi8> {
  %a = arith.constant dense<[[4945, -7686], [2528, 6022]]> : tensor<2x2xi32>
  %b = arith.constant dense<[1087488392, 1481249440]> : tensor<2xi32>
  %c = arith.constant dense<[35, 38]> : tensor<2xi8>
  %d = arith.constant dense<0> : tensor<1xi32>
  %e = arith.constant dense<-9> : tensor<1xi8>
  %r = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<2x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x2xi8>
  return %r : tensor<2x2xi8>
}

// -----

func.func @main() -> tensor<4xi8> {
  %a = arith.constant dense<[38, -70, -23, 31]> : tensor<4xi8>
  %b = arith.constant dense<[19340]> : tensor<1xi16>
  %c = arith.constant dense<[15]> : tensor<1xi8>
  %d = arith.constant dense<-128> : tensor<1xi8>
  %e = arith.constant dense<3> : tensor<1xi8>
  %r = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = true, output_unsigned = true, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<4xi8>, tensor<1xi16>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4xi8>
  return %r : tensor<4xi8>
}

// -----

func.func @main() -> tensor<3xi8> {
  %a = arith.constant dense<[-126, -128, -125]> : tensor<3xi8>
  %b = arith.constant dense<[7, -8, 9, 10]> : tensor<4xi8>
  %r = tosa.table %a, %b : (tensor<3xi8>, tensor<4xi8>) -> tensor<3xi8>
  return %r : tensor<3xi8>
}

// -----

func.func @main() -> tensor<3xi32> {
  %a = arith.constant dense<[-32768, -32700, -32600]> : tensor<3xi16>
  %b = arith.constant dense<[100, -50, 8]> : tensor<3xi16>
  %r = tosa.table %a, %b : (tensor<3xi16>, tensor<3xi16>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}
