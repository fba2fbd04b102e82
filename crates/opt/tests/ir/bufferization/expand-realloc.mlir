// RUN: irlab-opt --expand-realloc

func.func @dynamic(%m: memref<?xf32>, %n: index) -> memref<?xf32> {
  %r = memref.realloc %m(%n) {alignment = 16} : memref<?xf32> to memref<?xf32>
  return %r : memref<?xf32>
}

func.func @static(%m: memref<2xi64>) -> memref<4xi64> {
  %r = memref.realloc %m : memref<2xi64> to memref<4xi64>
  return %r : memref<4xi64>
}
