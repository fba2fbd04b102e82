// RUN: irlab-opt --convert-bufferization-to-memref

func.func @main(%m: memref<?xf32>) -> memref<?xf32> {
  %copy = bufferization.clone %m : memref<?xf32> to memref<?xf32>
  return %copy : memref<?xf32>
}

func.func @unranked(%m: memref<*xf32>) -> memref<*xf32> {
  %copy = bufferization.clone %m : memref<*xf32> to memref<*xf32>
  return %copy : memref<*xf32>
}

func.func @deallocs(%a: memref<2xf32>, %b: memref<2xf32>, %k: memref<2xf32>, %c: i1) -> (i1, i1) {
  %r = bufferization.dealloc (%a : memref<2xf32>) if (%c) retain (%k : memref<2xf32>)
  %s = bufferization.dealloc (%a, %b : memref<2xf32>, memref<2xf32>) if (%c, %r) retain (%k : memref<2xf32>)
  return %r, %s : i1, i1
}
