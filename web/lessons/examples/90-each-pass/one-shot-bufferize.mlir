// title: A write needs a copy, because the old tensor is read later
// passes: one-shot-bufferize{bufferize-function-boundaries}

func.func @main(%t: tensor<4xf32>, %x: f32, %i: index) -> (tensor<4xf32>, f32) {
  %new = tensor.insert %x into %t[%i] : tensor<4xf32>
  %old = tensor.extract %t[%i] : tensor<4xf32>
  return %new, %old : tensor<4xf32>, f32
}
