// RUN: irlab-opt %s --tosa-to-linalg --verify-diagnostics

func.func @needs_the_named_pass(%a: tensor<2x3xf32>) -> tensor<3x2xf32> {
  // expected-error @+1 {{failed to legalize operation 'tosa.transpose'}}
  %r = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}
