// title: The loops inside a convolution
// passes: convert-linalg-to-loops

// Change the stride to 3, and the window runs off the end of the image.
func.func @blur(%image: memref<1x9x1xf32>, %filter: memref<3x1x1xf32>, %out: memref<1x4x1xf32>) {
  linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>}
    ins(%image, %filter : memref<1x9x1xf32>, memref<3x1x1xf32>) outs(%out : memref<1x4x1xf32>)
  return
}
