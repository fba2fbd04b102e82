// title: A test file, with chunks and an expected error

// RUN: mlir-opt %s -split-input-file -verify-diagnostics -canonicalize

// Each chunk is a program of its own.
func.func @f(%x: i32) -> i32 {
  %same = arith.andi %x, %x : i32
  return %same : i32
}

// -----

func.func @f() -> i32 {
  // expected-error@+1 {{has 0 operands}}
  return
}
