// RUN: irlab-opt --scf-forall-to-for --scf-for-to-while

func.func @forall(%m: memref<?x8xf32>, %n: index, %x: f32) {
  scf.forall (%i, %j) = (0, 2) to (%n, 8) step (1, 2) {
    memref.store %x, %m[%i, %j] : memref<?x8xf32>
  }
  return
}

func.func @narrow(%from: i32, %to: i32, %step: i32) -> i32 {
  %r = scf.for %i = %from to %to step %step iter_args(%sum = %from) -> i32 : i32 {
    %next = arith.addi %sum, %i : i32
    scf.yield %next : i32
  } {note}
  return %r : i32
}
