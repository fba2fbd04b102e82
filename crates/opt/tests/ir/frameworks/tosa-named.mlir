// RUN: irlab-opt %s --tosa-to-linalg-named

func.func @mm(%a: tensor<?x2x3xf32>, %b: tensor<?x3x?xf32>) -> (tensor<?x2x?xf32>) {
  %k0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %k1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.matmul %a, %b, %k0, %k1 : (tensor<?x2x3xf32>, tensor<?x3x?xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<?x2x?xf32>)
  return %r : tensor<?x2x?xf32>
}

func.func @mm_q(%a: tensor<1x2x3xi8>, %b: tensor<1x3x2xi8>) -> (tensor<1x2x2xi32>) {
  %k0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %k1 = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.matmul %a, %b, %k0, %k1 : (tensor<1x2x3xi8>, tensor<1x3x2xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<1x2x2xi32>)
  return %r : tensor<1x2x2xi32>
}

func.func @tr(%a: tensor<2x?x4xf32>) -> (tensor<?x4x2xf32>) {
  %r = tosa.transpose %a {perms = array<i32: 1, 2, 0>} : (tensor<2x?x4xf32>) -> (tensor<?x4x2xf32>)
  return %r : tensor<?x4x2xf32>
}

func.func @conv(%a: tensor<1x5x5x2xf32>, %b: tensor<4x3x3x2xf32>, %c: tensor<4xf32>) -> (tensor<1x3x3x4xf32>) {
  %k0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %k1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.conv2d %a, %b, %c, %k0, %k1 {pad = array<i64: 1,1,1,1>, stride = array<i64: 2,2>, dilation = array<i64: 1,1>, acc_type = f32} : (tensor<1x5x5x2xf32>, tensor<4x3x3x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x3x3x4xf32>)
  return %r : tensor<1x3x3x4xf32>
}

func.func @conv_d(%a: tensor<?x?x5x2xf32>, %b: tensor<4x3x3x2xf32>, %c: tensor<1xf32>) -> (tensor<?x?x3x4xf32>) {
  %k0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %k1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.conv2d %a, %b, %c, %k0, %k1 {pad = array<i64: 1,2,0,0>, stride = array<i64: 2,1>, dilation = array<i64: 2,1>, acc_type = f32} : (tensor<?x?x5x2xf32>, tensor<4x3x3x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<?x?x3x4xf32>)
  return %r : tensor<?x?x3x4xf32>
}

