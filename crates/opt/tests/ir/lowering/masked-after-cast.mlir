// RUN: irlab-opt %s --convert-vector-to-llvm

// Only the cast says that the elements are adjacent, so it must not be folded away.
func.func @f(%any: memref<4xi32, strided<[?]>>, %i: index, %mask: vector<4xi1>, %v: vector<4xi32>) {
  %m = memref.cast %any : memref<4xi32, strided<[?]>> to memref<4xi32>
  %read = vector.maskedload %m[%i], %mask, %v : memref<4xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.maskedstore %m[%i], %mask, %read : memref<4xi32>, vector<4xi1>, vector<4xi32>
  return
}
