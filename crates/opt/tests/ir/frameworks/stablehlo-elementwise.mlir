// RUN: irlab-opt %s --stablehlo-legalize-to-linalg

func.func @abs_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.abs %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @abs_i32(%a: tensor<2xi32>) -> (tensor<2xi32>) {
  %r = stablehlo.abs %a : (tensor<2xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @abs_comp(%a: tensor<2xcomplex<f32>>) -> (tensor<2xf32>) {
  %r = stablehlo.abs %a : (tensor<2xcomplex<f32>>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @cbrt_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.cbrt %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @cbrt_comp(%a: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.cbrt %a : (tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @ceil_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.ceil %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @cosine_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.cosine %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @cosine_comp(%a: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.cosine %a : (tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @count_leading_zeros_i32(%a: tensor<2xi32>) -> (tensor<2xi32>) {
  %r = stablehlo.count_leading_zeros %a : (tensor<2xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @exponential_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.exponential %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @exponential_comp(%a: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.exponential %a : (tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @exponential_minus_one_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.exponential_minus_one %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @exponential_minus_one_comp(%a: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.exponential_minus_one %a : (tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @floor_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.floor %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @imag_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.imag %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @imag_comp(%a: tensor<2xcomplex<f32>>) -> (tensor<2xf32>) {
  %r = stablehlo.imag %a : (tensor<2xcomplex<f32>>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @real_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.real %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @real_comp(%a: tensor<2xcomplex<f32>>) -> (tensor<2xf32>) {
  %r = stablehlo.real %a : (tensor<2xcomplex<f32>>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @log_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.log %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @log_comp(%a: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.log %a : (tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @log_plus_one_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.log_plus_one %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @log_plus_one_comp(%a: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.log_plus_one %a : (tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @logistic_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.logistic %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @logistic_comp(%a: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.logistic %a : (tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @negate_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.negate %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @negate_i32(%a: tensor<2xi32>) -> (tensor<2xi32>) {
  %r = stablehlo.negate %a : (tensor<2xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @negate_ui32(%a: tensor<2xui32>) -> (tensor<2xui32>) {
  %r = stablehlo.negate %a : (tensor<2xui32>) -> (tensor<2xui32>)
  return %r : tensor<2xui32>
}

func.func @negate_comp(%a: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.negate %a : (tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @not_i32(%a: tensor<2xi32>) -> (tensor<2xi32>) {
  %r = stablehlo.not %a : (tensor<2xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @not_i1(%a: tensor<2xi1>) -> (tensor<2xi1>) {
  %r = stablehlo.not %a : (tensor<2xi1>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @popcnt_i32(%a: tensor<2xi32>) -> (tensor<2xi32>) {
  %r = stablehlo.popcnt %a : (tensor<2xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @round_nearest_afz_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.round_nearest_afz %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @round_nearest_even_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.round_nearest_even %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @rsqrt_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.rsqrt %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @rsqrt_comp(%a: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.rsqrt %a : (tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @sign_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.sign %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @sign_i32(%a: tensor<2xi32>) -> (tensor<2xi32>) {
  %r = stablehlo.sign %a : (tensor<2xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @sign_comp(%a: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.sign %a : (tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @sine_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.sine %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @sine_comp(%a: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.sine %a : (tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @sqrt_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.sqrt %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @sqrt_comp(%a: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.sqrt %a : (tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @tan_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.tan %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @tan_comp(%a: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.tan %a : (tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @tanh_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.tanh %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @tanh_comp(%a: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.tanh %a : (tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @is_finite_f32(%a: tensor<2xf32>) -> (tensor<2xi1>) {
  %r = stablehlo.is_finite %a : (tensor<2xf32>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @add_i1(%a: tensor<2xi1>, %b: tensor<2xi1>) -> (tensor<2xi1>) {
  %r = stablehlo.add %a, %b : (tensor<2xi1>, tensor<2xi1>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @add_comp(%a: tensor<2xcomplex<f32>>, %b: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.add %a, %b : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @subtract_comp(%a: tensor<2xcomplex<f32>>, %b: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.subtract %a, %b : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @multiply_i1(%a: tensor<2xi1>, %b: tensor<2xi1>) -> (tensor<2xi1>) {
  %r = stablehlo.multiply %a, %b : (tensor<2xi1>, tensor<2xi1>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @multiply_comp(%a: tensor<2xcomplex<f32>>, %b: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.multiply %a, %b : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @divide_i32(%a: tensor<2xi32>, %b: tensor<2xi32>) -> (tensor<2xi32>) {
  %r = stablehlo.divide %a, %b : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @divide_ui32(%a: tensor<2xui32>, %b: tensor<2xui32>) -> (tensor<2xui32>) {
  %r = stablehlo.divide %a, %b : (tensor<2xui32>, tensor<2xui32>) -> (tensor<2xui32>)
  return %r : tensor<2xui32>
}

func.func @divide_comp(%a: tensor<2xcomplex<f32>>, %b: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.divide %a, %b : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @remainder_i32(%a: tensor<2xi32>, %b: tensor<2xi32>) -> (tensor<2xi32>) {
  %r = stablehlo.remainder %a, %b : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @remainder_ui32(%a: tensor<2xui32>, %b: tensor<2xui32>) -> (tensor<2xui32>) {
  %r = stablehlo.remainder %a, %b : (tensor<2xui32>, tensor<2xui32>) -> (tensor<2xui32>)
  return %r : tensor<2xui32>
}

func.func @remainder_f32(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.remainder %a, %b : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @maximum_i1(%a: tensor<2xi1>, %b: tensor<2xi1>) -> (tensor<2xi1>) {
  %r = stablehlo.maximum %a, %b : (tensor<2xi1>, tensor<2xi1>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @maximum_ui32(%a: tensor<2xui32>, %b: tensor<2xui32>) -> (tensor<2xui32>) {
  %r = stablehlo.maximum %a, %b : (tensor<2xui32>, tensor<2xui32>) -> (tensor<2xui32>)
  return %r : tensor<2xui32>
}

func.func @maximum_f32(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.maximum %a, %b : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @maximum_comp(%a: tensor<2xcomplex<f32>>, %b: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.maximum %a, %b : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @minimum_i1(%a: tensor<2xi1>, %b: tensor<2xi1>) -> (tensor<2xi1>) {
  %r = stablehlo.minimum %a, %b : (tensor<2xi1>, tensor<2xi1>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @minimum_comp(%a: tensor<2xcomplex<f32>>, %b: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.minimum %a, %b : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @power_f32(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.power %a, %b : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @power_i32(%a: tensor<2xi32>, %b: tensor<2xi32>) -> (tensor<2xi32>) {
  %r = stablehlo.power %a, %b : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @power_ui8(%a: tensor<2xui8>, %b: tensor<2xui8>) -> (tensor<2xui8>) {
  %r = stablehlo.power %a, %b : (tensor<2xui8>, tensor<2xui8>) -> (tensor<2xui8>)
  return %r : tensor<2xui8>
}

func.func @power_comp(%a: tensor<2xcomplex<f32>>, %b: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.power %a, %b : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @atan2_f32(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.atan2 %a, %b : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @atan2_comp(%a: tensor<2xcomplex<f32>>, %b: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.atan2 %a, %b : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @shift_left_i32(%a: tensor<2xi32>, %b: tensor<2xi32>) -> (tensor<2xi32>) {
  %r = stablehlo.shift_left %a, %b : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @shift_right_arithmetic_i32(%a: tensor<2xi32>, %b: tensor<2xi32>) -> (tensor<2xi32>) {
  %r = stablehlo.shift_right_arithmetic %a, %b : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @shift_right_logical_i32(%a: tensor<2xi32>, %b: tensor<2xi32>) -> (tensor<2xi32>) {
  %r = stablehlo.shift_right_logical %a, %b : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @cmp_LT_i1(%a: tensor<2xi1>, %b: tensor<2xi1>) -> (tensor<2xi1>) {
  %r = stablehlo.compare LT, %a, %b : (tensor<2xi1>, tensor<2xi1>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @cmp_LT_ui8(%a: tensor<2xui8>, %b: tensor<2xui8>) -> (tensor<2xi1>) {
  %r = stablehlo.compare LT, %a, %b : (tensor<2xui8>, tensor<2xui8>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @cmp_NE_f32(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xi1>) {
  %r = stablehlo.compare NE, %a, %b : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @cmp_LT_f32(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xi1>) {
  %r = stablehlo.compare LT, %a, %b, TOTALORDER : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @cmp_EQ_f32(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xi1>) {
  %r = stablehlo.compare EQ, %a, %b, TOTALORDER : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @cmp_EQ_comp(%a: tensor<2xcomplex<f32>>, %b: tensor<2xcomplex<f32>>) -> (tensor<2xi1>) {
  %r = stablehlo.compare EQ, %a, %b : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @cmp_NE_comp(%a: tensor<2xcomplex<f32>>, %b: tensor<2xcomplex<f32>>) -> (tensor<2xi1>) {
  %r = stablehlo.compare NE, %a, %b : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @cmp_LT_comp(%a: tensor<2xcomplex<f32>>, %b: tensor<2xcomplex<f32>>) -> (tensor<2xi1>) {
  %r = stablehlo.compare LT, %a, %b : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @cmp_LT_i32(%a: tensor<2xi32>, %b: tensor<2xi32>) -> (tensor<2xi1>) {
  %r = stablehlo.compare LT, %a, %b, UNSIGNED : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @convert_i1_f32(%a: tensor<2xi1>) -> (tensor<2xf32>) {
  %r = stablehlo.convert %a : (tensor<2xi1>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @convert_i1_i32(%a: tensor<2xi1>) -> (tensor<2xi32>) {
  %r = stablehlo.convert %a : (tensor<2xi1>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @convert_ui8_i32(%a: tensor<2xui8>) -> (tensor<2xi32>) {
  %r = stablehlo.convert %a : (tensor<2xui8>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @convert_i32_ui32(%a: tensor<2xi32>) -> (tensor<2xui32>) {
  %r = stablehlo.convert %a : (tensor<2xi32>) -> (tensor<2xui32>)
  return %r : tensor<2xui32>
}

func.func @convert_f32_i1(%a: tensor<2xf32>) -> (tensor<2xi1>) {
  %r = stablehlo.convert %a : (tensor<2xf32>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @convert_i32_i1(%a: tensor<2xi32>) -> (tensor<2xi1>) {
  %r = stablehlo.convert %a : (tensor<2xi32>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @convert_f32_ui8(%a: tensor<2xf32>) -> (tensor<2xui8>) {
  %r = stablehlo.convert %a : (tensor<2xf32>) -> (tensor<2xui8>)
  return %r : tensor<2xui8>
}

func.func @convert_f32_i32(%a: tensor<2xf32>) -> (tensor<2xi32>) {
  %r = stablehlo.convert %a : (tensor<2xf32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @convert_bf16_f16(%a: tensor<2xbf16>) -> (tensor<2xf16>) {
  %r = stablehlo.convert %a : (tensor<2xbf16>) -> (tensor<2xf16>)
  return %r : tensor<2xf16>
}

func.func @convert_f64_f16(%a: tensor<2xf64>) -> (tensor<2xf16>) {
  %r = stablehlo.convert %a : (tensor<2xf64>) -> (tensor<2xf16>)
  return %r : tensor<2xf16>
}

func.func @convert_f32_comp(%a: tensor<2xf32>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.convert %a : (tensor<2xf32>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @convert_i32_comp(%a: tensor<2xi32>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.convert %a : (tensor<2xi32>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @convert_comp_f64(%a: tensor<2xcomplex<f32>>) -> (tensor<2xf64>) {
  %r = stablehlo.convert %a : (tensor<2xcomplex<f32>>) -> (tensor<2xf64>)
  return %r : tensor<2xf64>
}

func.func @convert_comp_i1(%a: tensor<2xcomplex<f32>>) -> (tensor<2xi1>) {
  %r = stablehlo.convert %a : (tensor<2xcomplex<f32>>) -> (tensor<2xi1>)
  return %r : tensor<2xi1>
}

func.func @convert_comp_comp(%a: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f64>>) {
  %r = stablehlo.convert %a : (tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f64>>)
  return %r : tensor<2xcomplex<f64>>
}

func.func @convert_f32_f32(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.convert %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @convert_f8E5_f8E4(%a: tensor<2xf8E5M2>) -> (tensor<2xf8E4M3FN>) {
  %r = stablehlo.convert %a : (tensor<2xf8E5M2>) -> (tensor<2xf8E4M3FN>)
  return %r : tensor<2xf8E4M3FN>
}

func.func @clamp(%a: tensor<f32>, %b: tensor<?xf32>, %c: tensor<f32>) -> (tensor<?xf32>) {
  %r = stablehlo.clamp %a, %b, %c : (tensor<f32>, tensor<?xf32>, tensor<f32>) -> (tensor<?xf32>)
  return %r : tensor<?xf32>
}

func.func @clamp_u(%a: tensor<2xui8>, %b: tensor<2xui8>, %c: tensor<2xui8>) -> (tensor<2xui8>) {
  %r = stablehlo.clamp %a, %b, %c : (tensor<2xui8>, tensor<2xui8>, tensor<2xui8>) -> (tensor<2xui8>)
  return %r : tensor<2xui8>
}

func.func @select(%a: tensor<i1>, %b: tensor<2x?xf32>, %c: tensor<2x?xf32>) -> (tensor<2x?xf32>) {
  %r = stablehlo.select %a, %b, %c : (tensor<i1>, tensor<2x?xf32>, tensor<2x?xf32>) -> (tensor<2x?xf32>)
  return %r : tensor<2x?xf32>
}

func.func @scalar(%a: tensor<f32>, %b: tensor<f32>) -> (tensor<f32>) {
  %r = stablehlo.add %a, %b : (tensor<f32>, tensor<f32>) -> (tensor<f32>)
  return %r : tensor<f32>
}

func.func @mixed(%a: tensor<?x3xf32>, %b: tensor<2x?xf32>) -> (tensor<?x?xf32>) {
  %r = stablehlo.add %a, %b : (tensor<?x3xf32>, tensor<2x?xf32>) -> (tensor<?x?xf32>)
  return %r : tensor<?x?xf32>
}

func.func @sharper(%a: tensor<?xf32>, %b: tensor<?xf32>) -> (tensor<3xf32>) {
  %r = stablehlo.add %a, %b {x.y = 1} : (tensor<?xf32>, tensor<?xf32>) -> (tensor<3xf32>)
  return %r : tensor<3xf32>
}

func.func @splat(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %k = stablehlo.constant dense<2.0> : tensor<2xf32>
  %r = stablehlo.add %k, %a : tensor<2xf32>
  return %r : tensor<2xf32>
}

func.func @splats() -> (tensor<2xui8>) {
  %k = stablehlo.constant dense<2> : tensor<2xui8>
  %r = stablehlo.add %k, %k : tensor<2xui8>
  return %r : tensor<2xui8>
}

func.func @splat0(%a: tensor<f32>) -> (tensor<f32>) {
  %k = stablehlo.constant dense<2.0> : tensor<f32>
  %r = stablehlo.add %k, %a : tensor<f32>
  return %r : tensor<f32>
}

func.func @splatc(%a: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %k = stablehlo.constant dense<(2.0,1.0)> : tensor<2xcomplex<f32>>
  %r = stablehlo.add %k, %a : tensor<2xcomplex<f32>>
  return %r : tensor<2xcomplex<f32>>
}

func.func @precision(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.reduce_precision %a, format = e5m10 : tensor<2xf32>
  return %r : tensor<2xf32>
}

func.func @bitcast(%a: tensor<2xf32>) -> (tensor<2xui32>) {
  %r = stablehlo.bitcast_convert %a : (tensor<2xf32>) -> (tensor<2xui32>)
  return %r : tensor<2xui32>
}

func.func @bitcast_same(%a: tensor<2xi32>) -> (tensor<2xui32>) {
  %r = stablehlo.bitcast_convert %a : (tensor<2xi32>) -> (tensor<2xui32>)
  return %r : tensor<2xui32>
}

func.func @bitcast_narrow(%a: tensor<2xf32>) -> (tensor<2x4xi8>) {
  %r = stablehlo.bitcast_convert %a : (tensor<2xf32>) -> (tensor<2x4xi8>)
  return %r : tensor<2x4xi8>
}

func.func @bitcast_wide(%a: tensor<2x2xf16>) -> (tensor<2xf32>) {
  %r = stablehlo.bitcast_convert %a : (tensor<2x2xf16>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @empty(%a: tensor<0xf32>) -> (tensor<0xf32>) {
  %r = stablehlo.add %a, %a : tensor<0xf32>
  return %r : tensor<0xf32>
}
