// RUN: irlab-opt %s --convert-func-to-llvm=use-bare-ptr-memref-call-conv --convert-to-llvm --reconcile-unrealized-casts --check-passes

memref.global "private" constant @table : memref<2xi32> = dense<[3, 4]>

// The allocated pointer of a global leads nowhere.
func.func @global() -> memref<2xi32> {
  %table = memref.get_global @table : memref<2xi32>
  return %table : memref<2xi32>
}

func.func @view(%bytes: memref<8xi8>) -> memref<4xi8> {
  %four = arith.constant 4 : index
  %half = memref.view %bytes[%four][] : memref<8xi8> to memref<4xi8>
  return %half : memref<4xi8>
}

func.func @strided(%a: memref<2xi32, strided<[3], offset: 1>>, %i: index) -> (memref<2xi32, strided<[3], offset: 1>>, i32) {
  %table = call @global() : () -> memref<2xi32>
  %element = memref.load %table[%i] : memref<2xi32>
  memref.store %element, %a[%i] : memref<2xi32, strided<[3], offset: 1>>
  return %a, %element : memref<2xi32, strided<[3], offset: 1>>, i32
}
