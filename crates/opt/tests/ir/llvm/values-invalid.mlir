// RUN: irlab-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

llvm.func @f(%i: i32) {
  // expected-error @below {{expected one of [none, nsw, nuw] for LLVM integer overflow flags, got: nuws}}
  %0 = llvm.add %i, %i overflow<nuws> : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{property 'overflowFlags' failed to satisfy constraint: LLVM integer overflow flags}}
  %0 = "llvm.add"(%i, %i) <{overflowFlags = 7 : i32}> : (i32, i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expected ::mlir::LLVM::IntegerOverflowFlagsAttr or IntegerAttr storage for ::mlir::LLVM::IntegerOverflowFlags}}
  %0 = "llvm.add"(%i, %i) <{overflowFlags = "nsw"}> : (i32, i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{'lt' is an incorrect value of the 'predicate' attribute}}
  %0 = llvm.icmp "lt" %i, %i : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type,}}
  %0 = llvm.fadd %i, %i : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{integer width of the output type is smaller or equal to the integer width of the input type}}
  %0 = llvm.zext %i : i32 to i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{input type is an integer but output type is a vector}}
  %0 = llvm.sext %i : i32 to vector<2xi64>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{can only cast pointers from and to pointers}}
  %0 = llvm.bitcast %i : i32 to !llvm.ptr
  llvm.return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{expected LLVM dialect-compatible type}}
  %0 = llvm.icmp "eq" %i, %i : index
  return
}

// -----

func.func @f(%s: !llvm.struct<(index)>) {
  // expected-error @below {{expected LLVM IR Dialect type, got '!llvm.struct<(index)>'}}
  %0 = "llvm.extractvalue"(%s) <{position = array<i64: 0>}> : (!llvm.struct<(index)>) -> i32
  return
}

// -----

llvm.func @f(%v: vector<[2]xi32>) {
  // expected-error @below {{input type is a vector but output type is an integer}}
  %0 = llvm.sext %v : vector<[2]xi32> to i64
  llvm.return
}

// -----

llvm.func @f(%v: vector<[2]xi32>) {
  // expected-error @below {{input and output vectors are of incompatible shape}}
  %0 = llvm.sext %v : vector<[2]xi32> to vector<2xi64>
  llvm.return
}

// -----

llvm.func @f(%v: vector<[2]xi32>) {
  // expected-error @below {{expected a splat operation for scalable vectors}}
  %0 = llvm.shufflevector %v, %v [1, 0] : vector<[2]xi32>
  llvm.return
}

// -----

llvm.func @f(%v: vector<[2]xi32>) {
  // expected-error @below {{failed to verify that result has twice as many elements as 'vec1'}}
  %0 = "llvm.intr.vector.interleave2"(%v, %v) : (vector<[2]xi32>, vector<[2]xi32>) -> vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%v: vector<[2]xi32>) {
  // expected-error @below {{failed to verify that vectors are not bigger than 2^17 bits.}}
  %0 = llvm.intr.vector.extract %v[0] : vector<8192xi32> from vector<[2]xi32>
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{expected result type to be an homogeneous struct with two elements matching the operand type, but got}}
  %0 = llvm.intr.sincos(%f) : (f32) -> !llvm.struct<(f32, f64)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{cannot cast pointers of different address spaces, use 'llvm.addrspacecast' instead}}
  %0 = llvm.bitcast %p : !llvm.ptr to !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{cannot cast pointer to vector of pointers}}
  %0 = llvm.bitcast %p : !llvm.ptr to vector<1x!llvm.ptr>
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(array<2 x i8>)>, %i: i32) {
  %0 = llvm.extractvalue %s[1] : !llvm.struct<(array<2 x i8>)>
  // expected-error @below {{position out of bounds: 1}}
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(array<2 x i8>)>, %i: i32) {
  %0 = llvm.extractvalue %s[0, 2] : !llvm.struct<(array<2 x i8>)>
  // expected-error @below {{position out of bounds: 2}}
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(array<2 x i8>)>, %i: i32) {
  %0 = llvm.insertvalue %i, %s[0, 0, 0] : !llvm.struct<(array<2 x i8>)>
  // expected-error @below {{expected LLVM IR structure/array type, got: 'i8'}}
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(array<2 x i8>)>, %i: i32) {
  // expected-error @below {{Type mismatch: extracting from '!llvm.struct<(array<2 x i8>)>' should produce 'i8' but this op returns 'i32'}}
  %0 = "llvm.extractvalue"(%s) <{position = array<i64: 0, 1>}> : (!llvm.struct<(array<2 x i8>)>) -> i32
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(array<2 x i8>)>, %i: i32) {
  // expected-error @below {{Type mismatch: cannot insert 'i32' into '!llvm.struct<(array<2 x i8>)>'}}
  %0 = "llvm.insertvalue"(%s, %i) <{position = array<i64: 0>}> : (!llvm.struct<(array<2 x i8>)>, i32) -> !llvm.struct<(array<2 x i8>)>
  llvm.return
}

