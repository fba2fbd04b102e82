// RUN: irlab-opt %s --stablehlo-legalize-to-linalg

func.func @conv2(%a: tensor<?x8x8x2xf32>, %b: tensor<3x3x2x4xf32>) -> (tensor<?x4x4x4xf32>) {
  %r = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [2, 2], pad = [[1, 1], [0, 1]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<?x8x8x2xf32>, tensor<3x3x2x4xf32>) -> (tensor<?x4x4x4xf32>)
  return %r : tensor<?x4x4x4xf32>
}

func.func @conv1(%a: tensor<1x8x2xf32>, %b: tensor<3x2x4xf32>) -> (tensor<1x4x4xf32>) {
  %r = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {rhs_dilate = [2]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x8x2xf32>, tensor<3x2x4xf32>) -> (tensor<1x4x4xf32>)
  return %r : tensor<1x4x4xf32>
}

func.func @conv0(%a: tensor<2x3xf32>, %b: tensor<3x4xf32>) -> (tensor<2x4xf32>) {
  %r = stablehlo.convolution(%a, %b) dim_numbers = [b, f]x[i, o]->[b, f], window = {} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<2x3xf32>, tensor<3x4xf32>) -> (tensor<2x4xf32>)
  return %r : tensor<2x4xf32>
}

func.func @conv3(%a: tensor<1x3x3x3x2xf32>, %b: tensor<2x2x2x2x4xf32>) -> (tensor<1x2x2x2x4xf32>) {
  %r = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, 1, 2, f]x[0, 1, 2, i, o]->[b, 0, 1, 2, f], window = {} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x3x3x3x2xf32>, tensor<2x2x2x2x4xf32>) -> (tensor<1x2x2x2x4xf32>)
  return %r : tensor<1x2x2x2x4xf32>
}

func.func @conv_l(%a: tensor<1x4x2xf32>, %b: tensor<3x2x4xf32>) -> (tensor<1x5x4xf32>) {
  %r = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {lhs_dilate = [2], reverse = [true]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x2xf32>, tensor<3x2x4xf32>) -> (tensor<1x5x4xf32>)
  return %r : tensor<1x5x4xf32>
}

func.func @conv_n(%a: tensor<1x8x2xf32>, %b: tensor<3x2x4xf32>) -> (tensor<1x5x4xf32>) {
  %r = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {pad = [[-1, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x8x2xf32>, tensor<3x2x4xf32>) -> (tensor<1x5x4xf32>)
  return %r : tensor<1x5x4xf32>
}

func.func @conv_g(%a: tensor<1x2x8xf32>, %b: tensor<4x2x3xf32>) -> (tensor<1x4x4xf32>) {
  %r = stablehlo.convolution(%a, %b) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0], window = {stride = [2], pad = [[1, 1]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x2x8xf32>, tensor<4x2x3xf32>) -> (tensor<1x4x4xf32>)
  return %r : tensor<1x4x4xf32>
}

func.func @conv_g2(%a: tensor<2x5x6x3xf32>, %b: tensor<2x3x3x4xf32>) -> (tensor<3x4x3x4xf32>) {
  %r = stablehlo.convolution(%a, %b) dim_numbers = [f, 0, 1, b]x[i, 0, 1, o]->[0, 1, b, f], window = {} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<2x5x6x3xf32>, tensor<2x3x3x4xf32>) -> (tensor<3x4x3x4xf32>)
  return %r : tensor<3x4x3x4xf32>
}

func.func @conv_gd(%a: tensor<?x2x8xf32>, %b: tensor<4x2x3xf32>) -> (tensor<?x4x6xf32>) {
  %r = stablehlo.convolution(%a, %b) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0], window = {} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<?x2x8xf32>, tensor<4x2x3xf32>) -> (tensor<?x4x6xf32>)
  return %r : tensor<?x4x6xf32>
}

func.func @conv_fg(%a: tensor<1x8x4xf32>, %b: tensor<3x2x6xf32>) -> (tensor<1x6x6xf32>) {
  %r = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1 : i64, feature_group_count = 2 : i64} : (tensor<1x8x4xf32>, tensor<3x2x6xf32>) -> (tensor<1x6x6xf32>)
  return %r : tensor<1x6x6xf32>
}

