func.func @distance(%x: i32, %y: i32) -> i32 {
  %xx = call @square(%x) : (i32) -> i32
  %yy = call @square(%y) : (i32) -> i32
  %sum = arith.addi %xx, %yy : i32
  return %sum : i32
}

func.func private @square(%v: i32) -> i32 {
  %product = arith.muli %v, %v : i32
  return %product : i32
}
