fn main() {
    irlab_opdef::build(&[
        "src/shared/shared.opdef",
        "src/tensor/tensor.opdef",
        "src/memref/memref.opdef",
        "src/affine/affine.opdef",
        "src/linalg/linalg.opdef",
        "src/linalg/named.opdef",
    ]);
}
