// title: A value used outside its region
// error: undeclared SSA value name

// A value lives only as long as its region.
// It leaves through scf.yield, as a result of the op.
func.func @double_if(%flag: i1, %x: i32) -> i32 {
  scf.if %flag {
    %twice = arith.addi %x, %x : i32
  }
  return %twice : i32
}
