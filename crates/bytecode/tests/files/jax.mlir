sdy.mesh @mesh = <["x"=4, "y"=2]>
func.func @main(%a: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x":(1)2, ?}p1, {}], replicated={"y"}>},
    %t: !stablehlo.token, %b: tensor<?xf32, #stablehlo.bounds<4>>) -> tensor<8x8xi1> attributes {
  a.small = [tf32, f8E5M2, f8E4M3, f8E4M3FN, f8E5M2FNUZ, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E3M4, f4E2M1FN, f6E2M3FN, f6E3M2FN,
    f8E8M0FNU, 0.5 : f8E5M2],
  a.rule = #sdy.op_sharding_rule<([i, jk], [], [l])->([i, m]) {i=2, j=3, k=4, l=5, m=6} reduction={j} blocked_propagation={i, m}, custom>,
  a.conv = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>,
  a.channel = #stablehlo.channel_handle<handle = 1, type = 2>,
  a.axes = #stablehlo.replica_group_mesh_axes<mesh = #stablehlo.mesh<axes = [#stablehlo.mesh_axis<name = "x", size = 4>]>,
    axes = [#stablehlo.axis_ref<name = "x">]>
} {
  %0 = stablehlo.dot_general %a, %a, contracting_dims = [1] x [0], precision = [HIGH, DEFAULT]
    {sdy.sharding = #sdy.sharding_per_value<[<@mesh, [{"y"}, {}]>]>} : (tensor<8x8xf32>, tensor<8x8xf32>) -> tensor<8x8xf32>
  %1 = stablehlo.compare GE, %0, %a, FLOAT : (tensor<8x8xf32>, tensor<8x8xf32>) -> tensor<8x8xi1>
  return %1 : tensor<8x8xi1>
}
