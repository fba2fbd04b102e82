// title: A memref is passed as its descriptor
// passes: convert-func-to-llvm

func.func @same(%m: memref<?xf32>) -> memref<?xf32> {
  return %m : memref<?xf32>
}
