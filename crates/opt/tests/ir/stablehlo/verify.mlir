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

func.func @top_k_of_odd_integers(%a: tensor<4xi7>) {
  // expected-error @+1 {{'chlo.top_k' op operand #0 must be tensor of 4/6/8/16/32/64-bit float or bool}}
  %values, %indices = chlo.top_k(%a, k = 2) : tensor<4xi7> -> (tensor<2xi7>, tensor<2xi32>)
  return
}

// -----

func.func @unknown_mesh(%a: tensor<2xf32>) {
  // expected-error @+1 {{unknown mesh: @grid}}
  %0 = sdy.sharding_constraint %a <@grid, [{}]> : tensor<2xf32>
  return
}

// -----

func.func @no_such_mesh(%a: tensor<4xf32>) {
  // expected-error @+1 {{'stablehlo.collective_broadcast' op replica_groups: mesh symbol 'mesh' not found}}
  %0 = "stablehlo.collective_broadcast"(%a) {replica_groups = #stablehlo.replica_group_mesh_axes<mesh = @mesh, axes = []>}
    : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

// expected-error @+1 {{'func.func' op replica_groups: mesh symbol 'mesh' not found}}
func.func private @f() attributes {a.groups = #stablehlo.replica_group_mesh_axes<mesh = @mesh, axes = []>}

// -----

func.func @no_such_mesh(%a: tensor<f32>) {
  // expected-error @+1 {{'stablehlo.abs' op replica_groups: mesh symbol 'mesh' not found}}
  %0 = stablehlo.abs %a {groups = #stablehlo.replica_group_mesh_axes<mesh = @mesh, axes = []>} : tensor<f32>
  return
}

// -----

// expected-error @+1 {{'builtin.module' op replica_groups: mesh symbol 'mesh' not found}}
module attributes {a.groups = #stablehlo.replica_group_mesh_axes<mesh = @mesh, axes = []>} {}

// -----

// expected-error @+1 {{mesh must be a FlatSymbolRefAttr or MeshAttr}}
#groups = #stablehlo.replica_group_mesh_axes<mesh = 1, axes = []>

// -----

// expected-error @+1 {{expected AxisRefAttr in axes list}}
#groups = #stablehlo.replica_group_mesh_axes<mesh = #stablehlo.mesh<axes=[<name = "x", size = 4>]>, axes = ["x"]>

// -----

#mesh = #stablehlo.mesh<axes=[<name = "x", size = 4>]>
// expected-error @+1 {{axis 'y' not found in mesh definition}}
#groups = #stablehlo.replica_group_mesh_axes<mesh = #mesh, axes = [#stablehlo.axis_ref<name = "y">]>
