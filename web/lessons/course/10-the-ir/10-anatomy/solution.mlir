func.func @perimeter(%w: i32, %h: i32) -> i32 {
  %half = "arith.addi"(%w, %h) : (i32, i32) -> i32
  %whole = arith.addi %half, %half : i32
  return %whole : i32
}
