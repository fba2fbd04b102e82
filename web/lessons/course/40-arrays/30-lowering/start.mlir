// passes: convert-linalg-to-affine-loops

!a = memref<4x8xf32>
!b = memref<8x2xf32>
!c = memref<4x2xf32>

func.func @product(%a: !a, %b: !b, %c: !c) {
  linalg.matmul ins(%a, %b : !a, !b) outs(%c : !c)
  return
}
