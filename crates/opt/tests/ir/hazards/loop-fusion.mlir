// RUN: irlab-opt --affine-loop-fusion
// mlir-opt fuses each of these, and changes what it computes.
!row = memref<8xf32>

func.func @doubled_twice(%a: !row, %b: !row) {
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i] : !row
    %y = affine.load %a[%i] : !row
    %z = arith.addf %x, %y : f32
    affine.store %z, %a[%i] : !row
  }
  affine.for %i = 0 to 2 {
    %x = affine.load %a[%i] : !row
    affine.store %x, %b[%i] : !row
  }
  return
}

func.func @input_is_overwritten(%a: !row, %b: !row) {
  %t = memref.alloc() : !row
  affine.for %i = 0 to 8 {
    %x = affine.load %a[7 - %i] : !row
    affine.store %x, %t[%i] : !row
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : !row
    affine.store %x, %a[%i] : !row
  }
  return
}

func.func @view_is_read_between(%a: !row, %b: !row, %c: !row) {
  %t = memref.alloc() : !row
  %view = memref.cast %t : !row to memref<?xf32>
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i] : !row
    affine.store %x, %t[%i] : !row
  }
  memref.copy %view, %c : memref<?xf32> to !row
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : !row
    affine.store %x, %b[%i] : !row
  }
  return
}

func.func @vectors(%a: !row, %b: !row) {
  %t = memref.alloc() : !row
  affine.for %i = 0 to 2 {
    %x = affine.vector_load %a[%i * 4] : !row, vector<4xf32>
    affine.vector_store %x, %t[%i * 4] : !row, vector<4xf32>
  }
  affine.for %i = 0 to 2 {
    %x = affine.vector_load %t[%i * 4] : !row, vector<4xf32>
    affine.vector_store %x, %b[%i * 4] : !row, vector<4xf32>
  }
  return
}

func.func @prints(%a: !row, %b: !row) {
  %t = memref.alloc() : !row
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i] : !row
    affine.store %x, %t[%i] : !row
    vector.print %x : f32
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : !row
    affine.store %x, %b[%i] : !row
    vector.print %i : index
  }
  return
}
