// title: A power becomes a function with a loop
// passes: convert-math-to-funcs

func.func @power(%base: i32, %exponent: i32) -> i32 {
  %power = math.ipowi %base, %exponent : i32
  return %power : i32
}
