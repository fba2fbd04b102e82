fn main() {
    irlab_opdef::build(&[
        "src/builtin/builtin.opdef",
        "src/func/func.opdef",
        "src/arith/arith.opdef",
        "src/math/math.opdef",
        "src/index/index.opdef",
        "src/cf/cf.opdef",
        "src/scf/scf.opdef",
        "src/ub/ub.opdef",
        "src/classic/std.opdef",
    ]);
}
