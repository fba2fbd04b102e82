// title: A write needs a copy, because the old tensor is read later
// passes: one-shot-bufferize

func.func @main(%x: f32, %y: f32, %i: index) -> (f32, f32) {
  %t = tensor.from_elements %x, %x : tensor<2xf32>
  %changed = tensor.insert %y into %t[%i] : tensor<2xf32>
  %old = tensor.extract %t[%i] : tensor<2xf32>
  %new = tensor.extract %changed[%i] : tensor<2xf32>
  return %old, %new : f32, f32
}
