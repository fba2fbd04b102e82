// RUN: irlab-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll{unroll-factor=3 unroll-up-to-factor unroll-num-reps=2}))'

func.func private @use(index)

func.func @left_over(%x: f32) -> f32 {
  %r = affine.for %i = 0 to 11 iter_args(%sum = %x) -> f32 {
    func.call @use(%i) : (index) -> ()
    %next = arith.addf %sum, %x : f32
    affine.yield %next : f32
  }
  return %r : f32
}

func.func @size_of(%m: memref<?xf32>) {
  %zero = arith.constant 0 : index
  %n = memref.dim %m, %zero : memref<?xf32>
  affine.for %i = 0 to %n step 2 {
    func.call @use(%i) : (index) -> ()
  }
  return
}

func.func @within_a_tile() {
  affine.for %i = 0 to 4 step 2 {
    affine.for %j = affine_map<(d0) -> (d0)>(%i) to affine_map<(d0) -> (d0 + 2)>(%i) {
      func.call @use(%j) : (index) -> ()
    }
  }
  return
}
