// title: A value from a loop that may not run
// error: does not dominate this use

// With %count at zero, ^body never runs.
func.func @last_square(%count: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  cf.br ^test(%zero : i32)
^test(%i: i32):
  %more = arith.cmpi slt, %i, %count : i32
  cf.cond_br %more, ^body, ^exit
^body:
  %square = arith.muli %i, %i : i32
  %next = arith.addi %i, %one : i32
  cf.br ^test(%next : i32)
^exit:
  return %square : i32
}
