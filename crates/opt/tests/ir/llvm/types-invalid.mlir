// RUN: irlab-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{unknown LLVM type: foo}}
"demo.op"() {a = !llvm.foo} : () -> ()

// -----

// expected-error @below {{unexpected type, expected keyword}}
"demo.op"() {a = !llvm.i32} : () -> ()

// -----

// expected-error @below {{expected integer value}}
// expected-error @below {{failed to parse LLVMPointerType parameter 'addressSpace' which is to be a `unsigned`}}
"demo.op"() {a = !llvm.ptr<i32>} : () -> ()

// -----

// expected-error @below {{invalid array element type: '!llvm.void'}}
"demo.op"() {a = !llvm.array<2 x void>} : () -> ()

// -----

// expected-error @below {{expected integer value}}
// expected-error @below {{failed to parse LLVMArrayType parameter 'numElements' which is to be a `uint64_t`}}
"demo.op"() {a = !llvm.array<x i32>} : () -> ()

// -----

// expected-error @below {{unknown LLVM type: int}}
"demo.op"() {a = !llvm.array<2 x int>} : () -> ()

// -----

// expected-error @below {{invalid function argument type: '!llvm.void'}}
"demo.op"() {a = !llvm.func<void (void)>} : () -> ()

// -----

// expected-error @below {{invalid function result type: '!llvm.label'}}
"demo.op"() {a = !llvm.func<label ()>} : () -> ()

// -----

// expected-error @below {{expected ')'}}
"demo.op"() {a = !llvm.func<void (..., i32)>} : () -> ()

// -----

// expected-error @below {{invalid LLVM structure element type: '!llvm.token'}}
"demo.op"() {a = !llvm.struct<(token)>} : () -> ()

// -----

// expected-error @below {{invalid LLVM structure element type: '!llvm.func<void ()>'}}
"demo.op"() {a = !llvm.struct<"a", (func<void ()>)>} : () -> ()

// -----

// expected-error @below {{struct without a body only allowed in a recursive struct}}
"demo.op"() {a = !llvm.struct<"a">} : () -> ()

// -----

// expected-error @below {{only identified structs can be opaque}}
"demo.op"() {a = !llvm.struct<opaque>} : () -> ()

// -----

// expected-error @below {{identifier already used for an enclosing struct}}
"demo.op"() {a = !llvm.struct<"a", (struct<"a", (i32)>)>} : () -> ()

// -----

// expected-error @below {{identified type already used with a different body}}
"demo.op"() {a = [!llvm.struct<"a", (i32)>, !llvm.struct<"a", packed (i32)>]} : () -> ()

// -----

// expected-error @below {{redeclaring defined struct as opaque}}
"demo.op"() {a = [!llvm.struct<"a", ()>, !llvm.struct<"a", opaque>]} : () -> ()

// -----

// expected-error @below {{failed to parse parameter list for target extension type}}
"demo.op"() {a = !llvm.target<"a", 1, i32>} : () -> ()

// -----

// expected-error @below {{expected string}}
// expected-error @below {{failed to parse LLVMTargetExtType parameter 'extTypeName' which is to be a `::llvm::StringRef`}}
"demo.op"() {a = !llvm.target<a>} : () -> ()
