// title: One buffer serves every iteration
// passes: buffer-loop-hoisting

func.func @main(%m: memref<4xf32>, %from: index, %to: index, %step: index) {
  scf.for %i = %from to %to step %step {
    %scratch = memref.alloc() : memref<4xf32>
    memref.copy %m, %scratch : memref<4xf32> to memref<4xf32>
  }
  return
}
