// RUN: irlab-opt %s --loop-invariant-code-motion

func.func private @log(index, index, index, index)

// The loops may not run at all, so what could divide by zero stays in them.
func.func @nest(%n: index, %x: index) {
  %zero = arith.constant 0 : index
  %two = arith.constant 2 : index
  scf.for %i = %zero to %n step %two {
    scf.for %j = %zero to %n step %two {
      %half = arith.divui %x, %two : index
      %row = arith.muli %half, %i : index
      %cell = arith.addi %row, %j : index
      %quotient = arith.divui %x, %n : index
      %remainder = arith.remui %x, %n : index
      func.call @log(%row, %cell, %quotient, %remainder) : (index, index, index, index) -> ()
    }
  }
  return
}
