// title: A reshape becomes sizes and strides
// passes: memref-expand

func.func @rows(%flat: memref<?xf32>, %shape: memref<2xindex>) -> memref<?x?xf32> {
  %rows = memref.reshape %flat(%shape) : (memref<?xf32>, memref<2xindex>) -> memref<?x?xf32>
  return %rows : memref<?x?xf32>
}
