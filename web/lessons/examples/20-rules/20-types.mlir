// title: One value, two types
// error: expects different type than prior uses

// MLIR never converts a value on its own.
// To repair it, widen %small with arith.extsi.
func.func @add(%small: i32, %large: i64) -> i64 {
  %sum = arith.addi %small, %large : i64
  return %sum : i64
}
