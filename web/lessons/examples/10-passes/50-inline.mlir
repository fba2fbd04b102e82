// title: Inline, then drop what is unused
// passes: inline,symbol-dce

// Once @square is inlined, its constant argument folds.
// Nothing calls it any more, and it is private, so it goes.
func.func private @square(%x: i32) -> i32 {
  %square = arith.muli %x, %x : i32
  return %square : i32
}

func.func @distance(%x: i32) -> i32 {
  %four = arith.constant 4 : i32
  %a = call @square(%x) : (i32) -> i32
  %b = call @square(%four) : (i32) -> i32
  %sum = arith.addi %a, %b : i32
  return %sum : i32
}
