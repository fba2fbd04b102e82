// title: A scale for each channel
// error: quantized dimension size does not match number of scales

// The `1` after `f32` says that each column has its own scale. There are three columns, so add a third scale.
!weights = tensor<2x3x!quant.uniform<i8:f32:1, {0.5, 0.25}>>

func.func @quantize(%floats: tensor<2x3xf32>) -> !weights {
  %weights = quant.qcast %floats : tensor<2x3xf32> to !weights
  return %weights : !weights
}
