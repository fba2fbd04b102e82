// RUN: irlab-opt %s --tosa-to-linalg

func.func @b_0(%a: tensor<f32>, %b: tensor<f32>) -> (tensor<f32>) {
  %r = tosa.add %a, %b : (tensor<f32>, tensor<f32>) -> (tensor<f32>)
  return %r : tensor<f32>
}

func.func @b_s(%a: tensor<1x3xf32>, %b: tensor<2x1xf32>) -> (tensor<2x3xf32>) {
  %r = tosa.add %a, %b : (tensor<1x3xf32>, tensor<2x1xf32>) -> (tensor<2x3xf32>)
  return %r : tensor<2x3xf32>
}

func.func @b_11(%a: tensor<1x3xf32>, %b: tensor<1x3xf32>) -> (tensor<1x3xf32>) {
  %r = tosa.add %a, %b : (tensor<1x3xf32>, tensor<1x3xf32>) -> (tensor<1x3xf32>)
  return %r : tensor<1x3xf32>
}

func.func @b_u(%a: tensor<?x1xf32>) -> (tensor<?x1xf32>) {
  %r = tosa.exp %a : (tensor<?x1xf32>) -> (tensor<?x1xf32>)
  return %r : tensor<?x1xf32>
}

func.func @b_1d(%a: tensor<1x?xf32>, %b: tensor<?x1xf32>) -> (tensor<?x?xf32>) {
  %r = tosa.add %a, %b : (tensor<1x?xf32>, tensor<?x1xf32>) -> (tensor<?x?xf32>)
  return %r : tensor<?x?xf32>
}

func.func @b_dd(%a: tensor<?x?xf32>, %b: tensor<?x?xf32>) -> (tensor<?x?xf32>) {
  %r = tosa.add %a, %b : (tensor<?x?xf32>, tensor<?x?xf32>) -> (tensor<?x?xf32>)
  return %r : tensor<?x?xf32>
}

func.func @b_sd(%a: tensor<5xf32>, %b: tensor<?xf32>) -> (tensor<?xf32>) {
  %r = tosa.add %a, %b : (tensor<5xf32>, tensor<?xf32>) -> (tensor<?xf32>)
  return %r : tensor<?xf32>
}

func.func @b_same(%a: tensor<2xf32>) -> (tensor<?xf32>) {
  %r = tosa.abs %a : (tensor<2xf32>) -> (tensor<?xf32>)
  return %r : tensor<?xf32>
}

