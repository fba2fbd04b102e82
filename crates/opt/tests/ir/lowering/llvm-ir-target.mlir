// RUN: irlab-opt %s --mlir-to-llvmir

module attributes {llvm.data_layout = "e-p:32:32", llvm.target_triple = "i386-unknown-linux-gnu"} {
  llvm.func @f() {
    llvm.return
  }
}
