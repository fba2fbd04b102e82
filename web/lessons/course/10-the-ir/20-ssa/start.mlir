func.func @f(%x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %three = arith.constant 3 : i32
  %y = arith.muli %x, %three : i32
  %y = arith.addi %y, %one : i32
  %y = arith.muli %y, %y : i32
  return %y : i32
}
