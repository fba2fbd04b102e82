// title: Following an element through a vector
// passes: canonicalize

// The element at [2, 1] of the transpose is the last one of %row.
func.func @follow(%matrix: vector<2x3xf32>, %row: vector<3xf32>) -> f32 {
  %with_row = vector.insert %row, %matrix[1] : vector<3xf32> into vector<2x3xf32>
  %turned = vector.transpose %with_row, [1, 0] : vector<2x3xf32> to vector<3x2xf32>
  %x = vector.extract %turned[2, 1] : f32 from vector<3x2xf32>
  return %x : f32
}
