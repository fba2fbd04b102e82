// title: Types and attributes

// The printer gives each attribute one spelling:
// compare the two sides.
!image = tensor<?x28x28xf32>
#transpose = affine_map<(row, column) -> (column, row)>

func.func private @classify(!image) -> vector<10xf16>

func.func @constants() -> (tensor<2x2xi8>, tensor<3xf32>, i128)
    attributes {demo.layout = #transpose, demo.sizes = array<i32: 28, 28>} {
  %matrix = arith.constant dense<[[1, 2], [3, 0xff]]> : tensor<2x2xi8>
  %splat = arith.constant dense<[0.5, 0.5, 0.5]> : tensor<3xf32>
  %wide = arith.constant 0x10000000000000000 : i128
  return %matrix, %splat, %wide : tensor<2x2xi8>, tensor<3xf32>, i128
}
