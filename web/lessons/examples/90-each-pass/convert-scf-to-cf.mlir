// title: A loop becomes blocks and branches
// passes: convert-scf-to-cf

func.func @sum(%from: index, %to: index, %step: index) -> index {
  %total = scf.for %i = %from to %to step %step iter_args(%sum = %from) -> index {
    %next = arith.addi %sum, %i : index
    scf.yield %next : index
  }
  return %total : index
}
