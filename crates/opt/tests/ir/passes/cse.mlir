// RUN: irlab-opt %s --cse

func.func private @next() -> i32

func.func @only_what_dominates(%p: i1, %x: i32, %y: i32) -> (i32, i32) {
  %sum = arith.addi %x, %y : i32
  cf.cond_br %p, ^left, ^right
^left:
  %swapped = arith.addi %y, %x : i32
  %left = arith.subi %x, %y : i32
  return %swapped, %left : i32, i32
^right:
  %right = arith.subi %x, %y : i32
  return %sum, %right : i32, i32
}

func.func @regions_and_effects(%p: i1, %x: i32) -> (i32, i32, i32, i32) {
  %first = scf.if %p -> i32 {
    %square = arith.muli %x, %x : i32
    scf.yield %square : i32
  } else {
    scf.yield %x : i32
  }
  %second = scf.if %p -> i32 {
    %square = arith.muli %x, %x : i32
    scf.yield %square : i32
  } else {
    scf.yield %x : i32
  }
  %one = call @next() : () -> i32
  %another = call @next() : () -> i32
  return %first, %second, %one, %another : i32, i32, i32, i32
}
