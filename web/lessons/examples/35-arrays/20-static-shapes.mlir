// title: Constants move into types
// passes: canonicalize

// The sizes are constants, so every ? can go. Watch the strides and
// the offset appear.
func.func @corner(%m: memref<8x16xf32>) -> (f32, index) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %tile = memref.subview %m[%c2, %c4] [%c4, %c4] [1, %c2]
    : memref<8x16xf32> to memref<?x?xf32, strided<[16, ?], offset: ?>>
  %x = memref.load %tile[%c0, %c0] : memref<?x?xf32, strided<[16, ?], offset: ?>>
  %rows = memref.dim %tile, %c0 : memref<?x?xf32, strided<[16, ?], offset: ?>>
  return %x, %rows : f32, index
}
