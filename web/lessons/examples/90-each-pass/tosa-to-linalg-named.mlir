// title: A pooling starts from the least value
// passes: tosa-to-linalg-named

func.func @f(%x: tensor<1x4x4x1xi8>) -> tensor<1x2x2x1xi8> {
  %r = tosa.max_pool2d %x {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>}
      : (tensor<1x4x4x1xi8>) -> tensor<1x2x2x1xi8>
  return %r : tensor<1x2x2x1xi8>
}
