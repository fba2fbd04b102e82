// title: A script that tiles
// passes: transform-interpreter

func.func @clear(%x: f32, %t: tensor<10xf32>) -> tensor<10xf32> {
  %filled = linalg.fill ins(%x : f32) outs(%t : tensor<10xf32>) -> tensor<10xf32>
  return %filled : tensor<10xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %fill = transform.structured.match ops{["linalg.fill"]} in %root
        : (!transform.any_op) -> !transform.any_op
    %tile, %loop = transform.structured.tile_using_for %fill tile_sizes [4]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
