func.func @abs(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %below = arith.cmpi slt, %x, %zero : i32
  cf.cond_br %below, ^negate, ^done
^negate:
  %minus = arith.subi %zero, %x : i32
  cf.br ^done
^done(%result: i32):
  return %result : i32
}
