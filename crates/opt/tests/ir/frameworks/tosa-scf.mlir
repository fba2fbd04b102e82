// RUN: irlab-opt %s --tosa-to-scf

func.func @scatter(%a: tensor<2x5x3xf32>, %b: tensor<2x4xi32>, %c: tensor<2x4x3xf32>) -> (tensor<2x5x3xf32>) {
  %r = tosa.scatter %a, %b, %c : (tensor<2x5x3xf32>, tensor<2x4xi32>, tensor<2x4x3xf32>) -> (tensor<2x5x3xf32>)
  return %r : tensor<2x5x3xf32>
}

func.func @if(%a: tensor<i1>, %b: tensor<f32>) -> (tensor<f32>) {
  %r = "tosa.cond_if"(%a, %b) ({
  ^bb0(%x: tensor<f32>):
    %y = tosa.abs %x : (tensor<f32>) -> tensor<f32>
    tosa.yield %y : tensor<f32>
  }, {
  ^bb0(%x: tensor<f32>):
    tosa.yield %x : tensor<f32>
  }) : (tensor<i1>, tensor<f32>) -> (tensor<f32>)
  return %r : tensor<f32>
}

func.func @if1(%a: tensor<1xi1>, %b: tensor<f32>) -> (tensor<f32>) {
  %r = "tosa.cond_if"(%a, %b) ({
  ^bb0(%x: tensor<f32>):
    %y = tosa.abs %x : (tensor<f32>) -> tensor<f32>
    tosa.yield %y : tensor<f32>
  }, {
  ^bb0(%x: tensor<f32>):
    tosa.yield %x : tensor<f32>
  }) : (tensor<1xi1>, tensor<f32>) -> (tensor<f32>)
  return %r : tensor<f32>
}

func.func @while(%a: tensor<i32>, %b: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
  %r:2 = "tosa.while_loop"(%a, %b) ({
  ^bb0(%x: tensor<i32>, %n: tensor<i32>):
    %y = tosa.greater %n, %x : (tensor<i32>, tensor<i32>) -> tensor<i1>
    tosa.yield %y : tensor<i1>
  }, {
  ^bb0(%x: tensor<i32>, %n: tensor<i32>):
    %y = tosa.add %x, %x : (tensor<i32>, tensor<i32>) -> tensor<i32>
    tosa.yield %y, %n : tensor<i32>, tensor<i32>
  }) : (tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>)
  return %r#0, %r#1 : tensor<i32>, tensor<i32>
}
