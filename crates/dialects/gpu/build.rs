fn main() {
    irlab_opdef::build(&["src/generated/gpu.opdef", "src/gpu/gpu.opdef"]);
}
