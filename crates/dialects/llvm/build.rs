fn main() {
    irlab_opdef::build(&[
        "src/generated/llvm.opdef",
        "src/llvm/types/types.opdef",
        "src/llvm/attrs/debug_info.opdef",
        "src/llvm/attrs/attrs.opdef",
        "src/llvm/ops/ops.opdef",
        "src/llvm/ops/intrinsics.opdef",
        "src/generated/dlti.opdef",
        "src/dlti/dlti.opdef",
    ]);
}
