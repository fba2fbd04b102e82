// RUN: irlab-opt --split-input-file --verify-diagnostics

func.func @over_its_bound(%a: tensor<?xf32, #stablehlo.bounds<4>>) {
  // expected-error @+2 {{limit index 5 is larger than dimension bound 4 in dimension 0}}
  // expected-error @+1 {{failed to infer returned types}}
  %0 = stablehlo.slice %a [0:5] : (tensor<?xf32, #stablehlo.bounds<4>>) -> tensor<5xf32>
  return
}

// -----

// expected-error @+1 {{Static dimension 0 cannot have a bound}}
func.func private @static_bound(tensor<2xf32, #stablehlo.bounds<4>>)

// -----

func.func @unlike_operands(%a: tensor<2xf32>, %b: tensor<2xi32>) {
  // expected-error @+1 {{requires compatible types for all operands and results}}
  %0 = stablehlo.multiply %a, %b : (tensor<2xf32>, tensor<2xi32>) -> tensor<2xf32>
  return
}

// -----

func.func @unlike_shapes(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{requires compatible types for all operands and results}}
  %0 = stablehlo.multiply %a, %b : (tensor<2xf32>, tensor<3xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @shrinking_state(%a: tensor<2xf32>, %b: tensor<1xf32>, %go: tensor<i1>) {
  // expected-error @+1 {{expect operands to be compatible with body block return types but got 'tensor<2xf32>' vs 'tensor<1xf32>'}}
  %0 = stablehlo.while(%i = %a) : tensor<2xf32> cond {
    stablehlo.return %go : tensor<i1>
  } do {
    stablehlo.return %b : tensor<1xf32>
  }
  return
}

// -----

func.func @unknown_mesh(%a: tensor<2xf32>) {
  // expected-error @+1 {{unknown mesh: @grid}}
  %0 = sdy.sharding_constraint %a <@grid, [{}]> : tensor<2xf32>
  return
}
