// RUN: irlab-opt %s --mlir-to-llvmir --verify-diagnostics

llvm.func @f(%x: i64) {
  // expected-error @below {{LLVM Translation failed for operation: builtin.unrealized_conversion_cast}}
  %i = builtin.unrealized_conversion_cast %x : i64 to index
  llvm.return
}
