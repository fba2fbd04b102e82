// title: A buffer is freed unless the retained one has its address
// passes: bufferization-lower-deallocations

func.func @main(%c: i1, %m: memref<4xf32>) -> i1 {
  %true = arith.constant true
  %new = memref.alloc() : memref<4xf32>
  %either = arith.select %c, %new, %m : memref<4xf32>
  %inherited = bufferization.dealloc (%new : memref<4xf32>) if (%true) retain (%either : memref<4xf32>)
  return %inherited : i1
}
