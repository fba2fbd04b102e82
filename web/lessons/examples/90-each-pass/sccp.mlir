// title: A constant that survives a branch
// passes: sccp

// Both branches give 1, so the sum is known whichever is taken.
func.func @f(%c: i1) -> i32 {
  %one = arith.constant 1 : i32
  %x = scf.if %c -> i32 {
    scf.yield %one : i32
  } else {
    %same = arith.muli %one, %one : i32
    scf.yield %same : i32
  }
  %sum = arith.addi %x, %one : i32
  return %sum : i32
}
