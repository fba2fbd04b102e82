func.func @total(%k: i32, %n: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %r = scf.for %i = %zero to %n step %one
      iter_args(%acc = %zero) -> i32 : i32 {
    %kk = func.call @square(%k) : (i32) -> i32
    %next = arith.addi %acc, %kk : i32
    scf.yield %next : i32
  }
  return %r : i32
}

func.func private @square(%v: i32) -> i32 {
  %product = arith.muli %v, %v : i32
  return %product : i32
}
