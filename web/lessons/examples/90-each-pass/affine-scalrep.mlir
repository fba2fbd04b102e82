// title: Doing without a buffer
// passes: affine-scalrep

// The load reads what was just stored, and then nothing needs %temporary.
func.func @fourth_powers(%m: memref<8xf32>) {
  %temporary = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %x = affine.load %m[%i] : memref<8xf32>
    %square = arith.mulf %x, %x : f32
    affine.store %square, %temporary[%i] : memref<8xf32>
    %again = affine.load %temporary[%i] : memref<8xf32>
    %fourth = arith.mulf %again, %again : f32
    affine.store %fourth, %m[%i] : memref<8xf32>
  }
  memref.dealloc %temporary : memref<8xf32>
  return
}
