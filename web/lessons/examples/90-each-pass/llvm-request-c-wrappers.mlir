// title: Each function asks for an interface for C
// passes: llvm-request-c-wrappers

func.func @same(%buffer: memref<?xf32>) -> memref<?xf32> {
  return %buffer : memref<?xf32>
}
