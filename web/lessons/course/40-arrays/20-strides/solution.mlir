!tile = memref<4x4xf32, strided<[16, 2], offset: 36>>

func.func @pick(%m: memref<8x16xf32>, %i: index)
    -> f32 {
  %tile = memref.subview %m[2, 4] [4, 4] [1, 2]
      : memref<8x16xf32> to !tile
  %x = memref.load %tile[%i, %i] : !tile
  return %x : f32
}
