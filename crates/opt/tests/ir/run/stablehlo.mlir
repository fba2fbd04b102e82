// RUN: irlab-opt %s --run --split-input-file

func.func @main() -> (tensor<3xi8>, tensor<3xi8>, tensor<3xui8>, tensor<complex<f32>>, tensor<4xi8>) {
  %a = stablehlo.constant dense<[7, -128, 5]> : tensor<3xi8>
  %b = stablehlo.constant dense<[-2, -1, 0]> : tensor<3xi8>
  %quotient = stablehlo.divide %a, %b : tensor<3xi8>
  %remainder = stablehlo.remainder %a, %b : tensor<3xi8>
  %floats = stablehlo.constant dense<[-3.5, 2.9, 300.0]> : tensor<3xf32>
  %saturated = stablehlo.convert %floats : (tensor<3xf32>) -> tensor<3xui8>
  %z = stablehlo.constant dense<(1.0, 2.0)> : tensor<complex<f32>>
  %square = stablehlo.multiply %z, %z : tensor<complex<f32>>
  %one = stablehlo.constant dense<1.0> : tensor<f32>
  %bytes = stablehlo.bitcast_convert %one : (tensor<f32>) -> tensor<4xi8>
  return %quotient, %remainder, %saturated, %square, %bytes : tensor<3xi8>, tensor<3xi8>, tensor<3xui8>, tensor<complex<f32>>, tensor<4xi8>
}

// -----

func.func @main() -> (tensor<2x2xi32>, tensor<2xi32>, tensor<1x2x1xi32>, tensor<2x3xi32>, tensor<2x2xi32>, tensor<2x2xi32>) {
  %t = stablehlo.constant dense<[[3, 1, 2], [4, 6, 5]]> : tensor<2x3xi32>
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %gram = stablehlo.dot_general %t, %t, contracting_dims = [1] x [1] : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x2xi32>
  %sums = stablehlo.reduce(%t init: %zero) applies stablehlo.add across dimensions = [1] : (tensor<2x3xi32>, tensor<i32>) -> tensor<2xi32>
  %signal = stablehlo.reshape %t : (tensor<2x3xi32>) -> tensor<1x6x1xi32>
  %kernel = stablehlo.constant dense<[[[1]], [[10]]]> : tensor<2x1x1xi32>
  %filtered = stablehlo.convolution(%signal, %kernel) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [3], pad = [[1, 0]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x6x1xi32>, tensor<2x1x1xi32>) -> tensor<1x2x1xi32>
  %sorted = "stablehlo.sort"(%t) ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %less = stablehlo.compare LT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %less : tensor<i1>
  }) : (tensor<2x3xi32>) -> tensor<2x3xi32>
  %top, %places = chlo.top_k(%t, k = 2) : tensor<2x3xi32> -> (tensor<2x2xi32>, tensor<2x2xi32>)
  // A start that is too large is moved back.
  %nine = stablehlo.constant dense<9> : tensor<i32>
  %corner = stablehlo.dynamic_slice %t, %zero, %nine, sizes = [2, 2] : (tensor<2x3xi32>, tensor<i32>, tensor<i32>) -> tensor<2x2xi32>
  return %gram, %sums, %filtered, %sorted, %places, %corner : tensor<2x2xi32>, tensor<2xi32>, tensor<1x2x1xi32>, tensor<2x3xi32>, tensor<2x2xi32>, tensor<2x2xi32>
}

// -----

func.func @main() -> (tensor<2x2xf32>, tensor<2x1xf32>, tensor<f32>, tensor<f32>, tensor<f32>) {
  %a = stablehlo.constant dense<[[4.0, 2.0], [2.0, 10.0]]> : tensor<2x2xf32>
  %factor = stablehlo.cholesky %a, lower = true : tensor<2x2xf32>
  %b = stablehlo.constant dense<[[2.0], [7.0]]> : tensor<2x1xf32>
  %solution = "stablehlo.triangular_solve"(%factor, %b) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose NO_TRANSPOSE>} : (tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<2x1xf32>
  %one = stablehlo.constant dense<1.0> : tensor<f32>
  %half = stablehlo.constant dense<0.5> : tensor<f32>
  %minus_gamma = chlo.digamma %one : tensor<f32> -> tensor<f32>
  %basel = chlo.polygamma %one, %one : tensor<f32>, tensor<f32> -> tensor<f32>
  %quartile = chlo.erf_inv %half : tensor<f32> -> tensor<f32>
  return %factor, %solution, %minus_gamma, %basel, %quartile : tensor<2x2xf32>, tensor<2x1xf32>, tensor<f32>, tensor<f32>, tensor<f32>
}
