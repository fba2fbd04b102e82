// RUN: irlab-opt '--affine-parallelize=parallel-reductions max-nested=2'

func.func @three_deep(%m: memref<4x4x4xf32>, %x: f32, %n: index) {
  affine.for %i = 0 to 4 {
    affine.for %j = max affine_map<(d0)[s0] -> (d0, s0)>(%i)[%n] to 4 step 2 {
      affine.for %k = 0 to 4 {
        affine.store %x, %m[%i, %j, %k] : memref<4x4x4xf32>
      }
    }
  }
  return
}

func.func @even_and_odd(%m: memref<32xf32>) {
  affine.for %i = 0 to 8 {
    %x = affine.load %m[%i * 2 + 3] : memref<32xf32>
    affine.store %x, %m[%i * 2] : memref<32xf32>
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %m[%i * 2 + 4] : memref<32xf32>
    affine.store %x, %m[%i * 2] : memref<32xf32>
  }
  return
}

func.func @reductions(%m: memref<8xi32>, %start: i32) -> (i32, i32) {
  %r:2 = affine.for %i = 0 to 8 iter_args(%sum = %start, %bits = %start) -> (i32, i32) {
    %x = affine.load %m[%i] : memref<8xi32>
    %next = arith.addi %sum, %x : i32
    %either = arith.ori %x, %bits : i32
    affine.yield %next, %either : i32, i32
  }
  return %r#0, %r#1 : i32, i32
}
