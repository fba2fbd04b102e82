// title: An affine index becomes arithmetic
// passes: lower-affine

func.func @fill_odd(%m: memref<16xf32>, %x: f32) {
  affine.for %i = 0 to 8 {
    affine.store %x, %m[2 * %i + 1] : memref<16xf32>
  }
  return
}
