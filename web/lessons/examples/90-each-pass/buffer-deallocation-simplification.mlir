// title: A new buffer cannot be the argument, so nothing is compared
// passes: buffer-deallocation-simplification

func.func @main(%m: memref<4xf32>, %owned: i1) -> i1 {
  %new = memref.alloc() : memref<4xf32>
  memref.copy %m, %new : memref<4xf32> to memref<4xf32>
  %inherited = bufferization.dealloc (%new : memref<4xf32>) if (%owned) retain (%m : memref<4xf32>)
  return %inherited : i1
}
