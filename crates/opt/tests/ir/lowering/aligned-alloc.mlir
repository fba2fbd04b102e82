// RUN: irlab-opt %s --finalize-memref-to-llvm=use-aligned-alloc

func.func @allocations(%n: index) {
  %padded = memref.alloc() : memref<3xf32>
  %asked = memref.alloc(%n) {alignment = 64} : memref<?xf32>
  %exact = memref.alloc(%n) : memref<?x4xf32, 1>
  %rows = memref.alloc() : memref<vector<3x5xf32>>
  %complex = memref.alloc() : memref<complex<f64>>
  %nested = memref.alloc() : memref<memref<3x3xf32>>
  memref.dealloc %padded : memref<3xf32>
  return
}
