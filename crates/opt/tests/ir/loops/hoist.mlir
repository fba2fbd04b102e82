// RUN: irlab-opt --affine-loop-invariant-code-motion

func.func @moves(%a: memref<8xf32>, %b: memref<8xf32>, %c: memref<8xf32>, %x: f32) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %row = affine.load %a[%i] : memref<8xf32>
      %square = arith.mulf %x, %x : f32
      affine.store %square, %b[0] : memref<8xf32>
      affine.store %row, %c[%j] : memref<8xf32>
    }
  }
  return
}

func.func @written_in_the_loop(%a: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %first = affine.load %a[0] : memref<8xf32>
    %twice = arith.addf %first, %first : f32
    affine.store %twice, %a[%i] : memref<8xf32>
  }
  return
}
