// RUN: irlab-opt --split-input-file --verify-diagnostics

sdy.mesh @m = <["x"=2,"y"=4]>
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"},{}]>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - unknown mesh: @n}}
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@n, [{"x"},{}]>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - unknown axis name: "z"}}
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"z"},{}]>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - sharding doesn't match tensor rank: 1 != 2}}
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}]>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - duplicate axis ref: "x"}}
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"},{"x"}]>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - duplicate axis ref: "x"}}
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"},{}], replicated={"x"}>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - replicated axes are not ordered w.r.t. mesh}}
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{},{}], replicated={"y","x"}>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - unreduced axes are not ordered w.r.t. mesh}}
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{},{}], unreduced={"y","x"}>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - unknown axis name: "q"}}
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{},{}], replicated={"q"}>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - dim 0 is empty and closed but has a priority}}
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{}p1,{}]>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - two consecutive sub-axes can be merged: "y":(1)2, "y":(2)2}}
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"y":(1)2, "y":(2)2},{}]>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - sub-axis size is equal to the full axis size: "y":(1)4}}
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"y":(1)4},{}]>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - sub-axis next pre-size 3 doesn't divide the size of the full axis 4: "y":(1)3}}
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"y":(1)3},{}]>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - sub-axis pre-size must be at least 1: "y":(0)2}}
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"y":(0)2},{}]>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - sub-axis sizes must be greater than 1: "y":(1)1}}
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"y":(1)1},{}]>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - sub-axis next pre-size 8 doesn't divide the size of the full axis 4: "y":(4)2}}
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"y":(4)2},{}]>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - both sub-axis and full-axis are used for axis name: "y"}}
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"y":(1)2},{"y"}]>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - duplicate axis ref: "y":(1)2}}
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"y":(1)2},{"y":(1)2}]>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - non-shaped tensors can only have a sharding with rank 0 and no replicated or unreduced axes. type: 'i32', sharding: #sdy.sharding<@m, [{"x}}
func.func @f(%a: i32 {sdy.sharding = #sdy.sharding<@m, [{"x"}]>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
func.func @f(%a: i32 {sdy.sharding = #sdy.sharding<@m, []>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - only ranked tensors can have a sharding. type: 'tensor<*xf32>'}}
func.func @f(%a: tensor<*xf32> {sdy.sharding = #sdy.sharding<@m, []>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
func.func @f(%a: tensor<0xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}]>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
func.func @f(%a: tensor<?xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}]>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
func.func @f(%a: tuple<tensor<2xf32>> {sdy.sharding = #sdy.sharding<@m, [{"x"}]>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - ops can only have a sharding for a tuple of size 1: 'tuple<tensor<2xf32>, i1>'}}
func.func @f(%a: tuple<tensor<2xf32>,i1> {sdy.sharding = #sdy.sharding<@m, [{"x"}]>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - unknown mesh: @f}}
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@f, [{},{}]>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - a maximal sharding can only have a sharding with rank 0 and no replicated or unreduced axes.}}
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<mesh<[], device_ids=[1]>, [{},{}]>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - sharding doesn't match tensor rank: 0 != 2}}
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<mesh<[]>, []>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op arg 0 - should have a sharding attribute of type TensorShardingAttr}}
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = 1}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{expecting priority in format 'p<number>', got: pq}}
func.func @f(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}pq,{}]>}) { return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'stablehlo.abs' op should have a sharding attribute of type TensorShardingPerValueAttr}}
func.func @f(%a: tensor<8x8xf32>) { %0 = stablehlo.abs %a {sdy.sharding = #sdy.sharding<@m, [{"x"},{}]>} : tensor<8x8xf32> return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'stablehlo.abs' op result - unknown axis name: "z"}}
func.func @f(%a: tensor<8x8xf32>) { %0 = stablehlo.abs %a {sdy.sharding = #sdy.sharding_per_value<[<@m, [{"z"},{}]>]>} : tensor<8x8xf32> return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'stablehlo.abs' op result shardings don't match number of values: 0 shardings vs 1 values}}
func.func @f(%a: tensor<8x8xf32>) { %0 = stablehlo.abs %a {sdy.sharding = #sdy.sharding_per_value<[]>} : tensor<8x8xf32> return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'stablehlo.abs' op result - unknown mesh: @q}}
func.func @f(%a: tensor<8x8xf32>) { %0 = stablehlo.abs %a {sdy.sharding = #sdy.sharding_per_value<[<@q, [{},{}]>]>} : tensor<8x8xf32> return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
func.func @f(%a: tensor<8x8xf32>) { %0 = stablehlo.abs %a {sdy.foo = 1} : tensor<8x8xf32> return }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
// expected-error@+1 {{'func.func' op result 0 - unknown axis name: "z"}}
func.func @f(%a: tensor<8xf32>) -> (tensor<8xf32> {sdy.sharding = #sdy.sharding<@m, [{"z"}]>}) { return %a : tensor<8xf32> }

// -----

// expected-error@+1 {{'func.func' op result 0 - should have a sharding attribute of type TensorShardingAttr}}
func.func @f(%a: tensor<8xf32>) -> (tensor<8xf32> {sdy.sharding = 1}) { return %a : tensor<8xf32> }

// -----

sdy.mesh @m = <["x"=2,"y"=4]>
func.func @f() { return {sdy.sharding = #sdy.sharding_per_value<[<@m, []>]>} }

// -----

func.func @f() { return {sdy.sharding = #sdy.sharding_per_value<[<mesh<[], device_ids=[0]>, []>]>} }

// -----

func.func @f() { return {sdy.sharding = #sdy.sharding_per_value<[]>} }

// -----

// expected-error@+1 {{custom op 'sdy.mesh' duplicate axis name: "x"}}
sdy.mesh @m = <["x"=2,"x"=2]>

// -----

// expected-error@+1 {{custom op 'sdy.mesh' axis size must be at least 1, got: 0}}
sdy.mesh @m = <["x"=0]>

// -----

sdy.mesh @m = <["x"=2], device_ids=[0,1]>

// -----

// expected-error@+1 {{custom op 'sdy.mesh' total product of axis sizes must match total number of device ids, got: 2 != 3}}
sdy.mesh @m = <["x"=2], device_ids=[0,1,2]>

// -----

// expected-error@+1 {{custom op 'sdy.mesh' sorted device ids must be iota(product(axes)), got: 0, 5}}
sdy.mesh @m = <["x"=2], device_ids=[0,5]>

// -----

// expected-error@+1 {{custom op 'sdy.mesh' axes is empty and device_ids has more than one element}}
sdy.mesh @m = <[], device_ids=[0,5]>

// -----

// expected-error@+1 {{'func.func' op arg 0 - overlapping sub-axes: "x":(1)4, "x":(2)4}}
func.func private @f(tensor<8x8xf32> {sdy.sharding = #sdy.sharding<mesh<["x"=8]>, [{"x":(1)4}, {"x":(2)4}]>})

// -----

// expected-error@+1 {{custom op 'sdy.mesh' device id must be non-negative, got: -1}}
sdy.mesh @m = <[], device_ids=[-1]>
