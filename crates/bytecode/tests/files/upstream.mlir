#file = #llvm.di_file<"a.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = #file, isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#function = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "f", file = #file,
  subprogramFlags = "Definition|Optimized", type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>>
llvm.func @f(%x: i32, %p: !llvm.ptr) -> i32 {
  llvm.intr.dbg.value #llvm.di_local_variable<scope = #function, name = "x", arg = 1, type = #int>
    #llvm.di_expression<[DW_OP_deref, DW_OP_LLVM_fragment(0, 16)]> = %x : i32
  %q = llvm.getelementptr inbounds %p[1] : (!llvm.ptr) -> !llvm.ptr, i32
  %y = llvm.add %x, %x overflow<nsw> : i32
  llvm.return %y : i32
} loc(fused<#function>["a.c":1:1])
func.func @g(%i: index, %p: !ptr.ptr<#ptr.generic_space>) {
  %j = affine.linearize_index disjoint [%i, %i] by (2, 3) : index
  %v = "ptr.load"(%p) <{alignment = [8], ordering = 0 : i32, volatile_}> : (!ptr.ptr<#ptr.generic_space>) -> f32
  "a.op"() <{kept = 1}> : () -> ()
  return
}
func.func private @quantized(!quant.any<i8<-4:3>>, !quant.any<u4:f32>, !quant.calibrated<f32<-1.0:2.5>>,
  !quant.uniform<u8:f32, 0.1:3>, !quant.uniform<i8:f32:1, {2.0:1, 0.5}>,
  tensor<2x4x!quant.uniform<i8:f32:{0:1, 1:2}, {{1.0:1, 2.0}, {0.5, 4.0:-2}}>>)
