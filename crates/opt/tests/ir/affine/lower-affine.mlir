// RUN: irlab-opt %s --lower-affine

func.func @loops(%m: memref<?xf32>, %n: index, %zero: f32) -> f32 {
  affine.for %i = max affine_map<()[s] -> (0, s - 8)>()[%n] to %n step 2 {
    affine.if affine_set<(d)[s] : (d mod 3 == 0, s - d >= 2)>(%i)[%n] {
      affine.store %zero, %m[%i ceildiv 4] : memref<?xf32>
    }
  }
  %sum = affine.parallel (%i) = (0) to (symbol(%n)) reduce ("addf") -> f32 {
    %x = affine.load %m[%i floordiv 2] : memref<?xf32>
    affine.yield %x : f32
  }
  return %sum : f32
}

func.func @indices(%at: index, %n: index, %m: memref<8xf32>, %tag: memref<1xi32>) -> index {
  %split:3 = affine.delinearize_index %at into (%n, 4) : index, index, index
  %joined = affine.linearize_index [%split#2, %split#0] by (4, %n) : index
  affine.prefetch %m[%at + 1], read, locality<3>, data : memref<8xf32>
  affine.dma_start %m[%at], %m[0], %tag[0], %n : memref<8xf32>, memref<8xf32>, memref<1xi32>
  affine.dma_wait %tag[0], %n : memref<1xi32>
  return %joined : index
}
