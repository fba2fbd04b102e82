// RUN: irlab-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{type can only be omitted for string globals}}
llvm.mlir.global @g(1)

// -----

// expected-error @below {{expected zero or one type}}
llvm.mlir.global @g() : i32, i32

// -----

// expected-error @below {{expects type to be a valid element type for an LLVM global}}
llvm.mlir.global @g() : index

// -----

// expected-error @below {{requires an i8 array type of the length equal to that of the string attribute}}
llvm.mlir.global @g("ab") : !llvm.array<3 x i8>

// -----

// expected-error @below {{this target extension type cannot be used in a global}}
llvm.mlir.global @g() : !llvm.target<"a">

// -----

// expected-error @below {{global with target extension type can only be initialized with zero-initializer}}
llvm.mlir.global @g(0) : !llvm.target<"spirv.Event">

// -----

// expected-error @below {{expected zero value for 'common' linkage}}
llvm.mlir.global common @g(1) : i32

// -----

// expected-error @below {{expected array type for 'appending' linkage}}
llvm.mlir.global appending @g() : i32

// -----

// expected-error @below {{alignment attribute is not a power of 2}}
llvm.mlir.global @g() {alignment = 3} : i32

// -----

// expected-error @below {{expected comdat symbol}}
llvm.mlir.global @g() comdat(@g) : i32

// -----

// expected-error @below {{initializer region cannot return void}}
llvm.mlir.global @g() : i32 {
  llvm.return
}

// -----

// expected-error @below {{initializer region type '!llvm.ptr' does not match global type 'i32'}}
llvm.mlir.global @g() : i32 {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @below {{cannot have both initializer value and region}}
llvm.mlir.global @g(0) : !llvm.ptr {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

llvm.mlir.global @g() : i32 {
  %0 = llvm.mlir.zero : !llvm.ptr
  // expected-error @below {{ops with side effects not allowed in global initializers}}
  %1 = llvm.load %0 : !llvm.ptr -> i32
  llvm.return %1 : i32
}

// -----

"demo.op"() ({
  // expected-error @below {{must appear at the module level}}
  llvm.mlir.global @g() : i32
}) : () -> ()

// -----

llvm.func @f() {
  // expected-error @below {{must appear at the module level}}
  llvm.linker_options ["-lm"]
  llvm.return
}

// -----

// expected-error @below {{expected a module flag attribute}}
llvm.module_flags [1]

// -----

llvm.comdat @c {
  // expected-error @below {{only comdat selector symbols can appear in a comdat region}}
  llvm.func @f()
}

// -----

// expected-error @below {{expects type to be a valid element type for an LLVM global alias}}
llvm.mlir.alias @a : index {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @below {{'common' linkage not supported in aliases, available options: private, internal, linkonce, weak,}}
llvm.mlir.alias common @a : i8 {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @below {{initializer region must always return a pointer}}
llvm.mlir.alias @a : i8 {
  llvm.return
}

// -----

llvm.mlir.alias @a : i8 {
  // expected-error @below {{ops with side effects are not allowed in alias initializers}}
  %0 = "demo.op"() : () -> !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @below {{must reference a global defined by 'llvm.mlir.global', 'llvm.mlir.alias' or 'llvm.func' or 'llvm.mlir.ifunc'}}
%0 = llvm.mlir.addressof @none : !llvm.ptr

// -----

llvm.mlir.global @g() {addr_space = 1 : i32} : i8
// expected-error @below {{pointer address space must match address space of the referenced global or alias}}
%0 = llvm.mlir.addressof @g : !llvm.ptr

// -----

// expected-error @below {{must reference a global defined by 'llvm.func' or 'llvm.mlir.alias'}}
%0 = llvm.dso_local_equivalent @none : !llvm.ptr

// -----

llvm.func extern_weak @w()
// expected-error @below {{target function with 'extern_weak' linkage not allowed}}
%0 = llvm.dso_local_equivalent @w : !llvm.ptr

// -----

llvm.mlir.global @g() : i8
llvm.mlir.alias @a : i8 {
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
// expected-error @below {{must reference an alias to a function}}
%1 = llvm.dso_local_equivalent @a : !llvm.ptr

// -----

llvm.func @r() -> !llvm.ptr
// expected-error @below {{resolver must be a definition}}
llvm.mlir.ifunc @i : i8, !llvm.ptr @r

// -----

llvm.func @f() {
  llvm.return
}
// expected-error @below {{resolver must return a pointer}}
llvm.mlir.ifunc @i : i8, !llvm.ptr @f

// -----

llvm.func @r() -> !llvm.ptr {
  llvm.unreachable
}
// expected-error @below {{resolver has incorrect type}}
llvm.mlir.ifunc @i : i8, !llvm.ptr<1> @r

// -----

llvm.func @r() -> !llvm.ptr {
  llvm.unreachable
}
// expected-error @below {{'common' linkage not supported in ifuncs, available options: private, internal, linkonce, weak, linkonce_odr,}}
llvm.mlir.ifunc common @i : i8, !llvm.ptr @r

// -----

llvm.func @r() -> !llvm.ptr {
  llvm.unreachable
}
// expected-error @below {{ctors, priorities, and data must have the same number of elements}}
llvm.mlir.global_ctors ctors = [@r], priorities = [], data = [#llvm.zero]

// -----

llvm.func @r() -> !llvm.ptr {
  llvm.unreachable
}
// expected-error @below {{data element must be symbol or #llvm.zero}}
llvm.mlir.global_dtors dtors = [@r], priorities = [0 : i32], data = [0]

// -----

// expected-error @below {{'none' does not reference a valid LLVM function}}
llvm.mlir.global_ctors ctors = [@none], priorities = [0 : i32], data = [#llvm.zero]

// -----

llvm.func @d()
// expected-error @below {{'d' does not have a definition}}
llvm.mlir.global_dtors dtors = [@d], priorities = [0 : i32], data = [#llvm.zero]
