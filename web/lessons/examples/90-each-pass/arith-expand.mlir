// title: Rounding down becomes a division and a correction
// passes: arith-expand

func.func @floor(%a: i32, %b: i32) -> i32 {
  %q = arith.floordivsi %a, %b : i32
  return %q : i32
}
