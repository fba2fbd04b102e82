// RUN: irlab-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%t: tensor<2xi8>) {
  // expected-error@+1 {{failed to verify that input and output have the same tensor dimensions}}
  %0 = arith.extui %t : tensor<2xi8> to tensor<3xi16>
  return
}
func.func @g(%f: f32) {
  // expected-error@+1 {{operand type 'f32' and result type 'i64' are cast incompatible}}
  %0 = arith.bitcast %f : f32 to i64
  return
}
func.func @h(%c: vector<2xi1>, %v: vector<3xf32>) {
  // expected-error@+1 {{failed to verify that condition is signless i1 or has matching shape}}
  %0 = arith.select %c, %v, %v : vector<2xi1>, vector<3xf32>
  return
}
func.func @loop(%n: index, %x: i32) {
  // expected-error@+1 {{0-th region iter_arg and 0-th yielded value have different type: 'i32' != 'index'}}
  %0 = scf.for %i = %n to %n step %n iter_args(%a = %x) -> i32 {
    scf.yield %i : index
  }
  return
}
func.func @while(%c: i1) {
  // expected-error@+1 {{along control flow edge from Operation scf.condition to parent: region branch point has 1 operands, but region successor needs 0 inputs}}
  scf.while : () -> () {
    // expected-note@+1 {{region branch point}}
    scf.condition(%c) %c : i1
  } do {
    scf.yield
  }
  return
}
func.func @switch(%n: index, %x: i32) {
  // expected-error@+1 {{expected result #0 of each region to be 'i32'}}
  %0 = scf.index_switch %n -> i32
  case 0 {
    // expected-note@+1 {{case region #0 returns 'index' here}}
    scf.yield %n : index
  }
  default {
    scf.yield %x : i32
  }
  return
}
func.func @forall() {
  // expected-error@+1 {{region expects 2 arguments}}
  scf.forall (%i) = (0, 0) to (2, 2) step (1, 1) {
  }
  return
}

// -----

func.func private @g() -> i1
func.func @f() {
  // expected-error@+3 {{result type mismatch at index 0}}
  // expected-note@+2 {{op result types: 'i2'}}
  // expected-note@+1 {{function result types: 'i1'}}
  %0 = call @g() : () -> i2
  return
}
