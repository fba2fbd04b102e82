// RUN: irlab-opt --split-input-file %s

func.func @clamp(%a: tensor<2x3xf32>) {
  %0 = tosa.clamp %a {max_val = 6.0 : f32, min_val = 0.0 : f32, nan_mode = IGNORE} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @unsigned_clamp(%a: tensor<2x3xui8>) {
  %0 = tosa.clamp %a {max_val = 200 : ui8, min_val = 3 : ui8} : (tensor<2x3xui8>) -> tensor<2x3xui8>
  return
}

// -----

func.func @quantized_clamp(%a: tensor<2x!quant.uniform<i8:f32, 0.5:3>>) {
  %0 = tosa.clamp %a {max_val = 100 : i8, min_val = -3 : i8} : (tensor<2x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<2x!quant.uniform<i8:f32, 0.5:3>>
  return
}

// -----

func.func @add(%a: tensor<2x1xf32>, %b: tensor<1x3xf32>) {
  %0 = tosa.add %a, %b : (tensor<2x1xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @sub(%a: tensor<?x3xf32>, %b: tensor<*xf32>) {
  %0 = tosa.sub %a, %b : (tensor<?x3xf32>, tensor<*xf32>) -> tensor<?x3xf32>
  return
}

// -----

func.func @mul(%a: tensor<2x1xf32>, %b: tensor<2x3xf32>) {
  %c0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.mul %a, %b, %c0 : (tensor<2x1xf32>, tensor<2x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return
}

// -----

func.func @widening_mul(%a: tensor<2x3xi8>, %b: tensor<1x3xi8>) {
  %c0 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.mul %a, %b, %c0 : (tensor<2x3xi8>, tensor<1x3xi8>, tensor<1xi8>) -> tensor<2x3xi32>
  return
}

// -----

func.func @maximum(%a: tensor<2x1xf32>, %b: tensor<2x3xf32>) {
  %0 = tosa.maximum %a, %b {nan_mode = IGNORE} : (tensor<2x1xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @minimum(%a: tensor<2x1xf32>, %b: tensor<2x3xf32>) {
  %0 = tosa.minimum %a, %b {nan_mode = #tosa.nan_mode<PROPAGATE>, note = unit} : (tensor<2x1xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @arithmetic_right_shift(%a: tensor<2x3xi32>, %b: tensor<1x1xi32>) {
  %0 = tosa.arithmetic_right_shift %a, %b {round = true} : (tensor<2x3xi32>, tensor<1x1xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @table(%a: tensor<2x3xi8>, %b: tensor<256xi8>) {
  %0 = tosa.table %a, %b : (tensor<2x3xi8>, tensor<256xi8>) -> tensor<2x3xi8>
  return
}

// -----

func.func @negate(%a: tensor<2x3xi8>) {
  %c0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c1 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.negate %a, %c0, %c1 : (tensor<2x3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3xi8>
  return
}

// -----

func.func @select(%a: tensor<2x1xi1>, %b: tensor<2x3xf32>, %c: tensor<1x3xf32>) {
  %0 = tosa.select %a, %b, %c : (tensor<2x1xi1>, tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @equal(%a: tensor<2x1xf32>, %b: tensor<2x3xf32>) {
  %0 = tosa.equal %a, %b : (tensor<2x1xf32>, tensor<2x3xf32>) -> tensor<2x3xi1>
  return
}

// -----

func.func @greater(%a: tensor<2x1xi32>, %b: tensor<2x3xi32>) {
  %0 = tosa.greater %a, %b : (tensor<2x1xi32>, tensor<2x3xi32>) -> tensor<2x3xi1>
  return
}

// -----

func.func @cast(%a: tensor<2x3xf32>) {
  %0 = tosa.cast %a : (tensor<2x3xf32>) -> tensor<2x3xi16>
  return
}

// -----

func.func @cast_from_block_scaled(%a: tensor<4x64xf4E2M1FN>, %b: tensor<4x2xf8E8M0FNU>) {
  %0 = tosa.cast_from_block_scaled %a, %b {block_size = BLOCK_SIZE_32} : (tensor<4x64xf4E2M1FN>, tensor<4x2xf8E8M0FNU>) -> tensor<4x64xf32>
  return
}

// -----

func.func @cast_to_block_scaled(%a: tensor<4x64xf32>) {
  %0:2 = tosa.cast_to_block_scaled %a {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<4x64xf32>) -> (tensor<4x64x!tosa.mxint8>, tensor<4x2xf8E8M0FNU>)
  return
}

// -----

func.func @rescale(%a: tensor<2x3xi32>, %b: tensor<3xi32>, %c: tensor<3xi8>) {
  %c0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c1 = "tosa.const"() <{values = dense<-4> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.rescale %a, %b, %c, %c0, %c1 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<2x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x3xi8>
  return
}

// -----

func.func @unsigned_rescale(%a: tensor<2x3xi16>, %b: tensor<1xi16>, %c: tensor<1xi8>) {
  %c0 = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c1 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %0 = tosa.rescale %a, %b, %c, %c0, %c1 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<2x3xi16>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<2x3xi16>
  return
}

// -----

func.func @floats(%a: tensor<4xf32>) {
  %0 = tosa.abs %a : (tensor<4xf32>) -> tensor<4xf32>
  %1 = tosa.ceil %a : (tensor<4xf32>) -> tensor<4xf32>
  %2 = tosa.cos %a : (tensor<4xf32>) -> tensor<4xf32>
  %3 = tosa.erf %a : (tensor<4xf32>) -> tensor<4xf32>
  %4 = tosa.exp %a : (tensor<4xf32>) -> tensor<4xf32>
  %5 = tosa.floor %a : (tensor<4xf32>) -> tensor<4xf32>
  %6 = tosa.log %a : (tensor<4xf32>) -> tensor<4xf32>
  %7 = tosa.reciprocal %a : (tensor<4xf32>) -> tensor<4xf32>
  %8 = tosa.rsqrt %a : (tensor<4xf32>) -> tensor<4xf32>
  %9 = tosa.sigmoid %a : (tensor<4xf32>) -> tensor<4xf32>
  %10 = tosa.sin %a : (tensor<4xf32>) -> tensor<4xf32>
  %11 = tosa.tanh %a : (tensor<4xf32>) -> tensor<4xf32>
  %12 = tosa.pow %a, %a : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %13 = tosa.greater_equal %a, %a : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
  return
}

// -----

func.func @integers(%a: tensor<4xi32>) {
  %0 = tosa.bitwise_not %a : (tensor<4xi32>) -> tensor<4xi32>
  %1 = tosa.clz %a : (tensor<4xi32>) -> tensor<4xi32>
  %2 = tosa.bitwise_and %a, %a : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %3 = tosa.bitwise_or %a, %a : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %4 = tosa.bitwise_xor %a, %a : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %5 = tosa.intdiv %a, %a : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %6 = tosa.logical_left_shift %a, %a : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %7 = tosa.logical_right_shift %a, %a : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  return
}

// -----

func.func @booleans(%a: tensor<4xi1>) {
  %0 = tosa.logical_not %a : (tensor<4xi1>) -> tensor<4xi1>
  %1 = tosa.logical_and %a, %a : (tensor<4xi1>, tensor<4xi1>) -> tensor<4xi1>
  %2 = tosa.logical_or %a, %a : (tensor<4xi1>, tensor<4xi1>) -> tensor<4xi1>
  %3 = tosa.logical_xor %a, %a : (tensor<4xi1>, tensor<4xi1>) -> tensor<4xi1>
  return
}

// -----

func.func @apply_scale(%a: vector<4xi32>, %b: vector<4xi8>) {
  %0 = tosa.apply_scale %a, %a, %b {rounding_mode = SINGLE_ROUND} : (vector<4xi32>, vector<4xi32>, vector<4xi8>) -> vector<4xi32>
  return
}
