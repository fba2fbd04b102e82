// title: A load that skips its view
// passes: fold-memref-alias-ops

func.func @element(%m: memref<8x8xf32>, %i: index) -> f32 {
  %row = memref.subview %m[2, 1] [1, 3] [1, 2]
      : memref<8x8xf32> to memref<3xf32, strided<[2], offset: 17>>
  %x = memref.load %row[%i] : memref<3xf32, strided<[2], offset: 17>>
  return %x : f32
}