func.func @b_sharp(%a: tensor<?xf32>) -> (tensor<2xf32>) {
  %r = tosa.abs %a : (tensor<?xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @b_sel(%a: tensor<2x?xi1>, %b: tensor<2x?xf32>, %c: tensor<1x?xf32>) -> (tensor<2x?xf32>) {
  %r = tosa.select %a, %b, %c : (tensor<2x?xi1>, tensor<2x?xf32>, tensor<1x?xf32>) -> (tensor<2x?xf32>)
  return %r : tensor<2x?xf32>
}

func.func @red_sum_f32(%a: tensor<2x3xf32>) -> (tensor<2x1xf32>) {
  %r = tosa.reduce_sum %a {axis = 1 : i32} : (tensor<2x3xf32>) -> (tensor<2x1xf32>)
  return %r : tensor<2x1xf32>
}

func.func @red_product_i32(%a: tensor<2x3xi32>) -> (tensor<2x1xi32>) {
  %r = tosa.reduce_product %a {axis = 1 : i32} : (tensor<2x3xi32>) -> (tensor<2x1xi32>)
  return %r : tensor<2x1xi32>
}

func.func @red_max_f32(%a: tensor<2x3xf32>) -> (tensor<2x1xf32>) {
  %r = tosa.reduce_max %a {axis = 1 : i32} : (tensor<2x3xf32>) -> (tensor<2x1xf32>)
  return %r : tensor<2x1xf32>
}

func.func @red_min_f32(%a: tensor<2x3xf32>) -> (tensor<2x1xf32>) {
  %r = tosa.reduce_min %a {axis = 1 : i32} : (tensor<2x3xf32>) -> (tensor<2x1xf32>)
  return %r : tensor<2x1xf32>
}

func.func @red_max_i32(%a: tensor<2x3xi32>) -> (tensor<2x1xi32>) {
  %r = tosa.reduce_max %a {axis = 1 : i32} : (tensor<2x3xi32>) -> (tensor<2x1xi32>)
  return %r : tensor<2x1xi32>
}

func.func @red_min_i8(%a: tensor<2x3xi8>) -> (tensor<2x1xi8>) {
  %r = tosa.reduce_min %a {axis = 1 : i32} : (tensor<2x3xi8>) -> (tensor<2x1xi8>)
  return %r : tensor<2x1xi8>
}

func.func @red_all_i1(%a: tensor<2x3xi1>) -> (tensor<2x1xi1>) {
  %r = tosa.reduce_all %a {axis = 1 : i32} : (tensor<2x3xi1>) -> (tensor<2x1xi1>)
  return %r : tensor<2x1xi1>
}

func.func @red_any_i1(%a: tensor<2x3xi1>) -> (tensor<2x1xi1>) {
  %r = tosa.reduce_any %a {axis = 1 : i32} : (tensor<2x3xi1>) -> (tensor<2x1xi1>)
  return %r : tensor<2x1xi1>
}

func.func @red_sum_bf16(%a: tensor<2x3xbf16>) -> (tensor<2x1xbf16>) {
  %r = tosa.reduce_sum %a {axis = 1 : i32} : (tensor<2x3xbf16>) -> (tensor<2x1xbf16>)
  return %r : tensor<2x1xbf16>
}

func.func @red_product_bf16(%a: tensor<2x3xbf16>) -> (tensor<2x1xbf16>) {
  %r = tosa.reduce_product %a {axis = 1 : i32} : (tensor<2x3xbf16>) -> (tensor<2x1xbf16>)
  return %r : tensor<2x1xbf16>
}

func.func @red_max_f32_again(%a: tensor<2x3xf32>) -> (tensor<2x1xf32>) {
  %r = tosa.reduce_max %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<2x3xf32>) -> (tensor<2x1xf32>)
  return %r : tensor<2x1xf32>
}

func.func @red_d(%a: tensor<?x3x?xf32>) -> (tensor<1x3x?xf32>) {
  %r = tosa.reduce_sum %a {axis = 0 : i32} : (tensor<?x3x?xf32>) -> (tensor<1x3x?xf32>)
  return %r : tensor<1x3x?xf32>
}

func.func @red_m(%a: tensor<2x3x4xf32>) -> (tensor<2x1x4xf32>) {
  %r = tosa.reduce_sum %a {axis = 1 : i32} : (tensor<2x3x4xf32>) -> (tensor<2x1x4xf32>)
  return %r : tensor<2x1x4xf32>
}

func.func @red_1(%a: tensor<3xf32>) -> (tensor<1xf32>) {
  %r = tosa.reduce_sum %a {axis = 0 : i32} : (tensor<3xf32>) -> (tensor<1xf32>)
  return %r : tensor<1xf32>
}

func.func @argmax(%a: tensor<?x3xf32>) -> (tensor<?xi32>) {
  %r = tosa.argmax %a {axis = 1 : i32} : (tensor<?x3xf32>) -> (tensor<?xi32>)
  return %r : tensor<?xi32>
}

func.func @argmax_i(%a: tensor<2x3xi8>) -> (tensor<3xi32>) {
  %r = tosa.argmax %a {axis = 0 : i32} : (tensor<2x3xi8>) -> (tensor<3xi32>)
  return %r : tensor<3xi32>
}

func.func @argmax_n(%a: tensor<3xf32>) -> (tensor<i32>) {
  %r = tosa.argmax %a {axis = 0 : i32, nan_mode = IGNORE} : (tensor<3xf32>) -> (tensor<i32>)
  return %r : tensor<i32>
}

func.func @reverse(%a: tensor<?x3xf32>) -> (tensor<?x3xf32>) {
  %r = tosa.reverse %a {axis = 1 : i32} : (tensor<?x3xf32>) -> (tensor<?x3xf32>)
  return %r : tensor<?x3xf32>
}

func.func @tile(%a: tensor<2x3xi8>) -> (tensor<4x3xi8>) {
  %k0 = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.tile %a, %k0 : (tensor<2x3xi8>, !tosa.shape<2>) -> (tensor<4x3xi8>)
  return %r : tensor<4x3xi8>
}

func.func @tile_d(%a: tensor<?x3xi8>) -> (tensor<?x6xi8>) {
  %k0 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.tile %a, %k0 : (tensor<?x3xi8>, !tosa.shape<2>) -> (tensor<?x6xi8>)
  return %r : tensor<?x6xi8>
}

func.func @gather(%a: tensor<?x3x2xf32>, %b: tensor<?x4xi32>) -> (tensor<?x4x2xf32>) {
  %r = tosa.gather %a, %b : (tensor<?x3x2xf32>, tensor<?x4xi32>) -> (tensor<?x4x2xf32>)
  return %r : tensor<?x4x2xf32>
}

func.func @gather_s(%a: tensor<2x3x2xf32>, %b: tensor<2x4xi32>) -> (tensor<2x4x2xf32>) {
  %r = tosa.gather %a, %b : (tensor<2x3x2xf32>, tensor<2x4xi32>) -> (tensor<2x4x2xf32>)
  return %r : tensor<2x4x2xf32>
}

func.func @table8(%a: tensor<?xi8>, %b: tensor<256xi8>) -> (tensor<?xi8>) {
  %r = tosa.table %a, %b : (tensor<?xi8>, tensor<256xi8>) -> (tensor<?xi8>)
  return %r : tensor<?xi8>
}

func.func @table16(%a: tensor<2xi16>, %b: tensor<513xi16>) -> (tensor<2xi32>) {
  %r = tosa.table %a, %b : (tensor<2xi16>, tensor<513xi16>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @rescale(%a: tensor<?x2xi8>) -> (tensor<?x2xi8>) {
  %k0 = "tosa.const"() <{values = dense<19689> : tensor<1xi16>}> : () -> tensor<1xi16>
  %k1 = "tosa.const"() <{values = dense<15> : tensor<1xi8>}> : () -> tensor<1xi8>
  %k2 = "tosa.const"() <{values = dense<17> : tensor<1xi8>}> : () -> tensor<1xi8>
  %k3 = "tosa.const"() <{values = dense<-22> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.rescale %a, %k0, %k1, %k2, %k3 {scale32 = false, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<?x2xi8>, tensor<1xi16>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<?x2xi8>)
  return %r : tensor<?x2xi8>
}

func.func @rescale_u(%a: tensor<2xi8>) -> (tensor<2xi8>) {
  %k0 = "tosa.const"() <{values = dense<19689> : tensor<1xi32>}> : () -> tensor<1xi32>
  %k1 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %k2 = "tosa.const"() <{values = dense<-17> : tensor<1xi8>}> : () -> tensor<1xi8>
  %k3 = "tosa.const"() <{values = dense<22> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.rescale %a, %k0, %k1, %k2, %k3 {scale32 = true, rounding_mode = DOUBLE_ROUND, per_channel = false, input_unsigned = true, output_unsigned = false} : (tensor<2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<2xi8>)
  return %r : tensor<2xi8>
}

func.func @rescale_ou(%a: tensor<2xi8>) -> (tensor<2xi8>) {
  %k0 = "tosa.const"() <{values = dense<19689> : tensor<1xi32>}> : () -> tensor<1xi32>
  %k1 = "tosa.const"() <{values = dense<15> : tensor<1xi8>}> : () -> tensor<1xi8>
  %k2 = "tosa.const"() <{values = dense<17> : tensor<1xi8>}> : () -> tensor<1xi8>
  %k3 = "tosa.const"() <{values = dense<-22> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.rescale %a, %k0, %k1, %k2, %k3 {scale32 = true, rounding_mode = DOUBLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = true} : (tensor<2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<2xi8>)
  return %r : tensor<2xi8>
}

func.func @rescale_ui(%a: tensor<2xui8>) -> (tensor<2xi32>) {
  %k0 = "tosa.const"() <{values = dense<19689> : tensor<1xi32>}> : () -> tensor<1xi32>
  %k1 = "tosa.const"() <{values = dense<15> : tensor<1xi8>}> : () -> tensor<1xi8>
  %k2 = "tosa.const"() <{values = dense<17> : tensor<1xi8>}> : () -> tensor<1xi8>
  %k3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.rescale %a, %k0, %k1, %k2, %k3 {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = true, output_unsigned = false} : (tensor<2xui8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @rescale_uo(%a: tensor<2xi8>) -> (tensor<2xui8>) {
  %k0 = "tosa.const"() <{values = dense<19689> : tensor<1xi32>}> : () -> tensor<1xi32>
  %k1 = "tosa.const"() <{values = dense<15> : tensor<1xi8>}> : () -> tensor<1xi8>
  %k2 = "tosa.const"() <{values = dense<17> : tensor<1xi8>}> : () -> tensor<1xi8>
  %k3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.rescale %a, %k0, %k1, %k2, %k3 {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = true} : (tensor<2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<2xui8>)
  return %r : tensor<2xui8>
}

func.func @rescale_c(%a: tensor<2x3xi48>) -> (tensor<2x3xi8>) {
  %k0 = "tosa.const"() <{values = dense<[42, 43, 44]> : tensor<3xi16>}> : () -> tensor<3xi16>
  %k1 = "tosa.const"() <{values = dense<[14, 15, 64]> : tensor<3xi8>}> : () -> tensor<3xi8>
  %k2 = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
  %k3 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.rescale %a, %k0, %k1, %k2, %k3 {scale32 = false, rounding_mode = SINGLE_ROUND, per_channel = true, input_unsigned = false, output_unsigned = false} : (tensor<2x3xi48>, tensor<3xi16>, tensor<3xi8>, tensor<1xi48>, tensor<1xi8>) -> (tensor<2x3xi8>)
  return %r : tensor<2x3xi8>
}

func.func @rescale_d(%a: tensor<2xi8>, %b: tensor<1xi32>, %c: tensor<1xi8>, %d: tensor<1xi8>, %e: tensor<1xi8>) -> (tensor<2xi8>) {
  %r = tosa.rescale %a, %b, %c, %d, %e {scale32 = true, rounding_mode = DOUBLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<2xi8>)
  return %r : tensor<2xi8>
}

func.func @rescale_dc(%a: tensor<2xi8>, %b: tensor<2xi16>, %c: tensor<2xi8>, %d: tensor<1xi8>, %e: tensor<1xi8>) -> (tensor<2xi8>) {
  %r = tosa.rescale %a, %b, %c, %d, %e {scale32 = false, rounding_mode = SINGLE_ROUND, per_channel = true, input_unsigned = false, output_unsigned = true} : (tensor<2xi8>, tensor<2xi16>, tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<2xi8>)
  return %r : tensor<2xi8>
}

func.func @resize_n(%a: tensor<1x2x2x1xi8>) -> (tensor<1x4x6x1xi8>) {
  %k0 = tosa.const_shape {values = dense<[4, 2, 6, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %k1 = tosa.const_shape {values = dense<[-1, -2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %k2 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %k0, %k1, %k2 {mode = NEAREST_NEIGHBOR} : (tensor<1x2x2x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x4x6x1xi8>)
  return %r : tensor<1x4x6x1xi8>
}

func.func @resize_nf(%a: tensor<?x2x2x3xf32>) -> (tensor<?x4x6x3xf32>) {
  %k0 = tosa.const_shape {values = dense<[4, 2, 6, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %k1 = tosa.const_shape {values = dense<[-1, -2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %k2 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %k0, %k1, %k2 {mode = NEAREST_NEIGHBOR} : (tensor<?x2x2x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<?x4x6x3xf32>)
  return %r : tensor<?x4x6x3xf32>
}

func.func @resize_b(%a: tensor<1x2x2x1xi8>) -> (tensor<1x4x6x1xi32>) {
  %k0 = tosa.const_shape {values = dense<[4, 2, 6, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %k1 = tosa.const_shape {values = dense<[-1, -2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %k2 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %k0, %k1, %k2 {mode = BILINEAR} : (tensor<1x2x2x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x4x6x1xi32>)
  return %r : tensor<1x4x6x1xi32>
}

func.func @resize_bf(%a: tensor<1x2x2x1xf32>) -> (tensor<1x4x6x1xf32>) {
  %k0 = tosa.const_shape {values = dense<[4, 2, 6, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %k1 = tosa.const_shape {values = dense<[-1, -2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %k2 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %k0, %k1, %k2 {mode = BILINEAR} : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x4x6x1xf32>)
  return %r : tensor<1x4x6x1xf32>
}

func.func @resize_1(%a: tensor<?x1x1x3xi8>) -> (tensor<?x1x1x3xi32>) {
  %k0 = tosa.const_shape {values = dense<[2, 1, 3, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %k1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %k2 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %k0, %k1, %k2 {mode = BILINEAR} : (tensor<?x1x1x3xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<?x1x1x3xi32>)
  return %r : tensor<?x1x1x3xi32>
}

func.func @resize_1f(%a: tensor<2x1x1x3xf32>) -> (tensor<2x1x1x3xf32>) {
  %k0 = tosa.const_shape {values = dense<[2, 1, 3, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %k1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %k2 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %k0, %k1, %k2 {mode = NEAREST_NEIGHBOR} : (tensor<2x1x1x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<2x1x1x3xf32>)
  return %r : tensor<2x1x1x3xf32>
}

func.func @resize_w(%a: tensor<2x1x1x3xi8>) -> (tensor<2x3x4x3xi32>) {
  %k0 = tosa.const_shape {values = dense<[2, 1, 3, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %k1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %k2 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %k0, %k1, %k2 {mode = BILINEAR} : (tensor<2x1x1x3xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<2x3x4x3xi32>)
  return %r : tensor<2x3x4x3xi32>
}

func.func @resize_h(%a: tensor<2x1x2x3xi8>) -> (tensor<2x3x4x3xi32>) {
  %k0 = tosa.const_shape {values = dense<[2, 1, 3, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %k1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %k2 = tosa.const_shape {values = dense<[2, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %k0, %k1, %k2 {mode = BILINEAR} : (tensor<2x1x2x3xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<2x3x4x3xi32>)
  return %r : tensor<2x3x4x3xi32>
}

func.func @rfft(%a: tensor<?x4x8xf32>) -> (tensor<?x4x5xf32>, tensor<?x4x5xf32>) {
  %r:2 = tosa.rfft2d %a : (tensor<?x4x8xf32>) -> (tensor<?x4x5xf32>, tensor<?x4x5xf32>)
  return %r#0, %r#1 : tensor<?x4x5xf32>, tensor<?x4x5xf32>
}

func.func @fft(%a: tensor<1x4x8xf32>, %b: tensor<1x4x8xf32>) -> (tensor<1x4x8xf32>, tensor<1x4x8xf32>) {
  %r:2 = tosa.fft2d %a, %b {inverse = true} : (tensor<1x4x8xf32>, tensor<1x4x8xf32>) -> (tensor<1x4x8xf32>, tensor<1x4x8xf32>)
  return %r#0, %r#1 : tensor<1x4x8xf32>, tensor<1x4x8xf32>
}
