// title: Two loops become one
// passes: affine-loop-fusion

// Each square is computed where it is used, so a buffer of one element is enough.
func.func @squares_plus(%m: memref<8xf32>, %sums: memref<8xf32>, %c: f32) {
  %squares = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %x = affine.load %m[%i] : memref<8xf32>
    %square = arith.mulf %x, %x : f32
    affine.store %square, %squares[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 8 {
    %square = affine.load %squares[%i] : memref<8xf32>
    %sum = arith.addf %square, %c : f32
    affine.store %sum, %sums[%i] : memref<8xf32>
  }
  return
}
