// RUN: irlab-opt %s --inline
// A callee's stack memory is freed on return, so it is inlined only where something frees it as often.

func.func private @use(memref<64xi8>) -> i1

func.func private @scratch() -> i1 {
  %cell = memref.alloca() : memref<64xi8>
  %more = call @use(%cell) : (memref<64xi8>) -> i1
  return %more : i1
}

func.func @caller(%n: index) {
  %once = call @scratch() : () -> i1
  affine.for %i = 0 to %n { %scoped = func.call @scratch() : () -> i1 }
  scf.while : () -> () {
    %more = func.call @scratch() : () -> i1
    scf.condition(%more)
  } do {
    scf.yield
  }
  cf.br ^head
^head:
  cf.cond_br %once, ^body, ^done
^body:
  %more = call @scratch() : () -> i1
  cf.cond_br %more, ^head, ^done
^done:
  %after = call @scratch() : () -> i1
  return
}
