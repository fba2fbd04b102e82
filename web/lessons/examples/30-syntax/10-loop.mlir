// title: A loop as a region

// A value never changes, so the loop carries the running
// sum from one round to the next in iter_args.
func.func @sum_of_squares(%n: index) -> index {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %total = scf.for %i = %zero to %n step %one
      iter_args(%sum = %zero) -> index {
    %square = arith.muli %i, %i : index
    %next = arith.addi %sum, %square : index
    scf.yield %next : index
  }
  return %total : index
}
