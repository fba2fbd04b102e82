// RUN: irlab-opt --canonicalize

func.func @FoldTensorCastProducerOp(%v: i8, %x: tensor<4xi8>) -> tensor<?xi8> {
  %a = tensor.cast %x : tensor<4xi8> to tensor<?xi8>
  %r = linalg.fill ins(%v : i8) outs(%a : tensor<?xi8>) -> tensor<?xi8>
  return %r : tensor<?xi8>
}

func.func @EraseSelfCopy(%m: memref<4xi8>) {
  linalg.copy ins(%m : memref<4xi8>) outs(%m : memref<4xi8>)
  return
}

func.func @ops_with_their_own_maps_skip_a_cast(%m: memref<4xi8>, %total: memref<i8>) {
  %a = memref.cast %m : memref<4xi8> to memref<?xi8>
  linalg.contract indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>] ins(%a, %a : memref<?xi8>, memref<?xi8>) outs(%total : memref<i8>)
  linalg.elementwise kind=#linalg.elementwise_kind<add> ins(%a, %a : memref<?xi8>, memref<?xi8>) outs(%m : memref<4xi8>)
  return
}

func.func @a_transpose_in_order(%x: tensor<2x3xi8>, %init: tensor<2x3xi8>) -> tensor<2x3xi8> {
  %r = linalg.transpose ins(%x : tensor<2x3xi8>) outs(%init : tensor<2x3xi8>) permutation = [0, 1]
  return %r : tensor<2x3xi8>
}

func.func @a_loop_that_runs_once(%m: memref<1xindex>) {
  %a = memref.cast %m : memref<1xindex> to memref<?xindex>
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : memref<?xindex>) {
  ^body(%old: index):
    %i = linalg.index 0 : index
    linalg.yield %i : index
  }
  return
}

func.func @tiles_of_a_splat(%tiles: tensor<3x2xi8>, %flat: tensor<6xi8>) -> (tensor<3x2xi8>, tensor<6xi8>) {
  %row = arith.constant dense<7> : tensor<6xi8>
  %square = arith.constant dense<9> : tensor<3x2xi8>
  %packed = linalg.pack %row inner_dims_pos = [0] inner_tiles = [2] into %tiles : tensor<6xi8> -> tensor<3x2xi8>
  %unpacked = linalg.unpack %square inner_dims_pos = [0] inner_tiles = [2] into %flat : tensor<3x2xi8> -> tensor<6xi8>
  return %packed, %unpacked : tensor<3x2xi8>, tensor<6xi8>
}
