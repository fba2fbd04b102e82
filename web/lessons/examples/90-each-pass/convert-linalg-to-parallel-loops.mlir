// title: A matmul as parallel loops
// passes: convert-linalg-to-parallel-loops

// Rows and columns are parallel. The sum for each element is not.
func.func @matmul(%a: memref<4x8xf32>, %b: memref<8x2xf32>, %c: memref<4x2xf32>) {
  linalg.matmul ins(%a, %b : memref<4x8xf32>, memref<8x2xf32>) outs(%c : memref<4x2xf32>)
  return
}
