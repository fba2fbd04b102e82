// RUN: irlab-opt %s --canonicalize

func.func @constant_sizes(%m: memref<8x16xf32>, %i: index) -> (f32, memref<?xf32>, index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %row = memref.subview %m[%c4, 0] [1, %c4] [1, %c4] : memref<8x16xf32> to memref<?xf32, strided<[?], offset: ?>>
  %x = memref.load %row[%i] : memref<?xf32, strided<[?], offset: ?>>
  %new = memref.alloc(%c4) : memref<?xf32>
  %any = memref.alloc(%i) : memref<?xf32>
  %size = memref.dim %any, %c0 : memref<?xf32>
  return %x, %new, %size : f32, memref<?xf32>, index
}

func.func @never_read(%x: f32, %m: memref<2xf32>) {
  %dead = memref.alloc() : memref<f32>
  memref.store %x, %dead[] : memref<f32>
  memref.dealloc %dead : memref<f32>
  memref.copy %m, %m : memref<2xf32> to memref<2xf32>
  memref.alloca_scope {
    func.call @never_read(%x, %m) : (f32, memref<2xf32>) -> ()
  }
  return
}

func.func @metadata(%m: memref<?x4xf32>) -> (index, index, memref<?x4xf32>) {
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %m : memref<?x4xf32> -> memref<f32>, index, index, index, index, index
  %same = memref.reinterpret_cast %base to offset: [0], sizes: [%sizes#0, 4], strides: [4, 1] : memref<f32> to memref<?x4xf32>
  return %sizes#0, %strides#0, %same : index, index, memref<?x4xf32>
}
