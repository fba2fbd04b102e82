// passes: canonicalize

func.func @ints(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %y = arith.muli %x, %zero : i32
  return %y : i32
}

func.func @floats(%x: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %y = arith.mulf %x, %zero : f32
  return %y : f32
}
