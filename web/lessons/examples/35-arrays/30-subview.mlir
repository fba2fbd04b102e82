// title: A subview that forgets its strides
// error: mismatch of result layout

// The tile's rows are still 16 elements apart, and it does not start
// at element 0.
func.func @tile(%m: memref<8x16xf32>, %i: index) -> f32 {
  %tile = memref.subview %m[2, 4] [4, 4] [1, 1] : memref<8x16xf32> to memref<4x4xf32>
  %x = memref.load %tile[%i, %i] : memref<4x4xf32>
  return %x : f32
}
