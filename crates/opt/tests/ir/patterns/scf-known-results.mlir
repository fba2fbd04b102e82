// RUN: irlab-opt --canonicalize=disable-patterns=ConvertTrivialIfToSelect

// With all patterns, the if would first become a select.
func.func @ReplaceIfYieldWithConditionOrValue(%c: i1) -> (i1, i1) {
  %true = arith.constant true
  %false = arith.constant false
  %r:2 = scf.if %c -> (i1, i1) {
    scf.yield %true, %false : i1, i1
  } else {
    scf.yield %false, %true : i1, i1
  }
  return %r#0, %r#1 : i1, i1
}
