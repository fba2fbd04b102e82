// RUN: irlab-opt --bufferization-lower-deallocations

func.func @one(%m: memref<4xf32>, %kept: memref<4xf32>, %c: i1) -> (i1, memref<4xf32>) {
  %copy = bufferization.clone %m : memref<4xf32> to memref<4xf32>
  %owned = bufferization.dealloc (%m : memref<4xf32>) if (%c) retain (%kept : memref<4xf32>)
  return %owned, %copy : i1, memref<4xf32>
}

func.func @several(%m: memref<4xf32>, %n: memref<4xf32>, %c: i1) {
  bufferization.dealloc (%m, %n : memref<4xf32>, memref<4xf32>) if (%c, %c)
  return
}
