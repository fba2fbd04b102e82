// RUN: irlab-opt %s --cse --loop-invariant-code-motion

func.func @f(%m: memref<?xf32>, %t: tensor<?xf32>, %i: index) -> (f32, f32, f32) {
  %c0 = arith.constant 0 : index
  %first = memref.load %m[%i] : memref<?xf32>
  %merged = memref.load %m[%i] : memref<?xf32>
  affine.for %k = 0 to 8 {
    %hoisted = memref.dim %m, %c0 : memref<?xf32>
    %may_trap = tensor.dim %t, %i : tensor<?xf32>
    %stays = memref.load %m[%hoisted] : memref<?xf32>
    memref.store %stays, %m[%may_trap] : memref<?xf32>
  }
  %kept = memref.load %m[%i] : memref<?xf32>
  return %first, %merged, %kept : f32, f32, f32
}
