// RUN: irlab-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{failed to construct function type: expected LLVM type for function arguments}}
llvm.func @f(index)

// -----

// expected-error @below {{failed to construct function type: expected LLVM type for function results'ui8'}}
llvm.func @f() -> ui8

// -----

// expected-error @below {{failed to construct function type: expected zero or one function result}}
llvm.func @f() -> (i8, i8)

// -----

// expected-error @below {{variadic arguments must be in the end of the argument list}}
llvm.func @f(..., i8)

// -----

// expected-error @below {{functions cannot have 'common' linkage}}
llvm.func common @f()

// -----

// expected-error @below {{external functions must have 'external' or 'extern_weak' linkage}}
llvm.func private @f()

// -----

// expected-error @below {{attribute 'linkage' occurs more than once in the attribute list}}
llvm.func @f() attributes {linkage = #llvm.linkage<weak>}

// -----

// expected-error @below {{expected comdat symbol}}
llvm.func @f() comdat(@none)

// -----

// expected-error @below {{no_inline and always_inline attributes are incompatible}}
llvm.func @f() attributes {no_inline, always_inline} {
  llvm.return
}

// -----

// expected-error @below {{with optimize_none must also be no_inline}}
llvm.func @f() attributes {optimize_none} {
  llvm.return
}

// -----

// expected-error @below {{entry block argument #0 is not of LLVM type}}
"llvm.func"() <{sym_name = "f", function_type = !llvm.func<void (index)>}> ({
^entry(%i: index):
  llvm.return
}) : () -> ()

// -----

// expected-note @below {{when returning from function}}
llvm.func @f(%i: i8) {
  // expected-error @below {{expected no operands}}
  llvm.return %i : i8
}

// -----

// expected-note @below {{when returning from function}}
llvm.func @f() -> i8 {
  // expected-error @below {{expected 1 operand}}
  llvm.return
}

// -----

// expected-note @below {{when returning from function}}
llvm.func @f(%i: i8) -> i1 {
  // expected-error @below {{mismatching result types}}
  llvm.return %i : i8
}

// -----

llvm.func @g(i32) -> i32
llvm.func @f(%i: i32, %f: f32) {
  // expected-error @below {{incorrect number of operands (2) for callee (expecting: 1)}}
  %0 = llvm.call @g(%i, %i) : (i32, i32) -> i32
  llvm.return
}

// -----

llvm.func @g(i32) -> i32
llvm.func @f(%i: i32, %f: f32) {
  // expected-error @below {{operand type mismatch for operand 0: 'f32' != 'i32'}}
  %0 = llvm.call @g(%f) : (f32) -> i32
  llvm.return
}

// -----

llvm.func @g(i32) -> i32
llvm.func @f(%i: i32, %f: f32) {
  // expected-error @below {{result type mismatch: 'f32' != 'i32'}}
  %0 = llvm.call @g(%i) : (i32) -> f32
  llvm.return
}

// -----

llvm.func @g(i32) -> i32
llvm.func @f(%i: i32, %f: f32) {
  // expected-error @below {{expected function call to produce a value}}
  llvm.call @g(%i) : (i32) -> ()
  llvm.return
}

// -----

llvm.func @g(i32) -> i32
llvm.func @f(%i: i32, %f: f32) {
  // expected-error @below {{calling function with void result must not produce values}}
  %0 = llvm.call @f(%i, %f) : (i32, f32) -> i32
  llvm.return
}

// -----

llvm.func @g(i32) -> i32
llvm.func @f(%i: i32, %f: f32) {
  // expected-error @below {{'h' does not reference a symbol in the current scope}}
  %0 = llvm.call @h(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @g(i32) -> i32
llvm.func @f(%i: i32, %f: f32) {
  // expected-error @below {{expected '('}}
  // expected-error @below {{expected direct call to have 1 trailing types}}
  %0 = llvm.call @g(%i) : i32
  llvm.return
}

// -----

llvm.func @g(i32) -> i32
llvm.func @f(%i: i32, %f: f32) {
  // expected-error @below {{expected function with 0 or 1 result}}
  %0 = llvm.call @g(%i) : (i32) -> (i32, i32)
  llvm.return
}

// -----

llvm.func @g(i32) -> i32
llvm.func @f(%i: i32, %f: f32) {
  // expected-error @below {{expected a non-void result type}}
  %0 = llvm.call @g(%i) : (i32) -> !llvm.void
  llvm.return
}

// -----

llvm.func @g(i32) -> i32
llvm.func @f(%i: i32, %f: f32) {
  // expected-error @below {{expected 1 types for operand bundle operands for operand bundle #0, but actually got 2}}
  %0 = llvm.call @g(%i) ["a"(%i : i32, i32)] : (i32) -> i32
  llvm.return
}

// -----

llvm.func @g(i32) -> i32
llvm.func @f(%i: i32, %f: f32) {
  // expected-error @below {{expected var_callee_type to be a variadic function type}}
  %0 = llvm.call @g(%i) vararg(!llvm.func<i32 (i32)>) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @v(i32, ...) -> i32
llvm.func @f(%i: i32) {
  // expected-error @below {{missing var_callee_type attribute for vararg call}}
  %0 = llvm.call @v(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @v(i32, ...) -> i32
llvm.func @f(%i: i32) {
  // expected-error @below {{incorrect number of operands (0) for varargs callee (expecting at least: 1)}}
  %0 = llvm.call @v() vararg(!llvm.func<i32 (...)>) : () -> i32
  llvm.return
}

// -----

llvm.func @v(i32, ...) -> i32
llvm.func @f(%i: i32) {
  // expected-error @below {{expected var_callee_type to have at most 1 parameters}}
  %0 = llvm.call @v(%i) vararg(!llvm.func<i32 (i32, i32, ...)>) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @v(i32, ...) -> i32
llvm.func @f(%i: i32) {
  // expected-error @below {{var_callee_type parameter type mismatch: 'i8' != 'i32'}}
  %0 = llvm.call @v(%i) vararg(!llvm.func<i32 (i8, ...)>) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @v(i32, ...) -> i32
llvm.func @f(%i: i32) {
  // expected-error @below {{var_callee_type return type mismatch: 'i8' != 'i32'}}
  %0 = llvm.call @v(%i) vararg(!llvm.func<i8 (i32, ...)>) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @v(i32, ...) -> i32
llvm.func @f(%i: i32) {
  // expected-error @below {{expected var_callee_type to return void}}
  llvm.call @v(%i) vararg(!llvm.func<i32 (i32, ...)>) : (i32) -> ()
  llvm.return
}

// -----

func.func @f() {
  // expected-error @below {{'f' does not reference a valid LLVM function or IFunc}}
  llvm.call @f() : () -> ()
  return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{indirect call expects a pointer as callee: 'i32'}}
  llvm.call %i() : i32, () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expected indirect call to have 2 trailing types}}
  llvm.call %i() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{must have either a `callee` attribute or at least an operand}}
  "llvm.call"() <{op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{intrinsic name must start with 'llvm.'}}
  llvm.call_intrinsic "trap"() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expected 1 operand bundle tags, but actually got 0}}
  "llvm.call_intrinsic"(%i) <{intrin = "llvm.a", op_bundle_sizes = array<i32: 1>, operandSegmentSizes = array<i32: 0, 1>}> : (i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{tail call kind 'musttail' is not supported by this operation}}
  llvm.inline_asm tail_call_kind = <musttail> "", "" : () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expected string or keyword containing one of the following enum values for attribute 'asm_dialect' [att,}}
  llvm.inline_asm asm_dialect = arm "", "" : () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expects number of branch weights to match number of successors: 1 vs 2}}
  llvm.switch %i : i32, ^a [1: ^a] {branch_weights = array<i32: 1>}
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expects number of case values to match number of case destinations}}
  "llvm.switch"(%i)[^a, ^a] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expects case value type to match condition value type}}
  "llvm.switch"(%i)[^a, ^a] <{case_values = dense<1> : vector<1xi8>, case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{branch has 0 operands for successor #0, but target block has 1}}
  llvm.br ^a
^a(%x: i32):
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  llvm.blocktag <id = 1>
  // expected-error @below {{duplicate block tag '1' in the same function:}}
  llvm.blocktag <id = 1>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expects an existing block label target in the referenced function}}
  %0 = llvm.blockaddress <function = @f, tag = <id = 1>> : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{llvm.landingpad needs to be in a function with a personality}}
  %0 = llvm.landingpad cleanup : i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) attributes {personality = @f} {
  // expected-error @below {{landingpad instruction expects at least one clause or cleanup attribute}}
  %0 = llvm.landingpad : i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) attributes {personality = @f} {
  // expected-error @below {{clause #0 is not a known constant - null, addressof, bitcast}}
  %0 = llvm.landingpad (catch %p : !llvm.ptr) : i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) attributes {personality = @f} {
  // expected-note @below {{global addresses expected as operand to bitcast used in clauses for landingpad}}
  %0 = llvm.bitcast %p : !llvm.ptr to !llvm.ptr
  // expected-error @below {{constant clauses expected}}
  %1 = llvm.landingpad (catch %0 : !llvm.ptr) : i32
  llvm.return
}

// -----

// expected-error @below {{'llvm.landingpad' should have a consistent result type inside a function}}
llvm.func @f(%p: !llvm.ptr) attributes {personality = @f} {
  %0 = llvm.landingpad cleanup : i32
  %1 = llvm.landingpad cleanup : i64
  llvm.return
}

// -----

// expected-error @below {{'llvm.resume' should have a consistent input type inside a function}}
llvm.func @f(%p: !llvm.ptr) attributes {personality = @f} {
  %0 = llvm.landingpad cleanup : i32
  llvm.resume %p : !llvm.ptr
^a:
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) attributes {personality = @f} {
  // expected-error @below {{first operation in unwind destination should be a llvm.landingpad operation}}
  llvm.invoke %p() to ^a unwind ^a : !llvm.ptr, () -> ()
^a:
  llvm.return
}
