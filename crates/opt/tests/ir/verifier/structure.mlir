// RUN: irlab-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics

// Each function is checked, though another has failed.
// expected-error@+1 {{empty block: expect at least a terminator}}
func.func @empty(%x: i32) {
}
func.func @unfinished() {
  // expected-error@+1 {{block with no terminator, has %0 = "index.sizeof"() : () -> index}}
  %n = index.sizeof
}

// -----

// Dominance is checked last, so the second error is the one that is found.
func.func @order() {
  %a = arith.addi %b, %b : i32
  %b = arith.constant 1 : i32
  // expected-error@+1 {{'func.return' op has 1 operands, but enclosing function (@order) returns 0}}
  return %b : i32
}

// -----

// expected-note@+1 {{operand defined as a block argument (block #1 in the same region)}}
func.func @argument(%c: i1, %x: i32) -> i32 {
  cf.cond_br %c, ^left(%x : i32), ^right
^left(%y: i32):
  cf.br ^right
^right:
  // expected-error@+1 {{operand #0 does not dominate this use}}
  return %y : i32
}

// -----

func.func @own_result(%c: i1) {
  // expected-note@+1 {{operand defined here (op in a parent region)}}
  %r = scf.execute_region -> i1 {
    // expected-error@+1 {{operand #0 does not dominate this use}}
    scf.yield %r : i1
  }
  return
}

// -----

// Two ways into a loop: neither block dominates the other.
func.func @irreducible(%c: i1) {
  cf.cond_br %c, ^a, ^b
^a:
  // expected-note@+1 {{operand defined here (op in the same region)}}
  %x = arith.constant true
  cf.br ^b
^b:
  // expected-error@+1 {{operand #0 does not dominate this use}}
  cf.cond_br %x, ^a, ^b
}

// -----

func.func @wall(%x: i32) {
  // expected-note@+1 {{required by region isolation constraints}}
  builtin.module {
    // expected-error@+1 {{'t.use' op using value defined outside the region}}
    "t.use"(%x) : (i32) -> ()
  }
  return
}

// -----

func.func private @outer()
module {
  func.func @inner() {
    // expected-error@+1 {{'outer' does not reference a valid function}}
    call @outer() : () -> ()
    return
  }
}

// -----

// expected-error@+1 {{'func.func' op results may only have dialect attributes}}
func.func private @f() -> (i32 {plain})

// -----

func.func @types(%x: f32) {
  // expected-error@+1 {{type mismatch for bb argument #0 of successor #1}}
  cf.switch %x0 : i8, [default: ^a, 3: ^b(%x : f32)]
^a:
  %x0 = arith.constant 0 : i8
  return
^b(%y: f64):
  return
}
