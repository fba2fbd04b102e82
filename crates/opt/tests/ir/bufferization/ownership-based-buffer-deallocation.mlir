// RUN: irlab-opt --ownership-based-buffer-deallocation

func.func private @make() -> memref<*xf32>

func.func @carried(%n: index, %m: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %last = scf.for %i = %c0 to %n step %c1 iter_args(%old = %m) -> memref<4xf32> {
    %new = memref.alloc() : memref<4xf32>
    memref.copy %old, %new : memref<4xf32> to memref<4xf32>
    memref.copy %new, %m : memref<4xf32> to memref<4xf32>
    scf.yield %new : memref<4xf32>
  }
  return
}

func.func @returned(%c: i1, %m: memref<4xf32>) -> (memref<4xf32>, memref<?xf32>, memref<4xf32>, memref<4xf32>) {
  %new = memref.alloc() : memref<4xf32>
  %view = memref.cast %new : memref<4xf32> to memref<?xf32>
  %stack = memref.alloca() : memref<4xf32>
  %either = arith.select %c, %new, %m : memref<4xf32>
  return %m, %view, %stack, %either : memref<4xf32>, memref<?xf32>, memref<4xf32>, memref<4xf32>
}

func.func @unranked() {
  %made = call @make() : () -> memref<*xf32>
  return
}

func.func @branches(%c: i1, %m: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  cf.cond_br %c, ^use, ^end(%m : memref<4xf32>)
^use:
  memref.copy %a, %m : memref<4xf32> to memref<4xf32>
  cf.br ^end(%a : memref<4xf32>)
^end(%b: memref<4xf32>):
  memref.copy %b, %m : memref<4xf32> to memref<4xf32>
  return
}

func.func @manual() {
  %a = memref.alloc() {bufferization.manual_deallocation} : memref<4xf32>
  memref.dealloc %a {bufferization.manual_deallocation} : memref<4xf32>
  return
}

func.func @threads(%m: memref<4xf32>) {
  scf.forall (%i) in (4) {
    %own = memref.alloc() : memref<4xf32>
    memref.copy %m, %own : memref<4xf32> to memref<4xf32>
  }
  return
}
