// RUN: irlab-opt --split-input-file --verify-diagnostics %s

// expected-error @below {{unknown quantized type fixed}}
func.func private @f(!quant.fixed<i8>)

// -----

// expected-error @below {{expected storage type width}}
func.func private @f(!quant.uniform<u:f32, 1.0>)

// -----

// expected-error @below {{illegal storage type maximum: 128}}
func.func private @f(!quant.uniform<i8<0:128>:f32, 1.0>)

// -----

// expected-error @below {{scale 1.000000e+03 out of expressed type range [1.953125e-03, 4.480000e+02]}}
func.func private @f(!quant.uniform<i8:f8E4M3FN, 1000.0>)

// -----

// expected-error @below {{invalid kind of type specified}}
func.func private @f(!quant.uniform<i8:i32, 1.0>)

// -----

// expected-error @below {{tensor literal is invalid; ranks are not consistent between elements}}
func.func private @f(!quant.uniform<i8:f32:{0:1}, {{1.0}, 2.0}>)

// -----

// expected-error @below {{expected '<'}}
// expected-error @below {{calibrated values must be present}}
func.func private @f(!quant.calibrated<f32>)

// -----

// expected-error @below {{invalid kind of type specified}}
// expected-error @below {{expecting float expressed type}}
func.func private @f(!quant.calibrated<i8<0.0:1.0>>)

// -----

func.func @f(%x: f32) {
  // expected-error @below {{scalar types may not use per-axis quantization}}
  %0 = quant.qcast %x : f32 to !quant.uniform<i8:f32:0, {1.0}>
  return
}

// -----

func.func @f(%x: tensor<2xf32>) {
  // expected-error @below {{quantized dimension must be less than tensor rank}}
  %0 = quant.qcast %x : tensor<2xf32> to tensor<2x!quant.uniform<i8:f32:1, {1.0}>>
  return
}

// -----

func.func @f(%x: tensor<2xf32>) {
  // expected-error @below {{quantized dimension size does not match number of scales}}
  %0 = quant.qcast %x : tensor<2xf32> to tensor<2x!quant.uniform<i8:f32:0, {1.0}>>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{scalar types may not use sub-channel quantization}}
  %0 = quant.qcast %x : f32 to !quant.uniform<i8:f32:{0:1}, {1.0}>
  return
}

// -----

func.func @f(%x: tensor<*xf32>) {
  // expected-error @below {{tensor containing the sub-channel quantized type must be ranked}}
  %0 = quant.qcast %x : tensor<*xf32> to tensor<*x!quant.uniform<i8:f32:{0:1}, {1.0}>>
  return
}

// -----

func.func @f(%x: tensor<0xf32>) {
  // expected-error @below {{tensor dimension size of zero is not allowed with sub-channel quantization}}
  %0 = quant.qcast %x : tensor<0xf32> to tensor<0x!quant.uniform<i8:f32:{0:1}, {1.0}>>
  return
}

// -----

func.func @f(%x: tensor<1x1xf32>) {
  // expected-error @below {{Rank of scales 1 must match the rank of the tensor 2}}
  %0 = quant.qcast %x : tensor<1x1xf32> to tensor<1x1x!quant.uniform<i8:f32:{0:1}, {1.0}>>
  return
}

// -----

func.func @f(%x: tensor<4xf32>) {
  // expected-error @below {{of scales tensor at axis 0 should match (tensor dimension at axis / block sizes at axis) = 2}}
  %0 = quant.qcast %x : tensor<4xf32> to tensor<4x!quant.uniform<i8:f32:{0:2}, {1.0}>>
  return
}

// -----

func.func @blocks(%x: tensor<4x6xf32>) {
  // expected-error @below {{tensor dimension size 4 at axis 0 must be divisible by the corresponding block size 3}}
  %0 = quant.qcast %x : tensor<4x6xf32> to tensor<4x6x!quant.uniform<i8:f32:{0:3}, {{2.0, 3.0:1}}>>
  return
}

// -----

func.func @blocks(%x: tensor<4x6xf32>) {
  // expected-error @below {{quantized dimension 3 must be less than tensor rank 2}}
  %0 = quant.qcast %x : tensor<4x6xf32> to tensor<4x6x!quant.uniform<i8:f32:{3:3}, {{2.0, 3.0:1}}>>
  return
}

// -----

func.func @blocks(%x: tensor<4x6xf64>) {
  // expected-error @below {{expressed type in quantized type expected to match float type}}
  %0 = quant.qcast %x : tensor<4x6xf64> to tensor<4x6x!quant.uniform<i8:f32:{1:3}, {{2.0, 3.0:1}}>>
  return
}

// -----

func.func @channels(%x: tensor<?x2xf32>, %bits: tensor<*xi16>) {
  %0 = quant.qcast %x : tensor<?x2xf32> to tensor<?x2x!quant.uniform<i8:f32:1, {2.0, 3.0}>>
  // expected-error @below {{storage type in quantized type expected to match integer type}}
  %1 = quant.scast %bits : tensor<*xi16> to tensor<*x!quant.uniform<i8:f32:1, {2.0, 3.0}>>
  return
}

// -----

// expected-error @below {{illegal storage type prefix}}
func.func private @narrow(!quant.uniform<i4<-8:7>:bf16, 1.0:0>, !quant.uniform<si16f32, 3.0>, !quant.uniform<ui2:f32, 3.0>)

// -----

// expected-error @below {{illegal storage min and storage max: (2:0)}}
func.func private @open(!quant.any<i8>, !quant.any<u4<2:0>:f32>, !quant.calibrated<f32<-0.998:1.2321>>)

// -----

// expected-error @below {{illegal min and max: (9.000000e+00:1.232100e+00)}}
func.func private @open(!quant.any<i8>, !quant.any<u4<2:9>:f32>, !quant.calibrated<f32<9.0:1.2321>>)

// -----

// expected-error @below {{illegal storage type minimum: -127}}
func.func private @per_axis(!quant.uniform<i1<-127:127>:f32:1, {2.0:10, 0.25, 0.125:-1}>)

// -----

// expected-error @below {{illegal storage type size: 64}}
func.func private @per_axis(!quant.uniform<i64<-127:127>:i8:1, {2.0:10, 0.25, 0.125:-1}>)

// -----

// expected-error @below {{scale -3.000000e+00 out of expressed type range [1.401298e-45, 3.402823e+38]}}
func.func private @per_axis(!quant.uniform<i8<-127:127>:f32:1, {2.0:10, -3.0, 0.125:-1}>)

// -----

// expected-error @below {{illegal quantized dimension: -2}}
func.func private @per_axis(!quant.uniform<i8<7:127>:f32:-2, {2.0:10, 0.25, 0.125:-1}>)

// -----

// expected-error @below {{illegal block size: -2}}
func.func private @sub_channel(!quant.uniform<i8:f32:{0:1, 1:-2}, {{2.0:10, 0.1}, {0.5, 4.0:-3}}>)

// -----

// expected-error @below {{illegal block size: 0}}
func.func private @sub_channel(!quant.uniform<i8:f32:{0:1, 1:0}, {{2.0:10, 0.1}, {0.5, 4.0:-3}}>)
