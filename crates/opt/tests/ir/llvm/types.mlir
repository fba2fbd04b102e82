// RUN: irlab-opt %s --allow-unregistered-dialect

"demo.simple"() : () -> (!llvm.void, !llvm.token, !llvm.label, !llvm.metadata, !llvm.x86_amx, !llvm.ppc_fp128)
"demo.pointers"() : () -> (!llvm.ptr, !llvm.ptr<0>, !llvm.ptr<4294967295>, !llvm<ptr<3>>, vector<[4]x!llvm.ptr<1>>)
"demo.arrays"() : () -> (!llvm.array<0 x i8>, !llvm.array<2 x !llvm.array<3 x !llvm.ptr>>, !llvm.array<4 x vector<2xf16>>)
"demo.functions"() : () -> (!llvm.func<void ()>, !llvm.func<!llvm.ptr (i32, metadata, ...)>, !llvm.func<i1 (...)>)
"demo.literal_structs"() : () -> (!llvm.struct<()>, !llvm.struct<packed (i8, struct<(ptr<1>, x86_amx, ppc_fp128)>)>)
"demo.named_structs"() : () -> (!llvm.struct<"", (i1)>, !llvm.struct<"a \"b\"", packed ()>, !llvm.struct<"FILE", opaque>)
"demo.targets"() : () -> (!llvm.target<"plain">, !llvm.target<"spirv.Image", void, f32, 1, 0>, !llvm.target<"n", 7>)

// A type that LLVM does not have keeps the prefix of each type around it.
"demo.not_yet_lowered"() : () -> !llvm.struct<(ptr, array<2 x index>)>

!even = !llvm.struct<"even", (i32, array<0 x struct<"odd", (struct<"even">, struct<"odd">)>>)>
!odd = !llvm.struct<"odd", (struct<"even", (i32, array<0 x struct<"odd">>)>, struct<"odd">)>

// A member that mentions its struct is the same type as that struct, however each is written.
func.func @recursive(%even: !even, %odds: !llvm.array<0 x !odd>, %odd: !odd)
    -> (!llvm.struct<"even", (i32, array<0 x !odd>)>, !odd) {
  %0 = llvm.insertvalue %odds, %even[1] : !even
  %1 = llvm.extractvalue %odd[1, 1] : !odd
  return %0, %1 : !even, !odd
}
