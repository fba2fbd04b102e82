func.func @brighten(%pixel: i8, %change: i8) -> i32 {
  %p = arith.extui %pixel : i8 to i32
  %c = arith.extsi %change : i8 to i32
  %sum = arith.addi %p, %c : i32
  return %sum : i32
}
