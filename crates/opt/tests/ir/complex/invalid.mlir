// RUN: irlab-opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{'complex.constant' op requires 'value' to be a complex constant, represented as array of two values}}
  %r = complex.constant [1.0 : f32] : complex<f32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'complex.constant' op requires attribute's elements to be float or integer attributes}}
  %r = complex.constant ["a", "b"] : complex<f32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'complex.constant' op requires attribute's element types ('f32', 'f64') to match the element type of the op's return type ('f32')}}
  %r = complex.constant [1.0 : f32, 2.0] : complex<f32>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{'complex.bitcast' op operand must be int/float/complex}}
  %r = complex.bitcast %i : index to complex<f32>
  return
}

// -----

func.func @f(%c: complex<f32>) {
  // expected-error @below {{'complex.bitcast' op result must be int/float/complex}}
  %r = complex.bitcast %c : complex<f32> to vector<2xf32>
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{'complex.bitcast' op requires that either input or output has a complex type}}
  %r = complex.bitcast %n : i32 to f32
  return
}

// -----

func.func @f(%c: complex<f32>) {
  // expected-error @below {{'complex.bitcast' op requires that either input or output has a complex type}}
  %r = complex.bitcast %c : complex<f32> to complex<i32>
  return
}

// -----

func.func @f(%c: complex<f32>) {
  // expected-error @below {{'complex.bitcast' op casting bitwidths do not match}}
  %r = complex.bitcast %c : complex<f32> to i32
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{custom op 'complex.create' 'complex' must be complex type with floating-point elements, but got 'complex<i32>'}}
  %r = complex.create %n, %n : complex<i32>
  return
}

// -----

func.func @f(%c: complex<f32>) {
  // expected-error @below {{'complex.abs' op failed to verify that complex element type matches result type}}
  %r = "complex.abs"(%c) : (complex<f32>) -> f64
  return
}

// -----

func.func @f(%c: complex<f32>, %x: f32) {
  // expected-error @below {{custom op 'complex.powi' invalid kind of type specified: expected builtin.integer, but found 'f32'}}
  %r = complex.powi %c, %x : complex<f32>, f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{custom op 'complex.neg' invalid kind of type specified: expected builtin.complex, but found 'f32'}}
  %r = complex.neg %x : f32
  return
}

// -----

func.func @f() {
  // expected-error @below {{unexpected decimal integer literal for a floating point value}}
  // expected-note @below {{add a trailing dot}}
  "func.call"() {a = #complex.number<:f32 1, 2.0>} : () -> ()
  return
}
