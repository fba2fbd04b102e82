// RUN: irlab-opt --canonicalize=disable-patterns=CondBranchTruthPropagation --allow-unregistered-dialect

// With all patterns, the condition would first be replaced by a constant.
func.func @SimplifyCondBranchFromCondBranchOnSameCondition(%c: i1) {
  cf.cond_br %c, ^again, ^no
^again:
  "demo.again"() : () -> ()
  cf.cond_br %c, ^yes, ^no
^yes:
  "demo.yes"() : () -> ()
  return
^no:
  "demo.no"() : () -> ()
  return
}
