// RUN: irlab-opt

module attributes {
  a.mesh = #stablehlo.mesh<axes=[<name = "x", size = 4>, #stablehlo.mesh_axis<name = "y", size = 1>]>,
  a.ordered = #stablehlo.mesh<axes = [<name = "x", size = 2>], device_ids = dense<[1, 0]> : tensor<2xi64>>,
  a.part = #stablehlo<sub_axis_info(1)2>,
  a.groups = #stablehlo.replica_group_mesh_axes<mesh = #stablehlo.mesh<axes=[<name = "x", size = 4>]>,
    axes = [#stablehlo.axis_ref<name = "x", sub_axis_info = (2)2>]>,
  a.named = #stablehlo.replica_group_mesh_axes<mesh = @mesh, axes = [#stablehlo.axis_ref<name = "x">]>
} {
  sdy.mesh @mesh = <["x"=4]>
}
