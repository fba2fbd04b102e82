// RUN: irlab-opt %s --strip-debuginfo --mlir-print-debuginfo --mlir-print-local-scope

func.func @f(%x: i32 loc("x.c":1:9)) -> i32 {
  return %x : i32 loc("x.c":2:3)
}
