func.func @fare(%zones: i32, %late: i1) -> i32 {
  %three = arith.constant 3 : i32
  cf.cond_br %late, ^night, ^pay(%base : i32)
  %base = arith.muli %zones, %three : i32
^night:
  %five = arith.constant 5 : i32
  %more = arith.addi %base, %five : i32
^pay(%price: i32):
  return %price : i32
}
