// RUN: irlab-opt --convert-elementwise-to-linalg

func.func @other_type(%a: tensor<4x?xf32>, %flag: i1) -> (tensor<4x?xi1>, tensor<4x?xf32>) {
  %root = math.sqrt %a fastmath<fast> : tensor<4x?xf32>
  %less = arith.cmpf olt, %a, %root : tensor<4x?xf32>
  %chosen = arith.select %flag, %a, %root : tensor<4x?xf32>
  return %less, %chosen : tensor<4x?xi1>, tensor<4x?xf32>
}

func.func @not_on_ranked_tensors(%v: vector<4xf32>, %t: tensor<*xf32>) -> (vector<4xf32>, tensor<*xf32>) {
  %0 = arith.addf %v, %v : vector<4xf32>
  %1 = arith.addf %t, %t : tensor<*xf32>
  return %0, %1 : vector<4xf32>, tensor<*xf32>
}
