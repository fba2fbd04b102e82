// title: Math becomes calls of the C library
// passes: convert-math-to-libm

func.func @error(%x: f32) -> f32 {
  %y = math.erf %x : f32
  return %y : f32
}
