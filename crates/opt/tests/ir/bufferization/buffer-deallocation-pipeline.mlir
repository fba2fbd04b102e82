// RUN: irlab-opt --buffer-deallocation-pipeline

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

func.func @returned(%m: memref<4xf32>) -> (memref<4xf32>, memref<4xf32>) {
  %new = memref.alloc() : memref<4xf32>
  return %m, %new : memref<4xf32>, memref<4xf32>
}

func.func @branches(%c: i1, %m: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  memref.copy %m, %a : memref<4xf32> to memref<4xf32>
  cf.cond_br %c, ^use, ^end
^use:
  memref.copy %a, %m : memref<4xf32> to memref<4xf32>
  cf.br ^end
^end:
  return
}

func.func @grows(%m: memref<?xf32>, %n: index, %i: index) -> f32 {
  %r = memref.realloc %m(%n) : memref<?xf32> to memref<?xf32>
  %x = memref.load %r[%i] : memref<?xf32>
  return %x : f32
}
