// RUN: irlab-opt %s --expand-strided-metadata --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts --mlir-to-llvmir

memref.global "private" constant @table : memref<2x3xf32> = dense<[[1.0, 2.0, 3.0], [4.0, 5.5, 6.0]]>

func.func @sum(%row: memref<3xf32, strided<[1], offset: ?>>) -> (f32, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0.0 : f32
  %total = scf.for %i = %c0 to %c3 step %c1 iter_args(%sum = %zero) -> f32 {
    %x = memref.load %row[%i] : memref<3xf32, strided<[1], offset: ?>>
    %next = arith.addf %sum, %x : f32
    scf.yield %next : f32
  }
  return %total, %c3 : f32, index
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %table = memref.get_global @table : memref<2x3xf32>
  %copy = memref.alloc() {alignment = 64} : memref<2x3xf32>
  memref.copy %table, %copy : memref<2x3xf32> to memref<2x3xf32>
  %row = memref.subview %copy[%c1, 0] [1, 3] [1, 1] : memref<2x3xf32> to memref<3xf32, strided<[1], offset: ?>>
  %total, %count = call @sum(%row) : (memref<3xf32, strided<[1], offset: ?>>) -> (f32, index)
  %floor = math.floor %total : f32
  vector.print %floor : f32
  vector.print %count : index
  memref.dealloc %copy : memref<2x3xf32>
  return
}
