// RUN: irlab-opt --split-input-file --verify-diagnostics %s

// expected-error @below {{invalid rank (must be >= 0): -1}}
func.func private @f(!tosa.shape<-1>)

// -----

tosa.variable @v : i32
// expected-error @below {{custom op 'tosa.variable' expected shaped type}}
func.func private @next()

// -----

tosa.variable @v = unit
// expected-error @below {{custom op 'tosa.variable' expected Typed attr}}
func.func private @next()

// -----

func.func @f() {
  // expected-error @below {{'tosa.variable_read' op 'v' has not been declared by 'tosa.variable'}}
  %0 = tosa.variable_read @v : tensor<f32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  // expected-error @below {{custom op 'tosa.maximum' invalid nan_mode value: SKIP}}
  %0 = tosa.maximum %a, %b {nan_mode = SKIP} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: !tosa.shape<1>) {
  // expected-error @below {{'tosa.reshape' op shape operand is not compile time resolvable}}
  %0 = tosa.reshape %a, %b : (tensor<2xf32>, !tosa.shape<1>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  %c0 = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{'tosa.reshape' op expected at most one target dimension to be -1}}
  %0 = tosa.reshape %a, %c0 : (tensor<4xf32>, !tosa.shape<2>) -> tensor<2x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  %c0 = tosa.const_shape {values = dense<-2> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @below {{'tosa.reshape' op new shape has invalid tensor dimension size -2}}
  %0 = tosa.reshape %a, %c0 : (tensor<4xf32>, !tosa.shape<1>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  %c0 = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @below {{'tosa.reshape' op inferred type(s) 'tensor<2xf32>' are incompatible with return type(s) of operation 'tensor<2x!tosa.mxint8>'}}
  // expected-error @below {{'tosa.reshape' op failed to infer returned types}}
  %0 = tosa.reshape %a, %c0 : (tensor<2xf32>, !tosa.shape<1>) -> tensor<2x!tosa.mxint8>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<*xf32>, %c: tensor<3x4xf32>) {
  // expected-error @below {{Cannot concat tensors with different sizes on the non-axis dimension 0}}
  // expected-error @below {{'tosa.concat' op failed to infer returned types}}
  %0 = tosa.concat %a, %b, %c {axis = 1 : i32} : (tensor<2x3xf32>, tensor<*xf32>, tensor<3x4xf32>) -> tensor<3x7xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'tosa.concat' op expect at least one input}}
  %0 = tosa.concat {axis = 0 : i32} : () -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{'tosa.clamp' op min/max attributes should not be 'NaN', got min_val=0.000000e+00 : f32, max_val=0x7FC00000 : f32}}
  %0 = tosa.clamp %a {max_val = 0x7FC00000 : f32, min_val = 0.0 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xi8>, %b: tensor<256xi8>) {
  // expected-error @below {{'tosa.table' op dim(result, 0) = 3 doesn't match dim(input, 0) = 2}}
  %0 = tosa.table %a, %b : (tensor<2xi8>, tensor<256xi8>) -> tensor<3xi8>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  %c0 = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c1 = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @below {{'tosa.slice' op length of start is not equal to rank of input shape}}
  %0 = tosa.slice %a, %c0, %c1 : (tensor<2xf32>, !tosa.shape<2>, !tosa.shape<1>) -> tensor<1xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<1xf32>) {
  %c0 = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @below {{'tosa.pad' op padding tensor must have 1 * 2 = 2 elements, but got 1}}
  %0 = tosa.pad %a, %c0, %b : (tensor<2xf32>, !tosa.shape<1>, tensor<1xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<*xf32>) {
  %c0 = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @below {{'tosa.tile' op expect 'multiples' array to have length 2 but got 1.}}
  %0 = tosa.tile %a, %c0 : (tensor<*xf32>, !tosa.shape<1>) -> tensor<2x2xf32>
  return
}

// -----

func.func @f(%a: tensor<*xf32>) {
  // expected-error @below {{'tosa.transpose' op expected perms attribute to have size 1 (output rank) but got size 2}}
  %0 = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<*xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<1x2x2x1xf32>) {
  %c0 = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c1 = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c2 = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{'tosa.resize' op calculated output width did not match expected: calculated=3, expected=4}}
  %0 = tosa.resize %a, %c0, %c1, %c2 {mode = BILINEAR} : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x4x1xf32>
  return
}

// -----

func.func @f(%a: tensor<1x1x1x!quant.uniform<i8:f32, 0.5:3>>, %b: tensor<1x1x1x!quant.uniform<i16:f32, 0.5>>, %c: tensor<1xi8>, %d: tensor<1xi16>) {
  // expected-error @below {{'tosa.matmul' op expect quantized operands to have same widths, got 8 and 16}}
  %0 = tosa.matmul %a, %b, %c, %d : (tensor<1x1x1x!quant.uniform<i8:f32, 0.5:3>>, tensor<1x1x1x!quant.uniform<i16:f32, 0.5>>, tensor<1xi8>, tensor<1xi16>) -> tensor<1x1x1xi32>
  return
}

// -----

func.func @f() {
  %c0 = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c1 = "tosa.const"() <{values = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c2 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error @below {{'tosa.slice_shape' op expected non-negative start index, got -1}}
  %0 = tosa.slice_shape %c0, %c1, %c2 : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<1>
  return
}

// -----

func.func @f() {
  %c0 = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c1 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c2 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error @below {{'tosa.slice_shape' op expected start + size to be less than or equal to input shape rank (2), got 3}}
  %0 = tosa.slice_shape %c0, %c1, %c2 : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<1>
  return
}

// -----

func.func @f(%a: tensor<33xf32>) {
  // expected-error @below {{'tosa.cast_to_block_scaled' op expect last dimension of input_data (33) to be divisible by block_size (32)}}
  %0:2 = tosa.cast_to_block_scaled %a {block_size = BLOCK_SIZE_32} : (tensor<33xf32>) -> (tensor<33xf4E2M1FN>, tensor<1xf8E8M0FNU>)
  return
}

// -----

func.func @f(%a: tensor<i8>, %b: tensor<1xi32>, %c: tensor<1xi8>, %d: tensor<1xi8>, %e: tensor<1xi8>) {
  // expected-error @below {{'tosa.rescale' op requires input to be at least rank 1 when per_channel is true, but got rank 0}}
  %0 = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<i8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<i8>
  return
}

// -----

func.func @f(%a: tensor<2x1x32xf8E5M2>, %b: tensor<2x1x1xf8E8M0FNU>, %c: tensor<3x1x32xf8E5M2>, %d: tensor<3x1x1xf8E8M0FNU>) {
  // expected-error @below {{'tosa.matmul_t_block_scaled' op expect B matrix batch size to be broadcast compatible with A, got D=3 vs N=2}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<2x1x32xf8E5M2>, tensor<2x1x1xf8E8M0FNU>, tensor<3x1x32xf8E5M2>, tensor<3x1x1xf8E8M0FNU>) -> tensor<2x1x1xf32>
  return
}

// -----

func.func @f(%a: tensor<1x1x33xf8E5M2>, %b: tensor<1x1x1xf8E8M0FNU>, %c: tensor<1x1x33xf8E5M2>, %d: tensor<1x1x1xf8E8M0FNU>) {
  // expected-error @below {{'tosa.matmul_t_block_scaled' op expect C to be a multiple of block size, got C=33, block_size=32}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<1x1x33xf8E5M2>, tensor<1x1x1xf8E8M0FNU>, tensor<1x1x33xf8E5M2>, tensor<1x1x1xf8E8M0FNU>) -> tensor<1x1x1xf32>
  return
}

// -----

func.func @f(%a: tensor<1x1x64xf8E5M2>, %b: tensor<1x1x1xf8E8M0FNU>, %c: tensor<1x1x64xf8E5M2>, %d: tensor<1x1x1xf8E8M0FNU>) {
  // expected-error @below {{'tosa.matmul_t_block_scaled' op expect scale operands dimension 2 to equal C/block_size (64/32), got 1}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<1x1x64xf8E5M2>, tensor<1x1x1xf8E8M0FNU>, tensor<1x1x64xf8E5M2>, tensor<1x1x1xf8E8M0FNU>) -> tensor<1x1x1xf32>
  return
}

// -----

func.func @f(%a: tensor<1x1x32xf8E5M2>, %b: tensor<1x1x1xf8E8M0FNU>, %c: tensor<1x1x32xf4E2M1FN>, %d: tensor<1x1x1xf8E8M0FNU>) {
  // expected-error @below {{'tosa.matmul_t_block_scaled' op expect A_data and B_data to have same element type, got 'f8E5M2' and 'f4E2M1FN'}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<1x1x32xf8E5M2>, tensor<1x1x1xf8E8M0FNU>, tensor<1x1x32xf4E2M1FN>, tensor<1x1x1xf8E8M0FNU>) -> tensor<1x1x1xf32>
  return
}

// -----

func.func @f(%a: tensor<1x1x1x1xi16>, %b: tensor<1x1x1x1xi16>, %c: tensor<1xi16>, %d: tensor<1xi16>, %e: tensor<1xi16>) {
  // expected-error @below {{'tosa.conv2d' op accumulator type for i16 tensor is not i48}}
  %0 = tosa.conv2d %a, %b, %c, %d, %e {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xi16>, tensor<1x1x1x1xi16>, tensor<1xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<1x1x1x1xi16>
  return
}

// -----

func.func @f(%a: tensor<1x1x1x1xf16>, %b: tensor<1x1x1x1xf16>, %c: tensor<1xf16>, %d: tensor<1xf16>, %e: tensor<1xf16>) {
  // expected-error @below {{'tosa.conv2d' op accumulator type for f16 tensor is not f16/f32}}
  %0 = tosa.conv2d %a, %b, %c, %d, %e {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf16>, tensor<1x1x1x1xf16>, tensor<1xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x1x1x1xf16>
  return
}

// -----

func.func @f(%a: tensor<1x1x1x1xbf16>, %b: tensor<1x1x1x1xbf16>, %c: tensor<1xbf16>, %d: tensor<1xbf16>, %e: tensor<1xbf16>) {
  // expected-error @below {{'tosa.conv2d' op accumulator type for bf16 tensor is not f32}}
  %0 = tosa.conv2d %a, %b, %c, %d, %e {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xbf16>, tensor<1x1x1x1xbf16>, tensor<1xbf16>, tensor<1xbf16>, tensor<1xbf16>) -> tensor<1x1x1x1xbf16>
  return
}

// -----

func.func @f(%a: tensor<1x1x1x1xf8E5M2>, %b: tensor<1x1x1x1xf8E5M2>, %c: tensor<1xf8E5M2>, %d: tensor<1xf8E5M2>, %e: tensor<1xf8E5M2>) {
  // expected-error @below {{'tosa.conv2d' op accumulator type for f8 tensor is not f16}}
  %0 = tosa.conv2d %a, %b, %c, %d, %e {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf8E5M2>, tensor<1x1x1x1xf8E5M2>, tensor<1xf8E5M2>, tensor<1xf8E5M2>, tensor<1xf8E5M2>) -> tensor<1x1x1x1xf8E5M2>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'tosa.const' op failed to verify that all of {values, output} have same shape}}
  %0 = "tosa.const"() <{values = dense<1> : tensor<2xi8>}> : () -> tensor<*xi8>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'tosa.const' op expected tensors for attr/result type}}
  %0 = "tosa.const"() <{values = dense<1> : vector<2xi8>}> : () -> tensor<2xi8>
  return
}

