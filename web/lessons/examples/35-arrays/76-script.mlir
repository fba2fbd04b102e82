// title: Tile and fuse with a transform script
// passes: transform-interpreter,canonicalize,cse

!a = tensor<8x16xf32>
!b = tensor<16x12xf32>
!c = tensor<8x12xf32>

func.func @product(%a: !a, %b: !b, %c: !c) -> !c {
  %zero = arith.constant 0.0 : f32
  %start = linalg.fill ins(%zero : f32) outs(%c : !c) -> !c
  %product = linalg.matmul ins(%a, %b : !a, !b)
                           outs(%start : !c) -> !c
  return %product : !c
}

// The script is IR too. Its values are handles to the ops above.
// Try other tile sizes, and ones that do not divide 8 or 12.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %matmul = transform.structured.match
        ops{["linalg.matmul"]} in %root : (!op) -> !op
    %fill = transform.structured.match
        ops{["linalg.fill"]} in %root : (!op) -> !op
    %tile, %loop = transform.structured.tile_using_forall
        %matmul tile_sizes [4, 6] : (!op) -> (!op, !op)
    transform.structured.fuse_into_containing_op
        %fill into %loop : (!op, !op) -> (!op, !op)
    transform.yield
  }
}
