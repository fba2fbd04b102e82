// RUN: irlab-opt %s --finalize-memref-to-llvm --convert-func-to-llvm --convert-arith-to-llvm --check-passes

func.func private @printMemrefI32(memref<*xi32>)

func.func private @forget(%a: memref<2x3xi32>) -> memref<*xi32> {
  %unranked = memref.cast %a : memref<2x3xi32> to memref<*xi32>
  return %unranked : memref<*xi32>
}

func.func @through_casts(%a: memref<2x3xi32>, %x: i32) -> (index, memref<?x3xi32>) {
  %one = arith.constant 1 : index
  %unranked = call @forget(%a) : (memref<2x3xi32>) -> memref<*xi32>
  %size = memref.dim %unranked, %one : memref<*xi32>
  %ranked = memref.cast %unranked : memref<*xi32> to memref<?x3xi32>
  memref.store %x, %ranked[%one, %one] : memref<?x3xi32>
  call @printMemrefI32(%unranked) : (memref<*xi32>) -> ()
  return %size, %ranked : index, memref<?x3xi32>
}

func.func @in_signature(%a: memref<*xf32>) -> (index, memref<*xf32>) {
  %rank = memref.rank %a : memref<*xf32>
  return %rank, %a : index, memref<*xf32>
}
