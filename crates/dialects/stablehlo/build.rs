fn main() {
    irlab_opdef::build(&[
        "src/stablehlo/stablehlo.opdef",
        "src/stablehlo/attrs.opdef",
        "src/chlo/chlo.opdef",
        "src/sdy/sdy.opdef",
    ]);
}
