func.func @price(%full: i32, %member: i1) -> i32 {
  cf.cond_br %member, ^discount, ^total(%full : i32)
^discount:
  %ten = arith.constant 10 : i32
  %less = arith.subi %full, %ten : i32
  cf.br ^total(%less : i32)
^total(%each: i32):
  %two = arith.constant 2 : i32
  %both = arith.muli %each, %two : i32
  return %both : i32
}
