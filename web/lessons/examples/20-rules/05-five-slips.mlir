// title: Five slips at once
// error: undeclared SSA value name
// error: is unknown
// error: expected ','
// error: does not reference a valid function
// error: doesn't match function result type

// mlir-opt stops at the first error. Here are all five.
// Put the cursor on one to see its fix.
func.func @area(%width: i32, %height: i32) -> i32 {
  %area = arith.muli %width, %heigth : i32
  return %area : i32
}

func.func @twice(%x: f32) -> f32 {
  %sum = arith.adf %x, %x : f32
  return %sum : f32
}

func.func @gap(%a: i32, %b: i32) -> i32 {
  %gap = arith.subi %a %b : i32
  return %gap : i32
}

func.func @square(%side: i32) -> i32 {
  %area = call @aera(%side, %side) : (i32, i32) -> i32
  return %area : i32
}

func.func @widen(%x: i32) -> i64 {
  return %x : i32
}
