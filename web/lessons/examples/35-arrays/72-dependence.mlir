// title: Which loops can run in parallel?
// passes: affine-parallelize

// Each element of a row needs the one above it, so the rows must
// come in order. Within a row, no iteration needs another.
// Open the step and press the arrows: the loop that stays names
// the store and the load that are in its way.
func.func @running_sums(%m: memref<8x8xi32>) {
  affine.for %i = 1 to 8 {
    affine.for %j = 0 to 8 {
      %above = affine.load %m[%i - 1, %j] : memref<8x8xi32>
      %here = affine.load %m[%i, %j] : memref<8x8xi32>
      %sum = arith.addi %above, %here : i32
      affine.store %sum, %m[%i, %j] : memref<8x8xi32>
    }
  }
  return
}
