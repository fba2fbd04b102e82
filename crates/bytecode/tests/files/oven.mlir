func.func @f(%x: i32) {
  "oven.bake"(%x, %x) <{recipe = "rye", minutes = 45, fan, cook = "Ada", shelves = array<i32: 1, -2>,
    operandSegmentSizes = array<i32: 2, 0>}> : (i32, i32) -> ()
  return
}
