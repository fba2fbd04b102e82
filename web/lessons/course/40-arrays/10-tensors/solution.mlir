func.func @in_memory(%m: memref<4xf32>,
                     %x: f32, %y: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  memref.store %x, %m[%c0] : memref<4xf32>
  memref.store %y, %m[%c1] : memref<4xf32>
  return
}

func.func @as_value(%t: tensor<4xf32>,
    %x: f32, %y: f32) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = tensor.insert %x into %t[%c0] : tensor<4xf32>
  %b = tensor.insert %y into %a[%c1] : tensor<4xf32>
  return %b : tensor<4xf32>
}
