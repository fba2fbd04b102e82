// RUN: irlab-opt --split-input-file --verify-diagnostics
// The answers are those of the StableHLO in TensorFlow 2.21. JAX does not load the quant dialect.

func.func @f(%a0: tensor<2x2x!quant.uniform<i8:f32:0, {0.5,0.5}>>, %a1: tensor<2x2x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @below {{quantization_dimension of lhs and result are not same}}
  %0 = stablehlo.add %a0, %a1
    : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5,0.5}>>, tensor<2x2x!quant.uniform<i8:f32, 0.5>>)
    -> tensor<2x2x!quant.uniform<i8:f32:1, {0.5,0.5}>>
  return
}

// -----

func.func @f(%a0: tensor<2x2x!quant.uniform<i8:f32, 0.5>>, %a1: tensor<2x2x!quant.uniform<i8:f32:1, {0.5,0.5}>>) {
  // expected-error @below {{quantization_dimension of rhs and result are not same}}
  %0 = stablehlo.add %a0, %a1
    : (tensor<2x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x!quant.uniform<i8:f32:1, {0.5,0.5}>>)
    -> tensor<2x2x!quant.uniform<i8:f32:0, {0.25,0.25}>>
  return
}

// -----

func.func @f(%a0: tensor<2x2x!quant.uniform<i8:f32:1, {0.5,0.5}>>, %a1: tensor<2x2x!quant.uniform<i8:f32:1, {0.5,0.5}>>) {
  // expected-error @below {{result is not per_axis quantized but lhs or rhs are}}
  %0 = stablehlo.add %a0, %a1
    : (tensor<2x2x!quant.uniform<i8:f32:1, {0.5,0.5}>>, tensor<2x2x!quant.uniform<i8:f32:1, {0.5,0.5}>>)
    -> tensor<2x2x!quant.uniform<i8:f32, 0.5>>
  return
}

// -----

func.func @f(%a0: tensor<2x2x!quant.uniform<i8:f32, 0.5>>, %a1: tensor<2x2x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @below {{result per_axis quantized but none from rhs and lhs are per_axis quantized}}
  %0 = stablehlo.add %a0, %a1
    : (tensor<2x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x!quant.uniform<i8:f32, 0.5>>)
    -> tensor<2x2x!quant.uniform<i8:f32:0, {0.25,0.25}>>
  return
}

// -----

func.func @f(%a0: tensor<2x2x!quant.uniform<i8:f32:0, {0.25,0.25}>>, %a1: tensor<2x2x!quant.uniform<i8:f32:0, {0.5,0.5}>>) {
  %0 = stablehlo.add %a0, %a1
    : (tensor<2x2x!quant.uniform<i8:f32:0, {0.25,0.25}>>, tensor<2x2x!quant.uniform<i8:f32:0, {0.5,0.5}>>)
    -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5,0.5}>>
  return
}

// -----

func.func @f(%a0: tensor<1x2x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @below {{expect same quantization scale and zero_point but got}}
  %0 = stablehlo.broadcast_in_dim %a0, dims = [0, 1]
    : (tensor<1x2x!quant.uniform<i8:f32, 0.5>>)
    -> tensor<2x2x!quant.uniform<i8:f32, 0.25:1>>
  return
}

// -----

func.func @f(%a0: tensor<1x2x!quant.uniform<i8:f32:0, {0.25}>>) {
  // expected-error @below {{mismatch result scale 0 (5.000000e-01) and operand scale 0 (2.500000e-01)}}
  %0 = stablehlo.broadcast_in_dim %a0, dims = [0, 1]
    : (tensor<1x2x!quant.uniform<i8:f32:0, {0.25}>>)
    -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5,0.5}>>
  return
}

// -----

func.func @f(%a0: tensor<1x2x!quant.uniform<i8:f32:0, {0.5:1}>>) {
  // expected-error @below {{mismatch result zero_point 0 (0) and operand zero_point 0 (1)}}
  %0 = stablehlo.broadcast_in_dim %a0, dims = [0, 1]
    : (tensor<1x2x!quant.uniform<i8:f32:0, {0.5:1}>>)
    -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5,0.5}>>
  return
}

// -----

func.func @f(%a0: tensor<1x2x!quant.uniform<i8:f32:0, {0.5}>>) {
  // expected-error @below {{result quantization_dimension 1 not same as broadcast_dimensions[0] = 0}}
  %0 = stablehlo.broadcast_in_dim %a0, dims = [0, 1]
    : (tensor<1x2x!quant.uniform<i8:f32:0, {0.5}>>)
    -> tensor<2x2x!quant.uniform<i8:f32:1, {0.5,0.5}>>
  return
}

// -----

func.func @f(%a0: tensor<1x2x!quant.uniform<i8:f32:0, {0.5}>>) {
  %0 = stablehlo.broadcast_in_dim %a0, dims = [0, 1]
    : (tensor<1x2x!quant.uniform<i8:f32:0, {0.5}>>)
    -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5,0.5}>>
  return
}

// -----

