// RUN: irlab-opt --convert-vector-to-llvm

func.func @print_widens_with_arith(%narrow: i8, %flag: i1) {
  vector.print %narrow : i8
  vector.print %flag : i1
  return
}

func.func @stretch(%v: vector<1x2x1xf32>) -> vector<2x2x2xf32> {
  %wide = vector.broadcast %v : vector<1x2x1xf32> to vector<2x2x2xf32>
  return %wide : vector<2x2x2xf32>
}

func.func @reduction_in_the_middle(%a: vector<2x3xf32>, %b: vector<3x2xf32>, %c: vector<2x2xf32>) -> vector<2x2xf32> {
  %product = vector.contract {
    indexing_maps = [affine_map<(i, k, j) -> (i, k)>, affine_map<(i, k, j) -> (k, j)>, affine_map<(i, k, j) -> (i, j)>],
    iterator_types = ["parallel", "reduction", "parallel"]
  } %a, %b, %c : vector<2x3xf32>, vector<3x2xf32> into vector<2x2xf32>
  return %product : vector<2x2xf32>
}

func.func @batch(%a: vector<2x3xi32>, %b: vector<2x3xi32>, %c: vector<2xi32>) -> vector<2xi32> {
  %dots = vector.contract {
    indexing_maps = [affine_map<(b, k) -> (b, k)>, affine_map<(b, k) -> (b, k)>, affine_map<(b, k) -> (b)>],
    iterator_types = ["parallel", "reduction"]
  } %a, %b, %c : vector<2x3xi32>, vector<2x3xi32> into vector<2xi32>
  return %dots : vector<2xi32>
}

func.func @vector_times_matrix(%a: vector<3xi32>, %b: vector<2x3xi32>, %c: vector<2xi32>) -> vector<2xi32> {
  %dots = vector.contract {
    indexing_maps = [affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (i)>],
    iterator_types = ["parallel", "reduction"]
  } %a, %b, %c : vector<3xi32>, vector<2x3xi32> into vector<2xi32>
  return %dots : vector<2xi32>
}
