// title: A dense layer, as JAX emits it

// jax.jit(lambda x, w, b: jax.nn.relu(x @ w + b)).lower(x, w, b).as_text()
// Each broadcast that NumPy leaves unsaid is an op here.
module @jit_layer {
  func.func public @main(%x: tensor<8x4xf32>, %w: tensor<4x2xf32>, %b: tensor<2xf32>) -> tensor<8x2xf32> {
    %product = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0]
      : (tensor<8x4xf32>, tensor<4x2xf32>) -> tensor<8x2xf32>
    %bias = stablehlo.broadcast_in_dim %b, dims = [1] : (tensor<2xf32>) -> tensor<8x2xf32>
    %sum = stablehlo.add %product, %bias : tensor<8x2xf32>
    %result = call @relu(%sum) : (tensor<8x2xf32>) -> tensor<8x2xf32>
    return %result : tensor<8x2xf32>
  }
  func.func private @relu(%x: tensor<8x2xf32>) -> tensor<8x2xf32> {
    %zero = stablehlo.constant dense<0.0> : tensor<8x2xf32>
    %result = stablehlo.maximum %x, %zero : tensor<8x2xf32>
    return %result : tensor<8x2xf32>
  }
}
