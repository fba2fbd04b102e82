// RUN: irlab-opt %s

memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 16}
memref.global @scratch : memref<4xf32> = uninitialized
memref.global @elsewhere : memref<f32>

func.func @lifetimes(%n: index) {
  %heap = memref.alloc(%n)[%n] {alignment = 64} : memref<?xf32, strided<[?]>>
  memref.dealloc %heap : memref<?xf32, strided<[?]>>
  %row = memref.alloc() : memref<4xf32>
  %longer = memref.realloc %row(%n) : memref<4xf32> to memref<?xf32>
  %r = memref.alloca_scope -> index {
    %stack = memref.alloca() : memref<index>
    memref.alloca_scope.return %n : index
  }
  %table = memref.get_global @table : memref<2xi32>
  return
}

func.func @accesses(%m: memref<4xf32>, %tag: memref<1xi32>, %i: index) {
  %x = memref.load %m[%i] {nontemporal = true} : memref<4xf32>
  memref.store %x, %m[%i] : memref<4xf32>
  memref.copy %m, %m : memref<4xf32> to memref<4xf32>
  memref.prefetch %m[%i], write, locality<2>, instr : memref<4xf32>
  %old = memref.atomic_rmw maximumf %x, %m[%i] : (f32, memref<4xf32>) -> f32
  %new = memref.generic_atomic_rmw %m[%i] : memref<4xf32> {
  ^bb0(%now: f32):
    memref.atomic_yield %now : f32
  }
  memref.dma_start %m[%i], %m[%i], %i, %tag[%i], %i, %i : memref<4xf32>, memref<4xf32>, memref<1xi32>
  memref.dma_wait %tag[%i], %i : memref<1xi32>
  return
}

func.func @views(%m: memref<4x6xf32>, %bytes: memref<64xi8>, %sizes: memref<1xindex>, %i: index) {
  %d = memref.dim %m, %i : memref<4x6xf32>
  %rank = memref.rank %m : memref<4x6xf32>
  %address = memref.extract_aligned_pointer_as_index %m : memref<4x6xf32> -> index
  %parts:6 = memref.extract_strided_metadata %m : memref<4x6xf32> -> memref<f32>, index, index, index, index, index
  %aligned = memref.assume_alignment %m, 16 : memref<4x6xf32>
  %apart:2 = memref.distinct_objects %m, %bytes : memref<4x6xf32>, memref<64xi8>
  %loose = memref.cast %m : memref<4x6xf32> to memref<?x?xf32, affine_map<(i, j)[s] -> (i * s + j)>>
  %shared = memref.memory_space_cast %m : memref<4x6xf32> to memref<4x6xf32, 3>
  %column = memref.subview %m[0, %i] [4, 1] [1, 1] : memref<4x6xf32> to memref<4xf32, strided<[6], offset: ?>>
  %odd = memref.reinterpret_cast %m to offset: [1], sizes: [%i], strides: [2] : memref<4x6xf32> to memref<?xf32, strided<[2], offset: 1>>
  %floats = memref.view %bytes[%i][%i] : memref<64xi8> to memref<?x2xf32>
  %flipped = memref.transpose %m (i, j) -> (j, i) : memref<4x6xf32> to memref<6x4xf32, strided<[1, 6]>>
  %flat = memref.reshape %m(%sizes) : (memref<4x6xf32>, memref<1xindex>) -> memref<24xf32>
  %split = memref.expand_shape %column [[0, 1]] output_shape [2, 2] : memref<4xf32, strided<[6], offset: ?>> into memref<2x2xf32, strided<[12, 6], offset: ?>>
  %merged = memref.collapse_shape %split [[0, 1]] : memref<2x2xf32, strided<[12, 6], offset: ?>> into memref<4xf32, strided<[6], offset: ?>>
  return
}
