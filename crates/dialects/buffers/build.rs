fn main() {
    irlab_opdef::build(&["src/generated/bufferization.opdef", "src/bufferization/bufferization.opdef"]);
}
