// title: Shapes flow through a product
// passes: tf-shape-inference

module attributes {tf.versions = {producer = 2474 : i32}} {
  func.func @main(%x: tensor<?x4xf32>, %w: tensor<4x2xf32>) -> tensor<*xf32> {
    %y = "tf.MatMul"(%x, %w) : (tensor<?x4xf32>, tensor<4x2xf32>) -> tensor<*xf32>
    %z = "tf.Relu"(%y) : (tensor<*xf32>) -> tensor<*xf32>
    return %z : tensor<*xf32>
  }
}
