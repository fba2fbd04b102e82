// title: A buffer that grows is copied, and one that shrinks is viewed
// passes: expand-realloc

func.func @main(%size: index) -> memref<?xf32> {
  %old = memref.alloc() : memref<4xf32>
  %new = memref.realloc %old(%size) : memref<4xf32> to memref<?xf32>
  return %new : memref<?xf32>
}
