// RUN: irlab-opt %s --canonicalize

func.func private @log(index)
func.func private @next() -> index

func.func @neighbours_and_nests(%p: i1, %q: i1, %x: index) {
  %first = scf.if %p -> index {
    %fresh = func.call @next() : () -> index
    scf.yield %fresh : index
  } else {
    scf.yield %x : index
  }
  scf.if %p {
    func.call @log(%first) : (index) -> ()
  }
  scf.if %q {
    scf.if %p {
      func.call @log(%x) : (index) -> ()
    }
  }
  return
}

func.func @short_loops(%x: index, %n: index) -> (index, index, index) {
  %zero = arith.constant 0 : index
  %four = arith.constant 4 : index
  %never = scf.for %i = %four to %zero step %n iter_args(%sum = %x) -> index {
    scf.yield %i : index
  }
  %once = scf.for %i = %zero to %four step %four iter_args(%product = %x) -> index {
    %next = arith.muli %product, %n : index
    scf.yield %next : index
  }
  %unchanged = scf.for %i = %zero to %n step %four iter_args(%same = %x) -> index {
    func.call @log(%same) : (index) -> ()
    scf.yield %same : index
  }
  return %never, %once, %unchanged : index, index, index
}

func.func @while_knows_its_test(%start: index, %limit: index) -> index {
  %last = scf.while (%n = %start) : (index) -> index {
    %below = arith.cmpi slt, %n, %limit : index
    scf.condition(%below) %n : index
  } do {
  ^body(%n: index):
    %reached = arith.cmpi sge, %n, %limit : index
    %fresh = func.call @next() : () -> index
    %next = arith.select %reached, %limit, %fresh : index
    scf.yield %next : index
  }
  return %last : index
}

func.func @single_dimensions(%n: index) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.parallel (%i, %j) = (%zero, %zero) to (%one, %n) step (%one, %one) {
    %sum = arith.addi %i, %j : index
    func.call @log(%sum) : (index) -> ()
  }
  scf.forall (%i, %j) in (%n, %one) {
    func.call @log(%j) : (index) -> ()
  }
  scf.index_switch %one
  case 1 {
    scf.execute_region {
      func.call @log(%n) : (index) -> ()
      scf.yield
    }
    scf.yield
  }
  default {
  }
  return
}
