// RUN: irlab-opt --split-input-file --transform-interpreter

!op = !transform.any_op
func.func @layer(%a: tensor<8x16xf32>, %b: tensor<16x10xf32>, %c: tensor<8x10xf32>, %zero: f32) -> tensor<8x10xf32> {
  %start = linalg.fill ins(%zero : f32) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  %product = linalg.matmul ins(%a, %b : tensor<8x16xf32>, tensor<16x10xf32>) outs(%start : tensor<8x10xf32>) -> tensor<8x10xf32>
  %result = linalg.exp ins(%product : tensor<8x10xf32>) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  return %result : tensor<8x10xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %tile, %loops:3 = transform.structured.tile_using_for %matmul tile_sizes [4, 4, 8] interchange = [2, 0, 1] : (!op) -> (!op, !op, !op, !op)
    transform.yield
  }
}

// -----

!op = !transform.any_op
func.func @layer(%a: tensor<8x16xf32>, %b: tensor<16x10xf32>, %c: tensor<8x10xf32>, %zero: f32) -> tensor<8x10xf32> {
  %start = linalg.fill ins(%zero : f32) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  %product = linalg.matmul ins(%a, %b : tensor<8x16xf32>, tensor<16x10xf32>) outs(%start : tensor<8x10xf32>) -> tensor<8x10xf32>
  %result = linalg.exp ins(%product : tensor<8x10xf32>) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  return %result : tensor<8x10xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %tile, %loop = transform.structured.tile_using_forall %matmul num_threads [2, 3] : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

!op = !transform.any_op
func.func @layer(%a: tensor<8x16xf32>, %b: tensor<16x10xf32>, %c: tensor<8x10xf32>, %zero: f32) -> tensor<8x10xf32> {
  %start = linalg.fill ins(%zero : f32) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  %product = linalg.matmul ins(%a, %b : tensor<8x16xf32>, tensor<16x10xf32>) outs(%start : tensor<8x10xf32>) -> tensor<8x10xf32>
  %result = linalg.exp ins(%product : tensor<8x10xf32>) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  return %result : tensor<8x10xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %exp = transform.structured.match ops{["linalg.exp"]} in %root : (!op) -> !op
    %tile, %loops:2 = transform.structured.fuse %exp tile_sizes [4, 5] : (!op) -> (!op, !op, !op)
    transform.yield
  }
}

// -----

!op = !transform.any_op
func.func @layer(%a: tensor<8x16xf32>, %b: tensor<16x10xf32>, %c: tensor<8x10xf32>, %zero: f32) -> tensor<8x10xf32> {
  %start = linalg.fill ins(%zero : f32) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  %product = linalg.matmul ins(%a, %b : tensor<8x16xf32>, tensor<16x10xf32>) outs(%start : tensor<8x10xf32>) -> tensor<8x10xf32>
  %result = linalg.exp ins(%product : tensor<8x10xf32>) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  return %result : tensor<8x10xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %tile, %loop = transform.structured.fuse %matmul tile_sizes [4] : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

!op = !transform.any_op
func.func @layer(%a: tensor<8x16xf32>, %b: tensor<16x10xf32>, %c: tensor<8x10xf32>, %zero: f32) -> tensor<8x10xf32> {
  %start = linalg.fill ins(%zero : f32) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  %product = linalg.matmul ins(%a, %b : tensor<8x16xf32>, tensor<16x10xf32>) outs(%start : tensor<8x10xf32>) -> tensor<8x10xf32>
  %result = linalg.exp ins(%product : tensor<8x10xf32>) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  return %result : tensor<8x10xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %exp = transform.structured.match ops{["linalg.exp"]} in %root : (!op) -> !op
    %matmul = transform.get_producer_of_operand %exp[0] : (!op) -> !op
    %fill = transform.get_producer_of_operand %matmul[2] : (!op) -> !op
    %tile, %loop = transform.structured.tile_using_forall %exp tile_sizes [4, 5] : (!op) -> (!op, !op)
    %both = transform.merge_handles %fill, %matmul : !op
    %fused, %new = transform.structured.fuse_into_containing_op %both into %loop : (!op, !op) -> (!op, !op)
    transform.yield
  }
}

// -----

