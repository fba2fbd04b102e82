// RUN: irlab-opt --canonicalize

func.func @casts(%m: memref<9xi8>, %i: index, %on: vector<3xi1>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %any = memref.cast %m : memref<9xi8> to memref<?xi8>
  %a = vector.load %any[%i] : memref<?xi8>, vector<3xi8>
  %b = vector.maskedload %any[%c1], %on, %a : memref<?xi8>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  vector.store %b, %any[%c2] : memref<?xi8>, vector<3xi8>
  vector.maskedstore %any[%c3], %on, %a : memref<?xi8>, vector<3xi1>, vector<3xi8>
  return
}

func.func @MaskedLoadFolder(%m: memref<9xi8>, %a: vector<3xi8>) -> vector<3xi8> {
  %c1 = arith.constant 1 : index
  %on = vector.constant_mask [3] : vector<3xi1>
  %r = vector.maskedload %m[%c1], %on, %a : memref<9xi8>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  return %r : vector<3xi8>
}

func.func @MaskedStoreFolder(%m: memref<9xi8>, %a: vector<3xi8>) {
  %c1 = arith.constant 1 : index
  %on = vector.constant_mask [3] : vector<3xi1>
  vector.maskedstore %m[%c1], %on, %a : memref<9xi8>, vector<3xi1>, vector<3xi8>
  return
}

func.func @ExpandLoadFolder(%m: memref<9xi8>, %a: vector<3xi8>) -> vector<3xi8> {
  %c1 = arith.constant 1 : index
  %off = vector.constant_mask [0] : vector<3xi1>
  %r = vector.expandload %m[%c1], %off, %a : memref<9xi8>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  return %r : vector<3xi8>
}

func.func @CompressStoreFolder(%m: memref<9xi8>, %a: vector<3xi8>) {
  %c1 = arith.constant 1 : index
  %off = vector.constant_mask [0] : vector<3xi1>
  vector.compressstore %m[%c1], %off, %a : memref<9xi8>, vector<3xi1>, vector<3xi8>
  return
}

func.func @GatherFolder(%m: memref<9xi8>, %a: vector<3xi8>) -> vector<3xi8> {
  %c1 = arith.constant 1 : index
  %off = vector.constant_mask [0] : vector<3xi1>
  %r = vector.gather %m[%c1] [%a], %off, %a : memref<9xi8>, vector<3xi8>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  return %r : vector<3xi8>
}

func.func @FoldContiguousGather(%m: memref<9xi8>, %on: vector<3xi1>, %a: vector<3xi8>) -> vector<3xi8> {
  %c1 = arith.constant 1 : index
  %at = vector.step : vector<3xindex>
  %r = vector.gather %m[%c1] [%at], %on, %a : memref<9xi8>, vector<3xindex>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  return %r : vector<3xi8>
}

func.func @ScatterFolder(%t: tensor<9xi8>, %a: vector<3xi8>) -> tensor<9xi8> {
  %c1 = arith.constant 1 : index
  %off = vector.constant_mask [0] : vector<3xi1>
  %r = vector.scatter %t[%c1] [%a], %off, %a : tensor<9xi8>, vector<3xi8>, vector<3xi1>, vector<3xi8> -> tensor<9xi8>
  return %r : tensor<9xi8>
}

func.func @FoldContiguousScatter(%m: memref<9xi8>, %on: vector<3xi1>, %a: vector<3xi8>) {
  %c1 = arith.constant 1 : index
  %at = arith.constant dense<[0, 1, 2]> : vector<3xi32>
  vector.scatter %m[%c1] [%at], %on, %a : memref<9xi8>, vector<3xi32>, vector<3xi1>, vector<3xi8>
  return
}

func.func @bounds_and_masks(%m: memref<5x9xi8>, %x: i8) {
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %c6 = arith.constant 6 : index
  %c7 = arith.constant 7 : index
  %on = vector.constant_mask [2, 3] : vector<2x3xi1>
  %a = vector.transfer_read %m[%c4, %c6], %x, %on : memref<5x9xi8>, vector<2x3xi8>
  vector.transfer_write %a, %m[%c3, %c7], %on : vector<2x3xi8>, memref<5x9xi8>
  return
}

