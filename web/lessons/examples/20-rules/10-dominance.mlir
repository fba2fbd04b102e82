// title: A use that its definition does not dominate
// error: does not dominate this use

// If %flag is false, control reaches ^done without
// passing ^double, and %twice was never computed.
// To repair it, give ^done a block argument.
func.func @maybe_double(%flag: i1, %x: i32) -> i32 {
  cf.cond_br %flag, ^double, ^done
^double:
  %twice = arith.addi %x, %x : i32
  cf.br ^done
^done:
  return %twice : i32
}
