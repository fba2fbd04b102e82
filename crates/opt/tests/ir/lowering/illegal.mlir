// RUN: irlab-opt %s --convert-math-to-libm --verify-diagnostics

func.func @f(%x: f32) -> i1 {
  // expected-error @below {{failed to legalize operation 'math.isnan'}}
  %y = math.isnan %x : f32
  return %y : i1
}
