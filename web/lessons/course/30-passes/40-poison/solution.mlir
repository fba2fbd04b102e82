func.func @average(%a: i8, %b: i8) -> i8 {
  %two = arith.constant 2 : i16
  %x = arith.extsi %a : i8 to i16
  %y = arith.extsi %b : i8 to i16
  %sum = arith.addi %x, %y overflow<nsw> : i16
  %wide = arith.divsi %sum, %two : i16
  %mean = arith.trunci %wide : i16 to i8
  return %mean : i8
}
