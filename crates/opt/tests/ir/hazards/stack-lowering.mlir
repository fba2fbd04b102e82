// RUN: irlab-opt %s --convert-scf-to-cf --allow-unregistered-dialect --verify-diagnostics
// Each round of a loop frees its stack memory, and plain branches do not.

func.func @fixed_size(%n: index) {
  scf.for %i = %n to %n step %n {
    scf.parallel (%j) = (%i) to (%n) step (%n) {
      %cell = memref.alloca() : memref<64xi8>
      "demo.use"(%cell) : (memref<64xi8>) -> ()
    }
  }
  return
}

func.func @growing_size(%n: index, %x: f32) -> f32 {
  %r = scf.for %i = %n to %n step %n iter_args(%sum = %x) -> f32 {
    %row = memref.alloca(%i) : memref<?xf32>
    %next = "demo.use"(%row, %sum) : (memref<?xf32>, f32) -> f32
    scf.yield %next : f32
  }
  return %r : f32
}

func.func @one_block(%c: i1) {
  // expected-warning @below {{'convert-scf-to-cf' did not run inside 'affine.for'}}
  affine.for %i = 0 to 4 {
    scf.if %c { scf.if %c { "demo.use"() : () -> () } }
  }
  return
}
