// RUN: irlab-opt %s --allow-unregistered-dialect

#domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "copy">
#input = #llvm.alias_scope<id = "input", domain = #domain>
#output = #llvm.alias_scope<id = distinct[1]<>, domain = #domain, description = "output">
#root = #llvm.tbaa_root<id = "C">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#pair = #llvm.tbaa_type_desc<id = "pair", members = {<#int, 0>, <#int, 4>}>
#second = #llvm.tbaa_tag<base_type = #pair, access_type = #int, offset = 4, constant = true>
#group = #llvm.access_group<id = distinct[2]<>>
#afterwards = #llvm.loop_annotation<disableNonforced = true>
#loop = #llvm.loop_annotation<vectorize = <disable = false, width = 8 : i32, followupAll = #afterwards>,
  interleave = <count = 2 : i32>, unroll = <full = true>, unrollAndJam = <count = 4 : i32>, licm = <disable = true>,
  distribute = <disable = false>, pipeline = <initiationinterval = 1 : i32>, peeled = <count = 1 : i32>,
  unswitch = <partialDisable = true>, mustProgress = true, startLoc = loc(fused<"start">["a.c":1:1]),
  parallelAccesses = #group>

module attributes {
  llvm.data_layout = "e-m:e-p270:32:32-i64:64-f80:128-n8:16:32:64-S128-Fi8-A5-ni:1",
  llvm.target = #llvm.target<triple = "x86_64", chip = "znver4", features = <["+avx2", "-sse4a"]>>,
  llvm.dependent_libraries = #llvm.dependent_libraries<"m", "pthread">
} {
  llvm.linker_options ["-lm"]
  llvm.module_flags [
    #llvm.mlir.module_flag<max, "PIC Level", 2 : i32>,
    #llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<from = @copy, count = 12>]>,
    #llvm.mlir.module_flag<error, "ProfileSummary", #llvm.profile_summary<format = InstrProf, total_count = 9,
      max_count = 5, max_internal_count = 4, max_function_count = 3, num_counts = 2, num_functions = 1,
      is_partial_profile = 0, detailed_summary = <cut_off = 100, min_count = 1, num_counts = 2>>>
  ]
  llvm.func @copy(%from: !llvm.ptr, %to: !llvm.ptr, %n: i32 {llvm.range = #llvm.constant_range<i32, 1, -5>}) attributes {
    frame_pointer = #llvm.framePointerKind<"non-leaf">, uwtable_kind = #llvm.uwtableKind<async>,
    target_features = #llvm.target_features<[]>, vec_type_hint = #llvm.vec_type_hint<hint = vector<4xi32>, is_signed = true>,
    memory_effects = #llvm.memory_effects<other = none, argMem = readwrite, inaccessibleMem = none, errnoMem = write,
      targetMem0 = none, targetMem1 = read>
  } {
    llvm.intr.experimental.noalias.scope.decl #input
    llvm.br ^again
  ^again:
    %x = llvm.load %from {access_groups = [#group], alias_scopes = [#input], tbaa = [#second]} : !llvm.ptr -> i32
    llvm.store %x, %to {noalias_scopes = [#input, #output], llvm.mmra = #llvm.mmra_tag<"as":"local">} : i32, !llvm.ptr
    llvm.br ^again {loop_annotation = #loop}
  }
  "demo.others"() {all = [#llvm.address_space<3>, #llvm<comdat largest>, #llvm.overflow<nuw>, #llvm.tbaa_root, #llvm.poison,
    #llvm<dso_local_equivalent @copy>, #llvm.mlir.workgroup_attribution<64 : i64, f32>]} : () -> ()
}

module attributes {
  dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<"dlti.endianness", "little">, index = 32 : i32,
    i64 = dense<[32, 64]> : vector<2xi64>, !llvm.ptr = dense<32> : vector<4xi64>, !llvm.struct<()> = dense<64> : vector<1xi64>,
    "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = true>>,
  dlti.target_system_spec = #dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"cache" = 32768 : ui32>>,
  dlti.map = #dlti.map<"nested" = #dlti.map<f32 = #dlti.dl_entry<i1, unit>>>
} {
  module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<()> = dense<32> : vector<1xi64>, "demo.key" = 1>} {}
}
