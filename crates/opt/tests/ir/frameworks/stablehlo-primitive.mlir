// RUN: irlab-opt %s --stablehlo-legalize-to-linalg=enable-primitive-ops

func.func @add_comp(%a: tensor<2xcomplex<f32>>, %b: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %r = stablehlo.add %a, %b : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)
  return %r : tensor<2xcomplex<f32>>
}

func.func @bid(%a: tensor<4x1xf32>) -> (tensor<3x2x4xf32>) {
  %r = stablehlo.broadcast_in_dim %a, dims = [2, 0] {x.y} : (tensor<4x1xf32>) -> (tensor<3x2x4xf32>)
  return %r : tensor<3x2x4xf32>
}

func.func @bid1(%a: tensor<1xf32>) -> (tensor<1x2xf32>) {
  %r = stablehlo.broadcast_in_dim %a, dims = [0] : (tensor<1xf32>) -> (tensor<1x2xf32>)
  return %r : tensor<1x2xf32>
}

func.func @transpose(%a: tensor<2x?x4xf32>) -> (tensor<?x4x2xf32>) {
  %r = stablehlo.transpose %a, dims = [1, 2, 0] : (tensor<2x?x4xf32>) -> (tensor<?x4x2xf32>)
  return %r : tensor<?x4x2xf32>
}

func.func @iota() -> (tensor<2x3xf32>) {
  %r = stablehlo.iota dim = 1 : tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

func.func @concat_s(%a: tensor<2xf32>, %b: tensor<3xf32>) -> (tensor<5xf32>) {
  %r = stablehlo.concatenate %a, %b, dim = 0 : (tensor<2xf32>, tensor<3xf32>) -> (tensor<5xf32>)
  return %r : tensor<5xf32>
}

func.func @reduce(%a: tensor<2x?x4xf32>, %b: tensor<f32>) -> (tensor<?xf32>) {
  %r = stablehlo.reduce(%a init: %b) applies stablehlo.add across dimensions = [2, 0] : (tensor<2x?x4xf32>, tensor<f32>) -> (tensor<?xf32>)
  return %r : tensor<?xf32>
}

func.func @map(%a: tensor<?xf32>, %b: tensor<?xf32>) -> (tensor<?xf32>) {
  %r = "stablehlo.map"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    %n = stablehlo.subtract %x, %y : tensor<f32>
    stablehlo.return %n : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<?xf32>, tensor<?xf32>) -> (tensor<?xf32>)
  return %r : tensor<?xf32>
}
