// title: A complex number becomes a struct
// passes: convert-complex-to-llvm

func.func @square(%z: complex<f32>) -> complex<f32> {
  %s = complex.mul %z, %z : complex<f32>
  return %s : complex<f32>
}
