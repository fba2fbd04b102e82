// title: Moving a load out of a loop
// passes: affine-loop-invariant-code-motion

// Nothing in the loop writes %factor, so one load is enough.
func.func @scale(%m: memref<8xf32>, %factor: memref<f32>) {
  affine.for %i = 0 to 8 {
    %by = affine.load %factor[] : memref<f32>
    %x = affine.load %m[%i] : memref<8xf32>
    %y = arith.mulf %x, %by : f32
    affine.store %y, %m[%i] : memref<8xf32>
  }
  return
}
