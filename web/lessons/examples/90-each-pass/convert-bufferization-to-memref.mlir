// title: A clone becomes an allocation and a copy
// passes: convert-bufferization-to-memref

func.func @main(%m: memref<?xf32>) -> memref<?xf32> {
  %copy = bufferization.clone %m : memref<?xf32> to memref<?xf32>
  return %copy : memref<?xf32>
}
