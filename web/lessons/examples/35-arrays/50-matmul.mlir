// title: A matmul, down to branches
// passes: linalg-generalize-named-ops,convert-linalg-to-affine-loops,lower-affine,convert-scf-to-cf,cse

// Step through the passes. Each spells out something that the one
// before left implied: the maps and the body, then the loops, then
// their bounds, and at last the jumps.
func.func @matmul(%a: memref<4x8xf32>, %b: memref<8x2xf32>,
                  %c: memref<4x2xf32>) {
  linalg.matmul ins(%a, %b : memref<4x8xf32>, memref<8x2xf32>)
                outs(%c : memref<4x2xf32>)
  return
}
