// RUN: irlab-opt %s --canonicalize --allow-unregistered-dialect
// An alloca keeps a cell of its own wherever that can be seen, and does not come to pile up round a loop.

func.func @hoisting(%go: i1, %n: index, %x: f32) {
  scf.if %go {
    memref.alloca_scope {
      %sized = memref.alloca(%n) : memref<?xf32>
      "demo.sized"(%sized) : (memref<?xf32>) -> ()
      scf.forall (%i) in (8) {
        %own = memref.alloca() : memref<2xf32>
        "demo.own"(%own) : (memref<2xf32>) -> ()
      }
      affine.for %i = 0 to 8 {
        %shared = memref.alloca() : memref<3xf32>
        "demo.shared"(%shared) : (memref<3xf32>) -> ()
      }
      scf.execute_region {
        cf.br ^again
      ^again:
        %kept = memref.alloca() : memref<4xf32>
        %more = "demo.keep"(%kept) : (memref<4xf32>) -> i1
        cf.cond_br %more, ^again, ^done
      ^done:
        scf.yield
      }
    }
  }
  return
}

func.func @loops_that_run_once() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.while : () -> () {
    scf.for %i = %c0 to %c1 step %c1 {
      %cell = memref.alloca() : memref<f32>
      "demo.use"(%cell) : (memref<f32>) -> ()
    }
    scf.parallel (%i) = (%c0) to (%c1) step (%c1) {
      %cell = memref.alloca() : memref<f32>
      "demo.use"(%cell) : (memref<f32>) -> ()
    }
    scf.forall (%i) in (1) {
      %cell = memref.alloca() : memref<f32>
      "demo.use"(%cell) : (memref<f32>) -> ()
    }
    %more = "demo.more"() : () -> i1
    scf.condition(%more)
  } do {
    scf.yield
  }
  return
}
