// title: Unrolling a loop
// passes: affine-loop-unroll

// Ten iterations are two groups of four, and two that are left over.
func.func @clear(%m: memref<10xf32>, %x: f32) {
  affine.for %i = 0 to 10 {
    affine.store %x, %m[%i] : memref<10xf32>
  }
  return
}
