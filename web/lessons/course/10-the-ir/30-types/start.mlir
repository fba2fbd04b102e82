func.func @brighten(%pixel: i8, %change: i8) -> i32 {
  %sum = arith.addi %pixel, %change : i32
  return %sum : i32
}
