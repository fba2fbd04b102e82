func.func @clamp(%x: i32, %on: i1) -> i32 {
  %r = scf.if %on -> i32 {
    %limit = arith.constant 255 : i32
    %low = arith.minsi %x, %limit : i32
    scf.yield %low : i32
  } else {
    scf.yield %x : i32
  }
  return %r : i32
}
