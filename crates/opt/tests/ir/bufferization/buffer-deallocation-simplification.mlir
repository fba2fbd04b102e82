// RUN: irlab-opt --buffer-deallocation-simplification

func.func @RemoveDeallocMemrefsContainedInRetained(%m: memref<4xf32>, %c: i1) -> i1 {
  %view = memref.cast %m : memref<4xf32> to memref<?xf32>
  %owned = bufferization.dealloc (%m : memref<4xf32>) if (%c) retain (%view : memref<?xf32>)
  return %owned : i1
}

func.func @RemoveRetainedMemrefsGuaranteedToNotAlias(%m: memref<4xf32>, %c: i1) -> i1 {
  %new = memref.alloc() : memref<4xf32>
  memref.copy %m, %new : memref<4xf32> to memref<4xf32>
  %owned = bufferization.dealloc (%new : memref<4xf32>) if (%c) retain (%m : memref<4xf32>)
  return %owned : i1
}

func.func @SplitDeallocWhenNotAliasingAnyOther(%m: memref<4xf32>, %n: memref<4xf32>, %c: i1) {
  %new = memref.alloc() : memref<4xf32>
  memref.copy %m, %new : memref<4xf32> to memref<4xf32>
  bufferization.dealloc (%m, %new, %n : memref<4xf32>, memref<4xf32>, memref<4xf32>) if (%c, %c, %c)
  return
}

func.func @RetainedMemrefAliasingAlwaysDeallocatedMemref(%m: memref<4xf32>, %n: memref<4xf32>) -> (i1, i1) {
  %true = arith.constant true
  %owned:2 = bufferization.dealloc (%m, %n : memref<4xf32>, memref<4xf32>) if (%true, %true)
    retain (%m, %n : memref<4xf32>, memref<4xf32>)
  return %owned#0, %owned#1 : i1, i1
}

func.func @one_result_is_not_settled(%m: memref<4xf32>, %n: memref<4xf32>) -> (i1, i1) {
  %true = arith.constant true
  %owned:2 = bufferization.dealloc (%m : memref<4xf32>) if (%true) retain (%m, %n : memref<4xf32>, memref<4xf32>)
  return %owned#0, %owned#1 : i1, i1
}