func.func @conv_fg2(%a: tensor<1x4x8xf32>, %b: tensor<6x2x3xf32>) -> (tensor<1x6x6xf32>) {
  %r = stablehlo.convolution(%a, %b) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0], window = {} {batch_group_count = 1 : i64, feature_group_count = 2 : i64} : (tensor<1x4x8xf32>, tensor<6x2x3xf32>) -> (tensor<1x6x6xf32>)
  return %r : tensor<1x6x6xf32>
}

func.func @conv_bg(%a: tensor<4x8x2xf32>, %b: tensor<3x2x6xf32>) -> (tensor<2x6x6xf32>) {
  %r = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 2 : i64, feature_group_count = 1 : i64} : (tensor<4x8x2xf32>, tensor<3x2x6xf32>) -> (tensor<2x6x6xf32>)
  return %r : tensor<2x6x6xf32>
}

func.func @conv_dw(%a: tensor<1x5x5x2xf32>, %b: tensor<3x3x1x2xf32>) -> (tensor<1x5x3x2xf32>) {
  %r = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {pad = [[1, 1], [0, 0]]} {batch_group_count = 1 : i64, feature_group_count = 2 : i64} : (tensor<1x5x5x2xf32>, tensor<3x3x1x2xf32>) -> (tensor<1x5x3x2xf32>)
  return %r : tensor<1x5x3x2xf32>
}

func.func @conv_dwm(%a: tensor<1x8x2xf32>, %b: tensor<3x1x6xf32>) -> (tensor<1x6x6xf32>) {
  %r = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1 : i64, feature_group_count = 2 : i64} : (tensor<1x8x2xf32>, tensor<3x1x6xf32>) -> (tensor<1x6x6xf32>)
  return %r : tensor<1x6x6xf32>
}

func.func @conv_z(%a: tensor<0x8x2xf32>, %b: tensor<3x2x4xf32>) -> (tensor<0x6x4xf32>) {
  %r = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<0x8x2xf32>, tensor<3x2x4xf32>) -> (tensor<0x6x4xf32>)
  return %r : tensor<0x6x4xf32>
}

func.func @pool_max(%a: tensor<1x4x4x2xf32>, %b: tensor<f32>) -> (tensor<1x2x2x2xf32>) {
  %r = "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    %n = stablehlo.maximum %x, %y : tensor<f32>
    stablehlo.return %n : tensor<f32>
  }) {window_dimensions = array<i64: 1, 2, 2, 1>, window_strides = array<i64: 1, 2, 2, 1>} : (tensor<1x4x4x2xf32>, tensor<f32>) -> (tensor<1x2x2x2xf32>)
  return %r : tensor<1x2x2x2xf32>
}

func.func @pool_sum(%a: tensor<?x?x4x2xf32>, %b: tensor<f32>) -> (tensor<?x?x2x2xf32>) {
  %r = "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    %n = stablehlo.add %x, %y : tensor<f32>
    stablehlo.return %n : tensor<f32>
  }) {window_dimensions = array<i64: 1, 2, 2, 1>, window_strides = array<i64: 1, 2, 2, 1>} : (tensor<?x?x4x2xf32>, tensor<f32>) -> (tensor<?x?x2x2xf32>)
  return %r : tensor<?x?x2x2xf32>
}

func.func @pool_int(%a: tensor<1x4x4x2xi32>, %b: tensor<i32>) -> (tensor<1x2x2x2xi32>) {
  %r = "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %n = stablehlo.minimum %x, %y : tensor<i32>
    stablehlo.return %n : tensor<i32>
  }) {window_dimensions = array<i64: 1, 2, 2, 1>, window_strides = array<i64: 1, 2, 2, 1>} : (tensor<1x4x4x2xi32>, tensor<i32>) -> (tensor<1x2x2x2xi32>)
  return %r : tensor<1x2x2x2xi32>
}

func.func @pool_pad(%a: tensor<1x4x4x2xf32>, %b: tensor<f32>) -> (tensor<1x3x2x2xf32>) {
  %r = "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    %n = stablehlo.maximum %x, %y : tensor<f32>
    stablehlo.return %n : tensor<f32>
  }) {window_dimensions = array<i64: 1, 2, 2, 1>, window_strides = array<i64: 1, 2, 2, 1>, padding = dense<[[0,0],[1,1],[0,0],[0,0]]> : tensor<4x2xi64>} : (tensor<1x4x4x2xf32>, tensor<f32>) -> (tensor<1x3x2x2xf32>)
  return %r : tensor<1x3x2x2xf32>
}

