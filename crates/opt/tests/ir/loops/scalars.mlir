// RUN: irlab-opt --affine-scalrep

func.func private @unknown()

func.func @forwards_past_another_element(%m: memref<9xf32>, %x: f32, %y: f32) {
  affine.for %i = 0 to 8 {
    affine.store %x, %m[%i] : memref<9xf32>
    affine.store %y, %m[%i + 1] : memref<9xf32>
    %same = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    %known = affine.load %m[%same - 1] : memref<9xf32>
    %sum = arith.addf %known, %known : f32
    affine.store %sum, %m[%i] : memref<9xf32>
  }
  return
}

func.func @repeated_loads(%m: memref<8xf32>) -> (f32, f32, f32) {
  %first = affine.load %m[3] : memref<8xf32>
  %second = affine.load %m[3] : memref<8xf32>
  func.call @unknown() : () -> ()
  %third = affine.load %m[3] : memref<8xf32>
  return %first, %second, %third : f32, f32, f32
}

func.func @written_by_an_earlier_iteration(%m: memref<8xf32>, %x: f32) {
  affine.store %x, %m[0] : memref<8xf32>
  affine.for %i = 0 to 8 {
    %old = affine.load %m[0] : memref<8xf32>
    %new = arith.addf %old, %x : f32
    affine.store %new, %m[%i] : memref<8xf32>
  }
  return
}
