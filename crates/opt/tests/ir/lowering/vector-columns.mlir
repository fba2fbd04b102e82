// RUN: irlab-opt --convert-vector-to-scf

func.func @write_column(%v: vector<4xf32>, %m: memref<?x?xf32>, %i: index) {
  vector.transfer_write %v, %m[%i, %i] {permutation_map = affine_map<(i, j) -> (i)>} : vector<4xf32>, memref<?x?xf32>
  return
}

func.func @padding_comes_first(%m: memref<?x?xf32>, %i: index) {
  %one = arith.constant 1.0 : f32
  %v = vector.transfer_read %m[%i, %i], %one : memref<?x?xf32>, vector<5x3xf32>
  vector.print %v : vector<5x3xf32>
  return
}
