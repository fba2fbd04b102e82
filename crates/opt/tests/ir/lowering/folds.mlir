// RUN: irlab-opt %s --convert-arith-to-llvm

// The constant that the fold makes is converted in its turn, and the return must get the converted one.
func.func @folds_to_a_constant() -> i64 {
  %eight = arith.constant 8 : i64
  %sum = arith.addi %eight, %eight : i64
  return %sum : i64
}