func.func @read_after_write(%t: tensor<9xi8>, %a: vector<3xi8>, %b: vector<3xi8>, %x: i8) -> vector<3xi8> {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %u = vector.transfer_write %a, %t[%c1] : vector<3xi8>, tensor<9xi8>
  %w = vector.transfer_write %b, %u[%c4] : vector<3xi8>, tensor<9xi8>
  %r = vector.transfer_read %w[%c1], %x : tensor<9xi8>, vector<3xi8>
  return %r : vector<3xi8>
}

func.func @write_after_read(%t: tensor<3xi8>, %u: tensor<3xi8>, %i: index, %x: i8) -> (tensor<3xi8>, tensor<3xi8>) {
  %c0 = arith.constant 0 : index
  %all = vector.transfer_read %t[%c0], %x : tensor<3xi8>, vector<3xi8>
  %copy = vector.transfer_write %all, %u[%c0] : vector<3xi8>, tensor<3xi8>
  %some = vector.transfer_read %u[%i], %x : tensor<3xi8>, vector<2xi8>
  %back = vector.transfer_write %some, %u[%i] : vector<2xi8>, tensor<3xi8>
  return %copy, %back : tensor<3xi8>, tensor<3xi8>
}

func.func @TransferReadAfterWriteToBroadcast(%t: tensor<5x5xi8>, %a: vector<2x3xi8>, %x: i8) -> vector<3x4x2xi8> {
  %c1 = arith.constant 1 : index
  %u = vector.transfer_write %a, %t[%c1, %c1] : vector<2x3xi8>, tensor<5x5xi8>
  %r = vector.transfer_read %u[%c1, %c1], %x {permutation_map = affine_map<(i, j) -> (j, 0, i)>} : tensor<5x5xi8>, vector<3x4x2xi8>
  return %r : vector<3x4x2xi8>
}

func.func @FoldWaw(%t: tensor<9xi8>, %a: vector<3xi8>, %b: vector<3xi8>) -> tensor<9xi8> {
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %u = vector.transfer_write %a, %t[%c1] : vector<3xi8>, tensor<9xi8>
  %w = vector.transfer_write %a, %u[%c5] : vector<3xi8>, tensor<9xi8>
  %r = vector.transfer_write %b, %w[%c1] : vector<3xi8>, tensor<9xi8>
  return %r : tensor<9xi8>
}

func.func @SwapExtractSliceOfTransferWrite(%tile: tensor<4xi8>, %t: tensor<9xi8>, %a: vector<4xi8>, %n: index) -> tensor<9xi8> {
  %c0 = arith.constant 0 : index
  %u = vector.transfer_write %a, %tile[%c0] {in_bounds = [true]} : vector<4xi8>, tensor<4xi8>
  %part = tensor.extract_slice %u[0] [%n] [1] : tensor<4xi8> to tensor<?xi8>
  %r = tensor.insert_slice %part into %t[2] [%n] [1] : tensor<?xi8> into tensor<9xi8>
  return %r : tensor<9xi8>
}

func.func @FoldTensorCastProducerOp(%t: tensor<9xi8>, %a: vector<3xi8>, %i: index) -> tensor<?xi8> {
  %any = tensor.cast %t : tensor<9xi8> to tensor<?xi8>
  %r = vector.transfer_write %a, %any[%i] : vector<3xi8>, tensor<?xi8>
  return %r : tensor<?xi8>
}

func.func @rotated_write(%t: tensor<2x2x2xi8>, %a: vector<2x2x2xi8>, %x: i8) -> vector<2x2x2xi8> {
  %c0 = arith.constant 0 : index
  %u = vector.transfer_write %a, %t[%c0, %c0, %c0] {permutation_map = affine_map<(i, j, k) -> (j, k, i)>} : vector<2x2x2xi8>, tensor<2x2x2xi8>
  %r = vector.transfer_read %u[%c0, %c0, %c0], %x : tensor<2x2x2xi8>, vector<2x2x2xi8>
  return %r : vector<2x2x2xi8>
}