// -----

// expected-error @below {{expected integer type}}
%0 = llvm.mlir.constant(1) : f32

// -----

// expected-error @below {{attribute and type have different float semantics}}
%0 = llvm.mlir.constant(1.0 : f32) : f64

// -----

// expected-error @below {{expected integer type of width 32}}
%0 = llvm.mlir.constant(1.0 : f32) : i16

// -----

// expected-error @below {{expected array type of 2 i8 elements for the string constant}}
%0 = llvm.mlir.constant("ab") : !llvm.array<3 x i8>

// -----

// expected-error @below {{only supports integer, float, string or elements attributes}}
%0 = llvm.mlir.constant(@f) : !llvm.ptr

// -----

// expected-error @below {{does not support target extension type.}}
%0 = llvm.mlir.constant(1) : !llvm.target<"a">

// -----

// expected-error @below {{expected vector or array type}}
%0 = llvm.mlir.constant(dense<1> : vector<2xi32>) : i32

// -----

// expected-error @below {{type and attribute have a different number of elements: 4 vs. 2}}
%0 = llvm.mlir.constant(dense<1> : vector<2xi32>) : !llvm.array<2 x vector<2xi32>>

// -----

// expected-error @below {{expected integer element type for integer elements attribute}}
%0 = llvm.mlir.constant(dense<1> : vector<2xi32>) : vector<2xf32>

// -----

// expected-error @below {{scalable vector type requires a splat attribute}}
%0 = llvm.mlir.constant(dense<[1, 2]> : vector<2xi32>) : vector<[2]xi32>

// -----

// expected-error @below {{expected array attribute for struct type}}
%0 = llvm.mlir.constant(1) : !llvm.struct<(i64)>

// -----

// expected-error @below {{expected array attribute of size 2}}
%0 = llvm.mlir.constant([1]) : !llvm.struct<(i64, i64)>

// -----

// expected-error @below {{expected struct element types to be floating point type or integer type}}
%0 = llvm.mlir.constant([1]) : !llvm.struct<(ptr)>

// -----

// expected-error @below {{expected element of array attribute to be floating point or integer}}
%0 = llvm.mlir.constant(["a"]) : !llvm.struct<(i8)>

// -----

// expected-error @below {{struct element at index 0 is of wrong type}}
%0 = llvm.mlir.constant([1]) : !llvm.struct<(i8)>

// -----

// expected-error @below {{expected array or struct type for array attribute}}
%0 = llvm.mlir.constant([1]) : i64

// -----

// expected-error @below {{for array with an array attribute must have a struct element type}}
%0 = llvm.mlir.constant([1]) : !llvm.array<1 x i64>

// -----

// expected-error @below {{array attribute size does not match array type size in dimension 1: 1 vs. 2}}
%0 = llvm.mlir.constant([[[1]]]) : !llvm.array<1 x array<2 x struct<(i64)>>>

// -----

// expected-error @below {{nested attribute for sub-array in dimension 0 at index 0 must be a zero, or undef, or array attribute}}
%0 = llvm.mlir.constant([1]) : !llvm.array<1 x array<1 x struct<(i64)>>>

// -----

// expected-error @below {{nested attribute for struct element at index 0 must be a zero, or undef, or array attribute}}
%0 = llvm.mlir.constant([1]) : !llvm.array<1 x struct<(i64)>>

// -----

// expected-error @below {{nested array attribute size for struct element at index 0 must match struct size: 2 vs. 1}}
%0 = llvm.mlir.constant([[1, 2]]) : !llvm.array<1 x struct<(i64)>>

// -----

// expected-error @below {{target extension type does not support zero-initializer}}
%0 = llvm.mlir.zero : !llvm.target<"a">
