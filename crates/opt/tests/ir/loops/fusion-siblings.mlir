// RUN: irlab-opt --affine-loop-fusion=mode=sibling
!row = memref<8xf32>

func.func @elementwise(%a: !row, %b: !row) {
  %t = memref.alloc() : !row
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i] : !row
    affine.store %x, %t[%i] : !row
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : !row
    affine.store %x, %b[%i] : !row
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
