// title: Three tensor ops, one loop nest
// passes: convert-elementwise-to-linalg,linalg-fuse-elementwise-ops

// On its own, each op would fill a whole tensor for the next to
// read. Fused, each element goes through all three at once.
func.func @scaled(%x: tensor<4x8xf32>, %scale: tensor<4x8xf32>,
                  %bias: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %product = arith.mulf %x, %scale : tensor<4x8xf32>
  %sum = arith.addf %product, %bias : tensor<4x8xf32>
  %result = math.tanh %sum : tensor<4x8xf32>
  return %result : tensor<4x8xf32>
}
