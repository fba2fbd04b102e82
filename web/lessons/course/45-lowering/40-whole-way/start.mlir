// passes: one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map}

!row = tensor<4xf32>
!sum = tensor<f32>

func.func @dot(%a: !row, %b: !row, %c: !sum) -> f32 {
  %sum = linalg.dot ins(%a, %b : !row, !row)
      outs(%c : !sum) -> !sum
  %x = tensor.extract %sum[] : !sum
  return %x : f32
}