func.func @f(%a0: tensor<1x2x2x!quant.uniform<i8:f32, 0.5>>, %a1: tensor<1x2x2x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @below {{mismatched rhs and result quantization granularity}}
  %0 = stablehlo.convolution(%a0, %a1) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {}
    {batch_group_count = 1 : i64, feature_group_count = 1 : i64}
    : (tensor<1x2x2x!quant.uniform<i8:f32, 0.5>>, tensor<1x2x2x!quant.uniform<i8:f32, 0.5>>)
    -> tensor<1x2x2x!quant.uniform<i8:f32:2, {0.5,0.5}>>
  return
}

// -----

func.func @f(%a0: tensor<1x2x2xf32>, %a1: tensor<1x2x2x!quant.uniform<i8:f32, 0.25:1>>) {
  // expected-error @below {{quantization dimension of result should be same with output_feature_dimension}}
  %0 = stablehlo.convolution(%a0, %a1) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {}
    {batch_group_count = 1 : i64, feature_group_count = 1 : i64}
    : (tensor<1x2x2xf32>, tensor<1x2x2x!quant.uniform<i8:f32, 0.25:1>>)
    -> tensor<1x2x2x!quant.uniform<i8:f32:0, {0.5}>>
  return
}

// -----

func.func @f(%a0: tensor<1x2x2xf32>, %a1: tensor<1x2x2x!quant.uniform<i8:f32:0, {0.5}>>) {
  // expected-error @below {{quantization dimension of rhs should be same with kernel_output_feature_dimension}}
  %0 = stablehlo.convolution(%a0, %a1) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {}
    {batch_group_count = 1 : i64, feature_group_count = 1 : i64}
    : (tensor<1x2x2xf32>, tensor<1x2x2x!quant.uniform<i8:f32:0, {0.5}>>)
    -> tensor<1x2x2xf32>
  return
}

// -----

func.func @f(%a0: tensor<1x2x2x!quant.uniform<i8:f32, 0.5>>, %a1: tensor<1x2x2x!quant.uniform<i8:f32:2, {0.5,0.5}>>) {
  %0 = stablehlo.convolution(%a0, %a1) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {}
    {batch_group_count = 1 : i64, feature_group_count = 1 : i64}
    : (tensor<1x2x2x!quant.uniform<i8:f32, 0.5>>, tensor<1x2x2x!quant.uniform<i8:f32:2, {0.5,0.5}>>)
    -> tensor<1x2x2x!quant.uniform<i8:f32:2, {0.5,0.5}>>
  return
}

// -----

func.func @f(%a0: tensor<2x2xf32>, %a1: tensor<2x2x!quant.uniform<i8:f32:0, {0.5,0.5}>>) {
  // expected-error @below {{Quantization dimension of rhs should not be in the contracting dimension of rhs}}
  %0 = stablehlo.dot_general %a0, %a1, contracting_dims = [1] x [0]
    : (tensor<2x2xf32>, tensor<2x2x!quant.uniform<i8:f32:0, {0.5,0.5}>>)
    -> tensor<2x2xf32>
  return
}

// -----

func.func @f(%a0: tensor<2x2x!quant.uniform<i8:f32, 0.5>>, %a1: tensor<2x2x!quant.uniform<i8:f32, 0.25:1>>) {
  // expected-error @below {{Zero point of rhs should be 0}}
  %0 = stablehlo.dot_general %a0, %a1, contracting_dims = [1] x [0]
    : (tensor<2x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x!quant.uniform<i8:f32, 0.25:1>>)
    -> tensor<2x2x!quant.uniform<i8:f32, 0.5>>
  return
}

// -----

func.func @f(%a0: tensor<2x2xf32>, %a1: tensor<2x2x!quant.uniform<i8:f32:0, {0.5:1,0.5:1}>>) {
  // expected-error @below {{Zero points of rhs should be 0}}
  %0 = stablehlo.dot_general %a0, %a1, contracting_dims = [1] x [0]
    : (tensor<2x2xf32>, tensor<2x2x!quant.uniform<i8:f32:0, {0.5:1,0.5:1}>>)
    -> tensor<2x2xf32>
  return
}

// -----

func.func @f(%a0: tensor<2x2x!quant.uniform<i8:f32, 0.5>>, %a1: tensor<2x2x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @below {{mismatched rhs and result quantization granularity}}
  %0 = stablehlo.dot_general %a0, %a1, contracting_dims = [1] x [0]
    : (tensor<2x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x!quant.uniform<i8:f32, 0.5>>)
    -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5,0.5}>>
  return
}

// -----

func.func @f(%a0: tensor<2x2xf32>, %a1: tensor<2x2x!quant.uniform<i8:f32:1, {0.25,0.25}>>) {
  // expected-error @below {{rhs should be quantized for quantized operations and is_quantized(lhs)=is_quantized(result) should hold}}
  %0 = stablehlo.dot_general %a0, %a1, contracting_dims = [1] x [0]
    : (tensor<2x2xf32>, tensor<2x2x!quant.uniform<i8:f32:1, {0.25,0.25}>>)
    -> tensor<2x2x!quant.uniform<i8:f32:0, {0.25,0.25}>>
  return
}

