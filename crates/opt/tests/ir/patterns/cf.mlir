// RUN: irlab-opt --canonicalize --allow-unregistered-dialect

func.func @AssertTrue(%c: i1) {
  %true = arith.constant true
  cf.assert %true, "always"
  cf.assert %c, "sometimes"
  return
}

func.func private @target(i8) -> i8

func.func @CallIndirectOfConstant(%x: i8) -> i8 {
  %f = constant @target : (i8) -> i8
  %r = call_indirect %f(%x) : (i8) -> i8
  return %r : i8
}

func.func @SimplifyBrToBlockWithSinglePred(%x: i8) -> i8 {
  cf.br ^next(%x : i8)
^next(%y: i8):
  return %y : i8
}

func.func @SimplifyPassThroughBr() {
  "demo.fork"()[^work, ^hop, ^end] : () -> ()
^work:
  "demo.work"() : () -> ()
  cf.br ^hop
^hop:
  cf.br ^end
^end:
  "demo.end"() : () -> ()
  return
}

func.func @SimplifyConstCondBranchPred() {
  %false = arith.constant false
  cf.cond_br %false, ^yes, ^no
^yes:
  "demo.yes"() : () -> ()
  return
^no:
  "demo.no"() : () -> ()
  return
}

func.func @SimplifyPassThroughCondBranch(%c: i1) {
  cf.cond_br %c, ^hop, ^work
^hop:
  cf.br ^end
^work:
  "demo.work"() : () -> ()
  cf.br ^end
^end:
  "demo.end"() : () -> ()
  return
}

func.func @SimplifyCondBranchIdenticalSuccessors(%c: i1, %x: i8, %y: i8) -> i8 {
  cf.cond_br %c, ^next(%x : i8), ^next(%y : i8)
^next(%z: i8):
  return %z : i8
}

func.func @CondBranchTruthPropagation(%c: i1) {
  cf.cond_br %c, ^yes, ^no
^yes:
  "demo.yes"(%c) : (i1) -> ()
  return
^no:
  "demo.no"(%c) : (i1) -> ()
  return
}

func.func @DropUnreachableCondBranch(%c: i1) {
  cf.cond_br %c, ^never, ^end
^never:
  ub.unreachable
^end:
  "demo.end"() : () -> ()
  return
}

func.func @SimplifySwitchWithOnlyDefault(%flag: i8) {
  cf.switch %flag : i8, [default: ^end]
^end:
  "demo.end"() : () -> ()
  return
}

func.func @DropSwitchCasesThatMatchDefault(%flag: i8) {
  cf.switch %flag : i8, [default: ^other, 3: ^other, 4: ^four]
^other:
  "demo.other"() : () -> ()
  return
^four:
  "demo.four"() : () -> ()
  return
}

func.func @SimplifyConstSwitchValue() {
  %flag = arith.constant 4 : i8
  cf.switch %flag : i8, [default: ^other, 4: ^four]
^other:
  "demo.other"() : () -> ()
  return
^four:
  "demo.four"() : () -> ()
  return
}

func.func @SimplifyPassThroughSwitch(%flag: i8) {
  cf.switch %flag : i8, [default: ^work, 4: ^hop]
^hop:
  cf.br ^end
^work:
  "demo.work"() : () -> ()
  cf.br ^end
^end:
  "demo.end"() : () -> ()
  return
}

func.func @SimplifySwitchFromSwitchOnSameCondition(%flag: i8) {
  cf.switch %flag : i8, [default: ^other, 4: ^again]
^again:
  "demo.again"() : () -> ()
  cf.switch %flag : i8, [default: ^other, 4: ^four]
^other:
  "demo.other"() : () -> ()
  return
^four:
  "demo.four"() : () -> ()
  return
}

func.func @SimplifySwitchFromDefaultSwitchOnSameCondition(%flag: i8) {
  cf.switch %flag : i8, [default: ^again, 4: ^four]
^again:
  "demo.again"() : () -> ()
  cf.switch %flag : i8, [default: ^other, 4: ^four, 5: ^five]
^other:
  "demo.other"() : () -> ()
  return
^four:
  "demo.four"() : () -> ()
  return
^five:
  "demo.five"() : () -> ()
  return
}
