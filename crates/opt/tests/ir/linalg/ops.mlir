// RUN: irlab-opt %s

#mk = affine_map<(m, n, k) -> (m, k)>
#nk = affine_map<(m, n, k) -> (n, k)>
#mn = affine_map<(m, n, k) -> (m, n)>

func.func @structured(%a: tensor<4x4xf32>, %v: tensor<4xf32>, %x: f32) {
  %0 = linalg.generic {indexing_maps = [#mk, #mn], iterator_types = ["parallel", "parallel", "reduction"], doc = "sums"}
      ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) attrs = {mine} {
  ^bb0(%e: f32, %sum: f32):
    %k = linalg.index 2 : index
    linalg.yield %e : f32
  } -> tensor<4x4xf32>
  %1 = linalg.matmul indexing_maps = [#mk, #nk, #mn] ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  %2 = linalg.contract indexing_maps = [#mk, #nk, #mn] ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  %3 = linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%v, %v : tensor<4xf32>, tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  %4 = linalg.map { math.exp } ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>)
  %5 = linalg.reduce ins(%a : tensor<4x4xf32>) outs(%v : tensor<4xf32>) dimensions = [1] (%e: f32, %sum: f32) {
    %s = arith.subf %e, %sum : f32
    linalg.yield %s : f32
  }
  %6 = linalg.transpose ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) permutation = [1, 0]
  %7 = linalg.broadcast ins(%v : tensor<4xf32>) outs(%a : tensor<4x4xf32>) dimensions = [0]
  %8 = linalg.fill ins(%x : f32) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

func.func @others(%t: tensor<6x7xf32>, %p: tensor<2x3x2x4xf32>, %x: f32, %image: tensor<1x6x6x1xf32>, %tiles: tensor<4x4x2x2x1x1xf32>, %out: tensor<1x4x4x1xf32>) {
  %0 = linalg.pack %t padding_value(%x : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %p : tensor<6x7xf32> -> tensor<2x3x2x4xf32>
  %1 = linalg.unpack %0 outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %t : tensor<2x3x2x4xf32> -> tensor<6x7xf32>
  %2 = linalg.softmax dimension(1) ins(%t : tensor<6x7xf32>) outs(%t : tensor<6x7xf32>) -> tensor<6x7xf32>
  %3 = linalg.winograd_input_transform fmr(F_2_3) ins(%image : tensor<1x6x6x1xf32>) outs(%tiles : tensor<4x4x2x2x1x1xf32>) -> tensor<4x4x2x2x1x1xf32>
  %4 = linalg.winograd_output_transform fmr(F_2_3) ins(%3 : tensor<4x4x2x2x1x1xf32>) outs(%out : tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32>
  return
}

func.func @filter(%filter: tensor<1x3x3x1xf32>, %out: tensor<4x4x1x1xf32>) {
  %0 = linalg.winograd_filter_transform fmr(F_2_3) ins(%filter : tensor<1x3x3x1xf32>) outs(%out : tensor<4x4x1x1xf32>) -> tensor<4x4x1x1xf32>
  return
}