func.func @pool_3(%a: tensor<1x4x4x4x2xf32>, %b: tensor<f32>) -> (tensor<1x3x3x2x2xf32>) {
  %r = "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    %n = stablehlo.minimum %x, %y : tensor<f32>
    stablehlo.return %n : tensor<f32>
  }) {window_dimensions = array<i64: 1, 2, 2, 2, 1>, window_dilations = array<i64: 1, 1, 1, 2, 1>} : (tensor<1x4x4x4x2xf32>, tensor<f32>) -> (tensor<1x3x3x2x2xf32>)
  return %r : tensor<1x3x3x2x2xf32>
}

func.func @rw(%a: tensor<4x6xf32>, %b: tensor<f32>) -> (tensor<3x3xf32>) {
  %r = "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    %n = stablehlo.subtract %x, %y : tensor<f32>
    stablehlo.return %n : tensor<f32>
  }) {window_dimensions = array<i64: 1, 2>, window_strides = array<i64: 3, 2>, base_dilations = array<i64: 2, 1>, window_dilations = array<i64: 1, 2>, padding = dense<[[0,0],[1,1]]> : tensor<2x2xi64>} : (tensor<4x6xf32>, tensor<f32>) -> (tensor<3x3xf32>)
  return %r : tensor<3x3xf32>
}

func.func @rw_d(%a: tensor<?x6xf32>, %b: tensor<f32>) -> (tensor<?x5xf32>) {
  %r = "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    %n = stablehlo.add %x, %y : tensor<f32>
    stablehlo.return %n : tensor<f32>
  }) {window_dimensions = array<i64: 1, 2>} : (tensor<?x6xf32>, tensor<f32>) -> (tensor<?x5xf32>)
  return %r : tensor<?x5xf32>
}

func.func @sas(%a: tensor<2x4x6xf32>, %b: tensor<2x2x2xf32>, %c: tensor<f32>) -> (tensor<2x4x6xf32>) {
  %r = "stablehlo.select_and_scatter"(%a, %b, %c) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    %n = stablehlo.compare GE, %x, %y : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %n : tensor<i1>
  }, {
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    %n = stablehlo.add %x, %y : tensor<f32>
    stablehlo.return %n : tensor<f32>
  }) {window_dimensions = array<i64: 1, 2, 3>, window_strides = array<i64: 1, 2, 3>} : (tensor<2x4x6xf32>, tensor<2x2x2xf32>, tensor<f32>) -> (tensor<2x4x6xf32>)
  return %r : tensor<2x4x6xf32>
}

func.func @sas_p(%a: tensor<7xf32>, %b: tensor<3xf32>, %c: tensor<f32>) -> (tensor<7xf32>) {
  %r = "stablehlo.select_and_scatter"(%a, %b, %c) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    %n = stablehlo.compare GE, %x, %y : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %n : tensor<i1>
  }, {
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    %n = stablehlo.add %x, %y : tensor<f32>
    stablehlo.return %n : tensor<f32>
  }) {window_dimensions = array<i64: 2>, window_strides = array<i64: 3>, padding = dense<[[1,0]]> : tensor<1x2xi64>} : (tensor<7xf32>, tensor<3xf32>, tensor<f32>) -> (tensor<7xf32>)
  return %r : tensor<7xf32>
}

func.func @sas_o(%a: tensor<5xf32>, %b: tensor<2xf32>, %c: tensor<f32>) -> (tensor<5xf32>) {
  %r = "stablehlo.select_and_scatter"(%a, %b, %c) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    %n = stablehlo.compare GE, %x, %y : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %n : tensor<i1>
  }, {
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    %n = stablehlo.add %x, %y : tensor<f32>
    stablehlo.return %n : tensor<f32>
  }) {window_dimensions = array<i64: 3>, window_strides = array<i64: 2>} : (tensor<5xf32>, tensor<2xf32>, tensor<f32>) -> (tensor<5xf32>)
  return %r : tensor<5xf32>
}
