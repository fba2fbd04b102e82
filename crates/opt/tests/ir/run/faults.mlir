// RUN: irlab-opt %s --run --split-input-file --verify-diagnostics

// The index is inside the buffer, but outside the view.
func.func @main() {
  %c2 = arith.constant 2 : index
  // expected-note @below {{the buffer is made here}}
  %m = memref.alloca() : memref<4xf32>
  %half = memref.subview %m[0] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1]>>
  // expected-error @below {{reaches the element [2] of an array whose sizes are [2]}}
  %x = memref.load %half[%c2] : memref<2xf32, strided<[1]>>
  return
}

// -----

// The index is inside the view, but outside the buffer.
func.func @main() {
  %c5 = arith.constant 5 : index
  // expected-note @below {{the buffer is made here}}
  %m = memref.alloca() : memref<4xf32>
  %long = memref.reinterpret_cast %m to offset: [0], sizes: [8], strides: [1] : memref<4xf32> to memref<8xf32>
  // expected-error @below {{reaches element 5 of a buffer that has 4}}
  %x = memref.load %long[%c5] : memref<8xf32>
  return
}

// -----

func.func @dangling() -> memref<f32> {
  // expected-note @below {{the buffer is made here}}
  %m = memref.alloca() : memref<f32>
  // expected-note @below {{its life ends here}}
  return %m : memref<f32>
}
func.func @main() {
  %m = call @dangling() : () -> memref<f32>
  // expected-error @below {{uses a buffer that has been freed}}
  %x = memref.load %m[] : memref<f32>
  return
}

// -----

// A matmul adds to its output, which must be filled first.
// expected-error @below {{returns an undefined value, since an element from `tensor.empty`}}
func.func @main() -> tensor<2x2xf32> {
  %a = arith.constant dense<1.0> : tensor<2x2xf32>
  // expected-note @below {{this leaves its elements unwritten}}
  %out = tensor.empty() : tensor<2x2xf32>
  %c = linalg.matmul ins(%a, %a : tensor<2x2xf32>, tensor<2x2xf32>) outs(%out : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %c : tensor<2x2xf32>
}

// -----

func.func @main() {
  affine.for %i = 0 to 3 {
    // expected-warning @below {{makes 3 buffers that are never freed}}
    %m = memref.alloc() : memref<f32>
  }
  return
}

// -----

func.func @main() {
  // expected-error @below {{the arrays would have over 67108864 elements in all}}
  %m = memref.alloc() : memref<1000000x1000000xf32>
  return
}
