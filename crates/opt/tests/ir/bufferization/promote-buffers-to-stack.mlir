// RUN: irlab-opt --promote-buffers-to-stack

func.func @main(%m: memref<4xf32>) -> memref<4xf32> {
  %scratch = memref.alloc() : memref<4xf32>
  %result = memref.alloc() : memref<4xf32>
  memref.copy %m, %scratch : memref<4xf32> to memref<4xf32>
  memref.copy %scratch, %result : memref<4xf32> to memref<4xf32>
  return %result : memref<4xf32>
}
