// RUN: irlab-opt %s --llvm-request-c-wrappers --convert-func-to-llvm

func.func private @declared(i32) -> i32

func.func @defined(%x: i32) -> i32 {
  return %x : i32
}
