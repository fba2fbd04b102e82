// title: Step through a matrix product
// run: multiply
// arg: [[1, 2, 3], [4, 5, 6]]
// arg: [[1, 0], [0, 1], [2, 2]]

// Press "Step through" to see each element being read and written.
func.func @multiply(%a: memref<2x3xi32>, %b: memref<3x2xi32>, %c: memref<2x2xi32>) {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 2 {
      affine.for %k = 0 to 3 {
        %x = affine.load %a[%i, %k] : memref<2x3xi32>
        %y = affine.load %b[%k, %j] : memref<3x2xi32>
        %old = affine.load %c[%i, %j] : memref<2x2xi32>
        %product = arith.muli %x, %y : i32
        %new = arith.addi %old, %product : i32
        affine.store %new, %c[%i, %j] : memref<2x2xi32>
      }
    }
  }
  return
}
