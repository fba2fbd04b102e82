// title: Arithmetic on tensors as a loop nest
// passes: convert-elementwise-to-linalg

func.func @less(%a: tensor<4x?xf32>, %b: tensor<4x?xf32>) -> tensor<4x?xi1> {
  %less = arith.cmpf olt, %a, %b : tensor<4x?xf32>
  return %less : tensor<4x?xi1>
}
