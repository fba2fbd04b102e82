// RUN: irlab-opt %s --control-flow-sink
// An op sinks only if the affine ops that depend on it stay valid.

func.func @f(%m: memref<?xf32>, %wide: memref<?x4xf32>, %x: i32, %n: index, %c: i1, %f: f32) {
  %c0 = arith.constant 0 : index
  %cast = arith.index_cast %x : i32 to index
  %sum = arith.addi %cast, %n : index
  %size = memref.dim %m, %c0 : memref<?xf32>
  %flat = memref.collapse_shape %wide [[0, 1]] : memref<?x4xf32> into memref<?xf32>
  %rest = arith.remsi %n, %n : index
  %plain = arith.index_castui %x : i32 to index
  scf.if %c {
    %length = memref.dim %flat, %c0 : memref<?xf32>
    affine.for %i = %size to %length { affine.store %f, %m[%i + symbol(%sum) + symbol(%rest)] : memref<?xf32> }
    memref.store %f, %m[%plain] : memref<?xf32>
  }
  return
}
