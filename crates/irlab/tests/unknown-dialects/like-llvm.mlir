#di_file = #machine.di_file<"a.c" in "/src">
#loop_annotation = #machine.loop_annotation<mustProgress = true>
#tbaa_root = #machine.tbaa_root<id = "r">
#di_compile_unit = #machine.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #di_file, producer = "x", isOptimized = false, emissionKind = Full>
#di_subprogram = #machine.di_subprogram<id = distinct[1]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "f", file = #di_file, subprogramFlags = Definition>
#tbaa_type_desc = #machine.tbaa_type_desc<id = "int", members = {<#tbaa_root, 0>}>
#di_local_variable = #machine.di_local_variable<scope = #di_subprogram, name = "x">
#tbaa_tag = #machine.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
module attributes {dlti.dl_spec = #dlti.dl_spec<i64 = dense<64> : vector<2xi64>, "dlti.endianness" = "little">, machine.data_layout = "e-m:e", machine.target_triple = "x86_64-unknown-linux-gnu"} {
  machine.mlir.global internal constant @str("hi %d\0A\00") {addr_space = 0 : i32}
  machine.mlir.global external @g(42 : i32) {addr_space = 0 : i32} : i32
  machine.mlir.global internal @s() {addr_space = 0 : i32} : !machine.struct<"pair", (i32, ptr)> {
    %0 = machine.mlir.undef : !machine.struct<"pair", (i32, ptr)>
    machine.return %0 : !machine.struct<"pair", (i32, ptr)>
  }
  machine.mlir.alias external @al : i32 {
    %0 = machine.mlir.addressof @g : !machine.ptr
    machine.return %0 : !machine.ptr
  }
  machine.comdat @cd {
    machine.comdat_selector @any any
  }
  machine.mlir.global_ctors ctors = [@init], priorities = [0 : i32], data = [#machine.zero]
  machine.module_flags [#machine.mlir.module_flag<error, "wchar_size", 4 : i32>]
  machine.func @printf(!machine.ptr {machine.noundef}, ...) -> i32
  machine.func @pers(...) -> i32
  machine.func @init() comdat(@cd::@any) {
    machine.return
  }
  machine.func internal fastcc @f(%arg0: i32 {machine.signext}, %arg1: !machine.ptr {machine.align = 8 : i64, machine.noalias}, %arg2: vector<4xf32>) -> (i32 {machine.noundef}) attributes {passthrough = ["nounwind"], personality = @pers} {
    %0 = machine.mlir.constant(0 : i32) : i32
    %1 = machine.mlir.constant(1 : i32) : i32
    %2 = machine.alloca %1 x !machine.array<4 x i32> {alignment = 4 : i64} : (i32) -> !machine.ptr
    machine.intr.dbg.declare #di_local_variable = %2 : !machine.ptr
    machine.intr.dbg.value #di_local_variable #machine.di_expression<[DW_OP_deref]> = %arg0 : i32
    machine.br ^bb1(%0, %0 : i32, i32)
  ^bb1(%3: i32, %4: i32):  // 3 preds: ^bb0, ^bb2, ^bb5
    %5 = machine.icmp "slt" %3, %arg0 : i32
    machine.cond_br %5 weights([3, 1]), ^bb2, ^bb7(%4 : i32)
  ^bb2:  // pred: ^bb1
    %6 = machine.getelementptr inbounds|nuw %arg1[%3, 1] : (!machine.ptr, i32) -> !machine.ptr, !machine.struct<(i32, i32)>
    %7 = machine.load volatile %6 {tbaa = [#tbaa_tag]} : !machine.ptr -> i32
    %8 = machine.add %4, %7 overflow<nsw> : i32
    %9 = machine.atomicrmw add %arg1, %8 syncscope("x") monotonic : !machine.ptr, i32
    %10 = machine.cmpxchg %arg1, %8, %7 acq_rel monotonic : !machine.ptr, i32
    %11 = machine.extractvalue %10[0] : !machine.struct<(i32, i1)> 
    %12 = machine.extractelement %arg2[%0 : i32] : vector<4xf32>
    %13 = machine.shufflevector %arg2, %arg2 [0, -1] : vector<4xf32> 
    %14 = machine.intr.fmuladd(%12, %12, %12) {fastmathFlags = #machine.fastmath<fast>} : (f32, f32, f32) -> f32
    %15 = machine.inline_asm has_side_effects "mov $0, {x}", "=r,r" %8 : (i32) -> i32
    machine.fence seq_cst
    machine.switch %7 : i32, ^bb7(%8 : i32) [
      0: ^bb1(%8, %7 : i32, i32),
      1: ^bb3,
      -7: ^bb4
    ]
  ^bb3:  // pred: ^bb2
    machine.unreachable
  ^bb4:  // pred: ^bb2
    %16 = machine.invoke @printf(%arg1) to ^bb5 unwind ^bb6 vararg(!machine.func<i32 (ptr, ...)>) : (!machine.ptr) -> i32
  ^bb5:  // pred: ^bb4
    machine.br ^bb1(%16, %16 : i32, i32) {loop_annotation = #loop_annotation}
  ^bb6:  // pred: ^bb4
    %17 = machine.landingpad cleanup : !machine.struct<(ptr, i32)>
    machine.resume %17 : !machine.struct<(ptr, i32)>
  ^bb7(%18: i32):  // 2 preds: ^bb1, ^bb2
    %19 = machine.mlir.addressof @str : !machine.ptr
    %20 = machine.call @printf(%19, %18) vararg(!machine.func<i32 (ptr, ...)>) : (!machine.ptr, i32) -> i32
    machine.call %arg1() : !machine.ptr, () -> ()
    machine.return %18 : i32
  }
}

