// RUN: irlab-opt %s --convert-scf-to-cf

func.func private @log(index)

func.func @for_and_if(%n: index, %one: index, %p: i1) -> index {
  %total = scf.for %i = %one to %n step %one iter_args(%sum = %one) -> index {
    %next = scf.if %p -> index {
      %more = arith.addi %sum, %i : index
      scf.yield %more : index
    } else {
      scf.yield %sum : index
    }
    scf.yield %next : index
  }
  return %total : index
}

func.func @do_while(%n: index) -> index {
  %last = scf.while (%value = %n) : (index) -> index {
    %square = arith.muli %value, %value : index
    %more = arith.cmpi ult, %square, %n : index
    scf.condition(%more) %square : index
  } do {
  ^body(%value: index):
    scf.yield %value : index
  }
  return %last : index
}

func.func @parallel(%n: index, %one: index) -> index {
  scf.forall (%i) in (%n) {
    func.call @log(%i) : (index) -> ()
  }
  %total = scf.parallel (%i) = (%one) to (%n) step (%one) init (%one) -> index {
    scf.reduce(%i : index) {
    ^add(%left: index, %right: index):
      %sum = arith.addi %left, %right : index
      scf.reduce.return %sum : index
    }
  }
  return %total : index
}

// The cases differ only above the low 32 bits.
func.func @switch(%n: index) {
  scf.index_switch %n
  case 1 {
    scf.yield
  }
  case 4294967297 {
    func.call @log(%n) : (index) -> ()
    scf.yield
  }
  default {
  }
  return
}
