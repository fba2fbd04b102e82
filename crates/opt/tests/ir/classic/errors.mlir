// RUN: irlab-opt --split-input-file --verify-diagnostics

// expected-error@+1 {{invalid attribute name 't.a-b' on argument 0}}
func @f(i8 {"t.a-b"})

// -----

// expected-error@+1 {{function arguments may only have dialect attributes}}
func @f(i8, i8 {name = "y"})

// -----

// expected-error@+1 {{first block of function must have 2 arguments to match function signature}}
func @f(i8, i8) {
^entry(%x: i8):
  return
}

// -----

func @f() {
  // expected-error@+1 {{unregistered operation 'std.frobnicate' found in dialect ('std')}}
  "std.frobnicate"() : () -> ()
  return
}

// -----

// A comment that says func @f, or a string, does not make a chunk classic.
func.func @f() attributes {plain = "func @f"} {
  // expected-error@+1 {{custom op 'addi' is unknown (tried 'func.addi' as well)}}
  addi
}
