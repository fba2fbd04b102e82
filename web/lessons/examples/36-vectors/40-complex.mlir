// title: The parts of a complex number
// passes: canonicalize

// No complex number is needed to negate one part.
func.func @negated_real(%x: f32, %y: f32) -> f32 {
  %z = complex.create %x, %y : complex<f32>
  %minus = complex.neg %z : complex<f32>
  %real = complex.re %minus : complex<f32>
  return %real : f32
}
