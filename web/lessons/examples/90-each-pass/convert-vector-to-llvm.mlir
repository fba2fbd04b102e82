// title: An outer product becomes a multiply-add for each row
// passes: convert-vector-to-llvm

func.func @f(%a: vector<2xf32>, %b: vector<4xf32>, %sum: vector<2x4xf32>) -> vector<2x4xf32> {
  %r = vector.outerproduct %a, %b, %sum : vector<2xf32>, vector<4xf32>
  return %r : vector<2x4xf32>
}
