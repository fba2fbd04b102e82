fn main() {
    irlab_opdef::build(&[
        "src/generated/vector.opdef",
        "src/vector/vector.opdef",
        "src/generated/complex.opdef",
        "src/complex/complex.opdef",
    ]);
}
