func.func @right(%a: i32, %b: i32) -> i32 {
  %twice = toy.double %a : (i32) -> i32
  %c = toy.average %twice, %b : (i32, i32) -> i32
  return %c : i32
}

// The op is for integers.
func.func @floats(%a: f32, %b: f32) -> f32 {
  %c = toy.average %a, %b : (f32, f32) -> f32
  return %c : f32
}
