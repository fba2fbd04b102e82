module {
  func.func @net(%arg0: tensor<1x8x8x3xf32>, %arg1: tensor<i1>, %arg2: tensor<i32>, %arg3: tensor<4x!scaled.uniform<i8:f32, 5.000000e-01:3>>) -> (tensor<1x144xf32>, tensor<i32>) {
    %0 = "neural.const"() <{values = dense<1.000000e+00> : tensor<4x3x3x3xf32>}> : () -> tensor<4x3x3x3xf32>
    %1 = "neural.const"() <{values = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : tensor<4xf32>}> : () -> tensor<4xf32>
    %2 = "neural.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %3 = neural.conv2d %arg0, %0, %1, %2, %2 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x8x8x3xf32>, tensor<4x3x3x3xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x6x6x4xf32>
    %4 = neural.clamp %3 {max_val = 6.000000e+00 : f32, min_val = 0.000000e+00 : f32, nan_mode = IGNORE} : (tensor<1x6x6x4xf32>) -> tensor<1x6x6x4xf32>
    %5 = neural.const_shape  {values = dense<[1, 144]> : tensor<2xindex>} : () -> !neural.shape<2>
    %6 = neural.reshape %4, %5 : (tensor<1x6x6x4xf32>, !neural.shape<2>) -> tensor<1x144xf32>
    %7 = neural.identity %arg3 : (tensor<4x!scaled.uniform<i8:f32, 5.000000e-01:3>>) -> tensor<4x!scaled.uniform<i8:f32, 5.000000e-01:3>>
    %8 = neural.cond_if %arg1 : tensor<i1> -> tensor<1x144xf32> {
      %11 = neural.add %6, %6 : (tensor<1x144xf32>, tensor<1x144xf32>) -> tensor<1x144xf32>
      neural.yield %11 : tensor<1x144xf32>
    } else {
      neural.yield %6 : tensor<1x144xf32>
    }
    %9 = neural.cond_if %arg1 (%arg4 = %6) : tensor<i1> (tensor<1x144xf32>) -> tensor<1x144xf32> {
    ^bb0(%arg4: tensor<1x144xf32>):
      neural.yield %arg4 : tensor<1x144xf32>
    } else {
    ^bb0(%arg4: tensor<1x144xf32>):
      neural.yield %arg4 : tensor<1x144xf32>
    }
    %10:2 = neural.while_loop (%arg4 = %arg2, %arg5 = %8) : (tensor<i32>, tensor<1x144xf32>) -> (tensor<i32>, tensor<1x144xf32>) {
      %11 = neural.greater %arg4, %arg2 : (tensor<i32>, tensor<i32>) -> tensor<i1>
      neural.yield %11 : tensor<i1>
    } do {
    ^bb0(%arg4: tensor<i32>, %arg5: tensor<1x144xf32>):
      %11 = neural.sub %arg4, %arg2 : (tensor<i32>, tensor<i32>) -> tensor<i32>
      neural.yield %11, %arg5 : tensor<i32>, tensor<1x144xf32>
    }
    return %10#1, %10#0 : tensor<1x144xf32>, tensor<i32>
  }
}

