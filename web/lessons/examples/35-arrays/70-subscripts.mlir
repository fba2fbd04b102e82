// title: What an affine subscript costs
// passes: lower-affine,canonicalize

// floordiv and mod round down, and the machine's division does not:
// hence the selects.
func.func @unflatten(%flat: memref<32xf32>, %grid: memref<4x8xf32>) {
  affine.for %i = 0 to 32 {
    %x = affine.load %flat[%i] : memref<32xf32>
    affine.store %x, %grid[%i floordiv 8, %i mod 8] : memref<4x8xf32>
  }
  return
}
