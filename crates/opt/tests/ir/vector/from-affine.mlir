// RUN: irlab-opt %s --lower-affine

func.func @f(%m: memref<8x8xf32>, %i: index) {
  %v = affine.vector_load %m[%i + 1, 2] : memref<8x8xf32>, vector<4xf32>
  affine.vector_store %v, %m[%i, %i * 2] : memref<8x8xf32>, vector<4xf32>
  return
}
