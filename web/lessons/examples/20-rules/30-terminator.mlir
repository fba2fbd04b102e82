// title: A block with no terminator
// error: block with no terminator

// Control never falls through to the next block.
// To repair it, end the first block with cf.br ^exit.
func.func @square(%x: i32) -> i32 {
  %square = arith.muli %x, %x : i32
^exit:
  return %square : i32
}
