#di_file = #llvm.di_file<"a.c" in "/src">
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "r">
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #di_file, producer = "x", isOptimized = false, emissionKind = Full>
#di_subprogram = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "f", file = #di_file, subprogramFlags = Definition>
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_root, 0>}>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "x">
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
module attributes {dlti.dl_spec = #dlti.dl_spec<i64 = dense<64> : vector<2xi64>, "dlti.endianness" = "little">, llvm.data_layout = "e-m:e", llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.mlir.global internal constant @str("hi %d\0A\00") {addr_space = 0 : i32}
  llvm.mlir.global external @g(42 : i32) {addr_space = 0 : i32} : i32
  llvm.mlir.global internal @s() {addr_space = 0 : i32} : !llvm.struct<"pair", (i32, ptr)> {
    %0 = llvm.mlir.undef : !llvm.struct<"pair", (i32, ptr)>
    llvm.return %0 : !llvm.struct<"pair", (i32, ptr)>
  }
  llvm.mlir.alias external @al : i32 {
    %0 = llvm.mlir.addressof @g : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.comdat @cd {
    llvm.comdat_selector @any any
  }
  llvm.mlir.global_ctors ctors = [@init], priorities = [0 : i32], data = [#llvm.zero]
  llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>]
  llvm.func @printf(!llvm.ptr {llvm.noundef}, ...) -> i32
  llvm.func @pers(...) -> i32
  llvm.func @init() comdat(@cd::@any) {
    llvm.return
  }
  llvm.func internal fastcc @f(%arg0: i32 {llvm.signext}, %arg1: !llvm.ptr {llvm.align = 8 : i64, llvm.noalias}, %arg2: vector<4xf32>) -> (i32 {llvm.noundef}) attributes {passthrough = ["nounwind"], personality = @pers} {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.alloca %1 x !llvm.array<4 x i32> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.intr.dbg.declare #di_local_variable = %2 : !llvm.ptr
    llvm.intr.dbg.value #di_local_variable #llvm.di_expression<[DW_OP_deref]> = %arg0 : i32
    llvm.br ^bb1(%0, %0 : i32, i32)
  ^bb1(%3: i32, %4: i32):  // 3 preds: ^bb0, ^bb2, ^bb5
    %5 = llvm.icmp "slt" %3, %arg0 : i32
    llvm.cond_br %5 weights([3, 1]), ^bb2, ^bb7(%4 : i32)
  ^bb2:  // pred: ^bb1
    %6 = llvm.getelementptr inbounds|nuw %arg1[%3, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32, i32)>
    %7 = llvm.load volatile %6 {tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %8 = llvm.add %4, %7 overflow<nsw> : i32
    %9 = llvm.atomicrmw add %arg1, %8 syncscope("x") monotonic : !llvm.ptr, i32
    %10 = llvm.cmpxchg %arg1, %8, %7 acq_rel monotonic : !llvm.ptr, i32
    %11 = llvm.extractvalue %10[0] : !llvm.struct<(i32, i1)> 
    %12 = llvm.extractelement %arg2[%0 : i32] : vector<4xf32>
    %13 = llvm.shufflevector %arg2, %arg2 [0, -1] : vector<4xf32> 
    %14 = llvm.intr.fmuladd(%12, %12, %12) {fastmathFlags = #llvm.fastmath<fast>} : (f32, f32, f32) -> f32
    %15 = llvm.inline_asm has_side_effects "mov $0, {x}", "=r,r" %8 : (i32) -> i32
    llvm.fence seq_cst
    llvm.switch %7 : i32, ^bb7(%8 : i32) [
      0: ^bb1(%8, %7 : i32, i32),
      1: ^bb3,
      -7: ^bb4
    ]
  ^bb3:  // pred: ^bb2
    llvm.unreachable
  ^bb4:  // pred: ^bb2
    %16 = llvm.invoke @printf(%arg1) to ^bb5 unwind ^bb6 vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  ^bb5:  // pred: ^bb4
    llvm.br ^bb1(%16, %16 : i32, i32) {loop_annotation = #loop_annotation}
  ^bb6:  // pred: ^bb4
    %17 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    llvm.resume %17 : !llvm.struct<(ptr, i32)>
  ^bb7(%18: i32):  // 2 preds: ^bb1, ^bb2
    %19 = llvm.mlir.addressof @str : !llvm.ptr
    %20 = llvm.call @printf(%19, %18) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
    llvm.call %arg1() : !llvm.ptr, () -> ()
    llvm.return %18 : i32
  }
}