func.func @conv_q(%a: tensor<1x5x5x2xi8>, %b: tensor<4x3x3x2xi8>, %c: tensor<4xi32>) -> (tensor<1x5x3x4xi32>) {
  %k0 = "tosa.const"() <{values = dense<-3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %k1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.conv2d %a, %b, %c, %k0, %k1 {pad = array<i64: 1,1,0,0>, stride = array<i64: 1,1>, dilation = array<i64: 1,1>, acc_type = i32} : (tensor<1x5x5x2xi8>, tensor<4x3x3x2xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> (tensor<1x5x3x4xi32>)
  return %r : tensor<1x5x3x4xi32>
}

func.func @conv_h(%a: tensor<1x5x5x2xf16>, %b: tensor<4x3x3x2xf16>, %c: tensor<4xf16>) -> (tensor<1x3x3x4xf16>) {
  %k0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %k1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %r = tosa.conv2d %a, %b, %c, %k0, %k1 {pad = array<i64: 0,0,0,0>, stride = array<i64: 1,1>, dilation = array<i64: 1,1>, acc_type = f32} : (tensor<1x5x5x2xf16>, tensor<4x3x3x2xf16>, tensor<4xf16>, tensor<1xf16>, tensor<1xf16>) -> (tensor<1x3x3x4xf16>)
  return %r : tensor<1x3x3x4xf16>
}

func.func @conv3(%a: tensor<1x3x3x3x2xf32>, %b: tensor<4x2x2x2x2xf32>, %c: tensor<4xf32>) -> (tensor<1x2x2x2x4xf32>) {
  %k0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %k1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.conv3d %a, %b, %c, %k0, %k1 {pad = array<i64: 0,0,0,0,0,0>, stride = array<i64: 1,1,1>, dilation = array<i64: 1,1,1>, acc_type = f32} : (tensor<1x3x3x3x2xf32>, tensor<4x2x2x2x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x2x2x2x4xf32>)
  return %r : tensor<1x2x2x2x4xf32>
}

func.func @conv3_q(%a: tensor<1x3x3x3x2xi8>, %b: tensor<4x2x2x2x2xi8>, %c: tensor<4xi32>) -> (tensor<1x2x2x2x4xi32>) {
  %k0 = "tosa.const"() <{values = dense<-3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %k1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.conv3d %a, %b, %c, %k0, %k1 {pad = array<i64: 0,0,0,0,0,0>, stride = array<i64: 1,1,1>, dilation = array<i64: 1,1,1>, acc_type = i32} : (tensor<1x3x3x3x2xi8>, tensor<4x2x2x2x2xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> (tensor<1x2x2x2x4xi32>)
  return %r : tensor<1x2x2x2x4xi32>
}

func.func @dw(%a: tensor<1x5x5x2xf32>, %b: tensor<3x3x2x3xf32>, %c: tensor<6xf32>) -> (tensor<1x5x3x6xf32>) {
  %k0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %k1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.depthwise_conv2d %a, %b, %c, %k0, %k1 {pad = array<i64: 1,1,0,0>, stride = array<i64: 1,1>, dilation = array<i64: 1,1>, acc_type = f32} : (tensor<1x5x5x2xf32>, tensor<3x3x2x3xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x5x3x6xf32>)
  return %r : tensor<1x5x3x6xf32>
}

func.func @dw_d(%a: tensor<?x?x5x2xf32>, %b: tensor<3x3x2x3xf32>, %c: tensor<1xf32>) -> (tensor<?x?x3x6xf32>) {
  %k0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %k1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.depthwise_conv2d %a, %b, %c, %k0, %k1 {pad = array<i64: 0,0,0,0>, stride = array<i64: 1,1>, dilation = array<i64: 1,1>, acc_type = f32} : (tensor<?x?x5x2xf32>, tensor<3x3x2x3xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<?x?x3x6xf32>)
  return %r : tensor<?x?x3x6xf32>
}

func.func @dw_q(%a: tensor<1x5x5x2xi8>, %b: tensor<3x3x2x3xi8>, %c: tensor<6xi32>) -> (tensor<1x3x3x6xi32>) {
  %k0 = "tosa.const"() <{values = dense<-3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %k1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.depthwise_conv2d %a, %b, %c, %k0, %k1 {pad = array<i64: 0,0,0,0>, stride = array<i64: 1,1>, dilation = array<i64: 1,1>, acc_type = i32} : (tensor<1x5x5x2xi8>, tensor<3x3x2x3xi8>, tensor<6xi32>, tensor<1xi8>, tensor<1xi8>) -> (tensor<1x3x3x6xi32>)
  return %r : tensor<1x3x3x6xi32>
}

func.func @dw_h(%a: tensor<1x5x5x2xf16>, %b: tensor<3x3x2x3xf16>, %c: tensor<6xf16>) -> (tensor<1x3x3x6xf16>) {
  %k0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %k1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %r = tosa.depthwise_conv2d %a, %b, %c, %k0, %k1 {pad = array<i64: 0,0,0,0>, stride = array<i64: 1,1>, dilation = array<i64: 1,1>, acc_type = f32} : (tensor<1x5x5x2xf16>, tensor<3x3x2x3xf16>, tensor<6xf16>, tensor<1xf16>, tensor<1xf16>) -> (tensor<1x3x3x6xf16>)
  return %r : tensor<1x3x3x6xf16>
}

func.func @tconv(%a: tensor<1x2x2x1xf32>, %b: tensor<1x2x2x1xf32>, %c: tensor<1xf32>) -> (tensor<1x3x3x1xf32>) {
  %k0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %k1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.transpose_conv2d %a, %b, %c, %k0, %k1 {out_pad = array<i64: 0,0,0,0>, stride = array<i64: 1,1>, acc_type = f32} : (tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x3x3x1xf32>)
  return %r : tensor<1x3x3x1xf32>
}

func.func @maxp(%a: tensor<1x4x4x2xf32>) -> (tensor<1x2x3x2xf32>) {
  %r = tosa.max_pool2d %a {pad = array<i64: 0,0,1,1>, stride = array<i64: 2,2>, kernel = array<i64: 2,2>} : (tensor<1x4x4x2xf32>) -> (tensor<1x2x3x2xf32>)
  return %r : tensor<1x2x3x2xf32>
}

func.func @maxp_d(%a: tensor<?x?x4x?xi8>) -> (tensor<?x?x2x?xi8>) {
  %r = tosa.max_pool2d %a {pad = array<i64: 1,1,0,0>, stride = array<i64: 2,2>, kernel = array<i64: 2,2>} : (tensor<?x?x4x?xi8>) -> (tensor<?x?x2x?xi8>)
  return %r : tensor<?x?x2x?xi8>
}

func.func @maxp_u(%a: tensor<1x4x4x2xui8>) -> (tensor<1x2x3x2xui8>) {
  %r = tosa.max_pool2d %a {pad = array<i64: 0,0,1,1>, stride = array<i64: 2,2>, kernel = array<i64: 2,2>} : (tensor<1x4x4x2xui8>) -> (tensor<1x2x3x2xui8>)
  return %r : tensor<1x2x3x2xui8>
}

func.func @maxp_n(%a: tensor<1x4x4x2xf32>) -> (tensor<1x2x2x2xf32>) {
  %r = tosa.max_pool2d %a {pad = array<i64: 0,0,0,0>, stride = array<i64: 2,2>, kernel = array<i64: 2,2>, nan_mode = IGNORE} : (tensor<1x4x4x2xf32>) -> (tensor<1x2x2x2xf32>)
  return %r : tensor<1x2x2x2xf32>
}

func.func @avgp(%a: tensor<?x4x4x2xf32>) -> (tensor<?x2x3x2xf32>) {
  %k0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %k1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.avg_pool2d %a, %k0, %k1 {pad = array<i64: 0,0,1,1>, stride = array<i64: 2,2>, kernel = array<i64: 2,2>, acc_type = f32} : (tensor<?x4x4x2xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<?x2x3x2xf32>)
  return %r : tensor<?x2x3x2xf32>
}

func.func @avgp_h(%a: tensor<1x2x2x2xf16>) -> (tensor<1x1x1x2xf16>) {
  %k0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %k1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %r = tosa.avg_pool2d %a, %k0, %k1 {pad = array<i64: 0,0,0,0>, stride = array<i64: 1,1>, kernel = array<i64: 2,2>, acc_type = f32} : (tensor<1x2x2x2xf16>, tensor<1xf16>, tensor<1xf16>) -> (tensor<1x1x1x2xf16>)
  return %r : tensor<1x1x1x2xf16>
}

func.func @avgp_q(%a: tensor<1x4x4x2xi8>) -> (tensor<1x2x3x2xi8>) {
  %k0 = "tosa.const"() <{values = dense<-3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %k1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.avg_pool2d %a, %k0, %k1 {pad = array<i64: 0,0,1,1>, stride = array<i64: 2,2>, kernel = array<i64: 2,2>, acc_type = i32} : (tensor<1x4x4x2xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<1x2x3x2xi8>)
  return %r : tensor<1x2x3x2xi8>
}
