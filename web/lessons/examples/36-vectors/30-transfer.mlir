// title: A read whose map forgets a dimension
// error: requires a permutation_map with result dims of the same rank

// The map says which dimension of %m each dimension of the vector runs along.
// To read the tile transposed, it should give (j, i).
func.func @tile(%m: memref<8x16xf32>, %at: index, %pad: f32) -> vector<4x2xf32> {
  %tile = vector.transfer_read %m[%at, %at], %pad
    {permutation_map = affine_map<(i, j) -> (j)>} : memref<8x16xf32>, vector<4x2xf32>
  return %tile : vector<4x2xf32>
}
