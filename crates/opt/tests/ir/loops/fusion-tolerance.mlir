// RUN: irlab-opt --affine-loop-fusion=compute-tolerance=0.6
!row = memref<8xf32>

func.func @stencil(%a: !row, %b: !row) {
  %t = memref.alloc() : !row
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i] : !row
    affine.store %x, %t[%i] : !row
  }
  affine.for %i = 0 to 6 {
    %x = affine.load %t[%i] : !row
    %y = affine.load %t[%i + 2] : !row
    %z = arith.addf %x, %y : f32
    affine.store %z, %b[%i] : !row
  }
  return
}
