// RUN: irlab-opt %s --canonicalize

func.func @casts(%x: f32, %m: memref<4xf32>) -> tensor<?xf32> {
  %c4 = arith.constant 4 : index
  %empty = tensor.empty(%c4) : tensor<?xf32>
  %full = linalg.fill ins(%x : f32) outs(%empty : tensor<?xf32>) -> tensor<?xf32>
  %loose = memref.cast %m : memref<4xf32> to memref<?xf32>
  linalg.fill ins(%x : f32) outs(%loose : memref<?xf32>)
  linalg.copy ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
  return %full : tensor<?xf32>
}
