// title: Fusing two loop nests
// passes: linalg-fuse-elementwise-ops

func.func @sum_of_squares(%x: tensor<8xf32>, %start: tensor<f32>) -> tensor<f32> {
  %empty = tensor.empty() : tensor<8xf32>
  %squares = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%x : tensor<8xf32>) outs(%empty : tensor<8xf32>) {
  ^body(%element: f32, %unused: f32):
    %square = arith.mulf %element, %element : f32
    linalg.yield %square : f32
  } -> tensor<8xf32>
  %total = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
      iterator_types = ["reduction"]}
      ins(%squares : tensor<8xf32>) outs(%start : tensor<f32>) {
  ^body(%term: f32, %sum: f32):
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<f32>
  return %total : tensor<f32>
}
