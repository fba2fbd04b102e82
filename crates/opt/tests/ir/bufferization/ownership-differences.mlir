// RUN: irlab-opt --ownership-based-buffer-deallocation

// The function owns the list, but not the buffer in it, so it returns a clone.
func.func @loaded(%m: memref<4xf32>) -> memref<4xf32> {
  %list = memref.alloc() : memref<memref<4xf32>>
  memref.store %m, %list[] : memref<memref<4xf32>>
  %loaded = memref.load %list[] : memref<memref<4xf32>>
  return %loaded : memref<4xf32>
}

// The branch that nothing reaches passes an ownership too.
func.func @unreachable(%m: memref<4xf32>) {
  cf.br ^end(%m : memref<4xf32>)
^nowhere:
  cf.br ^end(%m : memref<4xf32>)
^end(%b: memref<4xf32>):
  return
}

// The result of the region is retained until the next block has used it.
func.func @later(%m: memref<4xf32>) {
  %made = scf.execute_region -> memref<4xf32> {
    %new = memref.alloc() : memref<4xf32>
    scf.yield %new : memref<4xf32>
  }
  cf.br ^next
^next:
  memref.copy %made, %m : memref<4xf32> to memref<4xf32>
  return
}
