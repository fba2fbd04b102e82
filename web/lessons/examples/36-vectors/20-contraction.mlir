// title: A matrix product whose sizes disagree
// error: invalid contracting dimension map

#product = {
  indexing_maps = [
    affine_map<(i, j, k) -> (i, k)>,
    affine_map<(i, j, k) -> (k, j)>,
    affine_map<(i, j, k) -> (i, j)>
  ],
  iterator_types = ["parallel", "parallel", "reduction"]
}

// The loop k runs over the columns of %a and the rows of %b.
func.func @matmul(%a: vector<2x3xf32>, %b: vector<4x5xf32>, %c: vector<2x5xf32>) -> vector<2x5xf32> {
  %r = vector.contract #product %a, %b, %c
    : vector<2x3xf32>, vector<4x5xf32> into vector<2x5xf32>
  return %r : vector<2x5xf32>
}