// -----

func.func @f(%a: tensor<i1>) {
  // expected-error @below {{'tosa.while_loop' op require 'cond_graph' only have one result}}
  %0 = tosa.while_loop (%x = %a) : (tensor<i1>) -> tensor<i1> {
    tosa.yield %x, %x : tensor<i1>, tensor<i1>
  } do {
  ^body(%x: tensor<i1>):
    tosa.yield %x : tensor<i1>
  }
  return
}

// -----

func.func @f(%a: tensor<i1>) {
  // expected-error @below {{custom op 'tosa.while_loop' expected as many input types as operands (expected 1 got 0)}}
  tosa.while_loop (%x = %a) : () -> () {
  } do {
  }
  return
}

// -----

func.func @add(%a: tensor<1xf32>, %b: tensor<3xf32>) {
  // expected-error @below {{'tosa.add' op result type has different rank than operands}}
  %0 = tosa.add %a, %b : (tensor<1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @add(%a: tensor<2x1xf32>, %b: tensor<3xf32>) {
  // expected-error @below {{'tosa.add' op operands don't have matching ranks}}
  %0 = tosa.add %a, %b : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @add(%a: tensor<2xf32>, %b: tensor<1x3xf32>) {
  // expected-error @below {{'tosa.add' op operands don't have broadcast-compatible shapes}}
  %0 = tosa.add %a, %b : (tensor<2xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @add_shape() {
  %c0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{'tosa.const_shape' op expect elements in attribute values with rank 1}}
  %c1 = tosa.const_shape {values = dense<3> : tensor<2x1xindex>} : () -> !tosa.shape<2>
  %0 = tosa.add_shape %c0, %c1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  return
}

// -----

func.func @add_shape() {
  %c0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{'tosa.const_shape' op expect number of elements in attribute values (3) to be equal to the rank (2) for the result shape type}}
  %c1 = tosa.const_shape {values = dense<3> : tensor<3xindex>} : () -> !tosa.shape<2>
  %0 = tosa.add_shape %c0, %c1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  return
}

// -----

func.func @apply_scale(%a: vector<1xi32>, %b: vector<4xi8>) {
  // expected-error @below {{'tosa.apply_scale' op all non-scalar operands/results must have the same shape and base type}}
  %0 = tosa.apply_scale %a, %a, %b {rounding_mode = SINGLE_ROUND} : (vector<1xi32>, vector<1xi32>, vector<4xi8>) -> vector<1xi32>
  return
}

// -----

func.func @argmax(%a: tensor<2x3xf32>) {
  // expected-error @below {{'tosa.argmax' op expected output shape '2', got '4, 6'}}
  %0 = tosa.argmax %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<2x3xf32>) -> tensor<4x6xi32>
  return
}

// -----

func.func @argmax(%a: tensor<4x5x6xf32>) {
  // expected-error @below {{'tosa.argmax' op result tensor is not of integer type}}
  %0 = tosa.argmax %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<4x5x6xf32>) -> tensor<4x6xf32>
  return
}

// -----

func.func @argmax(%a: tensor<4x6xf32>) {
  // expected-error @below {{'tosa.argmax' op specified axis is outside the rank of the tensor}}
  %0 = tosa.argmax %a {axis = 3 : i32, nan_mode = IGNORE} : (tensor<4x6xf32>) -> tensor<4x6xi32>
  return
}

// -----

func.func @arithmetic() {
  %0 = tosa.const_shape {values = dense<[1, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{'tosa.sub_shape' op result shape has different rank than operands}}
  %1 = tosa.sub_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<0>
  %2 = tosa.mul_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %3 = tosa.div_ceil_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %4 = tosa.div_floor_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %5 = tosa.mod_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %6 = tosa.max_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %7 = tosa.min_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %8 = tosa.exp2_shape %0 : (!tosa.shape<2>) -> !tosa.shape<2>
  %9 = tosa.log2_ceil_shape %0 : (!tosa.shape<2>) -> !tosa.shape<2>
  %10 = tosa.log2_floor_shape %0 : (!tosa.shape<2>) -> !tosa.shape<2>
  return
}

// -----

func.func @avg_pool2d(%a: tensor<1x7x6x3xf32>) {
  %c0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.avg_pool2d' op expect all kernel values to be >= 1, got 0, 4}}
  %0 = tosa.avg_pool2d %a, %c0, %c1 {acc_type = f32, kernel = array<i64: 0, 4>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x7x6x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x2x3xf32>
  return
}

// -----

func.func @avg_pool2d(%a: tensor<1x7x6x3xf32>) {
  %c0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c1 = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.avg_pool2d' op output zero point must be zero for non-int8 integer types}}
  %0 = tosa.avg_pool2d %a, %c0, %c1 {acc_type = f32, kernel = array<i64: 3, 4>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x7x6x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x2x3xf32>
  return
}

// -----

func.func @captures(%flag: tensor<2xi1>, %a: tensor<2xf32>, %b: tensor<2xf32>) {
  // expected-error @below {{'tosa.cond_if' op 'condition' must be a size 1 tensor, got 'tensor<2xi1>'}}
  %0 = tosa.cond_if %flag : tensor<2xi1> -> tensor<2xf32> {
    tosa.yield %a : tensor<2xf32>
  } else {
    tosa.yield %b : tensor<2xf32>
  } {note}
  return
}

// -----

func.func @captures(%flag: tensor<i1>, %a: tensor<2xf32>, %b: tensor<2xf32>) {
  // expected-error @below {{'tosa.cond_if' op require same shapes for 'then_graph' results ('tensor<2xf32>') and 'output_list' ('tensor<5xf32>')}}
  %0 = tosa.cond_if %flag : tensor<i1> -> tensor<5xf32> {
    tosa.yield %a : tensor<2xf32>
  } else {
    tosa.yield %b : tensor<2xf32>
  } {note}
  return
}

// -----

func.func @cast(%a: tensor<3xf32>) {
  // expected-error @below {{'tosa.cast' op requires the same shape for all operands and results}}
  %0 = tosa.cast %a : (tensor<3xf32>) -> tensor<2x3xi16>
}

// -----

func.func @cast_from_block_scaled(%a: tensor<4x64xf4E2M1FN>, %b: tensor<2xf8E8M0FNU>) {
  // expected-error @below {{'tosa.cast_from_block_scaled' op require compatible shapes for input_data ('tensor<4x64xf4E2M1FN>') and input_scale ('tensor<2xf8E8M0FNU>') except for the last dimension}}
  %0 = tosa.cast_from_block_scaled %a, %b {block_size = BLOCK_SIZE_32} : (tensor<4x64xf4E2M1FN>, tensor<2xf8E8M0FNU>) -> tensor<4x64xf32>
  return
}

// -----

func.func @cast_from_block_scaled(%a: tensor<4x64xf4E2M1FN>, %b: tensor<4x8xf8E8M0FNU>) {
  // expected-error @below {{'tosa.cast_from_block_scaled' op expect last dimension of input_scale (8) to be equal to last dimension of input_data / block_size (2)}}
  %0 = tosa.cast_from_block_scaled %a, %b {block_size = BLOCK_SIZE_32} : (tensor<4x64xf4E2M1FN>, tensor<4x8xf8E8M0FNU>) -> tensor<4x64xf32>
  return
}

// -----

func.func @cast_to_block_scaled(%a: tensor<4x64xf32>) {
  // expected-error @below {{'tosa.cast_to_block_scaled' op require compatible shapes for output_data ('tensor<4x64x!tosa.mxint8>') and output_scale ('tensor<2xf8E8M0FNU>') except for the last dimension}}
  %0:2 = tosa.cast_to_block_scaled %a {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<4x64xf32>) -> (tensor<4x64x!tosa.mxint8>, tensor<2xf8E8M0FNU>)
  return
}

// -----

func.func @cast_to_block_scaled(%a: tensor<4x64xf32>) {
  // expected-error @below {{'tosa.cast_to_block_scaled' op expect last dimension of output_scale (5) to be equal to last dimension of output_data / block_size (2)}}
  %0:2 = tosa.cast_to_block_scaled %a {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<4x64xf32>) -> (tensor<4x64x!tosa.mxint8>, tensor<4x5xf8E8M0FNU>)
  return
}

// -----

func.func @cast_to_block_scaled(%a: tensor<64xf32>) {
  // expected-error @below {{'tosa.cast_to_block_scaled' op require compatible shapes for input_data ('tensor<64xf32>') and output_data ('tensor<4x64x!tosa.mxint8>')}}
  %0:2 = tosa.cast_to_block_scaled %a {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<64xf32>) -> (tensor<4x64x!tosa.mxint8>, tensor<4x2xf8E8M0FNU>)
  return
}

// -----

func.func @concat(%a: tensor<1x3xi8>, %b: tensor<?x4xi8>, %c: tensor<2x1xi8>) {
  // expected-error @below {{'tosa.concat' op expect all operand shapes to have the same sizes on non-axis dimensions, but got 2 vs 1 at index 0 on operands 0 and 2}}
  %0 = tosa.concat %a, %b, %c {axis = 1 : i32} : (tensor<1x3xi8>, tensor<?x4xi8>, tensor<2x1xi8>) -> tensor<2x8xi8>
  return
}

// -----

func.func @concat(%a: tensor<2x1xf32>, %b: tensor<?x4xf32>, %c: tensor<2x1xf32>) {
  // expected-error @below {{'tosa.concat' op requires sum of axis dimensions of input1 equal to output axis dimension, got 6 and 8}}
  %0 = tosa.concat %a, %b, %c {axis = 1 : i32} : (tensor<2x1xf32>, tensor<?x4xf32>, tensor<2x1xf32>) -> tensor<2x8xf32>
  return
}

// -----

func.func @concat(%a: tensor<2x3xf32>, %b: tensor<?x4xf32>, %c: tensor<2x1xf32>) {
  // expected-error @below {{'tosa.concat' op expect output rank to match inputs rank, got 1 vs 2}}
  %0 = tosa.concat %a, %b, %c {axis = 1 : i32} : (tensor<2x3xf32>, tensor<?x4xf32>, tensor<2x1xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @concat(%a: tensor<2x3xf32>, %b: tensor<?x4xf32>, %c: tensor<2xf32>) {
  // expected-error @below {{'tosa.concat' op expect all operands to have the same rank, but got 2 vs 1 on operands 0 and 2}}
  %0 = tosa.concat %a, %b, %c {axis = 1 : i32} : (tensor<2x3xf32>, tensor<?x4xf32>, tensor<2xf32>) -> tensor<2x8xf32>
  return
}

// -----

func.func @concat(%a: tensor<3xf32>, %b: tensor<?x4xf32>, %c: tensor<2x1xf32>) {
  // expected-error @below {{'tosa.concat' op expect axis to be within range 0 < axis < rank(input1[firstRankedTensorIdx]), got 1}}
  %0 = tosa.concat %a, %b, %c {axis = 1 : i32} : (tensor<3xf32>, tensor<?x4xf32>, tensor<2x1xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @concat_shape() {
  %c0 = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c1 = tosa.const_shape {values = dense<3> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @below {{'tosa.concat_shape' op requires output shape rank to be equal to the sum of the input shape ranks (3), got 4}}
  %0 = tosa.concat_shape %c0, %c1 : (!tosa.shape<2>, !tosa.shape<1>) -> !tosa.shape<4>
  return
}

// -----

func.func @constants() {
  // expected-error @below {{'tosa.const' op expected same attr/result element types}}
  %0 = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi8>}> : () -> tensor<2xi48>
  %1 = "tosa.const"() <{values = dense<1.5> : tensor<f32>}> : () -> tensor<f32>
  return
}

// -----

func.func @conv3d(%a: tensor<1x4x5x1x3xf16>, %b: tensor<2x2x3x4x3xf16>, %c: tensor<2xf16>, %d: tensor<1xf16>, %e: tensor<1xf16>) {
  // expected-error @below {{'tosa.conv3d' op expected input_width - 1 + pad_left + pad_right - (kernel_width - 1) * dilation_x to be wholly divisible by stride_x, got (1 - 1 + 0 + 0 - (4 - 1) * 1) / 2}}
  %0 = tosa.conv3d %a, %b, %c, %d, %e {acc_type = f16, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 1, 0, 0, 0>, stride = array<i64: 2, 1, 2>} : (tensor<1x4x5x1x3xf16>, tensor<2x2x3x4x3xf16>, tensor<2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x2x4x2x2xf16>
  return
}

// -----

func.func @conv3d(%a: tensor<1x4x5x6x3xf16>, %b: tensor<2x2x3x4x3xf16>, %c: tensor<2xf16>, %d: tensor<1xf16>, %e: tensor<1xf16>) {
  // expected-error @below {{'tosa.conv3d' op expect all dilation values to be >= 1, got 0, 1, 1}}
  %0 = tosa.conv3d %a, %b, %c, %d, %e {acc_type = f16, dilation = array<i64: 0, 1, 1>, pad = array<i64: 0, 0, 1, 0, 0, 0>, stride = array<i64: 2, 1, 2>} : (tensor<1x4x5x6x3xf16>, tensor<2x2x3x4x3xf16>, tensor<2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x2x4x2x2xf16>
  return
}

// -----

func.func @conv3d(%a: tensor<1x4x5x6x3xf16>, %b: tensor<2x2x3x4x3xf16>, %c: tensor<2xf16>, %d: tensor<1xf16>, %e: tensor<1xf16>) {
  // expected-error @below {{'tosa.conv3d' op expected input_height - 1 + pad_top + pad_bottom - (kernel_height - 1) * dilation_y to be wholly divisible by stride_y, got (5 - 1 + 1 + 0 - (3 - 1) * 1) / 2}}
  %0 = tosa.conv3d %a, %b, %c, %d, %e {acc_type = f16, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 1, 0, 0, 0>, stride = array<i64: 2, 2, 2>} : (tensor<1x4x5x6x3xf16>, tensor<2x2x3x4x3xf16>, tensor<2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x2x4x2x2xf16>
  return
}

// -----

func.func @conv3d(%a: tensor<1x4x5x6x3xf16>, %b: tensor<2x2x3x4x3xf16>, %c: tensor<2xf16>, %d: tensor<1xf16>, %e: tensor<1xf16>) {
  // expected-error @below {{'tosa.conv3d' op expected input_depth - 1 + pad_front + pad_back - (kernel_depth - 1) * dilation_d to be wholly divisible by stride_d, got (4 - 1 + 0 + 1 - (2 - 1) * 1) / 2}}
  %0 = tosa.conv3d %a, %b, %c, %d, %e {acc_type = f16, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 1, 1, 0, 0, 0>, stride = array<i64: 2, 1, 2>} : (tensor<1x4x5x6x3xf16>, tensor<2x2x3x4x3xf16>, tensor<2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x2x4x2x2xf16>
  return
}

// -----

func.func @conv3d(%a: tensor<1x4x5x6x3xf16>, %b: tensor<2x2x3x4x3xf16>, %c: tensor<2xf16>, %d: tensor<1xf16>, %e: tensor<1xf16>) {
  // expected-error @below {{'tosa.conv3d' op calculated output depth did not match expected: calculated=-1, expected=2}}
  %0 = tosa.conv3d %a, %b, %c, %d, %e {acc_type = f16, dilation = array<i64: 7, 1, 1>, pad = array<i64: 0, 0, 1, 0, 0, 0>, stride = array<i64: 2, 1, 2>} : (tensor<1x4x5x6x3xf16>, tensor<2x2x3x4x3xf16>, tensor<2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x2x4x2x1xf16>
  return
}

// -----

func.func @conv3d(%a: tensor<1x4x5x6x3xf16>, %b: tensor<2x2x3x4x3xf64>, %c: tensor<2xf16>, %d: tensor<1xf16>, %e: tensor<1xf16>) {
  // expected-error @below {{'tosa.conv3d' op expect both weight and its zero point are the same element type, got 'f64' and 'f16'}}
  %0 = tosa.conv3d %a, %b, %c, %d, %e {acc_type = f16, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 1, 0, 0, 0>, stride = array<i64: 2, 1, 2>} : (tensor<1x4x5x6x3xf16>, tensor<2x2x3x4x3xf64>, tensor<2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x2x4x2x2xf16>
  return
}

// -----

func.func @conv3d(%a: tensor<1x4x5x6x3xi8>, %b: tensor<2x2x3x4x3xf16>, %c: tensor<2xf16>, %d: tensor<1xf16>, %e: tensor<1xf16>) {
  // expected-error @below {{'tosa.conv3d' op expect both input and weight to be float or not together, got 'i8' and 'f16'}}
  %0 = tosa.conv3d %a, %b, %c, %d, %e {acc_type = f16, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 1, 0, 0, 0>, stride = array<i64: 2, 1, 2>} : (tensor<1x4x5x6x3xi8>, tensor<2x2x3x4x3xf16>, tensor<2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x2x4x2x2xf16>
  return
}

// -----

func.func @conv3d(%a: tensor<8x4x5x6x3xf16>, %b: tensor<2x2x3x4x3xf16>, %c: tensor<8xf16>, %d: tensor<1xf16>, %e: tensor<1xf16>) {
  // expected-error @below {{'tosa.conv3d' op bias channels expected to be equal to output channels (2) or 1, got 8}}
  %0 = tosa.conv3d %a, %b, %c, %d, %e {acc_type = f16, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 1, 0, 0, 0>, stride = array<i64: 2, 1, 2>} : (tensor<8x4x5x6x3xf16>, tensor<2x2x3x4x3xf16>, tensor<8xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x2x4x2x2xf16>
  return
}

// -----

func.func @dim(%a: tensor<2x?xf32>) {
  // expected-error @below {{'tosa.dim' op expect output shape type to contain one element, got '!tosa.shape<3>'}}
  %0 = tosa.dim %a {axis = 0 : i32} : (tensor<2x?xf32>) -> !tosa.shape<3>
  return
}

// -----

func.func @dim(%a: tensor<2xi1>) {
  // expected-error @below {{'tosa.dim' op expect axis to be in the range [0, 1), got 1}}
  %0 = tosa.dim %a {axis = 1 : i32} : (tensor<2xi1>) -> !tosa.shape<1>
  return
}

// -----

func.func @dynamic_conv2d(%a: tensor<?x4x?x3xi16>, %b: tensor<8x2x2x3xf8E5M2>, %c: tensor<8xi48>) {
  %c0 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c1 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.conv2d' op expect both input and weight to have same element type, got 'i16' and 'f8E5M2'}}
  %0 = tosa.conv2d %a, %b, %c, %c0, %c1 {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x4x?x3xi16>, tensor<8x2x2x3xf8E5M2>, tensor<8xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<?x3x?x8xi48>
  return
}

// -----

func.func @dynamic_conv2d(%a: tensor<?x4x?x3xi8>, %b: tensor<8x2x2x3xi8>, %c: tensor<2xi48>) {
  %c0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c1 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.conv2d' op accumulator type for i8 tensor is not i32}}
  %0 = tosa.conv2d %a, %b, %c, %c0, %c1 {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x4x?x3xi8>, tensor<8x2x2x3xi8>, tensor<2xi48>, tensor<1xi8>, tensor<1xi8>) -> tensor<?x3x?x8xi48>
  return
}

// -----

func.func @fft2d(%a: tensor<1x3x8xf32>, %b: tensor<1x3x8xf32>) {
  // expected-error @below {{'tosa.fft2d' op expected height to be a power of two, got 3}}
  %0:2 = tosa.fft2d %a, %b {inverse = false} : (tensor<1x3x8xf32>, tensor<1x3x8xf32>) -> (tensor<1x3x8xf32>, tensor<1x3x8xf32>)
  return
}

// -----

func.func @gather(%a: tensor<*xf32>, %b: tensor<2x5xi32>) {
  // expected-error @below {{'tosa.gather' op expect input and output to have same element type, got 'f32' and 'i8'}}
  %0 = tosa.gather %a, %b : (tensor<*xf32>, tensor<2x5xi32>) -> tensor<2x5x4xi8>
  return
}

// -----

func.func @gather(%a: tensor<1x9x4xf32>, %b: tensor<2x5xi32>) {
  // expected-error @below {{'tosa.gather' op requires indices dimension 0 to have size 1, got 2}}
  %0 = tosa.gather %a, %b : (tensor<1x9x4xf32>, tensor<2x5xi32>) -> tensor<2x5x4xf32>
  return
}

// -----

func.func @gather(%a: tensor<2x9x4xf32>, %b: tensor<2x1xi32>) {
  // expected-error @below {{'tosa.gather' op requires output dimension 1 to have size 1, got 5}}
  %0 = tosa.gather %a, %b : (tensor<2x9x4xf32>, tensor<2x1xi32>) -> tensor<2x5x4xf32>
  return
}

// -----

func.func @greater(%a: tensor<2x1xui16>, %b: tensor<2x3xi32>) {
  // expected-error @below {{'tosa.greater' op requires the same element type for all operands}}
  %0 = tosa.greater %a, %b : (tensor<2x1xui16>, tensor<2x3xi32>) -> tensor<2x3xi1>
}

// -----

func.func @integer_pool(%a: tensor<1x4x4x3xi8>) {
  %c0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.avg_pool2d' op accumulator type for integer tensor is not i32}}
  %0 = tosa.avg_pool2d %a, %c0, %c1 {acc_type = f16, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x4x4x3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x3xi8>
  return
}

// -----

func.func @integer_pool(%a: tensor<1x4x4x3xi8>) {
  %c0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.avg_pool2d' op expect both output and its zero point are the same element type, got 'i1' and 'i8'}}
  %0 = tosa.avg_pool2d %a, %c0, %c1 {acc_type = i32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x4x4x3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x3xi1>
  return
}

// -----

func.func @loop(%start: tensor<1xi32>, %data: tensor<4xf32>) {
  // expected-error @below {{'tosa.while_loop' op require same shapes for 'input_list' ('tensor<4xf32>') and 'output_list' ('tensor<f32>')}}
  %0:2 = tosa.while_loop (%i = %start, %x = %data) : (tensor<1xi32>, tensor<4xf32>) -> (tensor<1xi32>, tensor<f32>) {
    %more = tosa.greater %start, %i : (tensor<1xi32>, tensor<1xi32>) -> tensor<i1>
    tosa.yield %more : tensor<i1>
  } do {
  ^body(%i: tensor<1xi32>, %x: tensor<4xf32>):
    tosa.yield %i, %x : tensor<1xi32>, tensor<4xf32>
  } attributes {note}
  return
}

// -----

func.func @loop(%start: tensor<i32>, %data: tensor<4xf32>) {
  // expected-error @below {{'tosa.while_loop' op 'cond_graph' result must be a size 1 tensor, got 'tensor<2xi1>'}}
  %0:2 = tosa.while_loop (%i = %start, %x = %data) : (tensor<i32>, tensor<4xf32>) -> (tensor<i32>, tensor<4xf32>) {
    %more = tosa.greater %start, %i : (tensor<i32>, tensor<i32>) -> tensor<2xi1>
    tosa.yield %more : tensor<2xi1>
  } do {
  ^body(%i: tensor<i32>, %x: tensor<4xf32>):
    tosa.yield %i, %x : tensor<i32>, tensor<4xf32>
  } attributes {note}
  return
}

// -----

func.func @loop(%start: tensor<i32>, %data: tensor<4xf32>) {
  // expected-error @below {{'tosa.while_loop' op 'cond_graph' result must be a boolean tensor, got 'tensor<f32>'}}
  %0:2 = tosa.while_loop (%i = %start, %x = %data) : (tensor<i32>, tensor<4xf32>) -> (tensor<i32>, tensor<4xf32>) {
    %more = tosa.greater %start, %i : (tensor<i32>, tensor<i32>) -> tensor<f32>
    tosa.yield %more : tensor<f32>
  } do {
  ^body(%i: tensor<i32>, %x: tensor<4xf32>):
    tosa.yield %i, %x : tensor<i32>, tensor<4xf32>
  } attributes {note}
  return
}

// -----

func.func @matmul(%a: tensor<*xf32>, %b: tensor<2x4x5xf32>) {
  %c0 = "tosa.const"() <{values = dense<9.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.matmul' op a zero point must be zero for non-int8 integer types}}
  %0 = tosa.matmul %a, %b, %c0, %c1 : (tensor<*xf32>, tensor<2x4x5xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3x5xf32>
  return
}

// -----

func.func @matmul(%a: tensor<2x3x4x!tosa.mxint8>, %b: tensor<2x4x5xf32>) {
  %c0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.matmul' op expect input a and a_zp have the same element type, got '!tosa.mxint8' and 'f32'}}
  %0 = tosa.matmul %a, %b, %c0, %c1 : (tensor<2x3x4x!tosa.mxint8>, tensor<2x4x5xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3x5xf32>
  return
}

// -----

func.func @matmul(%a: tensor<2x3x4xf32>, %b: tensor<*xf32>) {
  %c0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c1 = "tosa.const"() <{values = dense<-3.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.matmul' op b zero point must be zero for non-int8 integer types}}
  %0 = tosa.matmul %a, %b, %c0, %c1 : (tensor<2x3x4xf32>, tensor<*xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3x5xf32>
  return
}

// -----

func.func @matmul(%a: tensor<2x3x4xf32>, %b: tensor<2x4x5x!quant.uniform<i8:f32,0.5>>) {
  %c0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.matmul' op expect operands to be both quantized or both not quantized, got 'f32' and '!quant.uniform<i8:f32, 5.000000e-01>'}}
  %0 = tosa.matmul %a, %b, %c0, %c1 : (tensor<2x3x4xf32>, tensor<2x4x5x!quant.uniform<i8:f32,0.5>>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3x5xf32>
  return
}

// -----

func.func @matmul(%a: tensor<2x?x4xf32>, %b: tensor<2x4x5xi32>) {
  %c0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.matmul' op expect input b and b_zp have the same element type, got 'i32' and 'f32'}}
  %0 = tosa.matmul %a, %b, %c0, %c1 : (tensor<2x?x4xf32>, tensor<2x4x5xi32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3x5xf32>
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<*xf8E4M3FN>, %b: tensor<4x8x2xf8E8M0FNU>, %c: tensor<1x16x64xf8E4M3FN>, %d: tensor<1x16x2xf8E8M0FNU>) {
  // expected-error @below {{'tosa.matmul_t_block_scaled' op expected output shape 4, 8, 1 to be compatible with expected output shape 4, 8, 16}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<*xf8E4M3FN>, tensor<4x8x2xf8E8M0FNU>, tensor<1x16x64xf8E4M3FN>, tensor<1x16x2xf8E8M0FNU>) -> tensor<4x8x1xf32>
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<1x8x64xf8E4M3FN>, %b: tensor<4x8x2xf8E8M0FNU>, %c: tensor<1x8x64xf8E4M3FN>, %d: tensor<1x16x2xf8E8M0FNU>) {
  // expected-error @below {{'tosa.matmul_t_block_scaled' op expected batch of a_scale to match size 1, got 4}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<1x8x64xf8E4M3FN>, tensor<4x8x2xf8E8M0FNU>, tensor<1x8x64xf8E4M3FN>, tensor<1x16x2xf8E8M0FNU>) -> tensor<4x8x16xf32>
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<4x8x2xf8E4M3FN>, %b: tensor<4x8x2xf8E8M0FNU>, %c: tensor<1x3x64xf8E4M3FN>, %d: tensor<1x16x2xf8E8M0FNU>) {
  // expected-error @below {{'tosa.matmul_t_block_scaled' op expected channels of b_data to match size 2, got 64}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x8x2xf8E4M3FN>, tensor<4x8x2xf8E8M0FNU>, tensor<1x3x64xf8E4M3FN>, tensor<1x16x2xf8E8M0FNU>) -> tensor<4x8x16xf32>
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<4x8x64xf8E4M3FN>, %b: tensor<4x1x2xf8E8M0FNU>, %c: tensor<1x16x64xf8E4M3FN>, %d: tensor<1x16x2xf8E8M0FNU>) {
  // expected-error @below {{'tosa.matmul_t_block_scaled' op expected height of a_scale to match size 8, got 1}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x8x64xf8E4M3FN>, tensor<4x1x2xf8E8M0FNU>, tensor<1x16x64xf8E4M3FN>, tensor<1x16x2xf8E8M0FNU>) -> tensor<4x8x16xf32>
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<4x8x64xf8E4M3FN>, %b: tensor<4x8x2xf8E8M0FNU>, %c: tensor<1x16x64xf8E4M3FN>, %d: tensor<5x16x2xf8E8M0FNU>) {
  // expected-error @below {{'tosa.matmul_t_block_scaled' op expected batch of b_scale to match size 1, got 5}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x8x64xf8E4M3FN>, tensor<4x8x2xf8E8M0FNU>, tensor<1x16x64xf8E4M3FN>, tensor<5x16x2xf8E8M0FNU>) -> tensor<4x8x16xi8>
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<4x8x64xf8E4M3FN>, %b: tensor<4x8x2xf8E8M0FNU>, %c: tensor<1x5x64xf8E4M3FN>, %d: tensor<1x16x2xf8E8M0FNU>) {
  // expected-error @below {{'tosa.matmul_t_block_scaled' op expected width of b_scale to match size 5, got 16}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x8x64xf8E4M3FN>, tensor<4x8x2xf8E8M0FNU>, tensor<1x5x64xf8E4M3FN>, tensor<1x16x2xf8E8M0FNU>) -> tensor<4x8x16xf32>
  return
}

// -----

func.func @max_pool2d(%a: tensor<*xf32>) {
  // expected-error @below {{'tosa.max_pool2d' op expect all stride values to be >= 1, got 2, 0}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 3, 4>, nan_mode = IGNORE, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 0>} : (tensor<*xf32>) -> tensor<1x4x2x3xf32>
  return
}

// -----

func.func @max_pool2d(%a: tensor<1x1x6x3xf32>) {
  // expected-error @below {{'tosa.max_pool2d' op calculated output height did not match expected: calculated=1, expected=4}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 3, 4>, nan_mode = IGNORE, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x1x6x3xf32>) -> tensor<1x4x2x3xf32>
  return
}

// -----

func.func @max_pool2d(%a: tensor<1x7x1x3xf32>) {
  // expected-error @below {{'tosa.max_pool2d' op expected input_width + pad_left + pad_right - kernel_x to be wholly divisible by stride_x, got (1 + 0 + 0 - 4) / 2}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 3, 4>, nan_mode = IGNORE, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x7x1x3xf32>) -> tensor<1x4x2x3xf32>
  return
}

// -----

func.func @max_pool2d(%a: tensor<1x7x2x3xf32>) {
  // expected-error @below {{'tosa.max_pool2d' op calculated output width did not match expected: calculated=0, expected=2}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 3, 4>, nan_mode = IGNORE, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x7x2x3xf32>) -> tensor<1x4x2x3xf32>
  return
}

// -----

func.func @max_pool2d(%a: tensor<1x7x6x3xf32>) {
  // expected-error @below {{'tosa.max_pool2d' op expect all padding values to be >= 0, got -1, 1, 0, 0}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 3, 4>, nan_mode = IGNORE, pad = array<i64: -1, 1, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x7x6x3xf32>) -> tensor<1x4x2x3xf32>
  return
}

// -----

func.func @max_pool2d(%a: tensor<1x7x6x3xf32>) {
  // expected-error @below {{'tosa.max_pool2d' op expected left/right padding to be less than the width of the kernel, got pad_left=7, pad_right=0, kernel_x=4}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 3, 4>, nan_mode = IGNORE, pad = array<i64: 1, 1, 7, 0>, stride = array<i64: 2, 2>} : (tensor<1x7x6x3xf32>) -> tensor<1x4x2x3xf32>
  return
}

// -----

func.func @max_pool2d(%a: tensor<1x7x6x3xf32>) {
  // expected-error @below {{'tosa.max_pool2d' op expected input_height + pad_top + pad_bottom - kernel_y to be wholly divisible by stride_y, got (7 + 1 + 2 - 3) / 2}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 3, 4>, nan_mode = IGNORE, pad = array<i64: 1, 2, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x7x6x3xf32>) -> tensor<1x4x2x3xf32>
  return
}

// -----

func.func @max_pool2d(%a: tensor<1x7x?x3xf32>) {
  // expected-error @below {{'tosa.max_pool2d' op expected top/bottom padding to be less than the height of the kernel, got pad_top=7, pad_bottom=1, kernel_y=3}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 3, 4>, nan_mode = IGNORE, pad = array<i64: 7, 1, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x7x?x3xf32>) -> tensor<1x4x2x3xf32>
  return
}

// -----

func.func @mul(%a: tensor<2x1xf32>, %b: tensor<*xf32>) {
  %c0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.mul' op require shift to be 0 for float type}}
  %0 = tosa.mul %a, %b, %c0 : (tensor<2x1xf32>, tensor<*xf32>, tensor<1xi8>) -> tensor<*xf32>
  return
}

// -----

func.func @mul(%a: tensor<2x1xf32>, %b: tensor<2x3xf32>) {
  %c0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.mul' op result type has different rank than a, got 3 vs 2}}
  %0 = tosa.mul %a, %b, %c0 : (tensor<2x1xf32>, tensor<2x3xf32>, tensor<1xi8>) -> tensor<2x3x1xf32>
  return
}

// -----

func.func @mul(%a: tensor<2x1xf32>, %b: tensor<2xf32>) {
  %c0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.mul' op a and b operands don't have matching ranks, got 2 and 1}}
  %0 = tosa.mul %a, %b, %c0 : (tensor<2x1xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
  return
}

// -----

func.func @mul(%a: tensor<2x2xf32>, %b: tensor<2x3xf32>) {
  %c0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.mul' op a and b operands don't have broadcast-compatible shapes, got 'tensor<2x2xf32>' and 'tensor<2x3xf32>'}}
  %0 = tosa.mul %a, %b, %c0 : (tensor<2x2xf32>, tensor<2x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return
}

// -----

func.func @negate(%a: tensor<2x3xi16>) {
  %c0 = "tosa.const"() <{values = dense<1> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c1 = "tosa.const"() <{values = dense<-2> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @below {{'tosa.negate' op input1 zero point must be zero for non-int8 integer types}}
  %0 = tosa.negate %a, %c0, %c1 : (tensor<2x3xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<2x3xi16>
  return
}

// -----

func.func @negate(%a: tensor<2x3xi1>) {
  %c0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c1 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.negate' op expect both input1 and its zero point are the same element type, got 'i1' and 'i8'}}
  %0 = tosa.negate %a, %c0, %c1 : (tensor<2x3xi1>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3xi1>
  return
}

// -----

func.func @negate(%a: tensor<2x3xi8>) {
  %c0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c1 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.negate' op requires the same shape for input1 and output}}
  %0 = tosa.negate %a, %c0, %c1 : (tensor<2x3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3x2xi8>
  return
}

// -----

func.func @pad(%a: tensor<2x1xf32>, %b: tensor<1xf32>) {
  %c0 = tosa.const_shape {values = dense<[1, 0, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  // expected-error @below {{'tosa.pad' op mismatch in output shape at dimension 1: expected 1 + 2 + 3 = 6, but got 8}}
  %0 = tosa.pad %a, %c0, %b : (tensor<2x1xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x8xf32>
  return
}

// -----

func.func @pad(%a: tensor<2x3xf32>, %b: tensor<1xf32>) {
  %c0 = tosa.const_shape {values = dense<[-2, 0, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  // expected-error @below {{'tosa.pad' op invalid padding values at dimension 0: values must be non-negative or -1 for dynamic padding, got [-2, 0]}}
  %0 = tosa.pad %a, %c0, %b : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x8xf32>
  return
}

// -----

func.func @pad(%a: tensor<2x3xf32>, %b: tensor<1xf32>) {
  %c0 = tosa.const_shape {values = dense<[1, 0, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  // expected-error @below {{'tosa.pad' op expect same input and output tensor rank, but got inputRank: 2, outputRank: 1}}
  %0 = tosa.pad %a, %c0, %b : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @passes(%flag: tensor<1xi1>, %a: tensor<2xf32>, %b: tensor<3xi32>) {
  // expected-error @below {{'tosa.cond_if' op require same number of values in 'then_graph' arguments (0) and 'input_list' (2)}}
  %0:2 = tosa.cond_if %flag (%x = %a, %y = %b) : tensor<1xi1> (tensor<2xf32>, tensor<3xi32>) -> (tensor<?xf32>, tensor<3xi32>) {
    tosa.yield %x, %y : tensor<2xf32>, tensor<3xi32>
  } else {
  ^else(%x: tensor<2xf32>, %y: tensor<3xi32>):
    tosa.yield %a, %y : tensor<2xf32>, tensor<3xi32>
  }
  return
}

// -----

func.func @passes(%flag: tensor<1xi1>, %a: tensor<2xi1>, %b: tensor<3xi32>) {
  // expected-error @below {{'tosa.cond_if' op require same element type for 'then_graph' results ('i1') and 'output_list' ('f32')}}
  %0:2 = tosa.cond_if %flag (%x = %a, %y = %b) : tensor<1xi1> (tensor<2xi1>, tensor<3xi32>) -> (tensor<?xf32>, tensor<3xi32>) {
  ^then(%x: tensor<2xi1>, %y: tensor<3xi32>):
    tosa.yield %x, %y : tensor<2xi1>, tensor<3xi32>
  } else {
  ^else(%x: tensor<2xi1>, %y: tensor<3xi32>):
    tosa.yield %a, %y : tensor<2xi1>, tensor<3xi32>
  }
  return
}

// -----

func.func @quantized_clamp(%a: tensor<2xi16>) {
  // expected-error @below {{'tosa.clamp' op min/max attributes types are incompatible with input/output element types.}}
  %0 = tosa.clamp %a {max_val = 0 : i8, min_val = -3 : i8} : (tensor<2xi16>) -> tensor<2xi16>
  return
}

// -----

func.func @reduce_all(%a: tensor<1x?x6xi1>) {
  // expected-error @below {{'tosa.reduce_all' op inferred type(s) 'tensor<1x1x6xi1>' are incompatible with return type(s) of operation 'tensor<4x?x1xi1>'}}
  // expected-error @below {{'tosa.reduce_all' op failed to infer returned types}}
  %0 = tosa.reduce_all %a {axis = 1 : i32} : (tensor<1x?x6xi1>) -> tensor<4x?x1xi1>
  return
}

// -----

func.func @reduce_all(%a: tensor<4x1x6xi1>) {
  // expected-error @below {{'tosa.reduce_all' op expect reduced dimension size to be 1, got 4}}
  %0 = tosa.reduce_all %a {axis = 0 : i32} : (tensor<4x1x6xi1>) -> tensor<4x?x1xi1>
  return
}

// -----

func.func @reduce_any(%a: tensor<4x1xi1>) {
  // expected-error @below {{'tosa.reduce_any' op expect input tensor rank (2) to be larger than reduce axis (2)}}
  %0 = tosa.reduce_any %a {axis = 2 : i32} : (tensor<4x1xi1>) -> tensor<4x1xi1>
  return
}

// -----

func.func @reduce_any(%a: tensor<4x?xi1>) {
  // expected-error @below {{'tosa.reduce_any' op reduce axis must not be negative}}
  %0 = tosa.reduce_any %a {axis = -1 : i32} : (tensor<4x?xi1>) -> tensor<4x?x1xi1>
  return
}

// -----

func.func @reduce_sum(%a: tensor<*xi32>) {
  // expected-error @below {{'tosa.reduce_sum' op expect output tensor rank (3) to be larger than reduce axis (4)}}
  %0 = tosa.reduce_sum %a {axis = 4 : i32} : (tensor<*xi32>) -> tensor<4x?x1xi32>
  return
}

// -----

func.func @rescale(%a: tensor<2x3xi32>, %b: tensor<3xi32>, %c: tensor<1xi8>) {
  %c0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c1 = "tosa.const"() <{values = dense<-4> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.rescale' op expect shape of { 3 } for shift input, got { 1 }}
  %0 = tosa.rescale %a, %b, %c, %c0, %c1 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<2x3xi32>, tensor<3xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x3xi8>
  return
}

// -----

func.func @rescale(%a: tensor<2x3xi32>, %b: tensor<3xi32>, %c: tensor<3xi8>) {
  %c0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c1 = "tosa.const"() <{values = dense<-4> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.rescale' op expect i16 element type for multiplier for scale32=false, got 'i32'}}
  %0 = tosa.rescale %a, %b, %c, %c0, %c1 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = false} : (tensor<2x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x3xi8>
  return
}

// -----

func.func @rescale(%a: tensor<2x3xi32>, %b: tensor<3xi32>, %c: tensor<3xi8>) {
  %c0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c1 = "tosa.const"() <{values = dense<-4> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.rescale' op expect output to have integer element type, got 'f8E4M3FN'}}
  %0 = tosa.rescale %a, %b, %c, %c0, %c1 {input_unsigned = true, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<2x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x3xf8E4M3FN>
  return
}

// -----

func.func @rescale(%a: tensor<2x3xi32>, %b: tensor<3xi32>, %c: tensor<3xi8>) {
  %c0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c1 = "tosa.const"() <{values = dense<-4> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.rescale' op expect input_zp of 0, got 1}}
  %0 = tosa.rescale %a, %b, %c, %c0, %c1 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<2x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x3xi8>
  return
}

// -----

func.func @rescale(%a: tensor<2xi32>, %b: tensor<3xi32>, %c: tensor<3xi8>) {
  %c0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c1 = "tosa.const"() <{values = dense<-4> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.rescale' op expect shape of { 2 } for multiplier input, got { 3 }}
  %0 = tosa.rescale %a, %b, %c, %c0, %c1 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<2xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x3xi8>
  return
}

// -----

func.func @reshape(%a: tensor<2x1xf32>) {
  %c0 = tosa.const_shape {values = dense<[3, 1, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  // expected-error @below {{'tosa.reshape' op new shape is inconsistent with result shape}}
  %0 = tosa.reshape %a, %c0 : (tensor<2x1xf32>, !tosa.shape<3>) -> tensor<3x2x2xf32>
  return
}

// -----

func.func @reshape(%a: tensor<2x6xf32>) {
  %c0 = tosa.const_shape {values = dense<[3, -1, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  // expected-error @below {{'tosa.reshape' op new shape does not match result rank}}
  %0 = tosa.reshape %a, %c0 : (tensor<2x6xf32>, !tosa.shape<3>) -> tensor<2x2xf32>
  return
}

// -----

func.func @reshape(%a: tensor<2xf32>) {
  %c0 = tosa.const_shape {values = dense<[3, -1, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  // expected-error @below {{'tosa.reshape' op cannot reshape 2 elements into 12}}
  %0 = tosa.reshape %a, %c0 : (tensor<2xf32>, !tosa.shape<3>) -> tensor<3x2x2xf32>
  return
}

// -----

func.func @resize(%a: tensor<1x4x5x3xf32>) {
  %c0 = tosa.const_shape {values = dense<[-1, 2, 3, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c1 = tosa.const_shape {values = dense<[-1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c2 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{'tosa.resize' op expect all scale values to be > 0, got -1, 2, 3, 1}}
  %0 = tosa.resize %a, %c0, %c1, %c2 {mode = BILINEAR} : (tensor<1x4x5x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x8x15x3xf32>
  return
}

// -----

func.func @resize(%a: tensor<1x4x5x3xf32>) {
  %c0 = tosa.const_shape {values = dense<[4, 2, 3, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c2 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{'tosa.resize' op expected (input_height - 1) * scale_y_n - offset_y + border_y to be wholly divisible by scale_y_d, got ((4 - 1) * 4 - 0 + 1) / 2}}
  %0 = tosa.resize %a, %c0, %c1, %c2 {mode = BILINEAR} : (tensor<1x4x5x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x8x15x3xf32>
  return
}

// -----

func.func @reverse(%a: tensor<2x3xf32>) {
  // expected-error @below {{'tosa.reverse' op expected non-negative reverse axis}}
  %0 = tosa.reverse %a {axis = -1 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @reverse(%a: tensor<2x3xf32>) {
  // expected-error @below {{'tosa.reverse' op expect output tensor rank to be equal to input tensor rank}}
  %0 = tosa.reverse %a {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @reverse(%a: tensor<2xf32>) {
  // expected-error @below {{'tosa.reverse' op expect input tensor rank (1) to be larger than reverse axis (1)}}
  %0 = tosa.reverse %a {axis = 1 : i32} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @rfft2d(%a: tensor<*xi64>) {
  // expected-error @below {{'tosa.rfft2d' op requires a floating point type}}
  %0:2 = tosa.rfft2d %a {local_bound = true} : (tensor<*xi64>) -> (tensor<3x4x5xi64>, tensor<3x4x5xi64>)
  return
}

// -----

func.func @rfft2d(%a: tensor<1x4x8xf32>) {
  // expected-error @below {{'tosa.rfft2d' op expected batch and height dimensions of input/output to match, got input='tensor<1x4x8xf32>' output='tensor<3x4x5xf32>'}}
  %0:2 = tosa.rfft2d %a {local_bound = true} : (tensor<1x4x8xf32>) -> (tensor<3x4x5xf32>, tensor<3x4x5xf32>)
  return
}

// -----

func.func @rfft2d(%a: tensor<3x4x1xf32>) {
  // expected-error @below {{'tosa.rfft2d' op expected output width to be equal to input_width / 2 + 1, got 5}}
  %0:2 = tosa.rfft2d %a {local_bound = true} : (tensor<3x4x1xf32>) -> (tensor<3x4x5xf32>, tensor<3x4x5xf32>)
  return
}

// -----

func.func @rfft2d(%a: tensor<3x4x5xf32>) {
  // expected-error @below {{'tosa.rfft2d' op expected width to be a power of two, got 5}}
  %0:2 = tosa.rfft2d %a {local_bound = true} : (tensor<3x4x5xf32>) -> (tensor<3x4x5xf32>, tensor<3x4x5xf32>)
  return
}

// -----

func.func @rfft2d(%a: tensor<3x4x8xf32>) {
  // expected-error @below {{'tosa.rfft2d' op expected output shapes to match, got 'tensor<1x4x5xf32>', 'tensor<3x4x5xf32>'}}
  %0:2 = tosa.rfft2d %a {local_bound = true} : (tensor<3x4x8xf32>) -> (tensor<1x4x5xf32>, tensor<3x4x5xf32>)
  return
}

// -----

func.func @scatter(%a: tensor<2x2x4xf32>, %b: tensor<2x5xi32>, %c: tensor<2x5x4xf32>) {
  // expected-error @below {{'tosa.scatter' op requires dimensions K >= W, got K=2 and W=5}}
  %0 = tosa.scatter %a, %b, %c : (tensor<2x2x4xf32>, tensor<2x5xi32>, tensor<2x5x4xf32>) -> tensor<2x2x4xf32>
  return
}

// -----

func.func @scatter(%a: tensor<2x9x2xf32>, %b: tensor<2x5xi32>, %c: tensor<2x5x4xf32>) {
  // expected-error @below {{'tosa.scatter' op requires input dimension 2 to have size 2, got 4}}
  %0 = tosa.scatter %a, %b, %c : (tensor<2x9x2xf32>, tensor<2x5xi32>, tensor<2x5x4xf32>) -> tensor<2x9x2xf32>
  return
}

// -----

func.func @slice(%a: tensor<6xf32>) {
  %c0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c1 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{'tosa.slice' op expect input1 and output to have the same ranks, got 1 and 2}}
  %0 = tosa.slice %a, %c0, %c1 : (tensor<6xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3xf32>
  return
}

// -----

func.func @slice_shape() {
  %c0 = tosa.const_shape {values = dense<[1, 2, 3, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c1 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c2 = "tosa.const"() <{values = dense<-2> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error @below {{'tosa.slice_shape' op expected positive size, got -2}}
  %0 = tosa.slice_shape %c0, %c1, %c2 : (!tosa.shape<4>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  return
}

// -----

func.func @slice_shape() {
  %c0 = tosa.const_shape {values = dense<[1, 2, 3, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c1 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c2 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error @below {{'tosa.slice_shape' op expected output type size to be equal to size attribute, got 0 vs 2}}
  %0 = tosa.slice_shape %c0, %c1, %c2 : (!tosa.shape<4>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<0>
  return
}

// -----

func.func @sub(%a: tensor<3xi16>, %b: tensor<*xf32>) {
  // expected-error @below {{'tosa.sub' op requires the same element type for all operands and results}}
  %0 = tosa.sub %a, %b : (tensor<3xi16>, tensor<*xf32>) -> tensor<3xi16>
  return
}

// -----

func.func @sub(%a: tensor<?x3xf32>, %b: tensor<*xf32>) {
  // expected-error @below {{'tosa.sub' op result type '?' not broadcast compatible with broadcasted operands's shapes '?x3'}}
  %0 = tosa.sub %a, %b : (tensor<?x3xf32>, tensor<*xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @tile(%a: tensor<1x3xf32>) {
  %c0 = tosa.const_shape {values = dense<[0, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{'tosa.tile' op expect element of 'multiples' to be positive integer or -1.}}
  %0 = tosa.tile %a, %c0 : (tensor<1x3xf32>, !tosa.shape<2>) -> tensor<4x9xf32>
  return
}

// -----

func.func @tile(%a: tensor<2x3xf32>) {
  %c0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{'tosa.tile' op expect same input and output tensor rank.}}
  %0 = tosa.tile %a, %c0 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<4xf32>
  return
}

// -----

func.func @tile(%a: tensor<3xf32>) {
  %c0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{'tosa.tile' op expect 'multiples' to have rank 1 but got 2.}}
  %0 = tosa.tile %a, %c0 : (tensor<3xf32>, !tosa.shape<2>) -> tensor<4x9xf32>
  return
}

// -----

func.func @transpose(%a: tensor<*xf32>) {
  // expected-error @below {{'tosa.transpose' op expected valid permutation indices}}
  %0 = tosa.transpose %a {perms = array<i32: 4, 0, 1>} : (tensor<*xf32>) -> tensor<4x2x3xf32>
  return
}

// -----

func.func @transpose(%a: tensor<1x2x3x4xf32>) {
  // expected-error @below {{'tosa.transpose' op expected perms attribute to have size 4 (input rank) but got size 3}}
  %0 = tosa.transpose %a {perms = array<i32: 2, 0, 1>} : (tensor<1x2x3x4xf32>) -> tensor<4x2x3xf32>
}

// -----

func.func @transpose(%a: tensor<2x1x4xf32>) {
  // expected-error @below {{'tosa.transpose' op expected input1 and output to have same numbers of elements, got 8 and 24}}
  %0 = tosa.transpose %a {perms = array<i32: 2, 0, 1>} : (tensor<2x1x4xf32>) -> tensor<4x2x3xf32>
  return
}

// -----

func.func @transpose(%a: tensor<2x3x4xf32>) {
  // expected-error @below {{'tosa.transpose' op expected input tensor rank to equal result tensor rank}}
  %0 = tosa.transpose %a {perms = array<i32: 2, 0, 1>} : (tensor<2x3x4xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @transpose(%a: tensor<3x4x2xf32>) {
  // expected-error @below {{'tosa.transpose' op expected output tensor dim 0 to match input dim 2 with value of 2}}
  %0 = tosa.transpose %a {perms = array<i32: 2, 0, 1>} : (tensor<3x4x2xf32>) -> tensor<4x2x3xf32>
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x4x5x3xf32>, %b: tensor<6x2x2x3xf32>, %c: tensor<?xf32>) {
  %c0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.transpose_conv2d' op dimension mismatch: expected OH == (IH - 1) * stride_y + out_pad_top + out_pad_bottom + KH, but got 10 != (4 - 1) * 2 + 1 + 0 + 2}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %c0, %c1 {acc_type = f32, out_pad = array<i64: 1, 0, -1, 1>, stride = array<i64: 2, 1>} : (tensor<1x4x5x3xf32>, tensor<6x2x2x3xf32>, tensor<?xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x10x6x6xf32>
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x4x5x3xf32>, %b: tensor<6x3x1x3xf32>, %c: tensor<6xf32>) {
  %c0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.transpose_conv2d' op expected out_pad_left > -KW, but got: out_pad_left=-1 and KW=1}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %c0, %c1 {acc_type = f32, out_pad = array<i64: 1, 0, -1, 1>, stride = array<i64: 2, 1>} : (tensor<1x4x5x3xf32>, tensor<6x3x1x3xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x10x6x6xf32>
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x4x5x3xf32>, %b: tensor<6x3x2x3xf32>, %c: tensor<6xf32>) {
  %c0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.transpose_conv2d' op expected out_pad_right > -KW, but got: out_pad_right=-2 and KW=2}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %c0, %c1 {acc_type = f32, out_pad = array<i64: 1, 0, -1, -2>, stride = array<i64: 2, 1>} : (tensor<1x4x5x3xf32>, tensor<6x3x2x3xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x10x6x6xf32>
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x4x5x3xf32>, %b: tensor<6x3x2x3xf32>, %c: tensor<6xf32>) {
  %c0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.transpose_conv2d' op expect both bias and result to have same element type, got 'f32' and 'f16'}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %c0, %c1 {acc_type = f32, out_pad = array<i64: 1, 0, -1, 1>, stride = array<i64: 2, 1>} : (tensor<1x4x5x3xf32>, tensor<6x3x2x3xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x10x6x6xf16>
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x4x5x3xf32>, %b: tensor<6x3x2x3xf32>, %c: tensor<6xf32>) {
  %c0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.transpose_conv2d' op dimension mismatch: expected OW == (IW - 1) * stride_x + out_pad_left + out_pad_right + KW, but got 6 != (5 - 1) * 1 + 3 + 1 + 2}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %c0, %c1 {acc_type = f32, out_pad = array<i64: 1, 0, 3, 1>, stride = array<i64: 2, 1>} : (tensor<1x4x5x3xf32>, tensor<6x3x2x3xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x10x6x6xf32>
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x4x5x3xf32>, %b: tensor<6x3x2x3xf32>, %c: tensor<6xf32>) {
  %c0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c1 = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{'tosa.transpose_conv2d' op weight zero point must be zero for non-int8 integer types}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %c0, %c1 {acc_type = f32, out_pad = array<i64: 1, 0, -1, 1>, stride = array<i64: 2, 1>} : (tensor<1x4x5x3xf32>, tensor<6x3x2x3xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x10x6x6xf32>
  return
}

// -----

func.func @unsigned_clamp(%a: tensor<3xui8>) {
  // expected-error @below {{'tosa.clamp' op expected min_val <= max_val, got min_val=3 : ui8, max_val=2 : ui8}}
  %0 = tosa.clamp %a {max_val = 2 : ui8, min_val = 3 : ui8} : (tensor<3xui8>) -> tensor<3xui8>
  return
}

// -----

func.func @unsigned_rescale(%a: tensor<2x3xf16>, %b: tensor<1xi16>, %c: tensor<1xi8>) {
  %c0 = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c1 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @below {{'tosa.rescale' op expect input to have integer element type, got 'f16'}}
  %0 = tosa.rescale %a, %b, %c, %c0, %c1 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<2x3xf16>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<2x3xf16>
  return
}

// -----

func.func @unsigned_rescale(%a: tensor<2x3xi16>, %b: tensor<1xi16>, %c: tensor<1xi8>) {
  %c0 = "tosa.const"() <{values = dense<1> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c1 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @below {{'tosa.rescale' op expect input_zp of 0 or 32768 for unsigned int16 input, got 1}}
  %0 = tosa.rescale %a, %b, %c, %c0, %c1 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<2x3xi16>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<2x3xi16>
  return
}

// -----

func.func @unsigned_rescale(%a: tensor<2x3xi16>, %b: tensor<1xi16>, %c: tensor<1xi8>) {
  %c0 = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c1 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @below {{'tosa.rescale' op expect i32 element type for multiplier for scale32=true, got 'i16'}}
  %0 = tosa.rescale %a, %b, %c, %c0, %c1 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x3xi16>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<2x3xi16>
  return
}

// -----

func.func @unsigned_rescale(%a: tensor<2x3xi16>, %b: tensor<1xi16>, %c: tensor<1xi8>) {
  %c0 = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c1 = "tosa.const"() <{values = dense<1> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @below {{'tosa.rescale' op expect output_zp of 0, got 1}}
  %0 = tosa.rescale %a, %b, %c, %c0, %c1 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<2x3xi16>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<2x3xi16>
  return
}

// -----

func.func @unsigned_rescale(%a: tensor<2x3xi48>, %b: tensor<1xi16>, %c: tensor<1xi8>) {
  %c0 = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c1 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @below {{'tosa.rescale' op expected input and input_zp to both be integer of the same bitwidth, but got 'i48' vs. 'i16'}}
  %0 = tosa.rescale %a, %b, %c, %c0, %c1 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<2x3xi48>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<2x3xi48>
  return
}

// -----

func.func @widening_mul(%a: tensor<2x3xi8>, %b: tensor<1x3xi8>) {
  %c0 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{'tosa.mul' op invalid data type size for operands or result}}
  %0 = tosa.mul %a, %b, %c0 : (tensor<2x3xi8>, tensor<1x3xi8>, tensor<1xi8>) -> tensor<2x3xi1>
  return
}

// -----

tosa.variable @total = dense<0.0> : tensor<2x4xf32>
tosa.variable @spare {note} : tensor<*xi8>
// expected-error @below {{custom op 'tosa.variable' expected ranked type}}
func.func @variables(%a: tensor<2x4xf32>) {
  %0 = tosa.variable_read @total : tensor<2x4xf32>
  tosa.variable_write @total, %a : tensor<2x4xf32>
  return
}

// -----

tosa.variable @total = dense<0.0> : tensor<2x4xf32>
tosa.variable @spare {note} : tensor<?xi8>
func.func @variables(%a: tensor<2x4xf32>) {
  // expected-error @below {{'tosa.variable_read' op require same shapes for 'output1' ('tensor<2xf32>') and the input tensor ('tensor<2x4xf32>')}}
  %0 = tosa.variable_read @total : tensor<2xf32>
  tosa.variable_write @total, %a : tensor<2x4xf32>
  return
}

// -----

tosa.variable @total = dense<0.0> : tensor<2x4xf8E5M2>
tosa.variable @spare {note} : tensor<?xi8>
func.func @variables(%a: tensor<2x4xf32>) {
  // expected-error @below {{'tosa.variable_read' op require same element type for 'output1' ('f32') and the input tensor ('f8E5M2')}}
  %0 = tosa.variable_read @total : tensor<2x4xf32>
  tosa.variable_write @total, %a : tensor<2x4xf32>
  return
}
