!m23 = tensor<2x3xf32>
!m34 = tensor<3x4xf32>
!m24 = tensor<2x4xf32>
!m42 = tensor<4x2xf32>

func.func @right(%a: !m23, %b: !m34) {
  %c = toy.matmul %a, %b : (!m23, !m34) -> !m24
  return
}

func.func @square(%a: !m24, %b: !m42) {
  %c = toy.matmul %a, %b
      : (!m24, !m42) -> tensor<2x2xf32>
  return
}

// 3 columns, but 2 rows.
func.func @inner(%a: !m23, %b: !m24) {
  %c = toy.matmul %a, %b : (!m23, !m24) -> !m24
  return
}

// The result should be 2 by 4.
func.func @outer(%a: !m23, %b: !m34) {
  %c = toy.matmul %a, %b : (!m23, !m34) -> !m42
  return
}
