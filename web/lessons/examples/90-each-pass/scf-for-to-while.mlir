// title: A for loop as a while loop
// passes: scf-for-to-while

func.func @sum_below(%n: index) -> index {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %total = scf.for %i = %zero to %n step %one iter_args(%sum = %zero) -> index {
    %next = arith.addi %sum, %i : index
    scf.yield %next : index
  }
  return %total : index
}
