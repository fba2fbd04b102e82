// RUN: irlab-opt --eliminate-empty-tensors

func.func @main(%t: tensor<8xf32>, %x: f32) -> tensor<8xf32> {
  %e = tensor.empty() : tensor<2xf32>
  %tile = linalg.fill ins(%x : f32) outs(%e : tensor<2xf32>) -> tensor<2xf32>
  %r = tensor.insert_slice %tile into %t[4] [2] [1] : tensor<2xf32> into tensor<8xf32>
  return %r : tensor<8xf32>
}

func.func private @g() -> tensor<8xf32>

func.func @late(%x: f32, %n: index) -> tensor<8xf32> {
  %e = tensor.empty() : tensor<4xf32>
  %u = arith.addf %x, %x : f32
  %f = linalg.fill ins(%u : f32) outs(%e : tensor<4xf32>) -> tensor<4xf32>
  %c = arith.constant 1 : index
  %w = tensor.empty() : tensor<8xf32>
  %o = arith.addi %n, %c : index
  %r = tensor.insert_slice %f into %w[%o] [4] [1] : tensor<4xf32> into tensor<8xf32>
  return %r : tensor<8xf32>
}

func.func @effect(%x: f32) -> tensor<8xf32> {
  %e = tensor.empty() : tensor<4xf32>
  %f = linalg.fill ins(%x : f32) outs(%e : tensor<4xf32>) -> tensor<4xf32>
  %w = call @g() : () -> tensor<8xf32>
  %r = tensor.insert_slice %f into %w[0] [4] [1] : tensor<4xf32> into tensor<8xf32>
  return %r : tensor<8xf32>
}

func.func @chain(%x: f32) -> tensor<8xf32> {
  %e = tensor.empty() : tensor<4xf32>
  %f = linalg.fill ins(%x : f32) outs(%e : tensor<4xf32>) -> tensor<4xf32>
  %e2 = tensor.empty() : tensor<4xf32>
  %f2 = linalg.fill ins(%x : f32) outs(%e2 : tensor<4xf32>) -> tensor<4xf32>
  %w = tensor.empty() : tensor<8xf32>
  %r = tensor.insert_slice %f into %w[0] [4] [1] : tensor<4xf32> into tensor<8xf32>
  %r2 = tensor.insert_slice %f2 into %r[4] [4] [1] : tensor<4xf32> into tensor<8xf32>
  return %r2 : tensor<8xf32>
}
