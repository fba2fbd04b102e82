// RUN: irlab-opt --canonicalize

func.func @to_buffer(%m: memref<2xf32>) -> memref<2xf32> {
  %t = bufferization.to_tensor %m : memref<2xf32> to tensor<2xf32>
  %b = bufferization.to_buffer %t : tensor<2xf32> to memref<2xf32>
  return %b : memref<2xf32>
}

func.func @to_tensor(%t: tensor<2xf32>) -> tensor<2xf32> {
  %b = bufferization.to_buffer %t : tensor<2xf32> to memref<2xf32>
  %u = bufferization.to_tensor %b : memref<2xf32> to tensor<2xf32>
  return %u : tensor<2xf32>
}

func.func @casts(%m: memref<2xf32>, %c: i1) -> memref<?xf32> {
  %d = memref.cast %m : memref<2xf32> to memref<?xf32>
  %k = bufferization.clone %d : memref<?xf32> to memref<?xf32>
  bufferization.dealloc (%d : memref<?xf32>) if (%c)
  return %k : memref<?xf32>
}

func.func @DimOfToTensorFolder(%m: memref<?xf32>, %i: index) -> index {
  %t = bufferization.to_tensor %m : memref<?xf32> to tensor<?xf32>
  %n = tensor.dim %t, %i : tensor<?xf32>
  return %n : index
}

func.func @ToBufferOfCast(%t: tensor<2xf32>) -> memref<?xf32> {
  %d = tensor.cast %t : tensor<2xf32> to tensor<?xf32>
  %b = bufferization.to_buffer %d : tensor<?xf32> to memref<?xf32>
  return %b : memref<?xf32>
}

func.func @ToBufferToTensorFolding(%m: memref<2xf32, strided<[?]>>) -> memref<2xf32> {
  %t = bufferization.to_tensor %m : memref<2xf32, strided<[?]>> to tensor<2xf32>
  %b = bufferization.to_buffer %t : tensor<2xf32> to memref<2xf32>
  return %b : memref<2xf32>
}

func.func @DimOfCastOp(%t: tensor<?xf32>, %i: index) -> index {
  %b = bufferization.to_buffer %t : tensor<?xf32> to memref<?xf32>
  %n = memref.dim %b, %i : memref<?xf32>
  return %n : index
}

func.func @LoadOfToBuffer(%t: tensor<2xf32>, %i: index) -> f32 {
  %b = bufferization.to_buffer %t : tensor<2xf32> to memref<2xf32>
  %x = memref.load %b[%i] : memref<2xf32>
  return %x : f32
}

func.func @ReplaceStaticShapeDims() -> tensor<?xf32> {
  %n = arith.constant 2 : index
  %t = bufferization.alloc_tensor(%n) : tensor<?xf32>
  return %t : tensor<?xf32>
}

func.func @FoldDimOfAllocTensorOp(%n: index) -> index {
  %i = arith.constant 0 : index
  %t = bufferization.alloc_tensor(%n) : tensor<?xf32>
  %d = tensor.dim %t, %i : tensor<?xf32>
  return %d : index
}

func.func @SimplifyClones(%m: memref<2xf32>) -> memref<2xf32> {
  %k = bufferization.clone %m : memref<2xf32> to memref<2xf32>
  memref.dealloc %m : memref<2xf32>
  return %k : memref<2xf32>
}

func.func @DeallocRemoveDuplicateDeallocMemrefs(%m: memref<2xf32>, %c: i1, %d: i1) {
  bufferization.dealloc (%m, %m : memref<2xf32>, memref<2xf32>) if (%c, %d)
  return
}

func.func @DeallocRemoveDuplicateRetainedMemrefs(%m: memref<2xf32>, %k: memref<2xf32>, %c: i1) -> (i1, i1) {
  %r:2 = bufferization.dealloc (%m : memref<2xf32>) if (%c) retain (%k, %k : memref<2xf32>, memref<2xf32>)
  return %r#0, %r#1 : i1, i1
}

func.func @EraseEmptyDealloc(%k: memref<2xf32>) -> i1 {
  %r = bufferization.dealloc retain (%k : memref<2xf32>)
  return %r : i1
}

func.func @EraseAlwaysFalseDealloc(%m: memref<2xf32>, %k: memref<2xf32>, %c: i1) {
  %no = arith.constant false
  bufferization.dealloc (%m, %k : memref<2xf32>, memref<2xf32>) if (%c, %no)
  return
}

func.func @SkipExtractMetadataOfAlloc(%k: memref<2xf32>, %c: i1) {
  %m = memref.alloc() : memref<2xf32>
  memref.copy %m, %k : memref<2xf32> to memref<2xf32>
  %b:4 = memref.extract_strided_metadata %m : memref<2xf32> -> memref<f32>, index, index, index
  bufferization.dealloc (%b#0 : memref<f32>) if (%c)
  return
}

func.func @RemoveAllocDeallocPairWhenNoOtherUsers(%c: i1) {
  %m = memref.alloc() : memref<2xf32>
  bufferization.dealloc (%m : memref<2xf32>) if (%c)
  return
}
