func.func @average(%a: i8, %b: i8) -> i8 {
  %two = arith.constant 2 : i8
  %sum = arith.addi %a, %b overflow<nsw> : i8
  %mean = arith.divsi %sum, %two : i8
  return %mean : i8
}
