// title: An op of your own
// passes: cse

dialect geo

/// The length of a vector. It is `Pure`, so `cse` may merge two of them.
op length(x: F32, y: F32) -> (result: F32): Pure
  format `(` $x `,` $y `)` attr-dict

// ----- input
func.func @f(%x: f32, %y: f32) -> f32 {
  %once = geo.length(%x, %y)
  %again = geo.length(%x, %y)
  %sum = arith.addf %once, %again : f32
  return %sum : f32
}
