// RUN: irlab-opt %s --run --split-input-file

func.func @main() -> (tensor<2x3xi32>, tensor<2x3xi32>, tensor<3x4xi32>, tensor<2x2xi32>, tensor<2x3xi32>, tensor<2x6xi32>) {
  %c0 = arith.constant 0 : index
  %nine = arith.constant 9 : i32
  %t = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  // The old tensor stays as it was.
  %u = tensor.insert %nine into %t[%c0, %c0] : tensor<2x3xi32>
  %padded = tensor.pad %t low[1, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %nine : i32
  } : tensor<2x3xi32> to tensor<3x4xi32>
  %columns = arith.constant dense<[[2], [0]]> : tensor<2x1xindex>
  %gathered = tensor.gather %t[%columns] gather_dims([1]) : (tensor<2x3xi32>, tensor<2x1xindex>) -> tensor<2x2xi32>
  %empty = tensor.empty() : tensor<2x3xi32>
  %swapped = scf.forall (%i) in (2) shared_outs(%out = %empty) -> tensor<2x3xi32> {
    %row = tensor.extract_slice %t[%i, 0] [1, 3] [1, 1] : tensor<2x3xi32> to tensor<3xi32>
    %other = affine.apply affine_map<(i) -> (1 - i)>(%i)
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %row into %out[%other, 0] [1, 3] [1, 1] : tensor<3xi32> into tensor<2x3xi32>
    }
  }
  %joined = tensor.concat dim(1) %t, %u : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x6xi32>
  return %t, %u, %padded, %gathered, %swapped, %joined : tensor<2x3xi32>, tensor<2x3xi32>, tensor<3x4xi32>, tensor<2x2xi32>, tensor<2x3xi32>, tensor<2x6xi32>
}

// -----

func.func @main() -> (tensor<2x2xf32>, tensor<2xf32>, tensor<2x2x2xf32>, tensor<2x3xf32>, tensor<2xf32>) {
  %zero = arith.constant 0.0 : f32
  %a = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>
  %tall = tensor.empty() : tensor<3x2xf32>
  %b = linalg.transpose ins(%a : tensor<2x3xf32>) outs(%tall : tensor<3x2xf32>) permutation = [1, 0]
  %zeros = tensor.splat %zero : tensor<2x2xf32>
  %product = linalg.matmul ins(%a, %b : tensor<2x3xf32>, tensor<3x2xf32>) outs(%zeros : tensor<2x2xf32>) -> tensor<2x2xf32>
  %start = arith.constant dense<0.0> : tensor<2xf32>
  %sums = linalg.reduce { arith.addf } ins(%a : tensor<2x3xf32>) outs(%start : tensor<2xf32>) dimensions = [1]
  %tiles = tensor.empty() : tensor<2x2x2xf32>
  %packed = linalg.pack %a padding_value(%zero : f32) inner_dims_pos = [1] inner_tiles = [2] into %tiles : tensor<2x3xf32> -> tensor<2x2x2xf32>
  %plain = tensor.empty() : tensor<2x3xf32>
  %unpacked = linalg.unpack %packed inner_dims_pos = [1] inner_tiles = [2] into %plain : tensor<2x2x2xf32> -> tensor<2x3xf32>
  %shares = linalg.softmax dimension(0) ins(%start : tensor<2xf32>) outs(%start : tensor<2xf32>) -> tensor<2xf32>
  return %product, %sums, %packed, %unpacked, %shares : tensor<2x2xf32>, tensor<2xf32>, tensor<2x2x2xf32>, tensor<2x3xf32>, tensor<2xf32>
}
