// RUN: irlab-opt --split-input-file %s

gpu.module @targeted <#gpu.select_object<1>> [#nvvm.target, #rocdl.target] attributes {note} {
}

// -----

module attributes {gpu.container_module} {
  gpu.binary @compiled [#gpu.object<#nvvm.target, "fat">, #gpu.object<#rocdl.target, assembly = "text">]
  func.func @main(%n: index) {
    gpu.launch_func @compiled::@any blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

gpu.binary @chosen <#gpu.select_object<#nvvm.target>> {note} [#gpu.object<#nvvm.target, properties = {O = 3 : i32}, offload = "">]
gpu.binary @first <#gpu.select_object> [#gpu.object<#nvvm.target, fatbin = "">]

// -----

gpu.binary @described [#gpu.object<#rocdl.target, kernels = <[
    #gpu.kernel_metadata<"scale", (f32, i32) -> (), arg_attrs = [{test.read_only}, {}], metadata = {registers = 12}>,
    #gpu.kernel_metadata<"clear", () -> ()>]>, bin = "\00\01">]
gpu.binary @none [#gpu.object<#rocdl.target, kernels = #gpu.kernel_table<>, bin = "">]
