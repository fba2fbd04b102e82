// RUN: irlab-opt --buffer-loop-hoisting

func.func @main(%m: memref<4xf32>, %from: index, %to: index, %step: index) {
  scf.for %i = %from to %to step %step {
    %scratch = memref.alloc() : memref<4xf32>
    memref.copy %m, %scratch : memref<4xf32> to memref<4xf32>
  }
  return
}

func.func @carried(%m: memref<4xf32>, %n: index) -> memref<4xf32> {
  %r = scf.for %i = %n to %n step %n iter_args(%a = %m) -> memref<4xf32> {
    %next = memref.alloc() : memref<4xf32>
    %sized = memref.alloc(%i) : memref<?xf32>
    scf.yield %next : memref<4xf32>
  }
  return %r : memref<4xf32>
}
