// RUN: irlab-opt --canonicalize --allow-unregistered-dialect

func.func @SingleBlockExecuteInliner(%c: i1) {
  scf.if %c {
    %r = scf.execute_region -> i8 {
      %x = "demo.make"() : () -> i8
      scf.yield %x : i8
    }
    "demo.use"(%r) : (i8) -> ()
  }
  return
}

func.func @MultiBlockExecuteInliner(%c: i1) {
  scf.execute_region {
    cf.cond_br %c, ^work, ^end
  ^work:
    "demo.work"() : () -> ()
    cf.br ^end
  ^end:
    scf.yield
  }
  return
}

func.func @FoldConstantCase() {
  %c2 = arith.constant 2 : index
  scf.index_switch %c2
  case 2 {
    "demo.two"() : () -> ()
    scf.yield
  }
  default {
    "demo.other"() : () -> ()
  }
  return
}

func.func @a_negated_condition(%c: i1) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  scf.if %not {
    "demo.first"() : () -> ()
  } else {
    "demo.second"() : () -> ()
  }
  return
}

func.func @CombineIfs(%c: i1) {
  scf.if %c {
    "demo.first"() : () -> ()
  }
  scf.if %c {
    "demo.second"() : () -> ()
  }
  return
}

func.func @CombineNestedIfs(%c: i1, %d: i1) {
  scf.if %c {
    scf.if %d {
      "demo.both"() : () -> ()
    }
  }
  return
}

func.func @ConditionPropagation(%c: i1) {
  scf.if %c {
    "demo.use"(%c) : (i1) -> ()
  } else {
    "demo.use"(%c) : (i1) -> ()
  }
  return
}

func.func @ConvertTrivialIfToSelect(%c: i1, %x: i8, %y: i8) -> i8 {
  %r = scf.if %c -> i8 {
    scf.yield %x : i8
  } else {
    scf.yield %y : i8
  }
  return %r : i8
}

func.func @RemoveEmptyElseBranch(%c: i1) {
  scf.if %c {
    "demo.work"() : () -> ()
  } else {
  }
  return
}

func.func @RemoveStaticCondition() {
  %false = arith.constant false
  scf.if %false {
    "demo.first"() : () -> ()
  } else {
    "demo.second"() : () -> ()
  }
  return
}

func.func @a_loop_that_never_runs(%n: index, %x: i8) -> i8 {
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %n to %n step %c1 iter_args(%carried = %x) -> i8 {
    %next = "demo.next"(%carried) : (i8) -> i8
    scf.yield %next : i8
  }
  return %r : i8
}

func.func @a_loop_that_runs_once() {
  %c3 = arith.constant 3 : index
  %c5 = arith.constant 5 : index
  scf.for %i = %c3 to %c5 step %c3 {
    "demo.use"(%i) : (index) -> ()
  }
  return
}

func.func @an_empty_loop(%x: i8, %y: i8) -> i8 {
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %r = scf.for %i = %c1 to %c5 step %c1 iter_args(%carried = %x) -> i8 {
    scf.yield %y : i8
  }
  return %r : i8
}

func.func @MakeRegionBranchOpSuccessorInputsDead(%n: index, %x: i8) -> i8 {
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c1 to %n step %c1 iter_args(%carried = %x) -> i8 {
    "demo.use"(%carried) : (i8) -> ()
    scf.yield %carried : i8
  }
  return %r : i8
}

func.func @RemoveDuplicateSuccessorInputUses(%n: index, %x: i8) -> (i8, i8) {
  %c1 = arith.constant 1 : index
  %r:2 = scf.for %i = %c1 to %n step %c1 iter_args(%a = %x, %b = %x) -> (i8, i8) {
    %next = "demo.next"(%a, %b) : (i8, i8) -> i8
    scf.yield %next, %next : i8, i8
  }
  return %r#0, %r#1 : i8, i8
}

func.func @RemoveDeadRegionBranchOpSuccessorInputs(%n: index, %x: i8) {
  %c1 = arith.constant 1 : index
  %unused = scf.for %i = %c1 to %n step %c1 iter_args(%carried = %x) -> i8 {
    %next = "demo.make"() : () -> i8
    scf.yield %next : i8
  }
  return
}

func.func @WhileConditionTruth() {
  %r = scf.while : () -> i1 {
    %again = "demo.make"() : () -> i1
    scf.condition(%again) %again : i1
  } do {
  ^body(%passed: i1):
    "demo.use"(%passed) : (i1) -> ()
    scf.yield
  }
  return
}

func.func @WhileCmpCond(%limit: i8) {
  %r = scf.while : () -> i8 {
    %x = "demo.make"() : () -> i8
    %below = arith.cmpi slt, %x, %limit : i8
    scf.condition(%below) %x : i8
  } do {
  ^body(%passed: i8):
    %reached = arith.cmpi sge, %passed, %limit : i8
    "demo.use"(%reached) : (i1) -> ()
    scf.yield
  }
  return
}

func.func @WhileOpAlignBeforeArgs(%x: i8, %y: f32) -> (f32, i8) {
  %r:2 = scf.while (%a = %x, %b = %y) : (i8, f32) -> (f32, i8) {
    %again = "demo.make"() : () -> i1
    scf.condition(%again) %b, %a : f32, i8
  } do {
  ^body(%float: f32, %int: i8):
    %next:2 = "demo.next"(%int, %float) : (i8, f32) -> (i8, f32)
    scf.yield %next#0, %next#1 : i8, f32
  }
  return %r#0, %r#1 : f32, i8
}

func.func @WhileMoveIfDown() {
  scf.while : () -> () {
    %again, %x = "demo.make"() : () -> (i1, i8)
    scf.if %again {
      "demo.use"(%x) : (i8) -> ()
    }
    scf.condition(%again)
  } do {
    "demo.work"() : () -> ()
    scf.yield
  }
  return
}

func.func @ParallelOpSingleOrZeroIterationDimsFolder(%n: index) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.parallel (%i, %j) = (%c1, %c1) to (%c2, %n) step (%c1, %c1) {
    "demo.use"(%i, %j) : (index, index) -> ()
  }
  scf.parallel (%i) = (%c2) to (%c2) step (%c1) {
    "demo.use"(%i) : (index) -> ()
  }
  return
}

func.func @MergeNestedParallelLoops(%m: index, %n: index) {
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c1) to (%m) step (%c1) {
    scf.parallel (%j) = (%c1) to (%n) step (%c1) {
      "demo.use"(%i, %j) : (index, index) -> ()
    }
  }
  return
}

func.func @ForallOpControlOperandsFolder() {
  %c6 = arith.constant 6 : index
  scf.forall (%i) in (%c6) {
    "demo.use"(%i) : (index) -> ()
  }
  return
}

func.func @ForallOpIterArgsFolder(%t: tensor<6xi8>) -> tensor<6xi8> {
  %r = scf.forall (%i) in (6) shared_outs(%unwritten = %t) -> tensor<6xi8> {
    "demo.use"(%i) : (index) -> ()
  }
  return %r : tensor<6xi8>
}

func.func @ForallOpSingleOrZeroIterationDimsFolder() {
  scf.forall (%i, %j) in (1, 6) {
    "demo.use"(%i, %j) : (index, index) -> ()
  }
  return
}

func.func @ForallOpReplaceConstantInductionVar() {
  scf.forall (%i) in (1) {
    "demo.use"(%i) : (index) -> ()
  } {mapping = [#gpu.thread<x>]}
  return
}