!op = !transform.any_op
func.func @layer(%a: tensor<8x16xf32>, %b: tensor<16x10xf32>, %c: tensor<8x10xf32>, %zero: f32) -> tensor<8x10xf32> {
  %start = linalg.fill ins(%zero : f32) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  %product = linalg.matmul ins(%a, %b : tensor<8x16xf32>, tensor<16x10xf32>) outs(%start : tensor<8x10xf32>) -> tensor<8x10xf32>
  %result = linalg.exp ins(%product : tensor<8x10xf32>) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  return %result : tensor<8x10xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %size = transform.param.constant 4 : i64 -> !transform.param<i64>
    %tile, %loops:2 = transform.structured.tile_using_for %matmul tile_sizes [%size, [2]] : (!op, !transform.param<i64>) -> (!op, !op, !op)
    transform.yield
  }
}

// -----

!op = !transform.any_op
func.func @window(%in: memref<?xf32>, %filter: memref<3xf32>, %out: memref<?xf32>) -> () {
  linalg.conv_1d ins(%in, %filter : memref<?xf32>, memref<3xf32>) outs(%out : memref<?xf32>)
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %conv = transform.structured.match ops{["linalg.conv_1d"]} in %root : (!op) -> !op
    %tile, %loop = transform.structured.tile_using_for %conv tile_sizes [4] : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

!op = !transform.any_op
func.func @indexed(%a: tensor<4x6xi32>) -> tensor<4x6xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<4x6xi32>) outs(%a : tensor<4x6xi32>) {
  ^body(%x: i32, %o: i32):
    %j = linalg.index 1 : index
    %n = arith.index_cast %j : index to i32
    %s = arith.addi %x, %n : i32
    linalg.yield %s : i32
  } -> tensor<4x6xi32>
  return %0 : tensor<4x6xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %generic = transform.structured.match ops{["linalg.generic"]} in %root : (!op) -> !op
    %swapped = transform.structured.interchange %generic iterator_interchange = [1, 0] : (!op) -> !op
    %tile, %loop = transform.structured.tile_using_for %swapped tile_sizes [2] : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

!op = !transform.any_op
func.func @packing(%a: tensor<7x8xf32>, %room: tensor<2x2x4x4xf32>, %zero: f32) -> tensor<10x8xf32> {
  %packed = linalg.pack %a padding_value(%zero : f32) inner_dims_pos = [0, 1] inner_tiles = [4, 4] into %room
      : tensor<7x8xf32> -> tensor<2x2x4x4xf32>
  %plain = linalg.unpack %packed inner_dims_pos = [0, 1] inner_tiles = [4, 4] into %a
      : tensor<2x2x4x4xf32> -> tensor<7x8xf32>
  %padded = tensor.pad %plain low[1, 0] high[2, 0] {
  ^body(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<7x8xf32> to tensor<10x8xf32>
  return %padded : tensor<10x8xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %all = transform.structured.match interface{TilingInterface} in %root : (!op) -> !op
    %tiles, %loops:2 = transform.structured.tile_using_for %all tile_sizes [2, 4] : (!op) -> (!op, !op, !op)
    transform.yield
  }
}

// -----

!op = !transform.any_op
func.func @winograd(%filter: tensor<2x3x3x5xf32>, %image: tensor<2x10x10x5xf32>, %out: tensor<6x6x5x2xf32>, %tiles: tensor<6x6x2x2x2x5xf32>, %result: tensor<2x8x8x5xf32>) -> (tensor<6x6x5x2xf32>, tensor<2x8x8x5xf32>) {
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%filter : tensor<2x3x3x5xf32>) outs(%out : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  %1 = linalg.winograd_input_transform fmr(F_4_3) ins(%image : tensor<2x10x10x5xf32>) outs(%tiles : tensor<6x6x2x2x2x5xf32>) -> tensor<6x6x2x2x2x5xf32>
  %2 = linalg.winograd_output_transform fmr(F_4_3) ins(%1 : tensor<6x6x2x2x2x5xf32>) outs(%result : tensor<2x8x8x5xf32>) -> tensor<2x8x8x5xf32>
  return %0, %2 : tensor<6x6x5x2xf32>, tensor<2x8x8x5xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %all = transform.structured.match interface{TilingInterface} in %root : (!op) -> !op
    %tiles, %loop = transform.structured.tile_using_for %all tile_sizes [0, 0, 0, 1] : (!op) -> (!op, !op)
    transform.yield
  }
}
