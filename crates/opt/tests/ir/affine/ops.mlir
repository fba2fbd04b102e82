// RUN: irlab-opt %s

#tile = affine_map<(d)[s] -> (d + 8, s)>
#inside = affine_set<(d)[s] : (d >= 1, s - d - 2 >= 0)>

func.func @control(%m: memref<?xf32>, %n: index, %zero: f32) -> (f32, f32) {
  %sum = affine.for %i = 0 to %n step 8 iter_args(%so_far = %zero) -> f32 {
    affine.for %j = affine_map<(d) -> (d)>(%i) to min #tile(%i)[%n] {
      affine.if #inside(%j)[%n] {
        %x = affine.load %m[symbol(%n) - %j - 1] : memref<?xf32>
        affine.store %x, %m[%j floordiv 2] : memref<?xf32>
      } else {
        affine.prefetch %m[%j + 64], read, locality<3>, data : memref<?xf32>
      }
    }
    affine.yield %so_far : f32
  }
  %most = affine.parallel (%i, %j) = (0, max(0, symbol(%n) - 4)) to (4, symbol(%n)) step (2, 1) reduce ("maximumf") -> f32 {
    affine.yield %zero : f32
  }
  return %sum, %most : f32, f32
}

func.func @indices(%i: index, %n: index, %m: memref<64xf32>, %tag: memref<1xi32>) {
  %a = affine.apply affine_map<(d)[s] -> (d * s mod 4)>(%i)[%n]
  %b = affine.min #tile(%a)[%n]
  %c = affine.max #tile(%b)[%n]
  %split:3 = affine.delinearize_index %c into (%n, 4) : index, index, index
  %joined = affine.linearize_index disjoint [%split#2, %split#1] by (4, %n) : index
  %v = affine.vector_load %m[%i] : memref<64xf32>, vector<4xf32>
  affine.vector_store %v, %m[%i + 4] : memref<64xf32>, vector<4xf32>
  affine.dma_start %m[%i], %m[0], %tag[0], %n, %n, %n : memref<64xf32>, memref<64xf32>, memref<1xi32>
  affine.dma_wait %tag[0], %n : memref<1xi32>
  return
}
