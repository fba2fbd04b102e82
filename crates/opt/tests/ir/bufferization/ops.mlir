// RUN: irlab-opt %s

func.func @between(%t: tensor<?xf32> {bufferization.writable = true, bufferization.access = "read"}, %n: index, %c: i1) {
  %fresh = bufferization.alloc_tensor(%n) size_hint=%n {memory_space = 1} : tensor<?xf32>
  %copy = bufferization.alloc_tensor() copy(%t) : tensor<?xf32>
  %m = bufferization.to_buffer %copy read_only : tensor<?xf32> to memref<?xf32, strided<[?], offset: ?>>
  %own = bufferization.clone %m {bufferization.manual_deallocation} : memref<?xf32, strided<[?], offset: ?>> to memref<?xf32>
  %back = bufferization.to_tensor %own restrict writable : memref<?xf32> to tensor<?xf32>
  %filled = bufferization.materialize_in_destination %t in %fresh : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  bufferization.materialize_in_destination %t in restrict writable %own : (tensor<?xf32>, memref<?xf32>) -> ()
  %owned = bufferization.dealloc (%own : memref<?xf32>) if (%c) retain (%m : memref<?xf32, strided<[?], offset: ?>>)
  bufferization.dealloc_tensor %filled : tensor<?xf32>
  return
}
