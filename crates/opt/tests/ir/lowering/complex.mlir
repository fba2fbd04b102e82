// RUN: irlab-opt %s --convert-complex-to-llvm

func.func @all(%z: complex<f32>, %w: complex<f32>, %x: f32) {
  %add = complex.add %z, %w : complex<f32>
  %sub = complex.sub %z, %w : complex<f32>
  %mul = complex.mul %z, %w : complex<f32>
  %div = complex.div %z, %w : complex<f32>
  %re = complex.re %z : complex<f32>
  %im = complex.im %z : complex<f32>
  %abs = complex.abs %z : complex<f32>
  %made = complex.create %x, %x : complex<f32>
  %c = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  return
}
