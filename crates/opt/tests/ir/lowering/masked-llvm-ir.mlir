// RUN: irlab-opt %s --convert-vector-to-llvm --convert-to-llvm --reconcile-unrealized-casts --mlir-to-llvmir

func.func @copy(%m: memref<6xf32>, %i: index, %padding: f32) {
  %row = vector.transfer_read %m[%i], %padding : memref<6xf32>, vector<4xf32>
  vector.transfer_write %row, %m[%i] : vector<4xf32>, memref<6xf32>
  return
}
