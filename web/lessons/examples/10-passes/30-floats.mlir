// title: Why x + 0.0 is not x
// passes: canonicalize

func.func @identities(%x: f32) -> (f32, f32, f32) {
  %zero = arith.constant 0.0 : f32
  %minus_zero = arith.constant -0.0 : f32
  %one = arith.constant 1.0 : f32

  // Stays: if x is -0.0, the sum is +0.0.
  %a = arith.addf %x, %zero : f32

  // These two give x for every x, so they fold.
  %b = arith.addf %x, %minus_zero : f32
  %c = arith.mulf %x, %one : f32
  return %a, %b, %c : f32, f32, f32
}
