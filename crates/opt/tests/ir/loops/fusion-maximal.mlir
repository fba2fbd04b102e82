// RUN: irlab-opt '--affine-loop-fusion=maximal mode=producer fast-mem-space=2 local-buf-threshold=1'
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

func.func @siblings(%a: !row, %b: !row, %c: !row) {
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i] : !row
    affine.store %x, %b[%i] : !row
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i] : !row
    affine.store %x, %c[%i] : !row
  }
  return
}
