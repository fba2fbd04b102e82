// RUN: irlab-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error@+1 {{expected '>' in tensor type}}
func.func private @f(tensor<4xf32)

// -----

// expected-error@+1 {{integer bitwidth is limited to 16777215 bits}}
!t = i16777216

// -----

// expected-error@+1 {{expected memory space to be last in memref type}}
!t = memref<4xf32, 1, strided<[1]>>

// -----

// expected-error@+1 {{tensor literal is invalid; ranks are not consistent between elements}}
#a = dense<[[1], 2]> : tensor<2x1xi8>

// -----

// expected-error@+1 {{elements hex data size is invalid for provided type: 'tensor<3xi16>'}}
#a = dense<"0x010203"> : tensor<3xi16>

// -----

// expected-error@+1 {{hexadecimal float constant out of range for type}}
#a = 0x10000 : f16

// -----

// expected-error@+1 {{unknown escape in string literal}}
#a = "\q"

// -----

// expected-error@+1 {{unbalanced '(' character in pretty dialect name}}
#a = #t.x<(]>

// -----

// expected-error@+1 {{right operand of mod has to be either a constant or symbolic}}
#a = affine_map<(i, j) -> (i mod j)>

// -----

// expected-error@+1 {{operation location alias was never defined}}
module {} loc(#nowhere)

// -----

// expected-error@+1 {{expected 2 operand types but had 0}}
"t.a"(%a, %b) : () -> ()

// -----

// expected-error@+1 {{size mismatch in attribute conversion: 1 vs 3}}
"cf.cond_br"() <{operandSegmentSizes = array<i32: 1>}> : () -> ()

// -----

// expected-note@+1 {{previously used here with type 'i1'}}
"t.use"(%v) : (i1) -> ()
// expected-error@+1 {{definition of SSA value '%v#0' has type 'i2'}}
%v = "t.make"() : () -> i2

// -----

func.func @f(%x: f32) {
  // expected-error@+1 {{custom op 'arith.cmpi' 'lhs' must be signless-integer-like, but got 'f32'}}
  %c = arith.cmpi eq, %x, %x : f32
}
