func.func @f(%x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %three = arith.constant 3 : i32
  %triple = arith.muli %x, %three : i32
  %sum = arith.addi %triple, %one : i32
  %square = arith.muli %sum, %sum : i32
  return %square : i32
}
