// RUN: irlab-opt --one-shot-bufferize=bufferize-function-boundaries --split-input-file --verify-diagnostics

func.func @elementwise(%t: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{op was not bufferized}}
  %r = arith.addf %t, %t : tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

func.func @other_buffer(%t: tensor<2xf32>, %u: tensor<2xf32>, %n: index) -> tensor<2xf32> {
  %r = scf.for %i = %n to %n step %n iter_args(%a = %t) -> tensor<2xf32> {
    // expected-error @+1 {{Yield operand #0 is not equivalent to the corresponding iter bbArg}}
    scf.yield %u : tensor<2xf32>
  }
  return %r : tensor<2xf32>
}

// -----

func.func @read_later(%t: tensor<2xf32>, %u: tensor<2xf32>, %i: index) -> (tensor<2xf32>, f32) {
  // expected-error @+1 {{cannot avoid RaW conflict}}
  %r = bufferization.materialize_in_destination %t in %u : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %x = tensor.extract %u[%i] : tensor<2xf32>
  return %r, %x : tensor<2xf32>, f32
}
