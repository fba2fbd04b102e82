func.func @nothing(%x: i32, %y: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %same = arith.addi %x, %zero : i32
  %a = arith.muli %same, %y : i32
  %b = arith.muli %x, %y : i32
  %gap = arith.subi %a, %b : i32
  return %gap : i32
}
