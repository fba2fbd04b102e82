// title: Hoist work out of a loop
// passes: loop-invariant-code-motion

// Add convert-scf-to-cf to see the loop as branches.
func.func @grow(%n: index, %a: i32, %b: i32) -> i32 {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %total = scf.for %i = %zero to %n step %one
      iter_args(%sum = %a) -> i32 {
    // Hoisted: it is the same in every round.
    %product = arith.muli %a, %b : i32

    // Stays: %b may be 0, and the loop may never run.
    %quotient = arith.divsi %product, %b : i32
    %next = arith.addi %sum, %quotient : i32
    scf.yield %next : i32
  }
  return %total : i32
}
