fn main() {
    irlab_opdef::build(&[
        "src/generated/tosa.opdef",
        "src/tosa/tosa.opdef",
        "src/generated/quant.opdef",
        "src/quant/quant.opdef",
    ]);
}
