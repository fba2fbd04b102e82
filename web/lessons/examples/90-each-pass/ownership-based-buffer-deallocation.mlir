// title: A flag says which path owns the buffer
// passes: ownership-based-buffer-deallocation

func.func @main(%c: i1, %m: memref<4xf32>, %out: memref<4xf32>) {
  %either = scf.if %c -> memref<4xf32> {
    %new = memref.alloc() : memref<4xf32>
    memref.copy %m, %new : memref<4xf32> to memref<4xf32>
    scf.yield %new : memref<4xf32>
  } else {
    scf.yield %m : memref<4xf32>
  }
  memref.copy %either, %out : memref<4xf32> to memref<4xf32>
  return
}
