// RUN: irlab-opt %s --convert-tensor-to-linalg

func.func @dynamic(%a: tensor<2x?xf32>, %x: f32, %n: index) -> tensor<?x?xf32> {
  %padded = tensor.pad %a low[%n, 1] high[1, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<2x?xf32> to tensor<?x?xf32>
  return %padded : tensor<?x?xf32>
}

func.func @constants(%a: tensor<2xf32>) -> tensor<?xf32> {
  %one = arith.constant 1 : index
  %padded = tensor.pad %a low[%one] high[0] {
  ^bb0(%i: index):
    %half = arith.constant 0.5 : f32
    tensor.yield %half : f32
  } : tensor<2xf32> to tensor<?xf32>
  return %padded : tensor<?xf32>
}

func.func @computed(%a: tensor<?xindex>) -> tensor<?xindex> {
  %padded = tensor.pad %a low[2] high[1] {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<?xindex> to tensor<?xindex>
  return %padded : tensor<?xindex>
}

func.func @folded(%a: tensor<2xf32>, %x: f32) -> tensor<2xf32> {
  %padded = tensor.pad %a low[0] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<2xf32> to tensor<2xf32>
  return %padded : tensor<2xf32>
}
