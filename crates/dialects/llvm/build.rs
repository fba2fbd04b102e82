fn main() {
    irlab_opdef::build(&[
        "src/generated/llvm.opdef",
        "src/llvm/llvm.opdef",
        "src/generated/dlti.opdef",
        "src/dlti/dlti.opdef",
    ]);
}
