// RUN: irlab-opt %s --tosa-to-linalg

func.func @abs_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = tosa.abs %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @abs_i32(%a: tensor<2xi32>) -> (tensor<2xi32>) {
  %r = tosa.abs %a : (tensor<2xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @bitwise_not_i32(%a: tensor<2xi32>) -> (tensor<2xi32>) {
  %r = tosa.bitwise_not %a : (tensor<2xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @ceil_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = tosa.ceil %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @floor_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = tosa.floor %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @clz_i32(%a: tensor<2xi32>) -> (tensor<2xi32>) {
  %r = tosa.clz %a : (tensor<2xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @exp_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = tosa.exp %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @log_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = tosa.log %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @sin_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = tosa.sin %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @cos_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = tosa.cos %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @tanh_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = tosa.tanh %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @erf_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = tosa.erf %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @rsqrt_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = tosa.rsqrt %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @reciprocal_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = tosa.reciprocal %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @sigmoid_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = tosa.sigmoid %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @logical_not_i1(%a: tensor<2xi1>) -> (tensor<2xi1>) {
  %r = tosa.logical_not %a : (tensor<2xi1>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @identity_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = tosa.identity %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @add_f32(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = tosa.add %a, %b : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @add_i32(%a: tensor<2xi32>, %b: tensor<2xi32>) -> (tensor<2xi32>) {
  %r = tosa.add %a, %b : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @sub_i32(%a: tensor<2xi32>, %b: tensor<2xi32>) -> (tensor<2xi32>) {
  %r = tosa.sub %a, %b : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @intdiv_i32(%a: tensor<2xi32>, %b: tensor<2xi32>) -> (tensor<2xi32>) {
  %r = tosa.intdiv %a, %b : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @pow_f32(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = tosa.pow %a, %b : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @bitwise_and_i8(%a: tensor<2xi8>, %b: tensor<2xi8>) -> (tensor<2xi8>) {
  %r = tosa.bitwise_and %a, %b : (tensor<2xi8>, tensor<2xi8>) -> (tensor<2xi8>)
  return %r : tensor<2xi8>
}

func.func @bitwise_or_i8(%a: tensor<2xi8>, %b: tensor<2xi8>) -> (tensor<2xi8>) {
  %r = tosa.bitwise_or %a, %b : (tensor<2xi8>, tensor<2xi8>) -> (tensor<2xi8>)
  return %r : tensor<2xi8>
}

func.func @bitwise_xor_i8(%a: tensor<2xi8>, %b: tensor<2xi8>) -> (tensor<2xi8>) {
  %r = tosa.bitwise_xor %a, %b : (tensor<2xi8>, tensor<2xi8>) -> (tensor<2xi8>)
  return %r : tensor<2xi8>
}

func.func @logical_and_i1(%a: tensor<2xi1>, %b: tensor<2xi1>) -> (tensor<2xi1>) {
  %r = tosa.logical_and %a, %b : (tensor<2xi1>, tensor<2xi1>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @logical_or_i1(%a: tensor<2xi1>, %b: tensor<2xi1>) -> (tensor<2xi1>) {
  %r = tosa.logical_or %a, %b : (tensor<2xi1>, tensor<2xi1>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @logical_xor_i1(%a: tensor<2xi1>, %b: tensor<2xi1>) -> (tensor<2xi1>) {
  %r = tosa.logical_xor %a, %b : (tensor<2xi1>, tensor<2xi1>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @logical_left_shift_i32(%a: tensor<2xi32>, %b: tensor<2xi32>) -> (tensor<2xi32>) {
  %r = tosa.logical_left_shift %a, %b : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @logical_right_shift_i32(%a: tensor<2xi32>, %b: tensor<2xi32>) -> (tensor<2xi32>) {
  %r = tosa.logical_right_shift %a, %b : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @maximum_f32(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = tosa.maximum %a, %b : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @maximum_i32(%a: tensor<2xi32>, %b: tensor<2xi32>) -> (tensor<2xi32>) {
  %r = tosa.maximum %a, %b : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @minimum_f32(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = tosa.minimum %a, %b : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @equal_f32(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xi1>) {
  %r = tosa.equal %a, %b : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @equal_i32(%a: tensor<2xi32>, %b: tensor<2xi32>) -> (tensor<2xi1>) {
  %r = tosa.equal %a, %b : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @greater_f32(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xi1>) {
  %r = tosa.greater %a, %b : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @greater_i32(%a: tensor<2xi32>, %b: tensor<2xi32>) -> (tensor<2xi1>) {
  %r = tosa.greater %a, %b : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @greater_equal_f32(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xi1>) {
  %r = tosa.greater_equal %a, %b : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @greater_equal_i32(%a: tensor<2xi32>, %b: tensor<2xi32>) -> (tensor<2xi1>) {
  %r = tosa.greater_equal %a, %b : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @max_ignore(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = tosa.maximum %a, %b {nan_mode = IGNORE} : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @ars_true(%a: tensor<2xi32>, %b: tensor<2xi32>) -> (tensor<2xi32>) {
  %r = tosa.arithmetic_right_shift %a, %b {round = true} : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @ars_false(%a: tensor<2xi32>, %b: tensor<2xi32>) -> (tensor<2xi32>) {
  %r = tosa.arithmetic_right_shift %a, %b {round = false} : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @select(%a: tensor<2xi1>, %b: tensor<2xf32>, %c: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = tosa.select %a, %b, %c : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @mul_f(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xf32>) {
  %k0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %b, %k0 : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @mul_i(%a: tensor<2xi16>, %b: tensor<2xi16>) -> (tensor<2xi32>) {
  %k0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %b, %k0 : (tensor<2xi16>, tensor<2xi16>, tensor<1xi8>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @mul_s(%a: tensor<2xi32>, %b: tensor<2xi32>) -> (tensor<2xi32>) {
  %k0 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %b, %k0 : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @mul_d(%a: tensor<2xi32>, %b: tensor<2xi32>, %c: tensor<1xi8>) -> (tensor<2xi32>) {
  %r = tosa.mul %a, %b, %c : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @mul_d16(%a: tensor<2x3xi16>, %b: tensor<2x3xi16>, %c: tensor<1xi8>) -> (tensor<2x3xi32>) {
  %r = tosa.mul %a, %b, %c : (tensor<2x3xi16>, tensor<2x3xi16>, tensor<1xi8>) -> (tensor<2x3xi32>)
  return %r : tensor<2x3xi32>
}

func.func @mul_fd(%a: tensor<2xf32>, %b: tensor<2xf32>, %c: tensor<1xi8>) -> (tensor<2xf32>) {
  %r = tosa.mul %a, %b, %c : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @neg_f(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %k0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %k1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.negate %a, %k0, %k1 : (tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @neg_i(%a: tensor<2xi32>) -> (tensor<2xi32>) {
  %k0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %k1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.negate %a, %k0, %k1 : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @neg_i8(%a: tensor<2xi8>) -> (tensor<2xi8>) {
  %k0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %k1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.negate %a, %k0, %k1 : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<2xi8>)
  return %r : tensor<2xi8>
}

func.func @neg_z(%a: tensor<2xi8>) -> (tensor<2xi8>) {
  %k0 = "tosa.const"() <{values = dense<7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %k1 = "tosa.const"() <{values = dense<-3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.negate %a, %k0, %k1 : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<2xi8>)
  return %r : tensor<2xi8>
}

func.func @neg_d(%a: tensor<2xi8>, %b: tensor<1xi8>, %c: tensor<1xi8>) -> (tensor<2xi8>) {
  %r = tosa.negate %a, %b, %c : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<2xi8>)
  return %r : tensor<2xi8>
}

func.func @neg_h(%a: tensor<2xi8>, %b: tensor<1xi8>) -> (tensor<2xi8>) {
  %k0 = "tosa.const"() <{values = dense<7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.negate %a, %b, %k0 : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<2xi8>)
  return %r : tensor<2xi8>
}

func.func @clamp_f(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = tosa.clamp %a {min_val = 1.0 : f32, max_val = 5.0 : f32} : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @clamp_n(%a: tensor<2xf16>) -> (tensor<2xf16>) {
  %r = tosa.clamp %a {min_val = 1.0 : f16, max_val = 5.0 : f16, nan_mode = IGNORE} : (tensor<2xf16>) -> (tensor<2xf16>)
  return %r : tensor<2xf16>
}

func.func @clamp_i(%a: tensor<2xi8>) -> (tensor<2xi8>) {
  %r = tosa.clamp %a {min_val = -3 : i8, max_val = 5 : i8} : (tensor<2xi8>) -> (tensor<2xi8>)
  return %r : tensor<2xi8>
}

func.func @clamp_u(%a: tensor<2xui8>) -> (tensor<2xui8>) {
  %r = tosa.clamp %a {min_val = 3 : ui8, max_val = 200 : ui8} : (tensor<2xui8>) -> (tensor<2xui8>)
  return %r : tensor<2xui8>
}

func.func @cast_f32_f16(%a: tensor<2xf32>) -> (tensor<2xf16>) {
  %r = tosa.cast %a : (tensor<2xf32>) -> (tensor<2xf16>)
  return %r : tensor<2xf16>
}

func.func @cast_f16_f32(%a: tensor<2xf16>) -> (tensor<2xf32>) {
  %r = tosa.cast %a : (tensor<2xf16>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @cast_bf16_f16(%a: tensor<2xbf16>) -> (tensor<2xf16>) {
  %r = tosa.cast %a : (tensor<2xbf16>) -> (tensor<2xf16>)
  return %r : tensor<2xf16>
}

func.func @cast_i1_f32(%a: tensor<2xi1>) -> (tensor<2xf32>) {
  %r = tosa.cast %a : (tensor<2xi1>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @cast_i1_i8(%a: tensor<2xi1>) -> (tensor<2xi8>) {
  %r = tosa.cast %a : (tensor<2xi1>) -> (tensor<2xi8>)
  return %r : tensor<2xi8>
}

func.func @cast_i8_f32(%a: tensor<2xi8>) -> (tensor<2xf32>) {
  %r = tosa.cast %a : (tensor<2xi8>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @cast_ui8_f32(%a: tensor<2xui8>) -> (tensor<2xf32>) {
  %r = tosa.cast %a : (tensor<2xui8>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @cast_f32_i1(%a: tensor<2xf32>) -> (tensor<2xi1>) {
  %r = tosa.cast %a : (tensor<2xf32>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @cast_i32_i1(%a: tensor<2xi32>) -> (tensor<2xi1>) {
  %r = tosa.cast %a : (tensor<2xi32>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @cast_i8_i32(%a: tensor<2xi8>) -> (tensor<2xi32>) {
  %r = tosa.cast %a : (tensor<2xi8>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @cast_ui8_i32(%a: tensor<2xui8>) -> (tensor<2xi32>) {
  %r = tosa.cast %a : (tensor<2xui8>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @cast_i32_i8(%a: tensor<2xi32>) -> (tensor<2xi8>) {
  %r = tosa.cast %a : (tensor<2xi32>) -> (tensor<2xi8>)
  return %r : tensor<2xi8>
}

func.func @cast_f32_i8(%a: tensor<2xf32>) -> (tensor<2xi8>) {
  %r = tosa.cast %a : (tensor<2xf32>) -> (tensor<2xi8>)
  return %r : tensor<2xi8>
}

func.func @cast_f32_i32(%a: tensor<2xf32>) -> (tensor<2xi32>) {
  %r = tosa.cast %a : (tensor<2xf32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @cast_f16_i32(%a: tensor<2xf16>) -> (tensor<2xi32>) {
  %r = tosa.cast %a : (tensor<2xf16>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @cast_f16_i16(%a: tensor<2xf16>) -> (tensor<2xi16>) {
  %r = tosa.cast %a : (tensor<2xf16>) -> (tensor<2xi16>)
  return %r : tensor<2xi16>
}

func.func @cast_f32_i64(%a: tensor<2xf32>) -> (tensor<2xi64>) {
  %r = tosa.cast %a : (tensor<2xf32>) -> (tensor<2xi64>)
  return %r : tensor<2xi64>
}

func.func @cast_f32_ui8(%a: tensor<2xf32>) -> (tensor<2xui8>) {
  %r = tosa.cast %a : (tensor<2xf32>) -> (tensor<2xui8>)
  return %r : tensor<2xui8>
}

func.func @cast_f32_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = tosa.cast %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}
