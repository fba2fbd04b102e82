// RUN: irlab-opt %s --tosa-to-linalg-named=prefer-conv2d-kernel-layout-hwcf

func.func @conv(%a: tensor<1x5x5x2xf32>, %b: tensor<4x3x3x2xf32>, %c: tensor<4xf32>) -> (tensor<1x3x3x4xf32>) {
  %k0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %k1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.conv2d %a, %b, %c, %k0, %k1 {pad = array<i64: 1,1,1,1>, stride = array<i64: 2,2>, dilation = array<i64: 1,1>, acc_type = f32} : (tensor<1x5x5x2xf32>, tensor<4x3x3x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x3x3x4xf32>)
  return %r : tensor<1x3x3x4xf32>
}

func.func @conv_q(%a: tensor<1x5x5x2xi8>, %b: tensor<4x3x3x2xi8>, %c: tensor<4xi32>) -> (tensor<1x5x3x4xi32>) {
  %k0 = "tosa.const"() <{values = dense<-3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %k1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.conv2d %a, %b, %c, %k0, %k1 {pad = array<i64: 1,1,0,0>, stride = array<i64: 1,1>, dilation = array<i64: 1,1>, acc_type = i32} : (tensor<1x5x5x2xi8>, tensor<4x3x3x2xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> (tensor<1x5x3x4xi32>)
  return %r : tensor<1x5x3x4xi32>
}
