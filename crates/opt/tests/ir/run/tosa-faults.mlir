// RUN: irlab-opt %s --run --split-input-file --verify-diagnostics

func.func @main() {
  %a = arith.constant dense<[4, 0]> : tensor<2xi32>
  // expected-error @below {{divides by zero}}
  %r = tosa.intdiv %a, %a : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return
}

// -----

func.func @main() {
  %a = arith.constant dense<8> : tensor<2xi8>
  // expected-error @below {{shifts an integer of 8 bits by 8}}
  %r = tosa.logical_left_shift %a, %a : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @main() {
  %values = arith.constant dense<1.0> : tensor<1x3x2xf32>
  %indices = arith.constant dense<[[0, 3]]> : tensor<1x2xi32>
  // expected-error @below {{reaches the element [0, 3, 0] of an array whose sizes are [1, 3, 2]}}
  %r = tosa.gather %values, %indices : (tensor<1x3x2xf32>, tensor<1x2xi32>) -> tensor<1x2x2xf32>
  return
}

// -----

func.func @main() {
  %values = arith.constant dense<1.0> : tensor<1x2x2xf32>
  %indices = arith.constant dense<1> : tensor<1x2xi32>
  // expected-error @below {{writes the row 1 twice}}
  %r = tosa.scatter %values, %indices, %values : (tensor<1x2x2xf32>, tensor<1x2xi32>, tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
  return
}

// -----

// The verifier does not compare the sizes of a product.
func.func @main() {
  %a = arith.constant dense<1.0> : tensor<1x2x3xf32>
  %zero = arith.constant dense<0.0> : tensor<1xf32>
  // expected-error @below {{[1, 2, 3]}}
  %r = tosa.matmul %a, %a, %zero, %zero : (tensor<1x2x3xf32>, tensor<1x2x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x3xf32>
  return
}

// -----

func.func @main() {
  %a = arith.constant dense<1.0> : tensor<2x3xf32>
  %any = tensor.cast %a : tensor<2x3xf32> to tensor<*xf32>
  // expected-error @below {{has no axis 2 in the sizes [2, 3]}}
  %r = tosa.reduce_sum %any {axis = 2 : i32} : (tensor<*xf32>) -> tensor<*xf32>
  return
}
