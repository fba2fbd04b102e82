// RUN: irlab-opt %s --split-input-file --verify-diagnostics

// expected-error@+1 {{expected '>' in tensor type}}
func.func private @layout(tensor<2x3xi8, strided<[3, 1]>>)

// -----

// expected-error@+1 {{expected '>' in tensor type}}
func.func private @numbers(tensor<2xi8, array<i32: 1>>)

// -----

// expected-error@+1 {{expected '>' in tensor type}}
func.func private @identity(tensor<2xi8, distinct[0]<1>>)
