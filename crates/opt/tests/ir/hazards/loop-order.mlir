// RUN: irlab-opt --affine-loop-invariant-code-motion --affine-loop-tile=tile-size=4 --affine-parallelize

// Iteration (i, j) needs (i - 1, j + 1), which a tile further right holds. The nest is not tiled.
func.func @skewed(%m: memref<9x9xf32>) {
  affine.for %i = 1 to 9 {
    affine.for %j = 0 to 8 {
      %x = affine.load %m[%i - 1, %j + 1] : memref<9x9xf32>
      affine.store %x, %m[%i, %j] : memref<9x9xf32>
    }
  }
  return
}

// The caller passes one buffer twice, so no loop becomes parallel.
func.func @shift(%from: memref<9xf32>, %to: memref<9xf32>) {
  affine.for %i = 0 to 8 {
    %x = affine.load %from[%i] : memref<9xf32>
    affine.store %x, %to[%i + 1] : memref<9xf32>
  }
  return
}

func.func @caller(%m: memref<9xf32>) {
  call @shift(%m, %m) : (memref<9xf32>, memref<9xf32>) -> ()
  return
}

// The loop may not run, so the store stays in it.
func.func @maybe_never(%m: memref<f32>, %x: f32, %n: index) {
  affine.for %i = 0 to %n {
    affine.store %x, %m[] : memref<f32>
  }
  return
}

// The same through a function value.
func.func @shift_indirectly(%from: memref<9xf32>, %to: memref<9xf32>) {
  affine.for %i = 0 to 8 {
    %x = affine.load %from[%i] : memref<9xf32>
    affine.store %x, %to[%i + 1] : memref<9xf32>
  }
  return
}

func.func @indirect_caller(%m: memref<9xf32>) {
  %shift = func.constant @shift_indirectly : (memref<9xf32>, memref<9xf32>) -> ()
  func.call_indirect %shift(%m, %m) : (memref<9xf32>, memref<9xf32>) -> ()
  return
}
