// title: A memref becomes a descriptor
// passes: finalize-memref-to-llvm

func.func @rows(%n: index) -> memref<?x4xf32> {
  %m = memref.alloc(%n) : memref<?x4xf32>
  return %m : memref<?x4xf32>
}
