// RUN: irlab-opt %s --split-input-file --verify-diagnostics

func.func @f(%m: memref<8x16xf32>) {
  // expected-error @+1 {{expected result type to be 'memref<1x4xf32, strided<[16, 2], offset: 36>>' or a rank-reduced version. (mismatch of result layout)}}
  %s = memref.subview %m[2, 4] [1, 4] [1, 2] : memref<8x16xf32> to memref<4xf32, strided<[16], offset: 36>>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  // expected-error @+1 {{expected result type with size = dynamic instead of 4 in dim = 0}}
  %r = memref.reinterpret_cast %m to offset: [0], sizes: [%n], strides: [1] : memref<8xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32, strided<[2]>>) {
  // expected-error @+1 {{are cast incompatible}}
  %c = memref.cast %m : memref<4xf32, strided<[2]>> to memref<4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'f' does not reference a valid global memref}}
  %g = memref.get_global @f : memref<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @+1 {{expected at least 6 operands}}
  "memref.dma_start"(%m, %i, %m, %i, %i) : (memref<4xf32>, index, memref<4xf32>, index, index) -> ()
  return
}
