// RUN: irlab-opt --fold-memref-alias-ops

// Four elements do not fit in a row of the source, so only the second load goes past the view.
func.func @rows_of_two(%m: memref<4x2xi32>, %i: index) -> (vector<4xi32>, vector<2xi32>) {
  %flat = memref.collapse_shape %m [[0, 1]] : memref<4x2xi32> into memref<8xi32>
  %long = vector.load %flat[%i] : memref<8xi32>, vector<4xi32>
  %short = vector.load %flat[%i] : memref<8xi32>, vector<2xi32>
  return %long, %short : vector<4xi32>, vector<2xi32>
}
