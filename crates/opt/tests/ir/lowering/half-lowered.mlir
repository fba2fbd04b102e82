// RUN: irlab-opt %s --convert-vector-to-llvm --check-passes

func.func @through_casts(%a: vector<2x3xindex>, %x: vector<index>) -> (vector<3x2xindex>, vector<2x2xindex>) {
  %turned = vector.transpose %a, [1, 0] : vector<2x3xindex> to vector<3x2xindex>
  %repeated = vector.broadcast %x : vector<index> to vector<2x2xindex>
  return %turned, %repeated : vector<3x2xindex>, vector<2x2xindex>
}
