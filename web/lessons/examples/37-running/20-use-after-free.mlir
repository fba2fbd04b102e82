// title: A use after free, through a view
// run: main

// This is valid IR. Move the dealloc below the load to mend it.
func.func @main() -> f32 {
  %one = arith.constant 1 : index
  %value = arith.constant 2.5 : f32
  %buffer = memref.alloc() : memref<2x2xf32>
  memref.store %value, %buffer[%one, %one] : memref<2x2xf32>
  %view = memref.cast %buffer : memref<2x2xf32> to memref<?x?xf32>
  memref.dealloc %buffer : memref<2x2xf32>
  %x = memref.load %view[%one, %one] : memref<?x?xf32>
  return %x : f32
}
