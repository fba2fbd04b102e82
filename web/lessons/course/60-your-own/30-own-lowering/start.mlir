// passes: apply-patterns
func.func @gap(%a: i32, %b: i32) -> i32 {
  %gap = toy.gap %a, %b
  return %gap : i32
}

func.func @squared_gap(%a: i32, %b: i32) -> i32 {
  %gap = toy.gap %a, %b
  %square = toy.square %gap
  return %square : i32
}
