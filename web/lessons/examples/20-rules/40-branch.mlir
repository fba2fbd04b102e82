// title: A branch that forgets an argument
// error: branch has 1 operands for successor #0, but target block has 2

// A branch gives a value to each argument of its target.
// To repair it, pass %y as well.
func.func @sum(%x: i32, %y: i32) -> i32 {
  cf.br ^add(%x : i32)
^add(%a: i32, %b: i32):
  %sum = arith.addi %a, %b : i32
  return %sum : i32
}
