// title: A call to a function that is not there
// error: does not reference a valid function

// Symbols are looked up by name, after parsing.
// To repair it, spell the name as it is declared.
func.func private @normalize(f32) -> f32

func.func @main(%x: f32) -> f32 {
  %y = call @normalise(%x) : (f32) -> f32
  return %y : f32
}
