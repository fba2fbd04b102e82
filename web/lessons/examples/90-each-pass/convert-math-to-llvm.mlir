// title: Math becomes intrinsics
// passes: convert-math-to-llvm

func.func @scale(%x: f32) -> f32 {
  %y = math.rsqrt %x : f32
  return %y : f32
}
