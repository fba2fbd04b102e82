func.func @price(%full: i32, %member: i1) -> i32 {
  cf.cond_br %member, ^discount, ^total
^discount:
  %ten = arith.constant 10 : i32
  %less = arith.subi %full, %ten : i32
  cf.br ^total
^total:
  %two = arith.constant 2 : i32
  %both = arith.muli %less, %two : i32
  return %both : i32
}
