// RUN: irlab-opt %s --run --split-input-file --verify-diagnostics

// `in_bounds` is a promise.
func.func @main() {
  %c2 = arith.constant 2 : index
  %pad = arith.constant 0 : i8
  %t = arith.constant dense<1> : tensor<4xi8>
  // expected-error @below {{reaches the element [4] of an array whose sizes are [4]}}
  %a = vector.transfer_read %t[%c2], %pad {in_bounds = [true]} : tensor<4xi8>, vector<3xi8>
  return
}

// -----

func.func @main() {
  %c2 = arith.constant 2 : index
  %a = arith.constant dense<1> : vector<3xi8>
  // expected-note @below {{the buffer is made here}}
  %m = memref.alloca() : memref<4xi8>
  // expected-error @below {{reaches the element [4] of an array whose sizes are [4]}}
  vector.store %a, %m[%c2] : memref<4xi8>, vector<3xi8>
  return
}

// -----

// Only the lane from the gap in the mask is poison.
func.func @main() {
  %a = arith.constant dense<[1, 2]> : vector<2xi8>
  // expected-note @below {{the poison comes from here}}
  %b = vector.shuffle %a, %a [1, -1] : vector<2xi8>, vector<2xi8>
  %first = vector.extract %b[0] : i8 from vector<2xi8>
  vector.print %first : i8
  // expected-error @below {{prints poison}}
  vector.print %b : vector<2xi8>
  return
}

// -----

func.func @main() {
  // expected-note @below {{this leaves its elements unwritten}}
  %m = memref.alloca() : memref<vector<2x2xi8>>
  %a = memref.load %m[] : memref<vector<2x2xi8>>
  %row = vector.extract %a[1] : vector<2xi8> from vector<2x2xi8>
  %sum = vector.reduction <add>, %row : vector<2xi8> into i8
  // expected-error @below {{prints an undefined value}}
  vector.print %sum : i8
  return
}
