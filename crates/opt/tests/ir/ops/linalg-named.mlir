// RUN: irlab-opt

func.func @f(
    %f32: f32,
    %f32_1d: memref<?xf32>,
    %f32_2d: memref<?x?xf32>,
    %f64: f64,
    %i1_1d: memref<?xi1>,
    %i32: i32,
    %i32_0d: memref<i32>,
    %i32_1d: memref<?xi32>,
    %i32_2d: memref<?x?xi32>,
    %i32_3d: memref<?x?x?xi32>,
    %i32_4d: memref<?x?x?x?xi32>,
    %i32_5d: memref<?x?x?x?x?xi32>,
    %i32_6d: memref<?x?x?x?x?x?xi32>,
    %i8: i8,
    %i8_1d: memref<?xi8>,
    %i8_2d: memref<?x?xi8>,
    %i8_3d: memref<?x?x?xi8>,
    %i8_4d: memref<?x?x?x?xi8>,
    %i8_5d: memref<?x?x?x?x?xi8>) {
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%i8_1d : memref<?xi8>) outs(%f32_1d : memref<?xf32>)
  linalg.fill ins(%f32 : f32) outs(%f32_1d : memref<?xf32>)
  linalg.fill_rng_2d ins(%f64, %f64, %i32 : f64, f64, i32) outs(%f32_2d : memref<?x?xf32>)
  linalg.exp ins(%f32_1d : memref<?xf32>) outs(%f32_1d : memref<?xf32>)
  linalg.log ins(%f32_1d : memref<?xf32>) outs(%f32_1d : memref<?xf32>)
  linalg.abs ins(%f32_1d : memref<?xf32>) outs(%f32_1d : memref<?xf32>)
  linalg.ceil ins(%f32_1d : memref<?xf32>) outs(%f32_1d : memref<?xf32>)
  linalg.floor ins(%f32_1d : memref<?xf32>) outs(%f32_1d : memref<?xf32>)
  linalg.negf ins(%f32_1d : memref<?xf32>) outs(%f32_1d : memref<?xf32>)
  linalg.reciprocal ins(%f32_1d : memref<?xf32>) outs(%f32_1d : memref<?xf32>)
  linalg.round ins(%f32_1d : memref<?xf32>) outs(%f32_1d : memref<?xf32>)
  linalg.sqrt ins(%f32_1d : memref<?xf32>) outs(%f32_1d : memref<?xf32>)
  linalg.rsqrt ins(%f32_1d : memref<?xf32>) outs(%f32_1d : memref<?xf32>)
  linalg.square ins(%f32_1d : memref<?xf32>) outs(%f32_1d : memref<?xf32>)
  linalg.tanh ins(%f32_1d : memref<?xf32>) outs(%f32_1d : memref<?xf32>)
  linalg.erf ins(%f32_1d : memref<?xf32>) outs(%f32_1d : memref<?xf32>)
  linalg.add ins(%f32_1d, %f32_1d : memref<?xf32>, memref<?xf32>) outs(%f32_1d : memref<?xf32>)
  linalg.sub ins(%f32_1d, %f32_1d : memref<?xf32>, memref<?xf32>) outs(%f32_1d : memref<?xf32>)
  linalg.mul ins(%f32_1d, %f32_1d : memref<?xf32>, memref<?xf32>) outs(%f32_1d : memref<?xf32>)
  linalg.div ins(%f32_1d, %f32_1d : memref<?xf32>, memref<?xf32>) outs(%f32_1d : memref<?xf32>)
  linalg.div_unsigned ins(%i32_1d, %i32_1d : memref<?xi32>, memref<?xi32>) outs(%i32_1d : memref<?xi32>)
  linalg.max ins(%f32_1d, %f32_1d : memref<?xf32>, memref<?xf32>) outs(%f32_1d : memref<?xf32>)
  linalg.min ins(%f32_1d, %f32_1d : memref<?xf32>, memref<?xf32>) outs(%f32_1d : memref<?xf32>)
  linalg.powf ins(%f32_1d, %f32_1d : memref<?xf32>, memref<?xf32>) outs(%f32_1d : memref<?xf32>)
  linalg.select ins(%i1_1d, %f32_1d, %f32_1d : memref<?xi1>, memref<?xf32>, memref<?xf32>) outs(%f32_1d : memref<?xf32>)
  linalg.matmul ins(%i8_2d, %i8_2d : memref<?x?xi8>, memref<?x?xi8>) outs(%i32_2d : memref<?x?xi32>)
  linalg.batch_matmul ins(%i8_3d, %i8_3d : memref<?x?x?xi8>, memref<?x?x?xi8>) outs(%i32_3d : memref<?x?x?xi32>)
  linalg.batch_reduce_matmul ins(%i8_3d, %i8_3d : memref<?x?x?xi8>, memref<?x?x?xi8>) outs(%i32_2d : memref<?x?xi32>)
  linalg.matvec ins(%i8_2d, %i8_1d : memref<?x?xi8>, memref<?xi8>) outs(%i32_1d : memref<?xi32>)
  linalg.vecmat ins(%i8_1d, %i8_2d : memref<?xi8>, memref<?x?xi8>) outs(%i32_1d : memref<?xi32>)
  linalg.batch_matvec ins(%i8_3d, %i8_2d : memref<?x?x?xi8>, memref<?x?xi8>) outs(%i32_2d : memref<?x?xi32>)
  linalg.batch_vecmat ins(%i8_2d, %i8_3d : memref<?x?xi8>, memref<?x?x?xi8>) outs(%i32_2d : memref<?x?xi32>)
  linalg.dot ins(%i8_1d, %i8_1d : memref<?xi8>, memref<?xi8>) outs(%i32_0d : memref<i32>)
  linalg.mmt4d ins(%i8_4d, %i8_4d : memref<?x?x?x?xi8>, memref<?x?x?x?xi8>) outs(%i32_4d : memref<?x?x?x?xi32>)
  linalg.batch_mmt4d ins(%i8_5d, %i8_5d : memref<?x?x?x?x?xi8>, memref<?x?x?x?x?xi8>) outs(%i32_5d : memref<?x?x?x?x?xi32>)
  linalg.quantized_matmul ins(%i8_2d, %i8_2d, %i8, %i8 : memref<?x?xi8>, memref<?x?xi8>, i8, i8) outs(%i32_2d : memref<?x?xi32>)
  linalg.quantized_batch_matmul ins(%i8_3d, %i8_3d, %i8, %i8 : memref<?x?x?xi8>, memref<?x?x?xi8>, i8, i8) outs(%i32_3d : memref<?x?x?xi32>)
  linalg.conv_1d ins(%i8_1d, %i8_1d : memref<?xi8>, memref<?xi8>) outs(%i32_1d : memref<?xi32>)
  linalg.conv_2d ins(%i8_2d, %i8_2d : memref<?x?xi8>, memref<?x?xi8>) outs(%i32_2d : memref<?x?xi32>)
  linalg.conv_3d ins(%i8_3d, %i8_3d : memref<?x?x?xi8>, memref<?x?x?xi8>) outs(%i32_3d : memref<?x?x?xi32>)
  linalg.conv_1d_nwc_wcf {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%i8_3d, %i8_3d : memref<?x?x?xi8>, memref<?x?x?xi8>) outs(%i32_3d : memref<?x?x?xi32>)
  linalg.conv_1d_ncw_fcw {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%i8_3d, %i8_3d : memref<?x?x?xi8>, memref<?x?x?xi8>) outs(%i32_3d : memref<?x?x?xi32>)
  linalg.conv_2d_nhwc_hwcf {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4d, %i8_4d : memref<?x?x?x?xi8>, memref<?x?x?x?xi8>) outs(%i32_4d : memref<?x?x?x?xi32>)
  linalg.conv_2d_nhwc_fhwc {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4d, %i8_4d : memref<?x?x?x?xi8>, memref<?x?x?x?xi8>) outs(%i32_4d : memref<?x?x?x?xi32>)
  linalg.conv_2d_nhwc_hwcf_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4d, %i8_4d, %i8, %i8 : memref<?x?x?x?xi8>, memref<?x?x?x?xi8>, i8, i8) outs(%i32_4d : memref<?x?x?x?xi32>)
  linalg.conv_2d_nhwc_fhwc_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4d, %i8_4d, %i8, %i8 : memref<?x?x?x?xi8>, memref<?x?x?x?xi8>, i8, i8) outs(%i32_4d : memref<?x?x?x?xi32>)
  linalg.conv_2d_nchw_fchw_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4d, %i8_4d, %i8, %i8 : memref<?x?x?x?xi8>, memref<?x?x?x?xi8>, i8, i8) outs(%i32_4d : memref<?x?x?x?xi32>)
  linalg.conv_2d_nchw_fchw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4d, %i8_4d : memref<?x?x?x?xi8>, memref<?x?x?x?xi8>) outs(%i32_4d : memref<?x?x?x?xi32>)
  linalg.conv_2d_ngchw_fgchw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_5d, %i8_5d : memref<?x?x?x?x?xi8>, memref<?x?x?x?x?xi8>) outs(%i32_5d : memref<?x?x?x?x?xi32>)
  linalg.conv_2d_ngchw_gfchw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_5d, %i8_5d : memref<?x?x?x?x?xi8>, memref<?x?x?x?x?xi8>) outs(%i32_5d : memref<?x?x?x?x?xi32>)
  linalg.conv_2d_nhwgc_gfhwc {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_5d, %i8_5d : memref<?x?x?x?x?xi8>, memref<?x?x?x?x?xi8>) outs(%i32_5d : memref<?x?x?x?x?xi32>)
  linalg.conv_2d_nhwgc_gfhwc_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_5d, %i8_5d, %i8, %i8 : memref<?x?x?x?x?xi8>, memref<?x?x?x?x?xi8>, i8, i8) outs(%i32_5d : memref<?x?x?x?x?xi32>)
  linalg.conv_2d_ngchw_gfchw_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_5d, %i8_5d, %i8, %i8 : memref<?x?x?x?x?xi8>, memref<?x?x?x?x?xi8>, i8, i8) outs(%i32_5d : memref<?x?x?x?x?xi32>)
  linalg.conv_3d_ndhwc_dhwcf {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%i8_5d, %i8_5d : memref<?x?x?x?x?xi8>, memref<?x?x?x?x?xi8>) outs(%i32_5d : memref<?x?x?x?x?xi32>)
  linalg.conv_3d_ndhwc_dhwcf_q {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%i8_5d, %i8_5d, %i8, %i8 : memref<?x?x?x?x?xi8>, memref<?x?x?x?x?xi8>, i8, i8) outs(%i32_5d : memref<?x?x?x?x?xi32>)
  linalg.conv_3d_ncdhw_fcdhw {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%i8_5d, %i8_5d : memref<?x?x?x?x?xi8>, memref<?x?x?x?x?xi8>) outs(%i32_5d : memref<?x?x?x?x?xi32>)
  linalg.depthwise_conv_1d_nwc_wc {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%i8_3d, %i8_2d : memref<?x?x?xi8>, memref<?x?xi8>) outs(%i32_3d : memref<?x?x?xi32>)
  linalg.depthwise_conv_1d_ncw_cw {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%i8_3d, %i8_2d : memref<?x?x?xi8>, memref<?x?xi8>) outs(%i32_3d : memref<?x?x?xi32>)
  linalg.depthwise_conv_1d_nwc_wcm {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%i8_3d, %i8_3d : memref<?x?x?xi8>, memref<?x?x?xi8>) outs(%i32_4d : memref<?x?x?x?xi32>)
  linalg.depthwise_conv_2d_nhwc_hwc {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4d, %i8_3d : memref<?x?x?x?xi8>, memref<?x?x?xi8>) outs(%i32_4d : memref<?x?x?x?xi32>)
  linalg.depthwise_conv_2d_nchw_chw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4d, %i8_3d : memref<?x?x?x?xi8>, memref<?x?x?xi8>) outs(%i32_4d : memref<?x?x?x?xi32>)
  linalg.depthwise_conv_2d_nhwc_hwc_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4d, %i8_3d, %i8, %i8 : memref<?x?x?x?xi8>, memref<?x?x?xi8>, i8, i8) outs(%i32_4d : memref<?x?x?x?xi32>)
  linalg.depthwise_conv_2d_nhwc_hwcm {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4d, %i8_4d : memref<?x?x?x?xi8>, memref<?x?x?x?xi8>) outs(%i32_5d : memref<?x?x?x?x?xi32>)
  linalg.depthwise_conv_2d_nhwc_hwcm_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4d, %i8_4d, %i8, %i8 : memref<?x?x?x?xi8>, memref<?x?x?x?xi8>, i8, i8) outs(%i32_5d : memref<?x?x?x?x?xi32>)
  linalg.depthwise_conv_3d_ndhwc_dhwc {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%i8_5d, %i8_4d : memref<?x?x?x?x?xi8>, memref<?x?x?x?xi8>) outs(%i32_5d : memref<?x?x?x?x?xi32>)
  linalg.depthwise_conv_3d_ncdhw_cdhw {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%i8_5d, %i8_4d : memref<?x?x?x?x?xi8>, memref<?x?x?x?xi8>) outs(%i32_5d : memref<?x?x?x?x?xi32>)
  linalg.depthwise_conv_3d_ndhwc_dhwcm {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%i8_5d, %i8_5d : memref<?x?x?x?x?xi8>, memref<?x?x?x?x?xi8>) outs(%i32_6d : memref<?x?x?x?x?x?xi32>)
  linalg.pooling_nhwc_sum {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4d, %i8_2d : memref<?x?x?x?xi8>, memref<?x?xi8>) outs(%i32_4d : memref<?x?x?x?xi32>)
  linalg.pooling_nchw_sum {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4d, %i8_2d : memref<?x?x?x?xi8>, memref<?x?xi8>) outs(%i32_4d : memref<?x?x?x?xi32>)
  linalg.pooling_nhwc_max {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4d, %i8_2d : memref<?x?x?x?xi8>, memref<?x?xi8>) outs(%i32_4d : memref<?x?x?x?xi32>)
  linalg.pooling_nhwc_max_unsigned {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4d, %i8_2d : memref<?x?x?x?xi8>, memref<?x?xi8>) outs(%i32_4d : memref<?x?x?x?xi32>)
  linalg.pooling_nchw_max {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4d, %i8_2d : memref<?x?x?x?xi8>, memref<?x?xi8>) outs(%i32_4d : memref<?x?x?x?xi32>)
  linalg.pooling_nhwc_min {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4d, %i8_2d : memref<?x?x?x?xi8>, memref<?x?xi8>) outs(%i32_4d : memref<?x?x?x?xi32>)
  linalg.pooling_nhwc_min_unsigned {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4d, %i8_2d : memref<?x?x?x?xi8>, memref<?x?xi8>) outs(%i32_4d : memref<?x?x?x?xi32>)
  linalg.pooling_nwc_sum {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%i8_3d, %i8_1d : memref<?x?x?xi8>, memref<?xi8>) outs(%i32_3d : memref<?x?x?xi32>)
  linalg.pooling_ncw_sum {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%i8_3d, %i8_1d : memref<?x?x?xi8>, memref<?xi8>) outs(%i32_3d : memref<?x?x?xi32>)
  linalg.pooling_nwc_max {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%i8_3d, %i8_1d : memref<?x?x?xi8>, memref<?xi8>) outs(%i32_3d : memref<?x?x?xi32>)
  linalg.pooling_nwc_max_unsigned {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%i8_3d, %i8_1d : memref<?x?x?xi8>, memref<?xi8>) outs(%i32_3d : memref<?x?x?xi32>)
  linalg.pooling_ncw_max {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%i8_3d, %i8_1d : memref<?x?x?xi8>, memref<?xi8>) outs(%i32_3d : memref<?x?x?xi32>)
  linalg.pooling_nwc_min {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%i8_3d, %i8_1d : memref<?x?x?xi8>, memref<?xi8>) outs(%i32_3d : memref<?x?x?xi32>)
  linalg.pooling_nwc_min_unsigned {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%i8_3d, %i8_1d : memref<?x?x?xi8>, memref<?xi8>) outs(%i32_3d : memref<?x?x?xi32>)
  linalg.pooling_ndhwc_sum {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%i8_5d, %i8_3d : memref<?x?x?x?x?xi8>, memref<?x?x?xi8>) outs(%i32_5d : memref<?x?x?x?x?xi32>)
  linalg.pooling_ndhwc_max {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%i8_5d, %i8_3d : memref<?x?x?x?x?xi8>, memref<?x?x?xi8>) outs(%i32_5d : memref<?x?x?x?x?xi32>)
  linalg.pooling_ndhwc_min {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%i8_5d, %i8_3d : memref<?x?x?x?x?xi8>, memref<?x?x?xi8>) outs(%i32_5d : memref<?x?x?x?x?xi32>)
  return
}
