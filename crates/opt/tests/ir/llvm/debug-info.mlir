// RUN: irlab-opt %s --allow-unregistered-dialect

#file = #llvm.di_file<"list.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[7]<>, sourceLanguage = DW_LANG_C11, file = #file, producer = "cc",
  isOptimized = false, emissionKind = LineTablesOnly, nameTableKind = GNU, splitDebugFilename = "list.dwo">
#int = #llvm.di_basic_type<encoding = DW_ATE_signed, name = "int", tag = DW_TAG_base_type, sizeInBits = 32>
#self = #llvm.di_composite_type<recId = distinct[3]<>, isRecSelf = true>
#next = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #self, sizeInBits = 64, offsetInBits = 0,
  dwarfAddressSpace = 0, extraData = #int>
#node = #llvm.di_composite_type<recId = distinct[3]<>, tag = DW_TAG_structure_type, name = "node", file = #file, line = 2,
  scope = #unit, flags = "Vector|Bit0|FwdDecl", alignInBits = 64, elements = #int, #next>
#matrix = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #int, flags = Public,
  dataLocation = <[DW_OP_push_object_address, DW_OP_deref]>, rank = <[DW_OP_lit2]>, allocated = <>,
  elements = #llvm.di_subrange<count = 4 : i64, stride = #llvm.di_expression<[DW_OP_constu(8)]>>,
    #llvm.di_generic_subrange<count = #llvm.di_expression<[DW_OP_over]>, lowerBound = 1, stride = 2>>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #llvm.di_null_type, #node, #matrix>
#module = #llvm.di_module<file = #file, name = "lists", configMacros = "-DN", line = 1, isDecl = true>
#space = #llvm.di_namespace<name = "ns", scope = #module, exportSymbols = false>
#using = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #unit, entity = #module, line = 5>
#walk = #llvm.di_subprogram<id = distinct[9]<>, compileUnit = #unit, scope = #space, name = "walk", file = #file, line = 6,
  scopeLine = 7, subprogramFlags = "Optimized|Definition", type = #signature, retainedNodes = #using, #int>
#hot = #llvm.di_subprogram<name = "hot", annotations = #llvm.di_annotation<name = "weight", value = "9">>
#block = #llvm.di_lexical_block<scope = #walk, file = #file, line = 8, column = 3>
#part = #llvm.di_lexical_block_file<scope = #block, discriminator = 0>
#cursor = #llvm.di_local_variable<scope = #part, name = "cursor", arg = 1, type = #node, flags = Artificial>
#text = #llvm.di_string_type<tag = DW_TAG_string_type, name = "character(*)", stringLength = #cursor,
  stringLocationExp = <[DW_OP_deref]>, encoding = DW_ATE_UTF>
#common = #llvm.di_common_block<scope = #hot, name = "shared", line = 9>
#count = #llvm.di_global_variable<scope = #common, name = "count", file = #file, line = 0, type = #text, isDefined = true>

llvm.mlir.global internal @count() {dbg_exprs = [#llvm.di_global_variable_expression<var = #count, expr = <>>]} : i32

llvm.func @walk(%p: !llvm.ptr, %n: i32) {
  llvm.intr.dbg.declare #cursor = %p : !llvm.ptr
  llvm.intr.dbg.value #cursor #llvm.di_expression<[DW_OP_LLVM_convert(32, 5), DW_OP_LLVM_fragment(0, 32)]> = %n : i32
  llvm.intr.dbg.label #llvm.di_label<scope = #block, name = "again", line = 10>
  llvm.return
} loc(fused<#walk>["list.c":6:1])