// -----

func.func @f(%a0: tensor<2x2x!quant.uniform<i8:f32, 0.5>>, %a1: tensor<2x2x!quant.uniform<i8:f32:1, {0.25,0.25}>>) {
  %0 = stablehlo.dot_general %a0, %a1, contracting_dims = [1] x [0]
    : (tensor<2x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x!quant.uniform<i8:f32:1, {0.25,0.25}>>)
    -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5:1,0.5:1}>>
  return
}

// -----

func.func @f(%a0: tensor<2x2x3x!quant.uniform<i8:f32:0, {0.5,0.5}>>) {
  // expected-error @below {{expect same quantization dimension size for operand and result}}
  %0 = stablehlo.reshape %a0
    : (tensor<2x2x3x!quant.uniform<i8:f32:0, {0.5,0.5}>>)
    -> tensor<2x3x2x!quant.uniform<i8:f32:1, {0.5,0.5,0.5}>>
  return
}

// -----

func.func @f(%a0: tensor<2x2x3x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @below {{expect same quantization scale and zero_point but got}}
  %0 = stablehlo.reshape %a0
    : (tensor<2x2x3x!quant.uniform<i8:f32, 0.5>>)
    -> tensor<2x3x2x!quant.uniform<i8:f32, 0.25:1>>
  return
}

// -----

func.func @f(%a0: tensor<2x2x3x!quant.uniform<i8:f32:0, {0.5,0.5}>>) {
  // expected-error @below {{expect same quantization scales and zero_points but got}}
  %0 = stablehlo.reshape %a0
    : (tensor<2x2x3x!quant.uniform<i8:f32:0, {0.5,0.5}>>)
    -> tensor<2x3x2x!quant.uniform<i8:f32:2, {0.25,0.25}>>
  return
}

// -----

func.func @f(%a0: tensor<2x2x3x!quant.uniform<i8:f32:0, {0.5,0.5}>>) {
  // expected-error @below {{product of dimensions before quantization dimension must match between operand and result for 1 and 6}}
  %0 = stablehlo.reshape %a0
    : (tensor<2x2x3x!quant.uniform<i8:f32:0, {0.5,0.5}>>)
    -> tensor<2x3x2x!quant.uniform<i8:f32:2, {0.5,0.5}>>
  return
}

// -----

func.func @f(%a0: tensor<2x2x3x!quant.uniform<i8:f32:0, {0.5,0.5}>>) {
  %0 = stablehlo.reshape %a0
    : (tensor<2x2x3x!quant.uniform<i8:f32:0, {0.5,0.5}>>)
    -> tensor<2x3x2x!quant.uniform<i8:f32:0, {0.5,0.5}>>
  return
}

// -----

func.func @f(%a0: tensor<2x2x!quant.uniform<i8:f32, 0.25:1>>) {
  // expected-error @below {{expect same quantization scale and zero_point but got}}
  %0 = stablehlo.transpose %a0, dims = [1, 0]
    : (tensor<2x2x!quant.uniform<i8:f32, 0.25:1>>)
    -> tensor<2x2x!quant.uniform<i8:f32, 0.5>>
  return
}

// -----

func.func @f(%a0: tensor<2x2x!quant.uniform<i8:f32:0, {0.5,0.5}>>) {
  // expected-error @below {{expect same quantization scales and zero_points but got}}
  %0 = stablehlo.transpose %a0, dims = [1, 0]
    : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5,0.5}>>)
    -> tensor<2x2x!quant.uniform<i8:f32:0, {0.25,0.25}>>
  return
}

// -----

func.func @f(%a0: tensor<2x2x!quant.uniform<i8:f32:0, {0.5,0.5}>>) {
  // expected-error @below {{operand quantization_dimension 0 is not same as permutation[0] = 1}}
  %0 = stablehlo.transpose %a0, dims = [1, 0]
    : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5,0.5}>>)
    -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5,0.5}>>
  return
}

// -----

func.func @f(%a0: tensor<2x2x!quant.uniform<i8:f32:0, {0.5,0.5}>>) {
  %0 = stablehlo.transpose %a0, dims = [1, 0]
    : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5,0.5}>>)
    -> tensor<2x2x!quant.uniform<i8:f32:1, {0.5,0.5}>>
  return
}

// -----

func.func @f(%a0: tensor<2xf16>) {
  // expected-error @below {{Expressed type of result expected to be}}
  %0 = stablehlo.uniform_quantize %a0
    : (tensor<2xf16>)
    -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  return
}

// -----

func.func @f(%a0: tensor<2x!quant.uniform<i8:f32:0, {0.25,0.25}>>) {
  %0 = stablehlo.uniform_quantize %a0
    : (tensor<2x!quant.uniform<i8:f32:0, {0.25,0.25}>>)
    -> tensor<2x!quant.uniform<i8:f32:0, {0.5,0.5}>>
  return
}
